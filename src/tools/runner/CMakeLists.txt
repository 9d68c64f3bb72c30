add_executable(foothold-run log.cpp main.cpp picture.cpp soak.cpp trace.cpp)
foothold_configure_tool(foothold-run)
