# The book, in reading order. A notebook that is not named here is source: run `make source-index`
# after a change. search.js ranks by the names of the parts Examples, Guides and Reference.
website:
  sidebar:
    contents:
      - text: Start
        href: index.ipynb
      - section: Examples
        contents:
          - examples/liver.ipynb
          - examples/alarm.ipynb
          - examples/car.ipynb
          - examples/neurons.ipynb
          - examples/credit.ipynb
      - section: Guides
        contents:
          - guide/own_network.ipynb
          - guide/own_data.ipynb
          - files/14_saving.ipynb
          - guide/explorers.ipynb
          - guide/choosing.ipynb
      - section: Bayesian networks
        contents:
          - networks/01_bayesian_networks.ipynb
          - networks/02_graph.ipynb
          - networks/03_factors.ipynb
          - networks/04_elimination.ipynb
          - networks/05_gaussian.ipynb
          - networks/06_findings.ipynb
          - diagnosis/01_posteriors.ipynb
      - section: The most relevant explanation
        contents:
          - mre/01_most_probable.ipynb
          - mre/02_gbf.ipynb
          - mre/03_bounds.ipynb
          - mre/04_search.ipynb
          - mre/05_several.ipynb
          - mre/06_limits.ipynb
          - studies/usefulness.ipynb
      - section: MAP-independence
        contents:
          - independence/01_definition.ipynb
          - independence/02_subsets.ipynb
          - independence/03_separation.ipynb
          - independence/04_elimination.ipynb
          - independence/05_strength.ipynb
          - independence/06_defeaters.ipynb
          - independence/07_metrics.ipynb
          - independence/08_corners.ipynb
          - independence/09_many_causes.ipynb
          - examples/ecoli.ipynb
      - section: Diagnosis
        contents:
          - diagnosis/02_derivatives.ipynb
          - diagnosis/03_impacts.ipynb
          - diagnosis/04_reasons.ipynb
          - diagnosis/05_tests.ipynb
          - diagnosis/06_panels.ipynb
          - diagnosis/07_sensitivity.ipynb
          - diagnosis/17_faults.ipynb
          - diagnosis/08_case.ipynb
      - section: Classifiers
        contents:
          - classifiers/01_naive_bayes_and_tan.ipynb
          - classifiers/02_wrappers.ipynb
          - classifiers/05_network_classifier.ipynb
          - classifiers/03_structure_learning.ipynb
      - section: Counterfactuals
        contents:
          - counterfactuals/01_objectives.ipynb
          - counterfactuals/02_space.ipynb
          - counterfactuals/03_bound.ipynb
          - counterfactuals/04_enumeration.ipynb
          - counterfactuals/05_nearest.ipynb
          - counterfactuals/06_front.ipynb
          - counterfactuals/07_tree_bound.ipynb
          - counterfactuals/08_tree_search.ipynb
          - counterfactuals/09_one_hot.ipynb
          - counterfactuals/10_requirements.ipynb
          - counterfactuals/11_alternatives.ipynb
      - section: Hybrid networks
        contents:
          - examples/kidney.ipynb
          - networks/14_hybrid.ipynb
          - networks/17_hybrid_models.ipynb
          - independence/15_thresholds.ipynb
          - independence/16_measured_sets.ipynb
          - diagnosis/14_distributions.ipynb
          - diagnosis/15_measured_tests.ipynb
          - diagnosis/16_left_out.ipynb
          - classifiers/13_hybrid_prediction.ipynb
      - section: Heuristics
        contents:
          - solvers/01_heuristics.ipynb
          - solvers/02_populations.ipynb
          - solvers/04_genetic.ipynb
          - solvers/05_continuous.ipynb
      - section: Studies
        contents:
          - studies/01_interface.ipynb
          - studies/02_comparisons.ipynb
          - studies/explanation_study.ipynb
          - studies/counterfactual_study.ipynb
      - section: Reference
        contents:
          - api.ipynb
          - bench/performance.ipynb
          - glossary.ipynb
          - sources.ipynb
          - changelog.qmd
          - developing.ipynb
          - source.ipynb
