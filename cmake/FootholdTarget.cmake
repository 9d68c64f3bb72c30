# The settings of every target of ours. None of them reaches a host game.
function(foothold_configure target)
  target_compile_features(${target} PUBLIC cxx_std_17)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(${target} SYSTEM PRIVATE ${BOX2D_INCLUDES})
  target_compile_definitions(${target} PRIVATE ${box2d_definitions})
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  # Most of a file's build time goes on its headers, so a target's files are compiled as one.
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
  # Results must not depend on the compiler's arithmetic, and NaN checks must survive a host's fast math.
  if(MSVC)
    target_compile_options(${target} PRIVATE /fp:precise /utf-8 $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
  elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno)
    if(FOOTHOLD_STRICT)
      target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                             -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Werror)
    endif()
  endif()
endfunction()
