# Everything needed to build, test and lint jhorn. `./dev` installs it.
name: jhorn
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler=2.0
  - cmake=4.4
  - ninja=1.13
  - ccache=4.14
  - clang-tools=22.1
  - libz3=5.1
  - antlr=4.13.1
  - antlr-cpp-runtime=4.13.1
  - spdlog=1.17
  - fmt=12.1
  - doctest=2.5
  - cli11=2.7
  - nlohmann_json=3.12
  - pugixml=1.15
  - rhash=1.4
  - libjemalloc=5.3
  - openjdk=21
  - python=3.11
  - ruff=0.16
  - mypy=2.3
