// Whether a dynamic body has room to give way.
#pragma once

#include "collision/context.hpp"
#include "collision/obstacle.hpp"

namespace foothold::detail {

/// Whether going by `travel` would take the crate more than a skin into something that is not dynamic.
bool levelWouldStop(const Context& context, const Obstacle& crate, Vec travel);

}  // namespace foothold::detail
