#include <foothold/scenario.hpp>

#include "collision/filter.hpp"
#include "collision/floors.hpp"
#include "scenario/files.hpp"
#include "scenario/recording.hpp"

namespace foothold {

namespace detail {
namespace {

using box2d::Form;

// Bounds the memory and the file when the steps are very short.
constexpr std::size_t mostMoves = 100'000;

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

// With what the shape was to the character, so that a replay needs neither the game's filters nor its
// callback.
std::optional<RecordedPart> recordPart(box2d::Part part, Body character, const Config& config,
                                       const MoveOptions& options, float dt) {
  const Body body = box2d::bodyOf(part.shape);
  const Owner owner = Owner::of(body, character, config);
  const Surface surface = surfaceFor(part.shape, owner, config, options);
  if (surface.kind == SurfaceKind::ignored) return std::nullopt;

  RecordedPart recorded{body, owner.type, frameOf(body, dt, config.subSteps), {}, {}, {}};
  if (config.mass > 0 && owner.type == box2d::BodyType::dynamic) recorded.mass = box2d::massOf(body);
  box2d::withOutline(part, [&](const Outline& outline) { recorded.shape.def = defOf(outline); });
  box2d::ShapeDef& def = recorded.shape.def;
  def.sensor = box2d::isSensor(part.shape);
  if (def.sensor && isFloor(part.shape, config, options)) recorded.shape.zone = Zone::floor;
  if (!def.sensor) {
    if (surface.kind != SurfaceKind::solid) recorded.shape.kind = surface.kind;
    recorded.shape.surface = surface;
  }

  const Pose pose = box2d::poseOf(body);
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

}  // namespace

void Recording::add(const Controller2D& before, const Controller2D& after, Body body, b2Vec2 wanted, float dt,
                    const MoveOptions& options, const MoveResult& result) {
  if (result.status != Status::ok) return;
  RecordedMove move{after.config(),
                    SavedMemory::of(before),
                    SavedMemory::of(after),
                    narrow(box2d::positionOf(body)),
                    wanted,
                    result.displacement,
                    dt,
                    options.dropThrough,
                    box2d::hasSolidShape(body),
                    {},
                    {}};
  move.region = regionOf(move);
  box2d::forEachPart(box2d::worldOf(body), body, move.region, {dt, move.config.mass > 0},
                     [&](box2d::Part part, Body /*owner*/) {
                       if (auto recorded = recordPart(part, body, after.config(), options, dt))
                         move.parts.push_back(std::move(*recorded));
                     });
  moves_.push_back(std::move(move));
  heldSeconds_ += dt;
  while (moves_.size() > mostMoves || (moves_.size() > 1 && !(heldSeconds_ - moves_.front().dt < seconds_))) {
    heldSeconds_ -= moves_.front().dt;
    moves_.pop_front();
  }
}

void Recording::discardLast(int moves) {
  for (; moves > 0 && !moves_.empty(); --moves) {
    heldSeconds_ -= moves_.back().dt;
    moves_.pop_back();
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

MoveResult Recorder::move(Controller2D& controller, Body body, b2Vec2 wanted, float dt,
                          const MoveOptions& options) {
  const Controller2D before = controller;
  const MoveResult result = controller.move(body, wanted, dt, options);
  recording_->add(before, controller, body, wanted, dt, options, result);
  return result;
}

MotorResult Recorder::step(Motor& motor, Controller2D& controller, Body body, const MotorInput& input,
                           float dt, const MoveOptions& options) {
  const Controller2D before = controller;
  const MotorResult result = motor.step(controller, body, input, dt, options);
  MoveOptions used = options;
  used.dropThrough = options.dropThrough || result.events.droppedThrough;
  recording_->add(before, controller, body, result.wanted, dt, used, result.move);
  return result;
}

void Recorder::discardLast(int moves) { recording_->discardLast(moves); }

std::string Recorder::json() const { return recordingJson(toScenario(recording_->moves())); }

std::string Recorder::save(const std::string& file) const {
  if (recording_->moves().empty()) return file + ": no move has been recorded";
  try {
    const std::string content = json();
    detail::parseScenario(content, file + ": not saved, because it could not be loaded again");
    detail::writeFile(file, content);
    return {};
  } catch (const detail::ScenarioError& error) {
    return error.what();
  }
}

}  // namespace foothold
