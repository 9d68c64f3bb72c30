#pragma once

#include "controller/traveller.hpp"

namespace foothold::detail {

/// The horizontal pass: along the ground if there is any, over lips and steps, and up to the first wall.
/// `lift` is the rise that the move asks for. Returns what climbing has left of it.
double walk(Traveller& box, double distance, double lift);

/// The same walk, which ends where the ground does. Returns the ground that it walked off, if it did.
Maybe<Hit> walkToBrink(Traveller& box, double distance);

}  // namespace foothold::detail
