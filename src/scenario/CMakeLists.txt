add_library(foothold_scenario
  ../box2d/stage_v${box2d_major}.cpp
  overlap.cpp)
add_library(foothold::scenario ALIAS foothold_scenario)
foothold_configure(foothold_scenario)
set_target_properties(foothold_scenario PROPERTIES EXPORT_NAME scenario)
target_link_libraries(foothold_scenario PUBLIC foothold)
