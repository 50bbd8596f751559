# Built with the tests so that it keeps compiling, and run only by bench/run.
find_package(benchmark REQUIRED)

add_executable(sanki_bench benchmarks.cpp games.cpp)
target_link_libraries(sanki_bench PRIVATE sanki::abi sanki::kernel sanki::nostr PkgConfig::secp256k1 benchmark::benchmark_main)

add_executable(sanki_workload workload.cpp games.cpp)
target_link_libraries(sanki_workload PRIVATE sanki::process sanki::nostr_properties)

add_executable(json_accept json_accept.cpp)
target_link_libraries(json_accept PRIVATE nlohmann_json::nlohmann_json)

foreach(program sanki_bench sanki_workload json_accept)
    sanki_warnings(${program})
endforeach()
add_custom_target(benchmarks DEPENDS sanki sanki_bench sanki_workload json_accept)
if(TARGET sanki_wasm)
    add_dependencies(benchmarks sanki_wasm)
endif()
