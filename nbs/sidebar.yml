website:
  sidebar:
    contents:
      - text: Start here
        href: index.ipynb
      - section: Five worked examples
        contents:
          - examples/liver.ipynb
          - examples/alarm.ipynb
          - examples/car.ipynb
          - examples/neurons.ipynb
          - examples/credit.ipynb
      - section: Your own work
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
          - section: How it works inside
            contents:
              - networks/07_arrays.ipynb
              - networks/08_models.ipynb
              - networks/09_ordering.ipynb
              - networks/10_inference.ipynb
              - networks/11_large.ipynb
              - networks/12_numpy_forms.ipynb
              - networks/13_precision.ipynb
      - section: The most relevant explanation
        contents:
          - mre/01_gbf.ipynb
          - mre/02_brute_force.ipynb
          - mre/03_bounds.ipynb
          - mre/04_search.ipynb
          - mre/05_top.ipynb
          - mre/06_limits.ipynb
          - mre/07_front.ipynb
          - studies/usefulness.ipynb
          - section: How it works inside
            contents:
              - mre/08_scoring.ipynb
              - mre/09_stages.ipynb
              - mre/10_table_walk.ipynb
              - mre/11_heuristics.ipynb
              - mre/12_results.ipynb
              - mre/13_lists.ipynb
              - mre/14_questions.ipynb
              - mre/15_cases.ipynb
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
          - section: How it works inside
            contents:
              - independence/10_verdicts.ipynb
              - independence/11_defeater_lists.ipynb
              - independence/12_questions.ipynb
              - independence/13_tolerances.ipynb
              - independence/14_epsilon.ipynb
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
          - section: How it works inside
            contents:
              - diagnosis/09_report.ipynb
              - diagnosis/18_contents.ipynb
              - diagnosis/10_reason_lists.ipynb
              - diagnosis/11_test_lists.ipynb
              - diagnosis/12_sensitivity_lists.ipynb
              - diagnosis/13_wording.ipynb
      - section: Classifiers
        contents:
          - classifiers/01_naive_bayes.ipynb
          - classifiers/02_tan.ipynb
          - classifiers/03_wrappers.ipynb
          - classifiers/04_ensemble.ipynb
          - classifiers/05_network_classifier.ipynb
          - classifiers/06_learning.ipynb
          - section: How it works inside
            contents:
              - classifiers/07_columns.ipynb
              - classifiers/08_counting.ipynb
              - classifiers/09_prediction.ipynb
              - classifiers/10_estimator.ipynb
              - classifiers/11_smoothing.ipynb
      - section: Counterfactuals
        contents:
          - counterfactuals/01_objectives.ipynb
          - counterfactuals/02_space.ipynb
          - counterfactuals/03_bound.ipynb
          - counterfactuals/04_enumeration.ipynb
          - counterfactuals/05_nearest.ipynb
          - counterfactuals/06_front.ipynb
          - examples/loan.ipynb
          - counterfactuals/07_tree_bound.ipynb
          - counterfactuals/08_tree_search.ipynb
          - counterfactuals/09_one_hot.ipynb
          - counterfactuals/10_requirements.ipynb
          - counterfactuals/11_alternatives.ipynb
          - section: How it works inside
            contents:
              - counterfactuals/12_encoding.ipynb
              - counterfactuals/22_judges.ipynb
              - counterfactuals/21_adapters.ipynb
              - counterfactuals/13_validity.ipynb
              - counterfactuals/23_term_judges.ipynb
              - counterfactuals/24_outside_judges.ipynb
              - counterfactuals/14_heuristics.ipynb
              - counterfactuals/15_results.ipynb
              - counterfactuals/16_questions.ipynb
              - counterfactuals/25_steps.ipynb
              - counterfactuals/17_model_forms.ipynb
              - counterfactuals/18_thresholds.ipynb
              - counterfactuals/19_margins.ipynb
              - counterfactuals/20_assembly.ipynb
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
          - classifiers/12_hybrid_learning.ipynb
          - classifiers/13_hybrid_prediction.ipynb
          - section: How it works inside
            contents:
              - networks/15_measurements.ipynb
              - networks/19_far_readings.ipynb
              - networks/16_mixtures.ipynb
              - networks/18_hybrid_arrays.ipynb
              - independence/17_measured_verdicts.ipynb
              - files/12_hybrid.ipynb
      - section: Heuristics
        contents:
          - solvers/01_interface.ipynb
          - solvers/02_eda.ipynb
          - solvers/03_moeda.ipynb
          - solvers/04_genetic.ipynb
          - solvers/05_continuous.ipynb
          - solvers/06_local.ipynb
          - examples/andes.ipynb
          - section: How it works inside
            contents:
              - solvers/07_methods.ipynb
              - solvers/08_run_state.ipynb
      - section: Studies
        contents:
          - studies/01_interface.ipynb
          - studies/02_comparisons.ipynb
          - studies/explanation_study.ipynb
          - studies/counterfactual_study.ipynb
          - section: How it works inside
            contents:
              - studies/03_rows.ipynb
              - studies/04_cases.ipynb
              - studies/05_runner.ipynb
              - studies/06_journal.ipynb
              - studies/07_workers.ipynb
              - studies/08_cluster.ipynb
      - bench/performance.ipynb
      - glossary.ipynb
      - api.ipynb
      - sources.ipynb
      - developing.ipynb
      - section: How it works inside
        contents:
          - section: Files
            contents:
              - files/01_loading.ipynb
              - files/02_datasets.ipynb
              - files/03_text.ipynb
              - files/04_nodes.ipynb
              - files/05_bif.ipynb
              - files/06_blocks.ipynb
              - files/16_hugin.ipynb
              - files/17_netica.ipynb
              - files/07_xml_formats.ipynb
              - files/08_gaussian.ipynb
              - files/09_cells.ipynb
              - files/18_workbooks.ipynb
              - files/19_arff.ipynb
              - files/10_columns.ipynb
              - files/20_comments.ipynb
              - files/11_tables.ipynb
              - files/13_dsc.ipynb
              - files/15_writers.ipynb
              - files/21_properties.ipynb
          - section: Drawing
            contents:
              - drawing/01_charts.ipynb
              - drawing/02_network.ipynb
              - drawing/03_comparisons.ipynb
              - drawing/04_views.ipynb
              - drawing/05_focus.ipynb
              - drawing/06_diagnosis.ipynb
              - drawing/07_documents.ipynb
          - section: Widgets
            contents:
              - widgets/01_explore.ipynb
              - widgets/02_script.ipynb
              - widgets/03_panel.ipynb
              - widgets/04_variables.ipynb
              - widgets/05_network.ipynb
              - widgets/06_gaussian.ipynb
              - widgets/07_classifier.ipynb
          - section: Shared parts
            contents:
              - common/01_errors.ipynb
              - common/02_limits.ipynb
              - common/03_results.ipynb
              - common/04_runtime.ipynb
              - common/05_interpreting.ipynb
              - common/06_ranges.ipynb
              - demo.ipynb
          - section: Test oracles
            contents:
              - testing/01_checks.ipynb
              - testing/02_networks.ipynb
              - testing/03_mre.ipynb
              - testing/04_independence.ipynb
              - testing/05_counterfactuals.ipynb
              - testing/06_solvers.ipynb
              - testing/07_diagnosis.ipynb
              - testing/08_hybrid.ipynb
          - section: Benchmarks
            contents:
              - bench/01_timing.ipynb
              - bench/02_explanations.ipynb
              - bench/03_independence.ipynb
              - bench/04_counterfactuals.ipynb
              - bench/05_scale.ipynb
              - bench/06_thesis.ipynb
              - bench/07_limits.ipynb
              - bench/08_large.ipynb
              - bench/09_usefulness.ipynb
              - bench/10_diagnosis.ipynb
              - bench/11_trees.ipynb
              - bench/12_hybrid.ipynb
