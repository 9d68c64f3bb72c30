# Foothold, its tests and all that they need, from source. run.sh builds it for each platform.
cmake_minimum_required(VERSION 3.22)
project(cross C CXX)
enable_testing()

add_compile_options(-O2)
include(../../cmake/FootholdFromSource.cmake)
set(BUILD_GMOCK OFF CACHE BOOL "")
add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)

set(FOOTHOLD_BUILD_TESTS ON)
set(FOOTHOLD_BUILD_EXAMPLES ON)
add_subdirectory(../.. foothold)

# The tests' own code takes most of the build, and gains nothing from being optimised.
get_property(targets DIRECTORY ../../test PROPERTY BUILDSYSTEM_TARGETS)
list(FILTER targets INCLUDE REGEX "_test$")
foreach(target IN LISTS targets ITEMS gtest recipes_test)
  target_compile_options(${target} PRIVATE -O0)
endforeach()

add_custom_target(fingerprint COMMAND foothold_fingerprint > fingerprint.txt)

add_executable(small_stack small_stack.cpp)
target_link_libraries(small_stack PRIVATE foothold::scenario)
add_test(NAME small_stack COMMAND small_stack ${PROJECT_SOURCE_DIR}/../../examples/playground.json)
if(EMSCRIPTEN)
  # Three quarters of the default of later versions.
  target_link_options(small_stack PRIVATE -sTOTAL_STACK=49152 -sSTACK_OVERFLOW_CHECK=2)
endif()

if(WIN32)
  add_library(after_windows_h OBJECT ../packaging/headers.cpp)
  target_link_libraries(after_windows_h PRIVATE foothold::foothold)
  target_compile_options(after_windows_h PRIVATE -include windows.h)
endif()
