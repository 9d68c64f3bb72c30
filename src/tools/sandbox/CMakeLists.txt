find_package(SDL2 2.0.18 QUIET)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(imgui QUIET IMPORTED_TARGET imgui)
endif()
if(NOT TARGET SDL2::SDL2 OR NOT TARGET PkgConfig::imgui)
  message(STATUS "Foothold: no sandbox, which needs SDL2 2.0.18 or later, Dear ImGui and pkg-config")
  return()
endif()

# The playground is built in, so that the sandbox runs from anywhere.
set(playground_file ${PROJECT_SOURCE_DIR}/examples/playground.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${playground_file})
file(READ ${playground_file} playground)
file(CONFIGURE OUTPUT playground.cpp @ONLY
     CONTENT "extern const char* const playgroundJson = R\"json(@playground@)json\";\n")

add_executable(foothold-sandbox controls.cpp file_watch.cpp main.cpp painter.cpp panel.cpp window.cpp
               ${CMAKE_CURRENT_BINARY_DIR}/playground.cpp)
foothold_configure_tool(foothold-sandbox)
target_link_libraries(foothold-sandbox PRIVATE foothold_play SDL2::SDL2 PkgConfig::imgui)
