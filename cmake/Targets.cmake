# Adds every direct subfolder of the given layers that has a CMakeLists.txt.
function(sanki_add_folders)
    foreach(layer IN LISTS ARGN)
        file(GLOB lists CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${layer}/*/CMakeLists.txt")
        foreach(list IN LISTS lists)
            get_filename_component(folder "${list}" DIRECTORY)
            add_subdirectory("${folder}")
        endforeach()
    endforeach()
endfunction()

function(sanki_warnings target)
    target_compile_options(${target} PRIVATE -Wall -Wextra $<$<BOOL:${SANKI_WERROR}>:-Werror>)
endfunction()

# At -O2, g++ vectorises few loops, and copies a position with `rep movs`, which is slow to start.
function(sanki_tune target)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
        target_compile_options(${target} PRIVATE -fvect-cost-model=cheap -mstringop-strategy=libcall)
    endif()
endfunction()

# Under Emscripten, takes from a list the sources that need Linux.
macro(sanki_leave_out_native list)
    if(EMSCRIPTEN)
        list(FILTER ${list} EXCLUDE REGEX "${SANKI_NATIVE_SOURCES}")
    endif()
endmacro()

# The sources under the current folder as the library sanki::<name>, linked to the remaining arguments. A unity build
# makes one translation unit of the folder's own sources, and one of each direct subfolder.
function(sanki_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    sanki_leave_out_native(sources)
    if(NOT sources)
        return()
    endif()
    add_library(sanki_${name} STATIC ${sources})
    add_library(sanki::${name} ALIAS sanki_${name})
    set_target_properties(sanki_${name} PROPERTIES EXPORT_NAME ${name} UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        file(RELATIVE_PATH path "${CMAKE_CURRENT_SOURCE_DIR}" "${source}")
        string(REGEX MATCH "^[^/]+/" subfolder "${path}")
        string(MAKE_C_IDENTIFIER "${subfolder}${name}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
    target_compile_features(sanki_${name} PUBLIC cxx_std_20)
    target_include_directories(sanki_${name} PUBLIC
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/sanki>)
    target_link_libraries(sanki_${name} PUBLIC ${ARGN})
    sanki_warnings(sanki_${name})
    set_property(GLOBAL APPEND PROPERTY SANKI_LIBRARIES sanki_${name})
endfunction()

# For libraries that do little of a run's work, and much of a build's. They go last in the program's link, since the
# linker keeps the first copy of each template.
function(sanki_leave_unoptimised)
    get_property(libraries GLOBAL PROPERTY SANKI_LIBRARIES)
    foreach(name IN LISTS ARGN)
        target_compile_options(sanki_${name} PRIVATE -O0)
        list(REMOVE_ITEM libraries sanki_${name})
        list(APPEND libraries sanki_${name})
    endforeach()
    set_property(GLOBAL PROPERTY SANKI_LIBRARIES ${libraries})
endfunction()

# The sources in the current folder as the GoogleTest program <name>_test, linked to the remaining arguments.
function(sanki_test name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}_test ${sources})
    target_link_libraries(${name}_test PRIVATE ${ARGN} GTest::gmock_main)
    target_compile_definitions(${name}_test PRIVATE SANKI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Optimising test code costs more to compile than it saves to run.
    target_compile_options(${name}_test PRIVATE -O0)
    # The linker keeps the first copy of each template, so optimised ones of std::string's and the JSON library's go first.
    target_link_options(${name}_test PRIVATE $<TARGET_OBJECTS:sanki_abi> $<TARGET_OBJECTS:sanki_harness>)
    target_link_libraries(${name}_test PRIVATE sanki::harness)
    sanki_warnings(${name}_test)
    gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()
