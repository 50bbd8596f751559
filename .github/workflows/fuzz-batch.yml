name: Fuzz in batch

on:
  schedule:
    - cron: "17 0 * * *"
    - cron: "17 2 * * *"
  workflow_dispatch:
    inputs:
      sanitizer:
        type: choice
        options: [address, undefined]

permissions: read-all

# A run can upload a corpus only once under its name. So each sanitizer has a run of its own, and runs take turns, each
# starting from the corpus of the last.
concurrency: fuzz-corpus

jobs:
  fuzz:
    runs-on: ubuntu-24.04
    env:
      CHOSEN: ${{ inputs.sanitizer || (github.event.schedule == '17 2 * * *' && 'undefined' || 'address') }}
    steps:
      # ClusterFuzzLite reads base_os_version from the workspace, before it makes its own clone.
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: ${{ env.CHOSEN }}
          github-token: ${{ secrets.GITHUB_TOKEN }}
      # It unpacks the seeds only while its stored corpus is nearly empty, but keeps what it finds in this folder.
      - run: cp -r corpus cifuzz-corpus
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: batch
          sanitizer: ${{ env.CHOSEN }}
          fuzz-seconds: 5400
          github-token: ${{ secrets.GITHUB_TOKEN }}
