# Copy this to .github/workflows/ in your client's repository, and fill in the capitals.
name: Fuzz against Sanki's reference

on:
  schedule:
    - cron: "43 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: sanki-fuzz

jobs:
  fuzz:
    runs-on: ubuntu-24.04
    # The suite installs what it needs from Debian.
    container: node:24-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          path: client
      - uses: actions/checkout@v5
        with:
          repository: OWNER/sanki-conformance
          ref: v1.2.0
          path: suite

      - run: YOUR_BUILD_COMMAND
        working-directory: client

      # A cache entry never changes, so each night stores a new one, and starts from the latest.
      - uses: actions/cache/restore@v5
        with:
          path: suite/build/fuzz/corpus
          key: sanki-corpus-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: sanki-corpus-

      # Add --pairing, --op and --known-failures as you do for `sanki check`.
      - run: ../suite/scripts/fuzz --time 1800 --save finding.jsonl --html finding.html -- YOUR_ADAPTER
        working-directory: client

      - if: ${{ !cancelled() }}
        uses: actions/cache/save@v5
        with:
          path: suite/build/fuzz/corpus
          key: sanki-corpus-${{ github.run_id }}-${{ github.run_attempt }}
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: sanki-finding
          path: client/finding.*
