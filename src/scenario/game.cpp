#include "scenario/game.hpp"

#include <utility>

#include "collision/filter.hpp"
#include "geometry/tolerances.hpp"
#include "scenario/effects.hpp"

namespace foothold::detail {
namespace {

using box2d::BodyType;
using box2d::Form;

void setFrame(Body body, const BodyFrame& frame) {
  box2d::Stage::setPose(body, frame.position, frame.angle);
  box2d::setVelocity(body, {widen(frame.velocity), frame.angularVelocity});
}

bool isBehind(const overlap::Convex& segment, overlap::Point point) {
  return (std::conj(segment.points[1] - segment.points[0]) * (point - segment.points[0])).imag() > 0;
}

}  // namespace

Waypoint poseOnPath(const BodyData& body, double time) {
  const auto now = static_cast<float>(std::fmod(time, body.path.back().time));
  Waypoint from{0, body.start.position, body.start.angle};
  for (const Waypoint& to : body.path) {
    const float share = (now - from.time) / (to.time - from.time);
    if (share <= 1)
      return {now, from.position + share * (to.position - from.position),
              from.angle + share * (to.angle - from.angle)};
    from = to;
  }
  return from;
}

Game::Game(const ScenarioData& scenario)
    : state{Controller2D{scenario.character.config}, Motor{scenario.character.motor}, {}},
      scenario_(scenario),
      stage_(scenario.gravity) {
  for (const BodyData& data : scenario.bodies) {
    const Body body = bodies_.emplace_back(stage_.addBody(data.type, data.start.position, data.start.angle));
    for (const ShapeData& shape : data.shapes) {
      for (const Shape handle : stage_.addShape(body, shape.def)) itemIndex_[handle] = items_.size();
      items_.push_back({data, shape, body});
    }
    if (data.mass) box2d::Stage::setMass(body, *data.mass);
    if (data.type != BodyType::fixed) setFrame(body, data.start);
    for (const Hinge& hinge : data.hinges) stage_.pin(body, hinge.at, hinge.to ? bodies_[*hinge.to] : Body{});
    // A recording holds what the bodies really did, in a game whose limit may have been higher.
    for (const BodyFrame& frame : data.frames)
      stage_.allowSpeed(static_cast<float>(2 * largest(widen(frame.velocity))));
    if (data.patrol) state.patrols.emplace_back(body, data, scenario.character);
  }
  character_ = stage_.addBody(BodyType::kinematic, scenario.character.position);
  fitShapeToBox();
  previousCentre_ = centreOf(box());
  options.classify = [this](Shape shape, Surface usual) {
    if (same(box2d::bodyOf(shape), character_)) return usual;  // A patrol is asking.
    const ShapeData& data = itemOf(shape).shape;
    Surface surface = data.surface;
    surface.kind = isAbsent(data) ? SurfaceKind::ignored : data.kind.value_or(usual.kind);
    return surface;
  };
  options.classifySensor = [this](Shape sensor, Zone usual) {
    return itemOf(sensor).shape.zone.value_or(usual);
  };
}

void Game::begin(const Input& input) {
  if (input.position) state.controller.teleport(character_, *input.position);
  if (input.config) state.controller.setConfig(*input.config);
  if (input.memory) input.memory->restoreTo(state.controller);
  if (input.up) state.controller.setUp(*input.up);
  if (input.setVelocity) state.motor.setVelocity(*input.setVelocity);
  if (input.launch) state.motor.launch(*input.launch, input.lockTime);
  if (input.addVelocity) state.motor.addVelocity(*input.addVelocity);
  if (input.triggerJump) state.motor.triggerJump();
  if (input.refill) state.motor.refill();
  fitShapeToBox();
}

void Game::tick(const Input& input) {
  const float dt = input.dt.value_or(scenario_.dt);
  ++state.tick;
  state.time += dt;
  previousCentre_ = centreOf(box());
  moveBodies(dt);
  for (Patrol& patrol : state.patrols) patrol.step(dt, {false, options.classify, {}});
  moveCharacter(input, dt);

  const MoveResult& move = state.last.move;
  const CharacterData& character = scenario_.character;
  pushBodies(
      move, {state.last.intendedVelocity, character.strength, -character.weight * state.controller.up()}, dt);
  applyDisplacement(character_, move.displacement, dt);
  if (dt > 0) stage_.step(dt, state.controller.config().subSteps);
}

void Game::moveBodies(float dt) {
  for (std::size_t i = 0; i < bodies_.size(); ++i) {
    const BodyData& data = scenario_.bodies[i];
    if (!data.path.empty()) {
      const Waypoint target = poseOnPath(data, state.time);
      drivePlatform(bodies_[i], target.position, target.angle, dt, state.controller.config().subSteps);
    }
    const auto frame = std::lower_bound(data.frames.begin(), data.frames.end(), state.tick,
                                        [](const BodyFrame& each, int tick) { return each.tick < tick; });
    if (frame != data.frames.end() && frame->tick == state.tick) setFrame(bodies_[i], *frame);
  }
}

void Game::moveCharacter(const Input& input, float dt) {
  Controller2D& controller = state.controller;
  options.dropThrough = input.dropThrough;
  state.usedMotor = !input.move;
  if (input.move) {
    state.last = {};
    if (dt > 0) state.last.intendedVelocity = (1 / dt) * *input.move;
    state.last.move = recorder != nullptr ? recorder->move(controller, character_, *input.move, dt, options)
                                          : controller.move(character_, *input.move, dt, options);
  } else {
    const MotorInput buttons = applySensors(*this, input, dt);
    state.last = recorder != nullptr
                     ? recorder->step(state.motor, controller, character_, buttons, dt, options)
                     : state.motor.step(controller, character_, buttons, dt, options);
  }
  fitShapeToBox();
}

void Game::fitShapeToBox() {
  // Box2D 3.1 asserts on a shape that is made too far out, where a box that fell off the level may be.
  const bool isInRange = largest(widen(position())) < 2 * limits::coordinate;
  if (scenario_.character.hasShape && isInRange) fitShape(character_, state.controller);
}

Vec Game::centre() const {
  const overlap::Point point = centreOf(box());
  return {point.real(), point.imag()};
}

void Game::respawn(b2Vec2 position) {
  state.controller.teleport(character_, position);
  state.motor.reset();
  state.heldRope.reset();
  crossing_.clear();
}

void Game::restore(const Snapshot& snapshot) {
  state = snapshot.state;
  box2d::Stage::restore(snapshot.bodies);
  fitShapeToBox();
}

bool Game::isAbsent(const ShapeData& shape) const {
  return std::any_of(shape.absent.begin(), shape.absent.end(),
                     [&](const TickRange& range) { return range.contains(std::max(state.tick, 1)); });
}

SurfaceKind Game::kindOf(const Item& item) const {
  const Config& config = state.controller.config();
  const box2d::Filter& filter = item.shape.def.filter;
  if (item.shape.def.sensor || isAbsent(item.shape) || !passesFilter(filter, config.collisionMask, config)) {
    return SurfaceKind::ignored;
  }
  return item.shape.kind.value_or((filter.category & config.oneWayMask) != 0 ? SurfaceKind::oneWay
                                                                             : SurfaceKind::solid);
}

double Game::depthInSolids() {
  const overlap::Convex now = box();
  const auto wasCrossing = std::exchange(crossing_, {});
  double deepest = 0;
  for (std::size_t i = 0; i < items_.size(); ++i) {
    const Item& item = items_[i];
    if (item.bodyData.type == BodyType::dynamic || kindOf(item) != SurfaceKind::solid) continue;
    const bool isChain = item.shape.def.form == Form::chain || item.shape.def.form == Form::loop;
    const std::vector<overlap::Convex> parts = overlap::partsOf(item.shape.def, item.body);
    const double depth = overlap::depth(now, parts, 0);
    if (depth <= 0) continue;
    const auto isEnteredFromBehind = [&](const overlap::Convex& part) {
      return isBehind(part, previousCentre_) && overlap::depth(now, part) > 0;
    };
    const bool wasInIt = std::find(wasCrossing.begin(), wasCrossing.end(), i) != wasCrossing.end();
    if (isChain && (wasInIt || std::any_of(parts.begin(), parts.end(), isEnteredFromBehind))) {
      crossing_.push_back(i);
    } else {
      deepest = std::max(deepest, depth);
    }
  }
  return deepest;
}

bool Game::isInsideSolid() {
  const Config& config = state.controller.config();
  const Tolerances tolerances{config.skinWidth,
                              largest(widen(position())) + largest(widen(config.halfExtents))};
  return depthInSolids() > tolerances.skin + tolerances.slop &&
         state.last.move.condition != Condition::crushed;
}

}  // namespace foothold::detail
