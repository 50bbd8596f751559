cmake_minimum_required(VERSION 3.25)
project(sanki-conformance VERSION 1.0.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

option(SANKI_TESTS "Build the tests" OFF)
option(SANKI_WERROR "Treat warnings as errors" OFF)

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

sanki_add_folders(engine properties suite)
add_subdirectory(cli)

if(SANKI_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
