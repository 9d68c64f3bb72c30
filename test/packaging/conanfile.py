"""Debian's source of Box2D as a Conan package, so that check.sh meets the targets that CMakeDeps really makes."""

import os

from conan import ConanFile
from conan.tools.cmake import CMake
from conan.tools.files import copy


class Box2D(ConanFile):
    name = "box2d"
    version = "2.4.1"
    package_type = "static-library"
    settings = "os", "arch", "compiler", "build_type"
    generators = "CMakeToolchain"

    def export_sources(self) -> None:
        copy(self, "*", os.environ["BOX2D_SOURCE"], self.export_sources_folder)

    def build(self) -> None:
        cmake = CMake(self)
        cmake.configure({"BOX2D_BUILD_TESTBED": "OFF", "BOX2D_BUILD_UNIT_TESTS": "OFF", "CMAKE_POSITION_INDEPENDENT_CODE": "ON"})
        cmake.build()

    def package(self) -> None:
        copy(self, "include/*", self.source_folder, self.package_folder)
        copy(self, "*.a", self.build_folder, os.path.join(self.package_folder, "lib"), keep_path=False)

    def package_info(self) -> None:
        self.cpp_info.libs = ["box2d"]
