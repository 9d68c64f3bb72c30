# The page's engine: Foothold and all that it needs, as WebAssembly. build.sh configures it.
cmake_minimum_required(VERSION 3.22)
project(engine C CXX)

add_compile_options(-O2 $<$<COMPILE_LANGUAGE:CXX>:-fwasm-exceptions>)
include(../cmake/FootholdFromSource.cmake)

# add_dependency(ALIAS FOLDER SOURCE...): only the files that reading a level needs.
function(add_dependency alias folder)
  string(MAKE_C_IDENTIFIER ${alias} name)
  list(TRANSFORM ARGN PREPEND ${DEBIAN_SOURCES}/${folder}/)
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} SYSTEM PUBLIC ${DEBIAN_SOURCES}/${folder})
  target_compile_options(${name} PRIVATE -Os)
  add_library(${alias} ALIAS ${name})
endfunction()
add_dependency(pugixml::pugixml pugixml/src pugixml.cpp)
add_dependency(ZLIB::ZLIB zlib adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
add_dependency(foothold_deps::polyclipping libpolyclipping/cpp clipper.cpp)
add_dependency(foothold_deps::zstd libzstd/lib
               common/entropy_common.c common/error_private.c common/fse_decompress.c common/xxhash.c common/zstd_common.c
               decompress/huf_decompress.c decompress/zstd_ddict.c decompress/zstd_decompress.c
               decompress/zstd_decompress_block.c)

set(FOOTHOLD_BUILD_TOOLS ON)
add_subdirectory(.. foothold)
# These read and write files, where size matters more than speed.
foreach(target foothold_level foothold_scenario foothold_loading foothold_web)
  target_compile_options(${target} PRIVATE -Os)
endforeach()

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(engine ${CMAKE_BINARY_DIR}/empty.cpp)
target_link_libraries(engine PRIVATE foothold_web)
target_link_options(engine PRIVATE -Os -fwasm-exceptions --no-entry -sMODULARIZE -sENVIRONMENT=web,worker
  -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sTOTAL_STACK=1MB -sWASM_BIGINT -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_footholdAsk,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,allocateUTF8,addFunction)
