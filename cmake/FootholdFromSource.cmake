# Box2D and fmt from their sources, and nlohmann-json's headers, for a platform that has no packages of them.
add_compile_options(-DNDEBUG -ffp-contract=off)  # Box2D 2.4 does not turn off fused multiply-add itself.
set(BOX2D_BUILD_TESTBED OFF CACHE BOOL "")
set(BOX2D_BUILD_UNIT_TESTS OFF CACHE BOOL "")
add_subdirectory(${BOX2D_SOURCE} box2d EXCLUDE_FROM_ALL)
add_subdirectory(${DEBIAN_SOURCES}/fmtlib fmt EXCLUDE_FROM_ALL)

# Through a link, since the rest of this machine's headers are not for that platform.
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/json)
file(CREATE_LINK /usr/include/nlohmann ${CMAKE_BINARY_DIR}/json/nlohmann SYMBOLIC)
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${CMAKE_BINARY_DIR}/json)
