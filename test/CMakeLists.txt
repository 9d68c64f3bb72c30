if(NOT TARGET GTest::gtest_main)
  find_package(GTest REQUIRED)
endif()

function(foothold_add_test_library name)
  add_library(foothold_${name} STATIC ${ARGN})
  foothold_configure(foothold_${name})
  target_include_directories(foothold_${name} PUBLIC .)
  target_link_libraries(foothold_${name} PUBLIC foothold::scenario)
endfunction()

function(foothold_add_test_program name)
  add_executable(${name} ${ARGN})
  foothold_configure(${name})
  target_link_libraries(${name} PRIVATE foothold_random_worlds)
endfunction()

function(foothold_add_test name)
  foothold_add_test_program(${name}_test ${ARGN})
  target_link_libraries(${name}_test PRIVATE foothold_test_scene)
  target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/examples)
  # Optimising GoogleTest's macros takes far longer than running them.
  if(NOT MSVC AND NOT CMAKE_CROSSCOMPILING)
    target_compile_options(${name}_test PRIVATE -O0)
  endif()
  add_test(NAME ${name} COMMAND ${name}_test --gtest_brief=1)
endfunction()

foothold_add_test_library(random_worlds property/crate_watch.cpp property/crowd.cpp property/formation.cpp property/invariants.cpp property/random_world.cpp
                          property/rules.cpp)
foothold_add_test_library(test_scene support/scene.cpp)
target_link_libraries(foothold_test_scene PUBLIC GTest::gtest_main)

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/src -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
foothold_add_test(geometry geometry/geometry_test.cpp)
if(library_type STREQUAL SHARED)  # It does not export what this tests.
  target_sources(geometry_test PRIVATE ../src/geometry/impact.cpp ../src/geometry/ray.cpp)
endif()
foothold_add_test(walking walking/seams_test.cpp walking/slopes_test.cpp walking/walls_test.cpp)
foothold_add_test(terrain terrain/assists_test.cpp terrain/box_test.cpp terrain/brinks_test.cpp
                  terrain/dense_test.cpp terrain/modes_test.cpp terrain/one_way_test.cpp
                  terrain/paths_test.cpp terrain/recovery_test.cpp)
foothold_add_test(moving moving/bodies_test.cpp moving/characters_test.cpp
                  moving/dynamic_test.cpp moving/floors_test.cpp moving/knocks_test.cpp
                  moving/platforms_test.cpp moving/pushes_test.cpp moving/riding_test.cpp
                  moving/sensors_test.cpp moving/touches_test.cpp moving/kept_contacts_test.cpp
                  moving/watching_test.cpp moving/single_steps_test.cpp)
foothold_add_test(api api/bad_input_test.cpp api/box2d_v${box2d_major}_test.cpp api/format_test.cpp
                  api/lifetime_test.cpp api/listener_test.cpp api/queries_test.cpp api/rays_test.cpp
                  api/refusals_test.cpp api/result_test.cpp api/timestep_test.cpp api/vector_test.cpp
                  api/work_test.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND library_type STREQUAL STATIC AND NOT CMAKE_CROSSCOMPILING)
  foothold_add_test(world_rays api/world_rays_test.cpp)
  target_link_options(world_rays_test PRIVATE
    LINKER:--wrap=b2World_CastRay,--wrap=_ZNK7b2World7RayCastEP17b2RayCastCallbackRK6b2Vec2S4_)
endif()
foothold_add_test(motor motor/basics_test.cpp motor/climbing_test.cpp motor/crowd_test.cpp motor/dash_test.cpp
                  motor/endings_test.cpp motor/forgiveness_test.cpp motor/frames_test.cpp motor/holds_test.cpp
                  motor/momentum_test.cpp motor/pull_ups_test.cpp motor/shaking_test.cpp
                  motor/reports_test.cpp motor/rope_test.cpp motor/steadiness_test.cpp motor/stomps_test.cpp
                  motor/tether_test.cpp motor/timing_test.cpp motor/together_test.cpp motor/train_test.cpp
                  motor/turning_up_test.cpp motor/water_test.cpp motor/fresh_starts_test.cpp
                  motor/commands_test.cpp motor/measures_test.cpp motor/handovers_test.cpp motor/inheritance_test.cpp motor/pace_test.cpp
                  motor/step_rate_test.cpp motor/stick_test.cpp motor/zone_shapes_test.cpp)
foothold_add_test(abilities abilities/arbiter_test.cpp abilities/examples_test.cpp
                  abilities/interruptions_test.cpp abilities/notices_test.cpp abilities/senses_test.cpp
                  abilities/state_test.cpp abilities/turns_test.cpp)
add_test(NAME public_headers COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/src
                                     -P ${CMAKE_CURRENT_SOURCE_DIR}/abilities/public_headers.cmake)
foothold_add_test(saving saving/buttons_test.cpp saving/saves_test.cpp saving/settings_test.cpp)
foothold_add_test(characters characters/among_themselves_test.cpp characters/crowds_test.cpp
                  characters/events_test.cpp characters/lifetime_test.cpp characters/own_settings_test.cpp
                  characters/recording_test.cpp characters/bookkeeping_test.cpp characters/clocks_test.cpp
                  characters/meetings_test.cpp characters/trains_test.cpp characters/order_test.cpp characters/work_test.cpp
                  characters/passengers_test.cpp)
