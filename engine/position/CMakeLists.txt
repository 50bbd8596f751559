sanki_library(position tl::expected nlohmann_json::nlohmann_json)

# g++ would copy positions with `rep movs`, which is slow to start; the C library picks the best way at run time.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    target_compile_options(sanki_position PRIVATE -mstringop-strategy=libcall)
endif()
