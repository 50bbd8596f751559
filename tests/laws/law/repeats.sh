#!/usr/bin/env bash
# A law fails on a planted fault, and the RC_PARAMS that it prints repeats that failure at the first case.
# usage: repeats.sh LAW_TEST
set -euo pipefail

failing=("$1" earliest-conforming-wins latest-conclusion-wins)
if first=$(RC_PARAMS='' "${failing[@]}" 2>&1); then exit 1; fi
reproduce=$(grep -o 'reproduce=[^"]*' <<<"$first")
if again=$(RC_PARAMS="seed=2 $reproduce" "${failing[@]}" 2>&1); then exit 1; fi
grep -q 'seed=2' <<<"$again"
grep -q 'Falsifiable after 1 tests' <<<"$again"
request=$(grep '^request: ' <<<"$first")
grep -qxF "$request" <<<"$again"
