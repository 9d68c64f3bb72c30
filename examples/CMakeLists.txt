add_executable(foothold-example game_loop.cpp)
foothold_configure(foothold-example)
target_link_libraries(foothold-example PRIVATE foothold::foothold)
set_target_properties(foothold-example PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
