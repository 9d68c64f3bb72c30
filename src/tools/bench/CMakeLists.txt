find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  message(STATUS "Foothold: no benchmarks, which need Google Benchmark")
  return()
endif()

add_executable(foothold-bench baselines_v${box2d_major}.cpp courses.cpp crowds.cpp main.cpp stack.cpp)
foothold_configure_tool(foothold-bench)
target_link_libraries(foothold-bench PRIVATE benchmark::benchmark)
