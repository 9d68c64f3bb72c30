// A save holds what the controller remembers of bodies as geometry. The first move after a load finds them
// again.
#pragma once

#include "controller/call.hpp"
#include "move/memory.hpp"

namespace foothold::detail {

void recogniseBodies(Controller2D& controller, const Site& site, const MoveOptions& options);

inline void recogniseAfterLoad(Controller2D& controller, const Site& site, const MoveOptions& options) {
  if (MemoryAccess::of(controller).wasLoaded) recogniseBodies(controller, site, options);
}

}  // namespace foothold::detail
