# repo2docker runs pip inside this folder, so the project is one level up.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pip
  - pip:
      - ..
