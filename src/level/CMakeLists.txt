include(${PROJECT_SOURCE_DIR}/cmake/FootholdLevelPackages.cmake)
foothold_find_level_packages(level_targets level_missing)
if(level_missing)
  message(FATAL_ERROR "foothold::level, which the tools use, needs: ${level_missing}")
endif()
if(NOT TARGET nlohmann_json::nlohmann_json)
  find_package(nlohmann_json 3.9 REQUIRED)
endif()

add_library(foothold_level STATIC
  build.cpp
  collector.cpp
  common_names.cpp
  figure.cpp
  ldtk.cpp
  load.cpp
  outlines.cpp
  pieces.cpp
  roles.cpp
  rules.cpp
  shapes.cpp
  source.cpp
  start.cpp
  tiled_cells.cpp
  tiled_map.cpp
  tiled_templates.cpp
  tiled_tiles.cpp
  tiled_world.cpp
  tiled_xml.cpp)
add_library(foothold::level ALIAS foothold_level)
foothold_configure(foothold_level)
set_target_properties(foothold_level PROPERTIES EXPORT_NAME level)
# The installed package finds these again.
list(TRANSFORM level_targets REPLACE ".+" "$<BUILD_INTERFACE:\\0>")
target_link_libraries(foothold_level PUBLIC foothold PRIVATE ${level_targets} $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
