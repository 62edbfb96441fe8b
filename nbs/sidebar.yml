website:
  sidebar:
    contents:
      - text: Start here
        href: index.ipynb
      - section: Three worked examples
        contents:
          - examples/alarm.ipynb
          - examples/car.ipynb
          - examples/neurons.ipynb
      - networks/01_bayesian_networks.ipynb
      - section: The most relevant explanation
        contents:
          - mre/01_gbf.ipynb
          - mre/03_brute_force.ipynb
          - mre/04_bounds.ipynb
          - mre/05_search.ipynb
          - mre/06_top.ipynb
      - section: MAP-independence
        contents:
          - independence/01_definition.ipynb
          - independence/02_subsets.ipynb
          - independence/03_separation.ipynb
          - independence/04_elimination.ipynb
          - independence/05_conditioning.ipynb
          - independence/06_strength.ipynb
          - independence/07_defeaters.ipynb
          - independence/08_gaussian.ipynb
          - independence/09_corners.ipynb
          - examples/ecoli.ipynb
      - section: Classifiers and counterfactuals
        contents:
          - classifiers/01_naive_bayes.ipynb
          - classifiers/02_tan.ipynb
          - classifiers/03_wrappers.ipynb
          - classifiers/04_ensemble.ipynb
          - classifiers/05_network_classifier.ipynb
          - counterfactuals/01_objectives.ipynb
          - counterfactuals/02_bound.ipynb
          - counterfactuals/03_walk.ipynb
          - counterfactuals/04_nearest.ipynb
          - counterfactuals/05_front.ipynb
          - examples/loan.ipynb
      - section: Heuristics
        contents:
          - solvers/01_interface.ipynb
          - solvers/02_eda.ipynb
          - solvers/03_ebna.ipynb
          - solvers/04_sorting.ipynb
          - solvers/05_genetic.ipynb
          - solvers/06_continuous.ipynb
          - solvers/07_local.ipynb
          - solvers/08_variants.ipynb
          - solvers/10_methods.ipynb
          - examples/andes.ipynb
      - guide/own_network.ipynb
      - guide/own_data.ipynb
      - guide/explorers.ipynb
      - guide/choosing.ipynb
      - section: Studies
        contents:
          - studies/01_interface.ipynb
          - studies/explanation_study.ipynb
          - studies/counterfactual_study.ipynb
      - studies/performance.ipynb
      - section: Internals
        contents:
          - section: Explanations
            contents:
              - mre/02_scoring.ipynb
              - mre/07_best.ipynb
              - mre/08_results.ipynb
              - mre/09_rankings.ipynb
              - mre/10_questions.ipynb
              - mre/11_testing.ipynb
              - mre/12_cases.ipynb
              - mre/13_batches.ipynb
              - mre/14_heuristics.ipynb
              - mre/15_climbing.ipynb
              - mre/16_slices.ipynb
              - mre/17_stages.ipynb
          - section: Independence
            contents:
              - independence/10_inquiry.ipynb
              - independence/11_small_sets.ipynb
              - independence/12_views.ipynb
              - independence/13_verdicts.ipynb
              - independence/14_defeater_lists.ipynb
              - independence/15_relevance.ipynb
              - independence/16_questions.ipynb
              - independence/17_gauges.ipynb
              - independence/18_tolerances.ipynb
              - independence/19_epsilon.ipynb
              - independence/20_testing.ipynb
          - section: Classifiers
            contents:
              - classifiers/06_columns.ipynb
              - classifiers/07_counting.ipynb
              - classifiers/08_prediction.ipynb
              - classifiers/09_inputs.ipynb
              - classifiers/10_estimator.ipynb
              - classifiers/11_folds.ipynb
              - classifiers/12_climbing.ipynb
              - classifiers/13_learning.ipynb
              - classifiers/14_pairs.ipynb
          - section: Counterfactuals
            contents:
              - counterfactuals/06_setting.ipynb
              - counterfactuals/07_grid.ipynb
              - counterfactuals/08_space.ipynb
              - counterfactuals/09_constraints.ipynb
              - counterfactuals/10_judges.ipynb
              - counterfactuals/11_problem.ipynb
              - counterfactuals/12_scouts.ipynb
              - counterfactuals/13_guess.ipynb
              - counterfactuals/14_answers.ipynb
              - counterfactuals/15_results.ipynb
              - counterfactuals/16_questions.ipynb
              - counterfactuals/17_testing.ipynb
              - counterfactuals/18_fine_print.ipynb
              - counterfactuals/19_heuristics.ipynb
          - section: Heuristics
            contents:
              - solvers/09_ledger.ipynb
              - solvers/11_testing.ipynb
          - section: Inference
            contents:
              - networks/02_arrays.ipynb
              - networks/03_models.ipynb
              - networks/04_roles.ipynb
              - networks/05_graph.ipynb
              - networks/06_sampling.ipynb
              - networks/07_tables.ipynb
              - networks/08_factors.ipynb
              - networks/09_ordering.ipynb
              - networks/10_elimination.ipynb
              - networks/11_inference.ipynb
              - networks/12_testing.ipynb
              - networks/13_tracing.ipynb
              - networks/14_gaussian.ipynb
              - networks/15_agrum.ipynb
          - section: Files
            contents:
              - files/01_loading.ipynb
              - files/06_text.ipynb
              - files/07_nodes.ipynb
              - files/02_bif.ipynb
              - files/08_blocks.ipynb
              - files/09_hugin.ipynb
              - files/10_netica.ipynb
              - files/11_xml.ipynb
              - files/12_xmlbif.ipynb
              - files/13_xdsl.ipynb
              - files/14_noisy_max.ipynb
              - files/15_gaussian.ipynb
              - files/16_cells.ipynb
              - files/17_columns.ipynb
              - files/20_misfits.ipynb
              - files/18_tables.ipynb
              - files/19_testing.ipynb
              - files/03_circuit.ipynb
              - files/04_datasets.ipynb
              - files/05_downloads.ipynb
          - section: Studies
            contents:
              - studies/02_cases.ipynb
              - studies/03_workers.ipynb
              - studies/10_cluster.ipynb
              - studies/04_summaries.ipynb
              - studies/05_fingerprints.ipynb
              - studies/06_journal.ipynb
              - studies/07_runner.ipynb
              - studies/08_optimum.ipynb
              - studies/09_ranks.ipynb
              - studies/rows.ipynb
              - studies/11_thesis.ipynb
          - section: Benchmarks
            contents:
              - studies/timing.ipynb
              - studies/explanation_speed.ipynb
              - studies/frontier.ipynb
              - studies/independence_speed.ipynb
              - studies/fitting_speed.ipynb
              - studies/counterfactual_speed.ipynb
              - studies/solver_speed.ipynb
              - studies/scale.ipynb
              - studies/first_answer.ipynb
          - section: Widgets
            contents:
              - widgets/01_panel.ipynb
              - widgets/02_variables.ipynb
              - widgets/03_network.ipynb
              - widgets/04_gaussian.ipynb
              - widgets/05_classifier.ipynb
              - widgets/06_explore.ipynb
          - section: Drawing
            contents:
              - drawing/01_layout.ipynb
              - drawing/02_network.ipynb
              - drawing/03_style.ipynb
              - drawing/04_bars.ipynb
              - drawing/05_html.ipynb
              - drawing/06_tradeoffs.ipynb
              - drawing/07_densities.ipynb
              - drawing/08_history.ipynb
              - drawing/09_comparisons.ipynb
              - drawing/10_views.ipynb
          - section: Plumbing
            contents:
              - common/01_errors.ipynb
              - common/02_limits.ipynb
              - common/03_runtime.ipynb
              - common/04_testing.ipynb
              - common/05_results.ipynb
              - demo.ipynb
      - api.ipynb
      - sources.ipynb
      - developing.ipynb
