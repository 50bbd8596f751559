name: Fuzz a pull request

on:
  pull_request:

permissions: read-all

jobs:
  fuzz:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        sanitizer: [address, undefined]
    steps:
      # ClusterFuzzLite reads base_os_version from the workspace, before it makes its own clone.
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: ${{ matrix.sanitizer }}
          github-token: ${{ secrets.GITHUB_TOKEN }}
      # It unpacks the seeds only while its stored corpus is nearly empty, but keeps what it finds in this folder.
      - run: cp -r corpus cifuzz-corpus
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: code-change
          sanitizer: ${{ matrix.sanitizer }}
          fuzz-seconds: 600
          github-token: ${{ secrets.GITHUB_TOKEN }}
