# Makes the program a module for Node: sanki.mjs and sanki.wasm.
file(GLOB sources CONFIGURE_DEPENDS program/*.cpp)
add_library(sanki_node OBJECT ${sources})
target_link_libraries(sanki_node PRIVATE sanki::support)
set_source_files_properties(program/strings.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sanki_warnings(sanki_node)
target_link_libraries(sanki PRIVATE sanki_node)

set(library "${CMAKE_CURRENT_SOURCE_DIR}/program/library.js")
set_target_properties(sanki PROPERTIES SUFFIX .mjs LINK_DEPENDS "${library}")
# Above -O1 the link needs a newer binaryen than conda-forge pairs with this Emscripten.
target_link_options(sanki PRIVATE -O1 -Wl,--strip-all -pthread -fwasm-exceptions -Wno-pthreads-mem-growth
    "--js-library=${library}" -sENVIRONMENT=node,worker -sNODERAWFS -sPROXY_TO_PTHREAD -sEXIT_RUNTIME -sINVOKE_RUN=0
    -sASSERTIONS=0 -sMALLOC=mimalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=128MB -sSTACK_SIZE=8MB
    -sEXPORTED_FUNCTIONS=_main,_raise -sEXPORTED_RUNTIME_METHODS=ENV,FS,callMain)
