# The book, in reading order. A notebook that is not named here, or in .ci/book.py, is source: run
# `make source-index` after a change.
# search.js ranks by the names of the parts Examples, Guides and Reference.
website:
  sidebar:
    contents:
      - text: Start
        href: index.ipynb
      - section: Examples
        contents:
          - examples/pump.ipynb
          - examples/liver.ipynb
          - examples/alarm.ipynb
          - examples/kidney.ipynb
          - examples/heart.ipynb
          - examples/car.ipynb
          - examples/credit.ipynb
          - examples/neurons.ipynb
      - section: Guides
        contents:
          - guide/own_network.ipynb
          - guide/own_data.ipynb
          - guide/many_cases.ipynb
          - guide/explorers.ipynb
          - guide/choosing.ipynb
      - section: Bayesian networks
        contents:
          - networks/01_bayesian_networks.ipynb
          - networks/02_graph.ipynb
          - networks/03_elimination.ipynb
          - networks/04_gaussian.ipynb
          - networks/05_hybrid.ipynb
          - networks/06_ranges.ipynb
      - section: Explanations
        contents:
          - mre/01_most_probable.ipynb
          - mre/02_gbf.ipynb
          - mre/03_bounds.ipynb
          - mre/04_search.ipynb
          - mre/05_several.ipynb
      - section: MAP-independence
        contents:
          - independence/01_definition.ipynb
          - independence/02_elimination.ipynb
          - independence/03_defeaters.ipynb
          - independence/04_thresholds.ipynb
          - independence/05_epsilon.ipynb
      - section: Diagnosis
        contents:
          - diagnosis/01_impacts.ipynb
          - diagnosis/02_reasons.ipynb
          - diagnosis/03_tests.ipynb
          - diagnosis/04_sensitivity.ipynb
          - diagnosis/05_diagnosis.ipynb
          - diagnosis/06_acting.ipynb
      - section: Learning
        contents:
          - learning/01_gaps.ipynb
          - learning/02_structure.ipynb
          - learning/03_trust.ipynb
          - classifiers/01_naive_bayes_and_tan.ipynb
      - section: Counterfactuals
        contents:
          - counterfactuals/01_objectives.ipynb
          - counterfactuals/02_enumeration.ipynb
          - counterfactuals/03_nearest.ipynb
          - counterfactuals/04_front.ipynb
          - counterfactuals/05_trees.ipynb
          - counterfactuals/06_judges.ipynb
          - counterfactuals/07_reasons_and_ranges.ipynb
      - section: Heuristics and studies
        contents:
          - solvers/01_heuristics.ipynb
          - studies/01_comparing.ipynb
          - studies/02_thesis.ipynb
      - section: Reference
        contents:
          - api.ipynb
          - bench/performance.ipynb
          - glossary.ipynb
          - sources.ipynb
          - changelog.qmd
