name: Prune the fuzz corpus and report its coverage

on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:

permissions: read-all

# It replaces the stored corpus, so it takes turns with the batch runs.
concurrency: fuzz-corpus

jobs:
  prune:
    runs-on: ubuntu-24.04
    steps:
      # ClusterFuzzLite reads base_os_version from the workspace, before it makes its own clone.
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: address
          github-token: ${{ secrets.GITHUB_TOKEN }}
      # It unpacks the seeds only while its stored corpus is nearly empty, but keeps what it finds in this folder.
      - run: cp -r corpus cifuzz-corpus
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: prune
          sanitizer: address
          fuzz-seconds: 600
          github-token: ${{ secrets.GITHUB_TOKEN }}
  coverage:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: coverage
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - run: cp -r corpus cifuzz-corpus
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: coverage
          sanitizer: coverage
          fuzz-seconds: 600
          github-token: ${{ secrets.GITHUB_TOKEN }}
