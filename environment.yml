# From the top of a checkout: conda env create -f environment.yml
name: trashkit
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pip
  - pip:
      - .
