# shellcheck shell=bash
# What scripts/fuzz and .ci/fuzzers share. It follows setup.sh, and is used from the project's root.

# shellcheck disable=SC2034 # The scripts read it.
mapfile -t fuzz_targets < <(basename --suffix=.cpp "${root:?}"/fuzz/targets/*.cpp)

# build_fuzzers FOLDER FLAGS [TARGET...]: runs build.sh in the environment that OSS-Fuzz gives it. Debian's libFuzzer is
# built with libstdc++, which OSS-Fuzz's is not.
build_fuzzers() {
    local flags="$2 -fno-omit-frame-pointer -gline-tables-only -stdlib=libc++"
    exclusively "$1" env CC=clang-19 CXX=clang++-19 CXXFLAGS="$flags" OUT="$1" WORK="$1/work" \
        LIB_FUZZING_ENGINE="-fsanitize=fuzzer -l:libstdc++.so.6" .clusterfuzzlite/build.sh "${@:3}"
}
