#include "navigation/rehearsal.hpp"

#include <foothold/bodies.hpp>

namespace foothold::detail {
namespace {

// Times that are closer than this, in a platform's cycle, count as the same.
constexpr double secondsPerPhase = 0.4;

Bounds boundsOf(box2d::Part part, const Pose& pose, Bounds including) {
  box2d::withOutline(part, [&](const Outline& outline) {
    for (std::size_t i = 0; i < outline.count; ++i)
      including = including.including(
          Bounds::around(pose(widen(outline.vertices[i])), {outline.radius, outline.radius}));
  });
  return including;
}

}  // namespace

Bounds levelBounds(Body character, const Bounds& region, Bounds including) {
  box2d::forEachPart(box2d::worldOf(character), character, region, {},
                     [&](box2d::Part part, Body body, const auto& /*sweep*/) {
                       including = boundsOf(part, box2d::poseOf(body), including);
                     });
  return including;
}

Rehearsal::Rehearsal(Body body, const MoveOptions& options, const NavigationRules& rules, float dt,
                     const Bounds& level, Others others)
    : body_(body),
      options_{false, options.classify, {}, options.classifySensor},
      rules_(rules),
      dt_(dt),
      level_(level),
      ranges_(rules.platforms.size()) {
  if (others == Others::standingStill && rules.platforms.empty()) return;
  options_.classify = [this, others, classify = options.classify](Shape shape, Surface usual) {
    const Body owner = box2d::bodyOf(shape);
    const bool isLoose = box2d::isCharacter(owner) ||
                         (!rules_.seesCrates && box2d::isDynamic(shape) && !box2d::hasJoints(owner));
    if ((isLoose && others == Others::leftOut) || (platforms == Platforms::leftOut && platformOf(owner)))
      return Surface{SurfaceKind::ignored};
    return classify ? classify(shape, usual) : usual;
  };
}

Rehearsal::~Rehearsal() {
  for (const Moved& each : moved_) {
    box2d::setExactPose(each.body, each.pose);
    box2d::setLinearVelocity(each.body, narrow(each.velocity.linear));
    box2d::setAngularVelocity(each.body, static_cast<float>(each.velocity.angular));
  }
}

void Rehearsal::remember(Body body) {
  if (std::none_of(moved_.begin(), moved_.end(), [&](const Moved& each) { return same(each.body, body); }))
    moved_.push_back({body, box2d::exactPoseOf(body), box2d::velocityOf(body)});
}

std::optional<std::size_t> Rehearsal::platformOf(Body body) const {
  for (std::size_t i = 0; i < rules_.platforms.size(); ++i) {
    if (same(rules_.platforms[i].body, body)) return i;
  }
  return std::nullopt;
}

const Bounds& Rehearsal::rangeOf(std::size_t platform, const Walker& walker) {
  std::optional<Bounds>& range = ranges_[platform];
  if (range) return *range;
  const KnownPlatform& known = rules_.platforms[platform];
  std::vector<box2d::Part> parts;
  box2d::forEachPartOf(known.body, [&](box2d::Part part) { parts.push_back(part); });
  constexpr int samples = 64;
  Bounds swept{widen(known.poseAt(0).position), widen(known.poseAt(0).position)};
  for (int i = 0; i < samples; ++i) {
    const PlatformPose pose = known.poseAt(known.period * static_cast<float>(i) / samples);
    for (const box2d::Part part : parts)
      swept = boundsOf(part, {widen(pose.position), Rotation::by(pose.angle)}, swept);
  }
  level_ = level_.including(swept);
  // A jump away, so that there is somewhere to wait for it.
  const Config& config = walker.controller.config();
  return range.emplace(swept.grown(2 * lengthOf(widen(config.halfExtents)) + lengthOf(widen(config.offset)) +
                                   walker.motor.config().jumpHeight / 2));
}

float Rehearsal::timeOf(const KnownPlatform& platform, int tick) const {
  return static_cast<float>(std::fmod(startTime + tick * double{dt_}, platform.period));
}

bool Rehearsal::poseNearPlatforms(const Walker& walker) {
  bool isAnyNear = false;
  for (std::size_t i = 0; platforms == Platforms::moving && i < rules_.platforms.size(); ++i) {
    if (!rangeOf(i, walker).contains(widen(walker.position))) continue;
    const KnownPlatform& platform = rules_.platforms[i];
    const PlatformPose now = platform.poseAt(timeOf(platform, walker.tick));
    const PlatformPose next = platform.poseAt(timeOf(platform, walker.tick + 1));
    if (!isFinite(now.position) || !isFinite(now.angle) ||
        largest(widen(now.position)) > box2d::furthestShape())
      continue;
    remember(platform.body);
    box2d::setPose(platform.body, now.position, now.angle);
    drivePlatform(platform.body, next.position, next.angle, dt_, walker.controller.config().subSteps);
    isAnyNear = true;
  }
  return isAnyNear;
}

MotorResult Rehearsal::step(Walker& walker, const MotorInput& buttons) {
  ++steps;
  MotorInput input = buttons;
  input.wind = walker.wind;
  // Only a real step sees a platform's velocity.
  const bool isReal = poseNearPlatforms(walker);
  if (isReal) {
    remember(body_);
    box2d::setPosition(body_, walker.position);
  }
  const MotorResult result =
      isReal ? walker.motor.step(walker.controller, body_, input, dt_, options_)
             : walker.motor.stepFrom(walker.controller, body_, walker.position, input, dt_, options_);
  if (rules_.react) walker.wind = rules_.react(result.move, walker.motor);
  walker.follow(result.move);
  return result;
}

bool Rehearsal::isSafe(const Walker& walker, const MoveResult& move) const {
  if (move.status != Status::ok || move.condition != Condition::free || walker.hasLeft(level_)) return false;
  const auto& avoids = rules_.avoids;
  return !avoids || (std::none_of(move.sensors.begin(), move.sensors.end(), std::cref(avoids)) &&
                     std::none_of(move.contacts.begin(), move.contacts.end(),
                                  [&](const Contact& contact) { return avoids(contact.shape); }));
}

std::uint64_t Rehearsal::phaseAt(const Walker& walker) const {
  std::uint64_t phase = 0;
  for (std::size_t i = 0; platforms == Platforms::moving && i < ranges_.size(); ++i) {
    if (ranges_[i] && ranges_[i]->contains(widen(walker.position)))
      phase = mixed(
          phase, 1 + static_cast<std::uint64_t>(timeOf(rules_.platforms[i], walker.tick) / secondsPerPhase));
  }
  return phase;
}

}  // namespace foothold::detail
