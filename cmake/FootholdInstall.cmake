include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/foothold)

install(TARGETS foothold EXPORT foothold)
install(DIRECTORY include/foothold TYPE INCLUDE)
if(TARGET foothold_scenario)
  install(TARGETS foothold_scenario EXPORT foothold)
endif()
foreach(tool foothold-run foothold-sandbox)
  if(TARGET ${tool})
    install(TARGETS ${tool})
  endif()
endforeach()

install(EXPORT foothold NAMESPACE foothold:: FILE footholdTargets.cmake DESTINATION ${package_dir})
configure_package_config_file(cmake/footholdConfig.cmake.in footholdConfig.cmake INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(footholdConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/footholdConfig.cmake ${PROJECT_BINARY_DIR}/footholdConfigVersion.cmake
              cmake/FootholdBox2D.cmake
        DESTINATION ${package_dir})
