// A graph's life: seeding, building and forgetting.
#include "controller/call.hpp"
#include "motor/zones.hpp"
#include "navigation/builder.hpp"

namespace foothold {
namespace detail {
namespace {

const Bounds everywhere = Bounds::around({0, 0}, {furthestCoordinate, furthestCoordinate});

Walker modelOf(const Motor& motor, const Controller2D& controller) {
  const Gait gait{motor, controller, 0};
  Config config = controller.config();
  config.halfExtents = narrow(gait.size / 2);
  config.offset = narrow(gait.offset);
  config.rayCasting = RayCasting::batched;
  Walker model{motor, Controller2D{config}, {0, 0}};
  model.motor.reset();
  MotorMemory& memory = MotorAccess::memoryOf(model.motor);
  memory.size = {};
  memory.heldButtons = 0;
  memory.facesLeft = false;
  return model;
}

// The parts that stay where they are, and that a rehearsal may meet.
template <class Visit>
void forEachFixedPart(const Navigator& navigator, Body self, const Bounds& region, Visit visit) {
  const auto& platforms = navigator.rules.platforms;
  box2d::forEachPart(
      box2d::worldOf(self), self, region, {}, [&](box2d::Part part, Body body, const auto& /*sweep*/) {
        const auto isIt = [&](const KnownPlatform& platform) { return same(platform.body, body); };
        if (!box2d::isCharacter(body) && std::none_of(platforms.begin(), platforms.end(), isIt))
          visit(part, body);
      });
}

void seedOverFace(Vec left, Vec right, double radius, const Gait& gait, const Bounds& within,
                  std::vector<Vec>& seeds) {
  constexpr double steepest = 6;
  const Vec along = right - left;
  if (along.x < 0 || std::abs(along.y) > steepest * along.x) return;
  const int count = 1 + static_cast<int>(along.x / (2 * gait.size.x));
  const double slope = along.x > 0 ? std::abs(along.y) / along.x : 0;
  const double lift = radius + gait.size.y / 2 + gait.skin / 2 + slope * gait.size.x / 2;
  for (int i = 0; i < count; ++i) {
    const Vec seed = left + along * ((i + 0.5) / count) + Vec{0, lift} - gait.offset;
    if (within.contains(seed)) seeds.push_back(seed);
  }
}

Bounds inOwnAxes(const Bounds& bounds, const Axes& axes) {
  return Bounds::between(axes.toOwn(bounds.low), axes.toOwn(bounds.high))
      .including(Bounds::between(axes.toOwn({bounds.low.x, bounds.high.y}),
                                 axes.toOwn({bounds.high.x, bounds.low.y})));
}

}  // namespace

Navigator::Navigator(const Motor& motor, const Controller2D& controller, float dt, NavigationRules itsRules,
                     MoveOptions itsOptions)
    : model(modelOf(motor, controller)),
      rules(std::move(itsRules)),
      options(std::move(itsOptions)),
      settings(hashOfSettings(motor, controller)),
      graph(Gait{motor, controller, dt}),
      regionsToSeed{everywhere} {}

Status Navigator::check(Body body) const {
  const auto dt = static_cast<float>(graph.gait.dt);
  if (!isFinite(dt) || dt <= 0) return Status::invalidTimeStep;
  for (const KnownPlatform& platform : rules.platforms) {
    if (!platform.poseAt || !(platform.period > 0 && platform.period <= 600)) return Status::invalidArgument;
    if (!box2d::exists(platform.body)) return Status::missingBody;
    if (box2d::typeOf(platform.body) != box2d::BodyType::kinematic) return Status::notKinematic;
  }
  Walker trial = model;
  const Status status = trial.motor.stepFrom(trial.controller, body, {0, 0}, {}, dt, options).move.status;
  if (status != Status::ok) return status;
  if (graph.gait.feel.runSpeed == 0) return Status::invalidConfig;
  return box2d::isLocked(box2d::worldOf(body)) ? Status::worldLocked : Status::ok;
}

// Over each face that looks up, every box's width or so, and in order, so that the broad phase's does not
// matter.
void Navigator::seedWithin(Body body, const Bounds& region) {
  const Gait& gait = graph.gait;
  const Bounds own = inOwnAxes(region, gait.axes).grown(2 * largest(gait.size));
  std::vector<Vec> seeds;
  const auto addOver = [&](Vec right, Vec left, double radius) {
    seedOverFace(left, right, radius, gait, own, seeds);
  };
  const double winding = signOf(dot(widen(gait.axes.right), tangentOf(widen(gait.axes.up))));
  forEachFixedPart(*this, body, region, [&](box2d::Part part, Body owner) {
    if (box2d::isSensor(part.shape) || (box2d::isDynamic(part.shape) && !box2d::hasJoints(owner))) return;
    const Pose pose = box2d::poseOf(owner);
    const double margin = box2d::isDynamic(part.shape) ? box2d::solverMargin(part.shape) : 0;
    box2d::withOutline(part, [&](const Outline& outline) {
      const double radius = outline.radius + margin;
      for (std::size_t i = 0; i < (outline.oneSided ? 1 : outline.count); ++i) {
        const Vec from = gait.axes.toOwn(pose(widen(outline.vertices[i])));
        const Vec to = gait.axes.toOwn(pose(widen(outline.vertices[(i + 1) % outline.count])));
        winding > 0 ? addOver(from, to, radius) : addOver(to, from, radius);
      }
    });
  });
  std::sort(seeds.begin(), seeds.end(), [](Vec a, Vec b) {
    return std::pair{a.x, a.y} < std::pair{b.x, b.y};
  });
  for (const Vec seed : seeds) tasks.push_back({BuildTask::Job::seed, {noId, seed}});
}

void Navigator::build(Body body, std::int64_t moreSteps, const Scout::Observer& observer) {
  if (isComplete()) return;
  for (const Bounds& region : std::exchange(regionsToSeed, {})) {
    level = levelBounds(body, region, level.value_or(Bounds{{infinity, infinity}, {-infinity, -infinity}}));
    seedWithin(body, region);
  }
  Rehearsal rehearsal{
      body, options, rules, static_cast<float>(graph.gait.dt), *level, Rehearsal::Others::leftOut};
  for (std::size_t i = 0; i < rules.platforms.size(); ++i) rehearsal.rangeOf(i, model);
  Builder builder{*this, rehearsal, observer};
  while (!isComplete() && rehearsal.steps < moreSteps) builder.work();
  steps += rehearsal.steps;
}

void Navigator::forget(const Bounds& region) {
  const Gait& gait = graph.gait;
  const Bounds near = inOwnAxes(region, gait.axes).grown(largest(gait.size) + largest(gait.offset));
  std::vector<bool> gone(graph.places.size());
  std::vector<bool> stale(graph.places.size());
  Bounds lost = region;
  for (PlaceId id = 0; id < gone.size(); ++id) {
    const NavPlace& place = graph.places[id];
    gone[id] = place.bounds().overlaps(near);
    stale[id] = place.explored.overlaps(near);
    for (std::size_t i = 0; gone[id] && i < place.points.size(); ++i)
      lost = lost.including(gait.axes.toWorld(place.points[i]));
  }
  for (const NavLink& link : graph.links)
    stale[link.from.place] = stale[link.from.place] || gone[link.to.place];
  for (const PlaceId id : placesToPlan) stale[id] = true;
  std::deque<BuildTask> seeds;
  for (const BuildTask& task : tasks) task.spot ? void(stale[task.spot.place] = true) : seeds.push_back(task);
  tasks = std::move(seeds);
  placesToPlan.clear();
  boardings.clear();
  const std::vector<PlaceId> ids = graph.remove(gone, stale);
  for (std::size_t old = 0; old < ids.size(); ++old) {
    if (stale[old] && !gone[old]) placesToPlan.push_back(ids[old]);
  }
  regionsToSeed.push_back(lost.grown(largest(gait.size)));
}

std::uint64_t hashOfLevel(const Navigator& navigator, Body body) {
  std::uint64_t sum = 0;
  forEachFixedPart(navigator, body, everywhere, [&](box2d::Part part, Body owner) {
    if (box2d::typeOf(owner) != box2d::BodyType::fixed) return;
    const Surface surface = navigator.model.controller.surfaceOf(part.shape, navigator.options);
    const Zone zone = box2d::isSensor(part.shape)
                          ? zoneOf(part.shape, navigator.graph.gait.feel, navigator.options)
                          : Zone::none;
    const bool isAvoided = navigator.rules.avoids && navigator.rules.avoids(part.shape);
    // A coin may come and go.
    if (surface.kind == SurfaceKind::ignored && zone == Zone::none && !isAvoided) return;
    std::uint64_t hash = 1;
    const auto mix = [&](double value) { hash = mixed(hash, bitsOf(static_cast<float>(value) + 0.0f)); };
    for (const int value : {static_cast<int>(surface.kind), static_cast<int>(zone), isAvoided ? 1 : 0,
                            surface.canGrab ? 1 : 0, surface.canWallJump ? 1 : 0})
      mix(value);
    mix(surface.speed);
    mix(surface.grip);
    box2d::withOutline(part, [&](const Outline& outline) {
      mix(outline.radius);
      for (std::size_t i = 0; i < outline.count; ++i) {
        const Vec point = box2d::poseOf(owner)(widen(outline.vertices[i]));
        mix(point.x);
        mix(point.y);
      }
    });
    sum += hash;
  });
  for (const KnownPlatform& platform : navigator.rules.platforms) {
    for (const float share : {0.0f, 0.2f, 0.45f, 0.7f}) {
      const b2Vec2 position = platform.poseAt(share * platform.period).position;
      sum += mixed(mixed(bitsOf(platform.period), bitsOf(position.x)), bitsOf(position.y));
    }
  }
  return sum;
}

}  // namespace detail

using namespace detail;

NavigationGraph::NavigationGraph(const Character& character, float dt, NavigationRules rules)
    : NavigationGraph(character.motor(), character.controller(), dt, std::move(rules), character.options) {}

NavigationGraph::NavigationGraph(const Motor& motor, const Controller2D& controller, float dt,
                                 NavigationRules rules, const MoveOptions& options)
    : navigator_(std::make_unique<Navigator>(motor, controller, dt, std::move(rules), options)) {}

NavigationGraph::~NavigationGraph() = default;

NavigationGraph::NavigationGraph(const NavigationGraph& other)
    : navigator_(std::make_unique<Navigator>(*other.navigator_)) {}

NavigationGraph& NavigationGraph::operator=(const NavigationGraph& other) {
  if (this != &other) *navigator_ = *other.navigator_;
  return *this;
}

GraphProgress NavigationGraph::build(Body body, std::int64_t steps) {
  const Status status = steps < 1 ? Status::invalidArgument : navigator_->check(body);
  if (status == Status::ok) navigator_->build(body, steps);
  return {status, navigator_->isComplete(), navigator_->steps};
}

Status NavigationGraph::forget(b2Vec2 low, b2Vec2 high) {
  if (!isFinite(low) || !isFinite(high) ||
      std::max(largest(widen(low)), largest(widen(high))) > furthestCoordinate)
    return Status::invalidArgument;
  navigator_->forget(Bounds::between(widen(low), widen(high)));
  return Status::ok;
}

std::vector<GraphPlace> NavigationGraph::places() const {
  const Graph& graph = navigator_->graph;
  std::vector<GraphPlace> all;
  for (const NavPlace& place : graph.places) {
    all.push_back({place.kind, {}});
    for (const Vec point : place.points) all.back().points.push_back(narrow(graph.gait.axes.toWorld(point)));
  }
  return all;
}

std::vector<GraphLink> NavigationGraph::links() const {
  const Graph& graph = navigator_->graph;
  const auto inWorld = [&](const Spot& spot) { return narrow(graph.gait.axes.toWorld(spot.position)); };
  std::vector<GraphLink> all;
  all.reserve(graph.links.size());
  for (const NavLink& link : graph.links)
    all.push_back({link.kind, link.from.place, link.to.place, inWorld(link.from), inWorld(link.to),
                   static_cast<float>(link.seconds)});
  return all;
}

}  // namespace foothold
