/// \file
/// A graph of where a character can go, and a follower that takes it there. Not part of foothold.hpp.
/// docs/routes.md is the guide.
#pragma once

#include <cstdint>
#include <foothold/characters.hpp>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#pragma push_macro("Status")
#undef Status

namespace foothold {

/// A body's place.
struct PlatformPose {
  b2Vec2 position{0, 0};  ///< Of its origin.
  float angle = 0;        ///< In radians.
};

/// A kinematic body that goes round a path which is known in advance.
struct KnownPlatform {
  Body body{};       ///< It must outlive the graph's building.
  float period = 0;  ///< The seconds after which the path repeats, above 0 and up to 600.
  /// Where it is at a time from 0 to `period`, by the clock that `Follower::steer` is given.
  std::function<PlatformPose(float time)> poseAt{};
};

/// What a rehearsal cannot see in the world. The callbacks must not change it.
struct NavigationRules {
  /// Says which shapes must not be touched, sensors included.
  std::function<bool(Shape shape)> avoids{};
  /// Does what the game would after a move, such as a spring's `launch`. It returns the wind for the next
  /// step.
  std::function<b2Vec2(const MoveResult& move, Motor& motor)> react{};
  /// They are moved while `build` runs, and put back before it returns.
  std::vector<KnownPlatform> platforms{};
  /// Whether loose dynamic bodies count as part of the level, where they lie now. Those with joints always
  /// do.
  bool seesCrates = false;
};

/// What a character can stay on.
enum class PlaceKind {
  ground,  ///< A stretch that can be walked both ways.
  ladder,  ///< One that can be climbed both ways.
  wall,    ///< One that can be slid down, and jumped off.
  ledge,   ///< A point to hang from.
  water,   ///< A point to swim through.
};

/// How a link gets from one place to another. One that does several things is named for the last of them
/// here.
enum class LinkKind {
  walk,      ///< On the ground, upright or crouched.
  swim,      ///< Through water.
  drop,      ///< Off a brink, down a wall or through a one-way platform.
  climb,     ///< On to a ladder, or over a top.
  jump,      ///< With any air jumps.
  wallJump,  ///< Off a wall.
  dash,      ///< After a jump or not.
  spring,    ///< By `NavigationRules::react`.
  ability,   ///< By one of the game's own.
  ride,      ///< On a `KnownPlatform`.
};

/// A place, for drawing.
struct GraphPlace {
  PlaceKind kind = PlaceKind::ground;  ///< What it is.
  std::vector<b2Vec2> points;          ///< Of the body's origin, along it.
};

/// A link, for drawing.
struct GraphLink {
  LinkKind kind = LinkKind::walk;  ///< What it is.
  std::size_t fromPlace = 0;       ///< An index in `NavigationGraph::places`.
  std::size_t toPlace = 0;         ///< The same.
  b2Vec2 from{0, 0};               ///< Where the body's origin starts.
  b2Vec2 to{0, 0};                 ///< And ends.
  float seconds = 0;               ///< How long it takes.
};

/// The answer of `NavigationGraph::build`.
struct GraphProgress {
  Status status = Status::ok;  ///< Why nothing was built, if nothing was.
  bool isComplete = false;     ///< Whether nothing is left to build.
  std::int64_t steps = 0;      ///< Of the motor, in all calls so far.
};

namespace detail {
struct Navigator;
}

/// The places of a level and the links between them, for one set of settings. All who have those can share
/// it, on one thread at a time. Each link was proved by rehearsing the motor.
class FOOTHOLD_API NavigationGraph {
 public:
  /// For the settings, the abilities and the `options` of a character, and steps of `dt`. It is empty until
  /// built.
  NavigationGraph(const Character& character, float dt, NavigationRules rules = {});
  /// The same for a lone motor.
  NavigationGraph(const Motor& motor, const Controller2D& controller, float dt, NavigationRules rules = {},
                  const MoveOptions& options = {});
  ~NavigationGraph();
  /// A copy goes on by itself.
  NavigationGraph(const NavigationGraph& other);
  /// The same.
  NavigationGraph& operator=(const NavigationGraph& other);

  /// Builds on, in the world of a character's body, for about that many steps of the motor, 1 or more. How
  /// they are spread over calls does not change the graph.
  GraphProgress build(Body body, std::int64_t steps = std::numeric_limits<std::int64_t>::max());
  /// Forgets what depended on a box of the level that has changed, such as a door. `build` makes that part
  /// again.
  Status forget(b2Vec2 low, b2Vec2 high);

  /// As text with a version. Empty unless it is complete.
  std::string save(Body body) const;
  /// It is refused with `otherSettings` or `otherLevel` if it no longer fits.
  Status load(Body body, std::string_view text);

  /// All that it has so far.
  std::vector<GraphPlace> places() const;
  /// The same.
  std::vector<GraphLink> links() const;

 private:
  friend struct detail::Navigator;

  std::unique_ptr<detail::Navigator> navigator_;
};

/// How a follower is getting on.
enum class Pursuit {
  following,     ///< It is on its way.
  arrived,       ///< It is at the goal, or under one that is in the air.
  noWay,         ///< No links lead there, so it goes to the nearest place that it can.
  goalOffGraph,  ///< The goal is in a wall, over a pit or outside the level. It goes to the nearest place
                 ///< too.
  undecided,     ///< It has no way yet, but the graph is not complete.
  lost,          ///< It stands on something that is not in the graph, and heads for the nearest place.
};

/// The answer of `Follower::steer`.
struct Guidance {
  /// `invalidArgument` for a goal that is NaN, and `otherSettings` for a graph that was made for those.
  Status status = Status::ok;
  Pursuit pursuit = Pursuit::following;  ///< If the status is `ok`.
  MotorInput input;                      ///< For this step.
};

namespace detail {

// Some buttons, held for some ticks.
struct Stroke {
  std::uint16_t ticks = 0;
  std::int8_t run = 0;
  std::int8_t climb = 0;
  // A bit for each `ability::Button`.
  std::uint16_t buttons = 0;
};

struct FollowerMemory {
  // The link that it is making, if there are any.
  BoundedList<Stroke, 24> strokes;
  LinkKind kind = LinkKind::walk;
  PlaceKind fromKind = PlaceKind::ground;
  Pursuit pursuit = Pursuit::following;
  int tick = 0;
  int earliestEnd = 0;
  bool hasLeft = false;
  // The link that it is heading for, and for how many ticks it has made no headway.
  std::uint32_t nextLink = ~std::uint32_t{0};
  int stalledTicks = 0;
  int hopTicks = 0;
};

}  // namespace detail

/// Turns a graph and a goal into buttons, for one character. It is a plain value: a copy is a snapshot.
class FOOTHOLD_API Follower {
 public:
  /// Call it before each step. It sets the character's stick and buttons. `time` is the clock of any
  /// `KnownPlatform`.
  Guidance steer(NavigationGraph& graph, Character& character, b2Vec2 goal, double time = 0);
  /// The same for a lone motor, whose body's origin is at `position`.
  [[nodiscard]] Guidance steer(NavigationGraph& graph, const Motor& motor, const Controller2D& controller,
                               b2Vec2 position, b2Vec2 goal, double time = 0);

 private:
  detail::FollowerMemory memory_;
};

}  // namespace foothold

#pragma pop_macro("Status")
