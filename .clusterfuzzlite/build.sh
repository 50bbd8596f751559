#!/bin/bash -eu
# Builds every fuzz target into OUT, with its seed corpus, dictionary and options, as OSS-Fuzz and ClusterFuzzLite
# ask. It is run from the project's root, reads CXX, CXXFLAGS and LIB_FUZZING_ENGINE, and writes to OUT and WORK only.

mkdir -p "$OUT" "$WORK"
make --silent --file=fuzz/Makefile --jobs="$(nproc)" "$@"
