metadata-files: [../_quarto.yml, nbdev.yml, sidebar.yml]
