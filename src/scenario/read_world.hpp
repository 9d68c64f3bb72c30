#pragma once

#include "scenario/json_node.hpp"

namespace foothold::detail {

/// Reads "shapes" and "bodies", and refuses whatever Box2D would assert on.
void readWorld(const Node& root, ScenarioData& scenario);

TickRange readTickRange(const Node& node);

}  // namespace foothold::detail
