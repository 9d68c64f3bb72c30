add_executable(foothold-route-bench levels.cpp main.cpp trials.cpp)
foothold_configure_tool(foothold-route-bench)
