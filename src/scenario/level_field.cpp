#include "scenario/level_field.hpp"

#include "geometry/tolerances.hpp"
#include "route/places.hpp"
#include "scenario/effects.hpp"

namespace foothold::detail {
namespace {

// Times that are closer than this, in a platform's cycle, count as the same.
constexpr double secondsPerPhase = 0.4;

Bounds sweptBy(const BodyData& body) {
  Bounds origins{widen(body.start.position), widen(body.start.position)};
  bool turns = body.start.angle != 0;
  for (const Waypoint& waypoint : body.path) {
    origins = origins.including(widen(waypoint.position));
    turns = turns || waypoint.angle != 0;
  }
  Vec half{0, 0};
  for (const ShapeData& shape : body.shapes) {
    for (const b2Vec2 point : shape.def.points) {
      const double arm = lengthOf(widen(point));
      half = highest(
          half, (turns ? Vec{arm, arm} : absolute(widen(point))) + Vec{shape.def.radius, shape.def.radius});
    }
  }
  return {origins.low - half, origins.high + half};
}

}  // namespace

LevelField::LevelField(const ScenarioData& scenario, Game& game, std::optional<Vec> goal)
    : scenario_(scenario),
      game_(game),
      options_(game.player().options),
      start_{game.motor(), game.controller(), game.position(), game.state.tick} {
  start_.wind = feelSensors(game, game.last().move.sensors, start_.motor);
  const Vec start = widen(start_.position);
  level_ = levelBounds(game.character(), Bounds::around(start, {furthestCoordinate, furthestCoordinate}),
                       Bounds::between(start, goal.value_or(start)));
  const Config& config = start_.controller.config();
  // A jump away from a platform, so that there is somewhere to wait for it.
  const double margin = 2 * lengthOf(widen(config.halfExtents)) + lengthOf(widen(config.offset)) +
                        start_.motor.config().jumpHeight / 2;
  for (std::size_t i = 0; i < scenario.bodies.size(); ++i) {
    const BodyData& data = scenario.bodies[i];
    if (data.type != box2d::BodyType::fixed) box2d::setVelocity(game.bodies()[i], {{0, 0}, 0});
    if (data.path.empty()) continue;
    platforms_.push_back({data, game.bodies()[i], sweptBy(data).grown(margin)});
    level_ = level_.including(sweptBy(data));
  }
  // Looking for ladders and water is a query in every step.
  const auto isZone = [](const Game::Item& item) { return item.shape.zone.has_value(); };
  if (std::none_of(game.items().begin(), game.items().end(), isZone)) options_.classifySensor = nullptr;
}

MotorResult LevelField::step(Walker& walker, const MotorInput& buttons) {
  const float dt = scenario_.dt;
  bool isNearPlatform = false;
  for (const Platform& platform : platforms_) {
    if (!platform.range.contains(widen(walker.position))) continue;
    const Waypoint now = poseOnPath(platform.data, walker.tick * double{dt});
    const Waypoint next = poseOnPath(platform.data, (walker.tick + 1) * double{dt});
    box2d::Stage::setPose(platform.body, now.position, now.angle);
    drivePlatform(platform.body, next.position, next.angle, dt, walker.controller.config().subSteps);
    isNearPlatform = true;
  }
  game_.state.tick = walker.tick + 1;
  MotorInput input = buttons;
  input.wind = walker.wind;
  const Body body = game_.character();
  if (isNearPlatform) box2d::setPosition(body, walker.position);
  const MotorResult result =
      isNearPlatform ? walker.motor.step(walker.controller, body, input, dt, options_)
                     : walker.motor.stepFrom(walker.controller, body, walker.position, input, dt, options_);
  walker.wind = feelSensors(game_, result.move.sensors, walker.motor);
  return result;
}

Verdict LevelField::judge(const Walker& walker, const MoveResult& move) {
  if (hasLeft(level_, walker) || walker.tick >= limits::ticks || game_.touches(Purpose::hazard, move))
    return Verdict::deadEnd;
  return hasArrived(walker, move) ? Verdict::arrived : Verdict::goesOn;
}

std::uint64_t LevelField::phaseAt(const Walker& walker) const {
  std::uint64_t phase = 0;
  for (const Platform& platform : platforms_) {
    if (!platform.range.contains(widen(walker.position))) continue;
    const double time = std::fmod(walker.tick * double{scenario_.dt}, platform.data.path.back().time);
    phase = mixed(phase, 1 + static_cast<std::uint64_t>(time / secondsPerPhase));
  }
  return phase;
}

}  // namespace foothold::detail
