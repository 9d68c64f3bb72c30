#include "scenario/migration.hpp"

namespace foothold::detail {
namespace {

bool isRecordedPath(const Expectation& expected) { return expected.name == recordedPathName; }

bool isLoose(const BodyData& body) {
  return body.type == box2d::BodyType::dynamic ||
         std::any_of(body.shapes.begin(), body.shapes.end(),
                     [](const ShapeData& shape) { return shape.kind == SurfaceKind::character; });
}

// Up to version 2, a body that was placed carried nothing, and a push did not take the box up a step.
bool movesDifferentlyNow(const BodyData& body, float stepHeight) {
  const auto isPlaced = [](const BodyFrame& from, const BodyFrame& to) {
    return isZero(widen(from.velocity)) && from.angularVelocity == 0 &&
           (!isZero(widen(to.position - from.position)) || to.angle != from.angle);
  };
  return stepHeight > 0 ||
         std::adjacent_find(body.frames.begin(), body.frames.end(), isPlaced) != body.frames.end();
}

double radiusOf(const BodyData& body) {
  double radius = 0;
  for (const ShapeData& shape : body.shapes) {
    for (const b2Vec2 point : shape.def.points)
      radius = std::max(radius, lengthOf(widen(point)) + shape.def.radius);
  }
  return radius;
}

// Up to version 2, a move guessed where other characters would be pushed and how far a crate had dropped, and
// a recording does not hold those guesses. So beside a character, a dynamic body or one that acts differently
// now, it follows its recorded path.
void followPathAmongLooseBodies(ScenarioData& scenario) {
  const auto recorded =
      std::find_if(scenario.expectations.begin(), scenario.expectations.end(), isRecordedPath);
  if (recorded == scenario.expectations.end() || recorded->path.size() != scenario.inputs.size()) return;
  const std::vector<b2Vec2>& path = recorded->path;
  const Config& config = scenario.character.config;
  const double size = lengthOf(widen(config.halfExtents)) + lengthOf(widen(config.offset));
  for (const BodyData& body : scenario.bodies) {
    if (!isLoose(body) && !movesDifferentlyNow(body, config.stepHeight)) continue;
    const double reach = size + radiusOf(body);
    for (const BodyFrame& frame : body.frames) {
      const auto index = static_cast<std::size_t>(frame.tick - 1);
      if (index >= path.size()) break;
      Input& input = scenario.inputs[index];
      const b2Vec2 start = input.position.value_or(index > 0 ? path[index - 1] : scenario.character.position);
      const double travel = lengthOf(widen(path[index] - start)) +
                            lengthOf(widen(input.move.value_or(b2Vec2{0, 0}))) +
                            lengthOf(widen(frame.velocity)) * input.dt.value_or(scenario.dt);
      if (input.move && lengthOf(widen(frame.position - start)) <= reach + travel)
        input.recordedEnd = path[index];
    }
  }
}

bool expectsPlaceFromButtons(const ScenarioData& scenario) {
  return std::any_of(scenario.inputs.begin(), scenario.inputs.end(),
                     [](const Input& input) { return !input.move; }) &&
         std::any_of(
             scenario.expectations.begin(), scenario.expectations.end(), [](const Expectation& expected) {
               return expected.position || !expected.path.empty() || expected.xRange || expected.yRange;
             });
}

}  // namespace

CharacterData defaultsOf(int version) {
  CharacterData character;
  if (version > 2) return character;
  character.config.mass = 0;
  character.config.stepHeight = 0;
  character.strength = 0;
  character.weight = 0;
  return character;
}

void migrate(Config& config, int version) {
  if (version > 2 || box2d::canHold({config.category, 0, 0})) return;
  constexpr std::uint64_t highestCategory = 0x8000;
  config.category &= 2 * highestCategory - 1;
  if (config.category == 0) config.category = highestCategory;
}

void migrate(ScenarioData& scenario, int version) {
  if (version > 2) return;
  followPathAmongLooseBodies(scenario);
  scenario.isStepwise = expectsPlaceFromButtons(scenario);
  scenario.movesHoldLostCarry =
      std::any_of(scenario.expectations.begin(), scenario.expectations.end(), isRecordedPath);
}

}  // namespace foothold::detail
