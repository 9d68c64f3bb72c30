if(NOT TARGET GTest::gtest_main)
  find_package(GTest REQUIRED)
endif()

add_library(foothold_test_support STATIC support/scene.cpp)
foothold_configure(foothold_test_support)
target_include_directories(foothold_test_support PUBLIC .)
target_link_libraries(foothold_test_support PUBLIC foothold::scenario GTest::gtest_main)

function(foothold_add_test name)
  add_executable(${name}_test ${ARGN})
  foothold_configure(${name}_test)
  target_link_libraries(${name}_test PRIVATE foothold_test_support)
  add_test(NAME ${name} COMMAND ${name}_test --gtest_brief=1)
endfunction()

foothold_add_test(walking walking/seams_test.cpp walking/slopes_test.cpp walking/walls_test.cpp)
foothold_add_test(terrain terrain/assists_test.cpp terrain/box_test.cpp terrain/modes_test.cpp
                  terrain/one_way_test.cpp terrain/recovery_test.cpp)
foothold_add_test(moving moving/characters_test.cpp moving/dynamic_test.cpp moving/platforms_test.cpp
                  moving/sensors_test.cpp)

add_library(foothold_random_worlds STATIC property/invariants.cpp property/random_world.cpp)
foothold_configure(foothold_random_worlds)
target_include_directories(foothold_random_worlds PUBLIC .)
target_link_libraries(foothold_random_worlds PUBLIC foothold::scenario)

add_executable(foothold_soak property/soak.cpp)
foothold_configure(foothold_soak)
target_link_libraries(foothold_soak PRIVATE foothold_random_worlds)
