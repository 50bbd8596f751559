# A project of its own, built against an installed suite:
#   cmake -S . -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build && ctest --test-dir build
cmake_minimum_required(VERSION 3.25)
project(my-client LANGUAGES CXX)

find_package(sanki 1.0 REQUIRED)
find_package(GTest REQUIRED)
enable_testing()

add_executable(play play.cpp)
target_link_libraries(play PRIVATE sanki::position)
add_test(NAME play COMMAND play [=[["e2","e4",null]]=])
set_tests_properties(play PROPERTIES PASS_REGULAR_EXPRESSION "/4P3/.* j/W")

add_executable(laws_test laws_test.cpp)
target_link_libraries(laws_test PRIVATE sanki::driver sanki::kernel GTest::gtest_main)
add_test(NAME laws COMMAND laws_test)

add_executable(properties_test properties_test.cpp)
target_link_libraries(properties_test PRIVATE sanki::driver sanki::kernel GTest::gtest_main)
add_test(NAME properties COMMAND properties_test)
set_tests_properties(properties PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
