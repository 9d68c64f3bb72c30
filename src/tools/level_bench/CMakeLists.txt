if(UNIX)
  add_executable(foothold-level-bench main.cpp)
  foothold_configure_tool(foothold-level-bench)
endif()
