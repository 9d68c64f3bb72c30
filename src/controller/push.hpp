// `pushBodies`, for `Characters`, which has made its checks already.
#pragma once

#include <foothold/bodies.hpp>

#include "geometry/function_ref.hpp"

namespace foothold::detail {

/// The world's, or the usual one where the world has none.
double gravityFor(Body body, const Load& load);

/// The force that a character's feet can hold, for each kilogram of it. It is no weaker on the moon.
double tractionFor(Body body, const Load& load);

/// `sharersOf` says how many characters act on a body in this step. Together they may give it what one could.
void applyLoad(const MoveResult& result, const Push& push, double dt, FunctionRef<double(Body)> sharersOf);

}  // namespace foothold::detail
