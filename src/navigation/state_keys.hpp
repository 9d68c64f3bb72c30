// Which states a search takes for the same.
#pragma once

#include "navigation/walker.hpp"

namespace foothold::detail {

/// How long an action lasts, unless something happens first.
inline constexpr float secondsPerAction = 0.1f;

inline std::uint64_t withCell(std::uint64_t hash, Vec v, Vec size) {
  const auto index = [](double value) {
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(std::floor(value + 0.5)));
  };
  return mixed(mixed(hash, index(v.x / size.x)), index(v.y / size.y));
}

struct Place {
  /// Of two states with the same key, only the first is followed.
  std::uint64_t key;
  /// A patch of the level, about as wide as the box. The search turns to the patches that it has tried least.
  std::uint64_t patch;
};

/// `unit` is half the box's shorter side.
Place placeOf(const Walker& walker, double unit, std::uint64_t phase);

}  // namespace foothold::detail
