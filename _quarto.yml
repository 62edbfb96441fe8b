# The site's settings. nbs/_quarto.yml includes this file, and nbs/sidebar.yml orders the pages.
project:
  type: website
  output-dir: _docs

filters: [pages.lua]

format:
  html:
    theme: default # the Bootswatch themes load remote fonts
    css: styles.css
    include-in-header:
      text: <link rel="icon" href="data:,"> # or browsers ask for an icon that is not there
    toc: true
    html-math-method: mathml # needs no network
    code-overflow: wrap
    format-links: false
    grid:
      sidebar-width: 280px
      body-width: 900px
      margin-width: 200px
  gfm:
    wrap: none

website:
  page-navigation: true
  page-footer:
    center:
      - text: Contributing
        href: developing.ipynb
      - text: The source
        href: source.ipynb
  sidebar:
    style: docked
    search: true
    collapse-level: 1
