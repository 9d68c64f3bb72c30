#pragma once

#include "controller/state.hpp"

namespace foothold::detail {

/// Carries out a move that has passed its checks. `wanted` is in the box's frame.
void runMove(const Setting& setting, Vec wanted, ControllerState::Memory& memory, MoveResult& result);

/// Into how many slices a displacement is cut, so that none is longer than the box.
inline int sliceCount(Vec displacement, Vec half) {
  const Vec size = absolute(displacement);
  if (size.x <= 2 * half.x && size.y <= 2 * half.y) return 1;
  return static_cast<int>(std::ceil(std::max(size.x / half.x, size.y / half.y) / 2));
}

}  // namespace foothold::detail
