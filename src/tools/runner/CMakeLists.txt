add_executable(foothold-run arguments.cpp level_check.cpp log.cpp main.cpp picture.cpp soak.cpp trace.cpp)
foothold_configure_tool(foothold-run)
