function(foothold_add_example name source)
  add_executable(${name} ${source})
  foothold_configure(${name})
  target_link_libraries(${name} PRIVATE foothold::foothold)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

foothold_add_example(foothold-example game_loop.cpp)
foothold_add_example(foothold-arcade arcade/main.cpp)
