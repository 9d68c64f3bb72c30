if(NOT TARGET nlohmann_json::nlohmann_json)
  find_package(nlohmann_json 3.9 REQUIRED)
endif()

add_library(foothold_scenario STATIC
  crowding.cpp
  effects.cpp
  files.cpp
  game.cpp
  json_node.cpp
  migration.cpp
  overlap.cpp
  patrol.cpp
  playback.cpp
  reach.cpp
  proof.cpp
  read.cpp
  read_expectations.cpp
  read_world.cpp
  recorder.cpp
  recording.cpp
  saved_memory.cpp
  scenario.cpp
  stage_v${box2d_major}.cpp
  stepwise_motion.cpp
  strays.cpp
  write.cpp)
if(library_type STREQUAL SHARED)  # It does not export its own parts.
  target_sources(foothold_scenario PRIVATE ../collision/last_poses.cpp ../collision/own_body.cpp)
endif()
add_library(foothold::scenario ALIAS foothold_scenario)
foothold_configure(foothold_scenario)
set_target_properties(foothold_scenario PROPERTIES EXPORT_NAME scenario)
target_link_libraries(foothold_scenario PUBLIC foothold PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
