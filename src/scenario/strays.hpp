// A replay rebuilds the game's world from rounded poses, and makes some moves without the motor. So a close
// call can go the other way, and a character would stray from its recorded path for good.
#pragma once

#include "geometry/function_ref.hpp"
#include "scenario/data.hpp"

namespace foothold::detail {

/// Makes an input set all the state that a character had in the game before a tick, which counts from 0.
using RestoreState = FunctionRef<void(std::size_t character, std::size_t tick, Input& input)>;

/// Plays a recording. Where a character strays, its input gets the recorded end of that move, and its next
/// input restores its state. A recording that does not load is returned as it is.
std::string withStraysCorrected(const std::string& json, RestoreState restoreState);

}  // namespace foothold::detail
