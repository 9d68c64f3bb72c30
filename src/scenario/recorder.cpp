#include <foothold/scenario.hpp>

#include "characters/workspace.hpp"
#include "collision/filter.hpp"
#include "collision/floors.hpp"
#include "motor/zones.hpp"
#include "scenario/files.hpp"
#include "scenario/recording.hpp"

namespace foothold {

namespace detail {
namespace {

using box2d::Form;

// Bounds the memory and the file when the steps are very short.
constexpr std::size_t mostSteps = 100'000;

box2d::ShapeDef defOf(const Outline& outline) {
  box2d::ShapeDef def{Form::polygon, {outline.vertices, outline.vertices + outline.count}, outline.radius};
  if (outline.count == 1) def.form = Form::circle;
  if (outline.count == 2)
    def.form = outline.radius > 0 ? Form::capsule : outline.oneSided ? Form::chain : Form::edge;
  return def;
}

// As the velocity of the origin that gives the same step, since a replayed body has no mass or damping.
BodyFrame frameOf(Body body, float dt, int subSteps) {
  const Pose pose = box2d::poseOf(body);
  box2d::Velocity velocity = box2d::dampedVelocityOf(body, dt, subSteps);
  const Motion motion = box2d::motionOf(body, dt, subSteps);
  if (!motion.isStill()) velocity.linear = motion.of(pose.position) / dt;
  return {0, narrow(pose.position), box2d::angleOf(body), narrow(velocity.linear),
          static_cast<float>(velocity.angular)};
}

// A body that the game has moved by `SetTransform` is replayed with the velocity that has the same effect.
BodyFrame frameOf(const Pose& from, const Pose& to, float dt, int subSteps) {
  const Motion motion = motionBetween(from, to);
  return {0, narrow(from.position), static_cast<float>(from.rotation.angle()),
          narrow(motion.translation / dt),
          static_cast<float>(box2d::rateForTurn(motion.turn.angle(), subSteps) / dt)};
}

// With what the shape was to the character, so that a replay needs neither the game's filters nor its
// callback.
std::optional<RecordedPart> recordPart(box2d::Part part, const Context& context, const MotorConfig* motor) {
  const Config& config = context.config;
  const MoveOptions& options = context.options;
  const auto dt = static_cast<float>(context.dt);
  const Body body = box2d::bodyOf(part.shape);
  const Owner owner = Owner::of(body, context.self, context.own, config);
  // The motor finds ladders and water whatever the mask says.
  const Zone zone =
      motor != nullptr && box2d::isSensor(part.shape) ? zoneOf(part.shape, *motor, options) : Zone::none;
  const bool isHold = zone == Zone::ladder || zone == Zone::water;
  Config finder = config;
  if (isHold) finder.sensorMask = ~std::uint64_t{0};
  const Surface surface = surfaceFor(part.shape, owner, context.own, finder, options);
  if (surface.kind == SurfaceKind::ignored) return std::nullopt;
  RecordedPart recorded{body, owner.type, frameOf(body, dt, config.subSteps), {}, {}, {}};
  const Pose pose = box2d::poseOf(body);
  const bool mayBePlaced = dt > 0 && box2d::motionOf(body, dt, config.subSteps).isStill();
  if (const auto last = mayBePlaced ? context.lastPoses.find(body, pose, context.frame.position, context.half)
                                    : std::nullopt) {
    recorded.type = box2d::BodyType::kinematic;
    recorded.frame = frameOf(*last, pose, dt, config.subSteps);
  }
  if (owner.type == box2d::BodyType::dynamic) recorded.mass = box2d::massOf(body);
  box2d::withOutline(part, [&](const Outline& outline) { recorded.shape.def = defOf(outline); });
  box2d::ShapeDef& def = recorded.shape.def;
  def.sensor = box2d::isSensor(part.shape);
  if (def.sensor && isFloor(part.shape, config, options)) recorded.shape.zone = Zone::floor;
  if (isHold) recorded.shape.zone = zone;
  if (!def.sensor) {
    if (surface.kind != SurfaceKind::solid) recorded.shape.kind = surface.kind;
    recorded.shape.surface = surface;
  }

  recorded.bounds = {pose(widen(def.points[0])), pose(widen(def.points[0]))};
  for (const b2Vec2 point : def.points) recorded.bounds = recorded.bounds.including(pose(widen(point)));
  recorded.bounds = recorded.bounds.grown(def.radius);
  return recorded;
}

// Everywhere that the move could have looked.
Bounds regionOf(const RecordedMove& move) {
  const Config& config = move.config;
  const double size = lengthOf(widen(config.halfExtents));
  const double assists =
      std::max({config.stepHeight, config.cornerCorrection, config.maxRecovery.value_or(0)});
  const Vec start = widen(move.position);
  return Bounds{start, start}.grown(lengthOf(widen(config.offset)) + 3 * size + assists +
                                    lengthOf(widen(move.wanted)) + lengthOf(widen(move.displacement)));
}

// A character's move, after it was worked out and before the world is stepped.
struct MadeMove {
  const Controller2D& before;
  const Controller2D& controller;
  Body body;
  b2Vec2 position;
  b2Vec2 wanted;
  bool dropsThrough;
  const MoveOptions& options;
  const MoveResult& result;
  /// Set if the motor made it.
  std::optional<RecordedButtons> buttons{};
  bool hasKicked = false;
};

bool fitsInFile(const RecordedButtons& buttons) {
  const MotorInput& input = buttons.input;
  const Rope rope = input.rope.value_or(Rope{{0, 0}, 1});
  const double longest =
      std::max({largest(widen(input.wind)), largest(widen(input.velocity.value_or(Vector{}))),
                largest(widen(rope.anchor)), double{rope.length}});
  return longest <= limits::coordinate && rope.length >= limits::shortestSegment &&
         std::max(input.gravityScale, buttons.timeScale) <= limits::scale;
}

// A replay lacks the game's abilities. It also lacks the real velocities of what is loose, which the motor
// answers to, and the bodies that were kicked, which the motor saw before they were left out of the move.
bool canReplay(const MadeMove& made, const RecordedMove& move) {
  const RecordedButtons& buttons = *made.buttons;
  // As far as the motor looks for a wall.
  const double reach = 10 * move.config.skinWidth + lengthOf(widen(move.wanted));
  const Bounds near = ControllerCall::boundsOf(made.controller, widen(move.position)).grown(reach);
  const auto isLoose = [&](const RecordedPart& part) {
    return part.shape.kind == SurfaceKind::character ||
           (part.type == box2d::BodyType::dynamic && !part.shape.def.sensor && part.bounds.overlaps(near));
  };
  return fitsInFile(buttons) && !buttons.after.hasGameAbilityActed && !made.hasKicked &&
         isZero(widen(made.result.velocityChange)) && buttons.before.push.effort == 0 &&
         std::none_of(move.parts.begin(), move.parts.end(), isLoose);
}

RecordedMove recordMove(const MadeMove& made, float dt, FunctionRef<bool(Shape, Body)> isLeftOut = {}) {
  const Config& config = made.controller.config();
  Site site = ControllerCall::siteOf(made.controller, made.body).at(made.position);
  site.lastPoses = ControllerCall::lastPosesOf(made.before, site.position, dt);
  const Context context = ControllerCall::contextFor(made.controller, site, 0, dt, made.options);
  RecordedMove move{0,
                    config,
                    SavedMemory::of(made.before),
                    SavedMemory::of(made.controller),
                    made.position,
                    made.wanted,
                    made.result.displacement,
                    dt,
                    made.dropsThrough,
                    site.own.isSolid(),
                    {},
                    {},
                    {}};
  move.config.group = 0;
  move.region = regionOf(move);
  box2d::forEachPart(
      box2d::worldOf(made.body), made.body, move.region, {dt, config.mass > 0},
      [&](box2d::Part part, Body owner, const auto& /*sweep*/) {
        if (isLeftOut && isLeftOut(part.shape, owner)) return;
        if (auto recorded = recordPart(part, context, made.buttons ? &made.buttons->config : nullptr))
          move.parts.push_back(std::move(*recorded));
      });
  if (made.buttons && canReplay(made, move)) {
    RecordedButtons& buttons = move.buttons.emplace(*made.buttons);
    buttons.input.run = std::clamp(buttons.input.run, -1.0f, 1.0f);
    buttons.input.climb = std::clamp(buttons.input.climb, -1.0f, 1.0f);
    buttons.configBefore.group = 0;
  } else if (made.buttons) {
    // A move that is replayed as a displacement has no motor to give it its footing.
    Controller2D atMove = made.before;
    Memory& memory = MemoryAccess::of(atMove);
    memory.contacts.footing = made.buttons->after.givenFooting.value_or(memory.contacts.footing);
    move.memoryBefore = SavedMemory::of(atMove);
  }
  return move;
}

bool hasMoved(const Characters& characters, CharacterId id) {
  return Store::of(characters).workspace->memberSteps[id.index].presence == Presence::present &&
         characters.get(id)->result().move.status == Status::ok;
}

// A replay has no filters but negative groups, so it must be told of the characters that do not simply block.
void recordRegards(const Characters& characters, const Character& character, RecordedMove& move) {
  const Store& store = Store::of(characters);
  const MemberStep& own = store.workspace->memberSteps[character.id().index];
  move.config.group = std::min(own.filter.group, 0);
  if (move.buttons) move.buttons->configBefore.group = move.config.group;
  for (const CharacterId id : characters.ids()) {
    const MemberStep& memberStep = store.workspace->memberSteps[id.index];
    const Attachment& theirs = store.members[id.index].attachment;
    if (id == character.id() || !memberStep.fatBounds.overlaps(own.fatBounds) || !hasMoved(characters, id) ||
        !store.members[id.index].isSolid ||
        (own.filter.group < 0 && memberStep.filter.group == own.filter.group))
      continue;
    const SurfaceKind usual = usualKindOf(memberStep, characters.get(id)->controller().config(), own,
                                          character.controller().config());
    const bool meet = filtersMeet(own.filter, memberStep.filter) &&
                      box2d::keyOf(theirs.world) == box2d::keyOf(box2d::worldOf(character.body())) &&
                      mayMeet(ControllerCall::siteOf(character.controller(), character.body()).own,
                              character.body(), theirs.shape);
    const SurfaceKind kind =
        meet ? classified(theirs.shape, {usual}, character.options).kind : SurfaceKind::ignored;
    if (roleOf(kind) != Role::solid || kind == SurfaceKind::ignored) move.sees.emplace_back(id.serial, kind);
  }
}

RecordedMove recordMember(const Characters& characters, const Character& character, float dt) {
  const Workspace& work = *Store::of(characters).workspace;
  const Index index = character.id().index;
  const MotorResult& result = character.result();
  const Span<const Kick> kicks =
      work.memberSteps[index].kicks.in(work.jobs[work.memberSteps[index].job].kicks);
  const auto isLeftOut = [&](Shape shape, Body body) {
    return (!box2d::isSensor(shape) && characters.find(body)) || isAmong(kicks, body);
  };
  const Undo& before = work.undos[index];
  std::optional<RecordedButtons> buttons;
  if (work.memberSteps[index].isByMotorAlone) {
    buttons = {character.input,
               character.timeScale,
               character.options.dropThrough,
               before.controller.config(),
               character.motor().config(),
               before.motor,
               MotorAccess::memoryOf(character.motor())};
  }
  RecordedMove move = recordMove(
      {before.controller, character.controller(), character.body(), narrow(work.memberSteps[index].position),
       result.wanted, character.options.dropThrough || result.events.droppedThrough, character.options,
       result.move, buttons, !kicks.empty()},
      dt, isLeftOut);
  move.character = character.id().serial;
  recordRegards(characters, character, move);
  return move;
}

}  // namespace

void Recording::add(RecordedStep step) {
  heldSeconds_ += step.dt;
  steps_.push_back(std::move(step));
  while (steps_.size() > mostSteps || (steps_.size() > 1 && !(heldSeconds_ - steps_.front().dt < seconds_))) {
    heldSeconds_ -= steps_.front().dt;
    steps_.pop_front();
  }
}

void Recording::discardLast(int steps) {
  for (; steps > 0 && !steps_.empty(); --steps) {
    heldSeconds_ -= steps_.back().dt;
    steps_.pop_back();
  }
}

}  // namespace detail

Recorder::Recorder(float seconds) : recording_(std::make_unique<detail::Recording>(seconds)) {}
Recorder::~Recorder() = default;
Recorder::Recorder(const Recorder& other)
    : recording_(std::make_unique<detail::Recording>(*other.recording_)) {}

Recorder& Recorder::operator=(const Recorder& other) {
  if (this != &other) *recording_ = *other.recording_;
  return *this;
}

Status Recorder::step(Characters& characters, float dt, const ParallelFor& parallelFor) {
  const Status status = characters.step(dt, parallelFor);
  if (status != Status::ok) return status;
  detail::RecordedStep step{dt, {}};
  for (const CharacterId id : characters.ids()) {
    if (detail::hasMoved(characters, id))
      step.moves.push_back(detail::recordMember(characters, *characters.get(id), dt));
  }
  recording_->add(std::move(step));
  return status;
}

MoveResult Recorder::move(Controller2D& controller, Body body, b2Vec2 wanted, float dt,
                          const MoveOptions& options) {
  const Controller2D before = controller;
  const MoveResult result = controller.move(body, wanted, dt, options);
  if (result.status != Status::ok) return result;
  const b2Vec2 position = detail::narrow(detail::box2d::positionOf(body));
  recording_->add(
      {dt,
       {detail::recordMove({before, controller, body, position, wanted, options.dropThrough, options, result},
                           dt)}});
  return result;
}

MotorResult Recorder::step(Motor& motor, Controller2D& controller, Body body, const MotorInput& input,
                           float dt, const MoveOptions& options) {
  const Controller2D before = controller;
  const detail::MotorMemory memoryBefore = detail::MotorAccess::memoryOf(motor);
  const MotorResult result = motor.step(controller, body, input, dt, options);
  if (result.move.status != Status::ok) return result;
  const b2Vec2 position = detail::narrow(detail::box2d::positionOf(body));
  const detail::RecordedButtons buttons{input,
                                        1,
                                        options.dropThrough,
                                        before.config(),
                                        motor.config(),
                                        memoryBefore,
                                        detail::MotorAccess::memoryOf(motor)};
  const bool drops = options.dropThrough || result.events.droppedThrough;
  recording_->add(
      {dt,
       {detail::recordMove(
           {before, controller, body, position, result.wanted, drops, options, result.move, buttons}, dt)}});
  return result;
}

void Recorder::discardLast(int moves) { recording_->discardLast(moves); }

std::string Recorder::json() const { return toScenarioJson(recording_->steps()); }

std::string Recorder::save(const std::string& file) const {
  const auto& steps = recording_->steps();
  if (std::all_of(steps.begin(), steps.end(), [](const auto& step) { return step.moves.empty(); }))
    return file + ": no move has been recorded";
  try {
    const std::string content = json();
    detail::parseScenario(content, file + ": not saved, because it could not be loaded again");
    detail::writeFile(file, content);
    return {};
  } catch (const detail::InputError& error) {
    return error.what();
  }
}

}  // namespace foothold
