add_executable(foothold-route-bench main.cpp)
foothold_configure_tool(foothold-route-bench)
