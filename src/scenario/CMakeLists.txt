if(NOT TARGET nlohmann_json::nlohmann_json)
  find_package(nlohmann_json 3.9 REQUIRED)
endif()

add_library(foothold_scenario STATIC
  effects.cpp
  files.cpp
  game.cpp
  json_node.cpp
  overlap.cpp
  patrol.cpp
  playback.cpp
  read.cpp
  read_world.cpp
  recorder.cpp
  recording.cpp
  saved_memory.cpp
  scenario.cpp
  stage_v${box2d_major}.cpp
  write.cpp)
add_library(foothold::scenario ALIAS foothold_scenario)
foothold_configure(foothold_scenario)
set_target_properties(foothold_scenario PROPERTIES EXPORT_NAME scenario)
target_link_libraries(foothold_scenario PUBLIC foothold PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
