// Far above real levels, and together under 2 GB. docs/limits.md states them.
#pragma once

#include <cstddef>

namespace foothold::detail::level::limits {

inline constexpr std::size_t fileBytes = std::size_t{64} << 20U;
inline constexpr std::size_t allFileBytes = 2 * fileBytes;
inline constexpr std::size_t files = 10'000;
/// Of groups, classes and lists. JSON takes two levels for each.
inline constexpr std::size_t nesting = 32;
/// In all files: XML's elements and attributes, and JSON's arrays, objects and keys.
inline constexpr std::size_t nodes = 8'000'000;
/// In all tile layers, which is 256 MiB unpacked.
inline constexpr std::size_t cells = std::size_t{1} << 26U;
inline constexpr std::size_t layers = 2000;
inline constexpr std::size_t layerProperties = 64;
/// Different tiles, counted again in each layer.
inline constexpr std::size_t tileKinds = 200'000;
inline constexpr std::size_t objects = 200'000;
/// Of the text that objects hold or inherit.
inline constexpr std::size_t objectBytes = std::size_t{256} << 20U;
inline constexpr std::size_t pointsInShape = 100'000;
/// Of all shapes, before they are merged.
inline constexpr std::size_t points = 12'000'000;
/// Shapes, and segments of outlines, that Box2D gets.
inline constexpr std::size_t parts = 1'500'000;
/// In tiles, from the level's corner.
inline constexpr double coordinate = 20'000;

}  // namespace foothold::detail::level::limits
