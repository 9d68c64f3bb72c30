#pragma once

#include <set>

#include "scenario/json_node.hpp"

namespace foothold::detail {

using SensorNames = std::set<std::string>;

SensorNames sensorNamesOf(const ScenarioData& scenario);
Expectation readExpectation(const Node& node, const SensorNames& sensors, int tickCount);
ReachExpectation readReachExpectation(const Node& node, const SensorNames& sensors, const Config& config);

}  // namespace foothold::detail
