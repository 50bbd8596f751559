name: Prune the fuzz corpus and report its coverage

on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:

permissions: read-all

jobs:
  prune:
    runs-on: ubuntu-24.04
    steps:
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: address
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: prune
          sanitizer: address
          fuzz-seconds: 600
          github-token: ${{ secrets.GITHUB_TOKEN }}
  coverage:
    runs-on: ubuntu-24.04
    steps:
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: coverage
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: coverage
          sanitizer: coverage
          fuzz-seconds: 600
          github-token: ${{ secrets.GITHUB_TOKEN }}
