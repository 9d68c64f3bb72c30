# Emscripten assumes a browser where fetch() exists, so Node's is turned off.
set(CMAKE_CROSSCOMPILING_EMULATOR node --no-experimental-fetch)
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_CXX_FLAGS_INIT -fexceptions)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sWASM_BIGINT")
set(gtest_disable_pthreads ON CACHE BOOL "")
