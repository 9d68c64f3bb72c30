#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

namespace foothold::detail {

/// The standard distributions differ between libraries, and a seed must mean the same everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  float between(float low, float high) {
    return low + (high - low) * static_cast<float>(engine_() >> 40U) / static_cast<float>(1U << 24U);
  }
  /// Both ends included.
  int wholeBetween(int low, int high) {
    return low + static_cast<int>(engine_() % static_cast<std::uint64_t>(high - low + 1));
  }
  bool chance(float probability) { return between(0, 1) < probability; }
  template <class T>
  T oneOf(std::initializer_list<T> choices) {
    return choices.begin()[engine_() % choices.size()];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace foothold::detail
