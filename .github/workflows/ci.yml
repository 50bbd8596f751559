name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      # Without git, the checkout would be no repository.
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*'
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run --no-outside-data
      - uses: actions/upload-artifact@v6
        with:
          name: npm-package
          path: build/npm-package/*.tgz

  npm:
    needs: ci
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - uses: actions/download-artifact@v7
        with:
          name: npm-package
      # For the example client, which `live` is tried on.
      - run: npm ci --ignore-scripts
      - run: mv sanki-conformance-*.tgz package.tgz && node tests/npm/install.mjs package.tgz "$RUNNER_TEMP/client"
      - run: SANKI_INSTALLED="$RUNNER_TEMP/client" node --test --test-concurrency=1 tests/npm/*_test.mjs
      - uses: ./
        with:
          archive: package.tgz
          wasm: ${{ runner.temp }}/client/node_modules/sanki-conformance/share/sanki/sanki.wasm
          options: --only properties --cases 200
