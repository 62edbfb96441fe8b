website:
  sidebar:
    contents:
      - text: Start here
        href: index.ipynb
      - examples/alarm.ipynb
      - networks/01_bayesian_networks.ipynb
      - section: The most relevant explanation
        contents:
          - mre/01_gbf.ipynb
          - mre/03_brute_force.ipynb
          - mre/04_bounds.ipynb
          - mre/05_search.ipynb
          - mre/06_top.ipynb
      - studies/benchmarks.ipynb
      - api.ipynb
      - sources.ipynb
      - developing.ipynb
      - section: "Inside: explanations"
        contents:
          - mre/02_scoring.ipynb
          - mre/07_best.ipynb
          - mre/08_results.ipynb
          - mre/09_rankings.ipynb
          - mre/10_questions.ipynb
          - mre/11_testing.ipynb
          - mre/12_cases.ipynb
          - demo.ipynb
      - section: "Inside: inference"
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
      - section: "Inside: files"
        contents:
          - files/01_loading.ipynb
          - files/02_bif.ipynb
          - files/03_circuit.ipynb
      - section: "Inside: drawing"
        contents:
          - drawing/01_layout.ipynb
          - drawing/02_network.ipynb
          - drawing/03_style.ipynb
          - drawing/04_bars.ipynb
          - drawing/05_html.ipynb
      - section: "Inside: plumbing"
        contents:
          - common/01_errors.ipynb
          - common/02_limits.ipynb
          - common/03_runtime.ipynb
          - common/04_testing.ipynb
          - common/05_results.ipynb
