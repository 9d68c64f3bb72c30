#include "scenario/read_expectations.hpp"

#include <fmt/format.h>

#include "scenario/read_world.hpp"

namespace foothold::detail {
namespace {

std::optional<b2Vec2> readRange(const Node& node, const char* key) {
  std::optional<b2Vec2> range;
  node.read(key, range);
  if (range && range->x > range->y) node.require(key).fail("expected the low end first");
  return range;
}

}  // namespace

SensorNames sensorNamesOf(const ScenarioData& scenario) {
  SensorNames names;
  for (const BodyData& body : scenario.bodies) {
    for (const ShapeData& shape : body.shapes) {
      if (shape.def.sensor) names.insert(shape.name);
    }
  }
  return names;
}

Expectation readExpectation(const Node& node, const SensorNames& sensors, int tickCount) {
  node.allowKeys({"name",      "tick",   "ticks", "position", "x",         "y",          "path",
                  "tolerance", "below",  "above", "left",     "right",     "condition",  "state",
                  "sensor",    "hazard", "goal",  "clear",    "reachable", "unreachable"});
  Expectation expected;
  node.read("name", expected.name);
  if (const auto tick = node.find("tick"))
    expected.ticks = {tick->integer(1, limits::ticks), tick->integer(1, limits::ticks)};
  if (const auto ticks = node.find("ticks")) {
    if (expected.ticks) node.fail(R"(give "tick" or "ticks", not both)");
    expected.ticks = readTickRange(*ticks);
  }
  for (const Node& point : node.itemsOf("path")) expected.path.push_back(point.pair(limits::coordinate));
  if (!expected.path.empty()) {
    if (expected.ticks) node.fail(R"(a "path" starts at tick 1, and takes no "tick" or "ticks")");
    expected.ticks = {1, static_cast<int>(expected.path.size())};
  }
  if (expected.ticks && expected.ticks->last > tickCount) {
    node.fail(
        fmt::format("it is about tick {}, but the inputs end at tick {}", expected.ticks->last, tickCount));
  }
  node.read("position", expected.position);
  expected.xRange = readRange(node, "x");
  expected.yRange = readRange(node, "y");
  if (const auto tolerance = node.find("tolerance"))
    expected.tolerance = tolerance->number(0, limits::coordinate);
  bool checksSide = false;
  for (std::size_t side = 0; side < expected.touching.size(); ++side) {
    node.read(nameOf(static_cast<Side>(side)).data(), expected.touching.at(side));
    checksSide = checksSide || expected.touching.at(side).has_value();
  }
  node.read("condition", expected.condition);
  node.read("state", expected.state);
  node.read("sensor", expected.sensor);
  node.read("hazard", expected.hazard);
  node.read("goal", expected.goal);
  node.read("clear", expected.clear);
  if (expected.sensor && sensors.count(*expected.sensor) == 0)
    node.require("sensor").fail("no sensor has that name");
  if (!(checksSide || expected.position || expected.xRange || expected.yRange || !expected.path.empty() ||
        expected.condition || expected.state || expected.sensor || expected.hazard || expected.goal ||
        expected.clear)) {
    node.fail("it expects nothing");
  }
  return expected;
}

ReachExpectation readReachExpectation(const Node& node, const SensorNames& sensors, const Config& config) {
  ReachExpectation expected;
  expected.isReachable = node.find("reachable").has_value();
  const char* key = expected.isReachable ? "reachable" : "unreachable";
  node.allowKeys({"name", key, "budget"});
  node.read("name", expected.name);
  if (const auto budget = node.find("budget"))
    expected.budget = budget->integer(1, std::numeric_limits<int>::max());
  const Node place = node.require(key);
  if (config.mode != Mode::platformer) place.fail(R"(a route needs the "platformer" mode)");
  if (place.isText()) {
    place.read(expected.sensor);
    if (expected.sensor.empty() || sensors.count(expected.sensor) == 0) place.fail("no sensor has that name");
  } else {
    expected.point = place.pair(limits::coordinate);
  }
  return expected;
}

}  // namespace foothold::detail