foothold_add_test(mass mass/box2d_rules_test.cpp mass/forces_test.cpp mass/kicks_test.cpp mass/loose_bodies_test.cpp
                  mass/sweep_test.cpp
                  mass/one_way_bodies_test.cpp mass/own_shape_test.cpp
                  mass/placed_platforms_test.cpp mass/pushing_test.cpp mass/scaled_test.cpp mass/weight_test.cpp)
foothold_add_test(property property/moving_level_test.cpp property/regressions_test.cpp
                  property/rules_test.cpp property/twins_test.cpp property/stories_test.cpp property/story.cpp
                  property/snapshot_test.cpp)
set_tests_properties(property PROPERTIES COST 1)  # The longest starts first.
foothold_add_test(route route/building_test.cpp route/follower_test.cpp route/graph_test.cpp route/level_check_test.cpp
                  route/search_test.cpp route/rehearsal_test.cpp route/courses_test.cpp)
if(NOT library_type STREQUAL SHARED OR FOOTHOLD_EXPORT_INTERNALS)
  foothold_add_test(navigation navigation/buttons_test.cpp navigation/paths_test.cpp navigation/pilot_test.cpp
                    navigation/places_test.cpp navigation/walker_test.cpp navigation/builder_test.cpp
                    navigation/explorer_test.cpp navigation/scout_test.cpp navigation/tasks_test.cpp)
  foothold_add_test(kernel kernel/carrying_test.cpp kernel/crates_test.cpp kernel/passes_test.cpp
                    kernel/recognition_test.cpp)
endif()
foothold_add_test(allocation property/allocation_test.cpp)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  foothold_add_test(threads property/threads_test.cpp)
  target_link_libraries(threads_test PRIVATE Threads::Threads)
endif()

foothold_add_test_program(foothold_soak property/soak.cpp)
foothold_add_test_program(foothold_fingerprint property/fingerprint.cpp)

foothold_add_test(scenario scenario/loader_test.cpp scenario/recorder_test.cpp)
target_compile_definitions(scenario_test PRIVATE FOOTHOLD_TEST_FILES="${CMAKE_CURRENT_SOURCE_DIR}/scenario")

if(TARGET foothold::level)
  foothold_add_test(level level/bad_files_test.cpp level/ldtk_test.cpp level/outlines_test.cpp level/roles_test.cpp
                    level/shapes_test.cpp level/start_test.cpp level/near_misses_test.cpp level/tiled_test.cpp
                    level/limits_test.cpp)
  find_package(ZLIB REQUIRED)
  target_link_libraries(level_test PRIVATE foothold::level ZLIB::ZLIB foothold_deps::zstd foothold_deps::polyclipping)
endif()

if(TARGET foothold_play)
  foothold_add_test(play tools/play_test.cpp)
  target_link_libraries(play_test PRIVATE foothold_play)
endif()

foothold_add_test(released released/files_1_0_test.cpp released/files_1_1_test.cpp
                  released/example_1_1_test.cpp released/files_2_0_test.cpp)
target_compile_definitions(released_test PRIVATE FOOTHOLD_RELEASED_FILES="${CMAKE_CURRENT_SOURCE_DIR}/released")
if(TARGET foothold::level)
  target_link_libraries(released_test PRIVATE foothold::level)
  target_compile_definitions(released_test PRIVATE FOOTHOLD_HAS_LEVEL)
endif()

option(FOOTHOLD_BUILD_FUZZER "Build the scenario loader's fuzzer (Clang only)" OFF)
if(FOOTHOLD_BUILD_FUZZER)
  foothold_add_test_program(foothold_fuzz scenario/fuzz.cpp)
  target_link_options(foothold_fuzz PRIVATE -fsanitize=fuzzer)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus)
  add_test(NAME fuzz COMMAND foothold_fuzz -seed=1 -runs=20000 -verbosity=0 corpus
                             ${CMAKE_CURRENT_SOURCE_DIR}/scenario/saved)
endif()

if(TARGET foothold-run AND UNIX)
  add_test(NAME runner COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tools/runner_test.sh $<TARGET_FILE:foothold-run>
                               ${PROJECT_SOURCE_DIR})
  set_tests_properties(runner PROPERTIES COST 1)
endif()
if(TARGET foothold-example)
  add_test(NAME example COMMAND foothold-example)
  add_test(NAME chase COMMAND foothold-chase)
  add_test(NAME arcade COMMAND foothold-arcade)
  set_tests_properties(arcade PROPERTIES PASS_REGULAR_EXPRESSION "coin.*stomped.*shot.*listener.*crushed.*exit")
endif()

if(TARGET foothold-cave)
  add_test(NAME cave COMMAND foothold-cave)
  set_tests_properties(cave PROPERTIES PASS_REGULAR_EXPRESSION "Coin.*swimming.*climbing.*Coin.*exit")
endif()

add_subdirectory(recipes)
if(TARGET foothold::level)
  add_subdirectory(tutorial)
endif()
