add_library(foothold
  controller/config.cpp
  controller/controller.cpp
  controller/detour.cpp
  controller/glide.cpp
  controller/horizontal.cpp
  controller/move.cpp
  controller/platforms.cpp
  controller/queries.cpp
  controller/recovery.cpp
  controller/shove.cpp
  controller/touches.cpp
  controller/traveller.cpp
  controller/vertical.cpp
  game/bodies.cpp
  game/format.cpp
  game/sensors.cpp
  game/status.cpp
  game/timestep.cpp
  math/vector.cpp
  motor/config.cpp
  motor/motor.cpp
  sweep/impact.cpp
  sweep/piece.cpp
  sweep/rays.cpp
  sweep/surroundings.cpp
  sweep/sweep.cpp)
add_library(foothold::foothold ALIAS foothold)
foothold_configure(foothold)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(foothold PRIVATE
    -fno-semantic-interposition  # Lets position-independent code inline its own functions.
    -fno-tree-slp-vectorize      # Packing x and y into one register only stalls it.
    -Wno-maybe-uninitialized)    # GCC cannot see that an empty Maybe is never read.
endif()
target_include_directories(foothold PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_definitions(foothold PUBLIC FOOTHOLD_BOX2D_MAJOR=${box2d_major})
# The installed package links these itself, under whatever names they have in the host.
target_link_libraries(foothold PUBLIC $<BUILD_INTERFACE:${box2d_target}> $<BUILD_INTERFACE:fmt::fmt>)

if(FOOTHOLD_BUILD_SCENARIO OR FOOTHOLD_BUILD_TOOLS OR FOOTHOLD_BUILD_TESTS)
  add_subdirectory(scenario)
endif()

if(FOOTHOLD_BUILD_TOOLS)
  if(NOT TARGET CLI11::CLI11)
    find_package(CLI11 2 REQUIRED)
  endif()
  add_library(foothold_drawing STATIC drawing/figure.cpp)
  foothold_configure(foothold_drawing)
  target_link_libraries(foothold_drawing PUBLIC foothold::scenario)

  function(foothold_configure_tool target)
    foothold_configure(${target})
    target_link_libraries(${target} PRIVATE foothold_drawing CLI11::CLI11)
    target_compile_definitions(${target} PRIVATE "FOOTHOLD_VERSION=\"${PROJECT_VERSION}, on Box2D ${box2d_series}\"")
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  endfunction()

  add_subdirectory(bench)
  add_subdirectory(runner)
  add_subdirectory(sandbox)
endif()
