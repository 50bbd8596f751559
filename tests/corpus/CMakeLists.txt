# The fuzz targets without libFuzzer's entry points.
file(GLOB fuzz_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/fuzz/*.cpp" "${PROJECT_SOURCE_DIR}/fuzz/targets/*.cpp")
list(FILTER fuzz_sources EXCLUDE REGEX "/entry\\.cpp$")
sanki_test(corpus sanki::fuzzing sanki::cases sanki::verify)
target_sources(corpus_test PRIVATE ${fuzz_sources})
set_target_properties(corpus_test PROPERTIES UNITY_BUILD ON)
