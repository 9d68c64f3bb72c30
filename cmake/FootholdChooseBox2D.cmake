# Settles which Box2D this build is for, or stops and says what to do. Sets box2d_series and box2d_major.
include(${CMAKE_CURRENT_LIST_DIR}/FootholdBox2D.cmake)

foothold_find_box2d(BOX2D)
if(FOOTHOLD_BOX2D_INCLUDE_DIR AND NOT BOX2D_HEADERS)
  message(FATAL_ERROR "FOOTHOLD_BOX2D_INCLUDE_DIR must name the folder that holds box2d/box2d.h, but is ${BOX2D_INCLUDES}.")
elseif(NOT BOX2D_VERSION)
  message(FATAL_ERROR "Foothold found no Box2D headers. Install Box2D (Debian: libbox2d-dev), put it on CMAKE_PREFIX_PATH, "
                      "add it to the build before Foothold, or set FOOTHOLD_BOX2D_INCLUDE_DIR if the game compiles its sources.")
elseif(BOX2D_VERSION STREQUAL "2.4.0" OR NOT BOX2D_VERSION MATCHES "^(2\\.4|3\\.[12])(\\.|$)")
  message(FATAL_ERROR "Foothold supports Box2D 2.4.1, 2.4.2, 3.1 and 3.2, but was given version ${BOX2D_VERSION}.")
endif()
set(box2d_series ${CMAKE_MATCH_1})
string(SUBSTRING ${box2d_series} 0 1 box2d_major)
set(FOOTHOLD_BOX2D_SERIES ${box2d_series} CACHE INTERNAL "For scripts that drive the build")
message(STATUS "Foothold: using Box2D ${box2d_series}, with the headers in ${BOX2D_HEADERS}")

set(box2d_definitions "")
foreach(folder IN LISTS BOX2D_INCLUDES)
  if(NOT BOX2D_TARGET AND (EXISTS "${folder}/b2_user_settings.h" OR EXISTS "${folder}/box2d/b2_user_settings.h"))
    set(box2d_definitions B2_USER_SETTINGS)
    message(STATUS "Foothold: using the b2_user_settings.h in ${folder}")
  endif()
endforeach()

if(NOT PROJECT_IS_TOP_LEVEL AND BOX2D_TARGET)
  cmake_language(EVAL CODE
    "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]] CALL foothold_check_box2d_came_first [[${BOX2D_HEADERS}]])")
endif()

# A shared library needs a Box2D to link. Box2D 3 keeps its worlds in a global, so there must be only one of it.
foothold_describe_box2d_library("${BOX2D_TARGET}" BOX2D)
set(library_type STATIC)
if(BUILD_SHARED_LIBS AND (NOT BOX2D_TARGET OR (box2d_major EQUAL 3 AND BOX2D_IS_STATIC)))
  message(WARNING "Foothold is built as a static library, because the game's Box2D is not a shared one.")
elseif(BUILD_SHARED_LIBS)
  set(library_type SHARED)
endif()
