#include "scenario/game.hpp"

#include <utility>

#include "collision/filter.hpp"
#include "geometry/tolerances.hpp"
#include "motor/memory.hpp"
#include "move/memory.hpp"
#include "scenario/effects.hpp"
#include "scenario/stepwise_motion.hpp"

namespace foothold::detail {
namespace {

using box2d::BodyType;
using box2d::Form;

void setFrame(Body body, const BodyFrame& frame) {
  box2d::Stage::setPose(body, frame.position, frame.angle);
  box2d::setVelocity(body, {widen(frame.velocity), frame.angularVelocity});
}

// Patrols meet what the scenario's own character does.
constexpr int patrolNumber = 0;

void applyCalls(const Input& input, Character& character) {
  Controller2D& controller = character.controller();
  Motor& motor = character.motor();
  if (input.position) controller.teleport(character.body(), *input.position);
  if (input.config) controller.setConfig(*input.config);
  if (input.memory) input.memory->restoreTo(controller);
  if (input.motor) motor.setConfig(*input.motor);
  if (input.motorState) motor.load(*input.motorState);
  if (input.up) controller.setUp(*input.up);
  if (input.setVelocity) motor.setVelocity(*input.setVelocity);
  if (input.launch) motor.launch(*input.launch, input.lockTime);
  if (input.addVelocity) motor.addVelocity(*input.addVelocity);
  if (input.stun) motor.stun(*input.stun);
  if (input.triggerJump) motor.triggerJump();
  if (input.refill) motor.refill();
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

Game::Game(const ScenarioData& scenario) : scenario_(scenario), stage_(scenario.gravity) {
  for (const BodyData& data : scenario.bodies) addBody(data);
  const CharacterData& own = scenario.character;
  players_.push_back({addCharacter(stage_.addBody(BodyType::kinematic, own.position), own, 0)});
  for (std::size_t i = 0; i < items_.size(); ++i) {
    const Item& item = items_[i];
    if (const auto number = item.bodyData.character) {
      players_.push_back({addCharacter(
          item.body, scenario.others[static_cast<std::size_t>(*number - 1)].character, *number)});
      itemIndex_[mainShapeOf(item.body, {})] = i;
    } else if (const auto run = item.bodyData.patrol) {
      // A patrol acts on bodies by its mass alone, and only if the scenario's own character does.
      const auto patrolForce = own.strength ? std::optional{0.0f} : std::nullopt;
      const CharacterData patrol{
          {0, 0}, patrolConfig(item.bodyData, own.config), own.motor, true, patrolForce, patrolForce};
      state.characters.get(patrols_.emplace_back(addCharacter(item.body, patrol, patrolNumber)))->input.run =
          *run;
    }
  }
  state.cursors.resize(scenario.others.size());
  previousCentre_ = centreOf(box());
}

void Game::addBody(const BodyData& data) {
  const Body body = bodies_.emplace_back(stage_.addBody(data.type, data.start.position, data.start.angle));
  for (const ShapeData& shape : data.shapes) {
    // A character gets its shape when it is added.
    if (!data.character) {
      for (const Shape handle : stage_.addShape(body, shape.def)) itemIndex_[handle] = items_.size();
    }
    items_.push_back({data, shape, body});
  }
  if (data.mass) box2d::Stage::setMass(body, *data.mass);
  if (data.type != BodyType::fixed) setFrame(body, data.start);
  for (const Hinge& hinge : data.hinges) stage_.pin(body, hinge.at, hinge.to ? bodies_[*hinge.to] : Body{});
  // A recording holds what the bodies really did, in a game whose limit may have been higher.
  for (const BodyFrame& frame : data.frames)
    stage_.allowSpeed(static_cast<float>(2 * largest(widen(frame.velocity))));
}

CharacterId Game::addCharacter(Body body, const CharacterData& data, int number) {
  CharacterDef def{data.config, data.motor, {}, Drive::buttons, data.strength, data.weight, data.hasShape};
  def.options.classify = [this, number](Shape shape, Surface usual) {
    return classify(number, shape, usual);
  };
  def.options.classifySensor = [this, number](Shape sensor, Zone usual) {
    const Item& item = itemOf(sensor);
    return item.bodyData.seenBy.value_or(number) == number ? item.shape.zone.value_or(usual) : Zone::none;
  };
  return state.characters.add(body, def);
}

Surface Game::classify(int number, Shape shape, Surface usual) const {
  const Item& item = itemOf(shape);
  if (const std::optional<int> other = &item == &blankItem_ ? 0 : item.bodyData.character) {
    const std::vector<Regard>& sees = players_[static_cast<std::size_t>(number)].sees;
    const auto regard =
        std::find_if(sees.begin(), sees.end(), [&](const Regard& each) { return each.character == *other; });
    return regard != sees.end() ? Surface{regard->kind} : usual;
  }
  Surface surface = item.shape.surface;
  const bool isThere = !isAbsent(item.shape) && item.bodyData.seenBy.value_or(number) == number;
  surface.kind = isThere ? item.shape.kind.value_or(usual.kind) : SurfaceKind::ignored;
  return surface;
}

const Game::Item& Game::itemOf(Shape shape) const {
  const auto found = itemIndex_.find(shape);
  return found != itemIndex_.end() ? items_[found->second] : blankItem_;
}

void Game::playStepwise() {
  for (const CharacterId id : state.characters.ids()) {
    Motor& motor = state.characters.get(id)->motor();
    motor.add(StepwiseMotion{});
    MotorAccess::memoryOf(motor).isNew = false;  // Its first step was made in the air.
  }
}

void Game::begin(const Input& input) { applyCalls(input, player()); }

void Game::tick(const Input& input) {
  moveCharacters(input);
  stepWorld(input);
}

void Game::moveCharacters(const Input& input) {
  const float dt = input.dt.value_or(scenario_.dt);
  ++state.tick;
  state.time += dt;
  state.usedMotor = !input.move;
  previousCentre_ = centreOf(box());
  moveBodies(dt);
  press(0, input, input.move ? MotorInput{} : applySensors(*this, input, dt));
  pressOthers();
  for (const CharacterId id : patrols_) steerPatrol(*state.characters.get(id));
  if (recorder != nullptr) {
    recorder->step(state.characters, dt);
  } else {
    state.characters.step(dt);
  }
}

void Game::stepWorld(const Input& input) {
  const float dt = input.dt.value_or(scenario_.dt);
  for (std::size_t number = 0; number < players_.size(); ++number) {
    const Body body = player(number).body();
    if (const auto end = players_[number].recordedEnd)
      applyDisplacement(body, *end - narrow(box2d::positionOf(body)), dt);
  }
  if (dt > 0) stage_.step(dt, controller().config().subSteps);
}

void Game::press(std::size_t number, const Input& input, const MotorInput& buttons) {
  Character& character = player(number);
  character.enabled = !input.absent;
  character.input = buttons;
  character.timeScale = input.timeScale;
  if (scenario_.movesHoldLostCarry) MemoryAccess::of(character.controller()).groundVelocity = {0, 0};
  character.drive = input.move ? Drive::displacements : Drive::buttons;
  character.options.dropThrough = input.dropThrough;
  players_[number].refusal = input.move ? character.move(*input.move) : Status::ok;
  players_[number].sees = input.sees;
  players_[number].recordedEnd = input.recordedEnd;
}

// One whose inputs have run out presses nothing.
void Game::pressOthers() {
  const Input idle;
  for (std::size_t number = 1; number < players_.size(); ++number) {
    const std::vector<Input>& inputs = scenario_.others[number - 1].inputs;
    InputCursor& cursor = state.cursors[number - 1];
    const Input& input = cursor.input < inputs.size() ? inputs[cursor.input] : idle;
    Character& other = player(number);
    if (cursor.tick == 0) applyCalls(input, other);
    if (++cursor.tick == input.ticks) cursor = {cursor.input + 1, 0};
    MotorInput buttons = input.buttons;
    if (!input.move) buttons.wind += feelSensors(*this, other.result().move.sensors, other.motor());
    press(number, input, buttons);
  }
}

void Game::moveBodies(float dt) {
  for (std::size_t i = 0; i < bodies_.size(); ++i) {
    const BodyData& data = scenario_.bodies[i];
    if (!data.path.empty()) {
      const Waypoint target = poseOnPath(data, state.time);
      drivePlatform(bodies_[i], target.position, target.angle, dt, controller().config().subSteps);
    }
    const auto frame = std::lower_bound(data.frames.begin(), data.frames.end(), state.tick,
                                        [](const BodyFrame& each, int tick) { return each.tick < tick; });
    if (frame != data.frames.end() && frame->tick == state.tick) setFrame(bodies_[i], *frame);
  }
}

Vec Game::centre() const {
  const overlap::Point point = centreOf(box());
  return {point.real(), point.imag()};
}

void Game::respawn(b2Vec2 position) {
  player().teleport(position);
  state.heldRope.reset();
  crossing_.clear();
}

void Game::restore(const Snapshot& snapshot) {
  state = snapshot.state;
  box2d::Stage::restore(snapshot.bodies);
}

bool Game::touches(Purpose purpose, const MoveResult& move) const {
  return std::any_of(move.sensors.begin(), move.sensors.end(),
                     [&](Shape sensor) { return itemOf(sensor).shape.purpose == purpose; });
}

bool Game::isAbsent(const ShapeData& shape) const {
  return std::any_of(shape.absent.begin(), shape.absent.end(),
                     [&](const TickRange& range) { return range.contains(std::max(state.tick, 1)); });
}

SurfaceKind Game::kindOf(const Item& item) const {
  const Config& config = controller().config();
  const box2d::Filter& filter = item.shape.def.filter;
  if (item.shape.def.sensor || isAbsent(item.shape) || item.bodyData.seenBy.value_or(0) != 0 ||
      !filtersMeet(filter, filterOf(config))) {
    return SurfaceKind::ignored;
  }
  return item.shape.kind.value_or((filter.category & config.oneWayMask) != 0 ? SurfaceKind::oneWay
                                                                             : SurfaceKind::solid);
}

// Those that can move, and the others that are within a few boxes. The list serves until the box leaves its
// area.
const std::vector<std::size_t>& Game::itemsNear(const Bounds& box) {
  if (nearArea_ && nearArea_->contains(box)) return nearItems_;
  for (std::size_t i = itemBounds_.size(); i < items_.size(); ++i) {
    const BodyData& data = items_[i].bodyData;
    std::optional<Bounds>& bounds = itemBounds_.emplace_back();
    if (data.type != BodyType::fixed || !data.frames.empty()) continue;
    for (const overlap::Convex& part : overlap::partsOf(items_[i].shape.def, items_[i].body)) {
      const Bounds ofPart = overlap::boundsOf(part).grown(part.radius);
      bounds = bounds.value_or(ofPart).including(ofPart);
    }
  }
  nearArea_ = box.grown(8 * largest(box.half()));
  nearItems_.clear();
  for (std::size_t i = 0; i < items_.size(); ++i) {
    if (!itemBounds_[i] || itemBounds_[i]->overlaps(*nearArea_)) nearItems_.push_back(i);
  }
  return nearItems_;
}

double Game::depthInSolids() {
  const overlap::Convex now = box();
  const auto wasCrossing = std::exchange(crossing_, {});
  double deepest = 0;
  for (const std::size_t i : itemsNear(overlap::boundsOf(now))) {
    const Item& item = items_[i];
    if (item.bodyData.type == BodyType::dynamic || item.bodyData.character ||
        kindOf(item) != SurfaceKind::solid)
      continue;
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
  const Config& config = controller().config();
  const Tolerances tolerances{config.skinWidth,
                              largest(widen(position())) + largest(widen(config.halfExtents))};
  return depthInSolids() > tolerances.skin + tolerances.slop && last().move.condition != Condition::crushed;
}

}  // namespace foothold::detail
