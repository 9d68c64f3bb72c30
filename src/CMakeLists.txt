add_library(foothold ${library_type}
  characters/actor.cpp
  characters/character.cpp
  characters/characters.cpp
  characters/clusters.cpp
  characters/crowd.cpp
  characters/drifts.cpp
  characters/events.cpp
  characters/forces.cpp
  characters/hitbox.cpp
  characters/islands.cpp
  characters/kicks.cpp
  characters/member_move.cpp
  characters/saved_touches.cpp
  characters/separator.cpp
  characters/shoves.cpp
  characters/step.cpp
  characters/store.cpp
  collision/cast.cpp
  collision/clearance.cpp
  collision/floors.cpp
  collision/last_poses.cpp
  collision/neighbourhood.cpp
  collision/obstacle.cpp
  collision/own_body.cpp
  collision/passable.cpp
  collision/passengers.cpp
  collision/sensor_shape.cpp
  collision/sensors.cpp
  collision/surroundings.cpp
  collision/touches.cpp
  collision/trace.cpp
  collision/traps.cpp
  controller/bodies.cpp
  controller/config.cpp
  controller/controller.cpp
  controller/load.cpp
  controller/one_way.cpp
  controller/probes.cpp
  controller/push.cpp
  controller/queries.cpp
  controller/recognise.cpp
  controller/sensors.cpp
  controller/shape.cpp
  controller/status.cpp
  controller/sweep.cpp
  controller/timestep.cpp
  controller/touches.cpp
  controller/visits.cpp
  geometry/impact.cpp
  geometry/ray.cpp
  geometry/vector.cpp
  motor/advance.cpp
  motor/arbiter.cpp
  motor/commands.cpp
  motor/config.cpp
  motor/contacts.cpp
  motor/motor.cpp
  motor/push.cpp
  motor/step_queries.cpp
  motor/size.cpp
  motor/stance.cpp
  motor/take_off.cpp
  motor/top_down.cpp
  motor/turning.cpp
  motor/walls.cpp
  move/contacts.cpp
  move/crates.cpp
  move/detour.cpp
  move/horizontal_pass.cpp
  move/impacts.cpp
  move/move.cpp
  move/pushers.cpp
  move/recovery.cpp
  move/report.cpp
  move/ride.cpp
  move/same_face.cpp
  move/shove.cpp
  move/side_contacts.cpp
  move/slide.cpp
  move/state.cpp
  move/vertical_pass.cpp
  navigation/actions.cpp
  navigation/builder.cpp
  navigation/explorer.cpp
  navigation/graph.cpp
  navigation/graph_text.cpp
  navigation/manoeuvres.cpp
  navigation/navigator.cpp
  navigation/paths.cpp
  navigation/pilot.cpp
  navigation/rehearsal.cpp
  navigation/rides.cpp
  navigation/route.cpp
  navigation/scout.cpp
  navigation/state_keys.cpp
  navigation/survey.cpp
  navigation/walker.cpp
  text/character_fields.cpp
  text/controller_fields.cpp
  text/document.cpp
  text/field_text.cpp
  text/format.cpp
  text/motor_fields.cpp
  text/settings_text.cpp)
add_library(foothold::foothold ALIAS foothold)
foothold_configure(foothold)
# A static link takes only the parts that the game calls.
set_target_properties(foothold PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources foothold SOURCES)
foreach(source IN LISTS sources)
  string(REGEX MATCH "^(characters|motor|navigation|text)" part ${source})
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP foothold${part})
endforeach()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(foothold PRIVATE
    -fno-semantic-interposition     # Lets position-independent code inline its own functions.
    --param=inline-unit-growth=200  # One large unit would use up the allowance before the hot path.
    -fno-tree-slp-vectorize         # Packing x and y into one register only stalls it.
    -Wno-maybe-uninitialized)       # GCC cannot see that an empty Maybe is never read.
endif()
target_include_directories(foothold PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_definitions(foothold PUBLIC FOOTHOLD_BOX2D_MAJOR=${box2d_major})
if(NOT BOX2D_TARGET)
  target_include_directories(foothold SYSTEM INTERFACE "$<BUILD_INTERFACE:${BOX2D_INCLUDES}>")
endif()
if(library_type STREQUAL SHARED)
  target_compile_definitions(foothold PUBLIC FOOTHOLD_SHARED)
  set_target_properties(foothold PROPERTIES SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endif()
# The mutation test runs the tests of internals against a shared build.
if(library_type STREQUAL SHARED AND NOT FOOTHOLD_EXPORT_INTERNALS)
  set_target_properties(foothold PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(UNIX AND NOT APPLE)
    target_link_options(foothold PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map)
  endif()
endif()
# The installed package links these itself, under whatever names they have in the host.
target_link_libraries(foothold PUBLIC $<BUILD_INTERFACE:${BOX2D_TARGET}> $<BUILD_INTERFACE:fmt::fmt>)

if(FOOTHOLD_BUILD_SCENARIO OR FOOTHOLD_BUILD_TOOLS OR FOOTHOLD_BUILD_TESTS)
  add_subdirectory(scenario)
endif()

if(FOOTHOLD_BUILD_LEVEL OR FOOTHOLD_BUILD_TOOLS)
  add_subdirectory(level)
endif()

if(FOOTHOLD_BUILD_TOOLS)
  add_subdirectory(tools)
endif()
