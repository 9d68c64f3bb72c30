// Tests of a float's bits. A game built with -ffast-math has a copy of std::isfinite that tests nothing,
// and the linker may hand it to this library too.
#pragma once

#include <cstdint>
#include <cstring>

namespace foothold::detail {

inline std::uint32_t bitsOf(float value) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  return bits;
}

inline std::uint64_t bitsOf(double value) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  return bits;
}

/// A hash, with one more value in it.
inline std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
  return hash ^ (hash >> 29U);
}

inline bool isFinite(float value) {
  constexpr std::uint32_t exponent = 0x7F800000;
  return (bitsOf(value) & exponent) != exponent;
}

inline bool isFiniteAndNotNegative(float value) { return isFinite(value) && value >= 0; }

}  // namespace foothold::detail
