// Every shape that comes within the skin of the box during a step.
#pragma once

#include "collision/sensors.hpp"

namespace foothold::detail {

struct Grazed {
  Shape shape;
  Vec point;
  Vec normal;
};

/// One more than a game is given, so that it can be told when there were more.
using GrazedList = BoundedList<Grazed, SensorList::capacity + 1>;

/// The `sensors` that the move found come first, and then the rest in the order met. The move strayed no
/// further than `stray` from the straight stretch.
GrazedList touchesAlong(const Context& context, const Stretch& stretch, const SensorList& sensors,
                        double stray);

}  // namespace foothold::detail
