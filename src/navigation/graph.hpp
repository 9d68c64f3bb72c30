// The graph's data. Positions are of the body's origin, in the character's own axes.
#pragma once

#include <foothold/navigation.hpp>
#include <unordered_map>

#include "geometry/bounds.hpp"
#include "motor/memory.hpp"

namespace foothold::detail {

using PlaceId = std::uint32_t;
using LinkId = std::uint32_t;
inline constexpr std::uint32_t noId = ~std::uint32_t{0};

/// What the settings mean for a graph.
struct Gait {
  Gait(const Motor& motor, const Controller2D& controller, float itsDt);

  int ticksIn(double seconds) const {
    return static_cast<int>(std::clamp(std::ceil(seconds / dt - 1e-3), 0.0, 60'000.0));
  }
  double speedOn(PlaceKind kind) const;
  /// How far from a link's start a character may be, and still make it.
  double leewayOn(PlaceKind kind) const;

  MotorConfig feel;
  Axes axes;
  double dt;
  /// The standing box's.
  Vec size;
  /// From the body's origin to the box's centre.
  Vec offset;
  double skin;
  double stepHeight;
  /// Of one step at a run.
  double stride;
  /// About the furthest that one link goes sideways.
  double longestJump;
};

/// Of the settings that a graph depends on. Crouching does not change it.
std::uint64_t hashOfSettings(const Motor& motor, const Controller2D& controller);

/// What a character in that state can stay on, if anything.
FOOTHOLD_API std::optional<PlaceKind> placeKindOf(const Motor& motor);

inline bool isUpright(PlaceKind kind) { return kind == PlaceKind::ladder || kind == PlaceKind::wall; }
/// How far along a place of that kind a position is.
inline double alongOf(PlaceKind kind, Vec position) { return isUpright(kind) ? position.y : position.x; }

struct NavPlace {
  /// How a piece of ground ends.
  enum class End : std::uint8_t {
    goesOn,
    wall,
    brink,  // Or a hazard, or a spring.
  };

  double low() const { return alongOf(kind, points.front()); }
  double high() const { return alongOf(kind, points.back()); }
  /// The nearest, if that is beyond an end.
  Vec at(double along) const;
  Bounds bounds() const;

  PlaceKind kind = PlaceKind::ground;
  /// In order along it.
  std::vector<Vec> points;
  /// Which side a wall or a ledge is on.
  double side = 0;
  std::array<End, 2> ends{End::wall, End::wall};
  /// The first of the pieces that one long stretch was cut into.
  PlaceId stretch = 0;
  /// All that the trials from it passed through.
  Bounds explored{};
  std::vector<LinkId> linksOut{};
  std::vector<LinkId> linksIn{};
};

struct Spot {
  PlaceId place = noId;
  Vec position{0, 0};

  explicit operator bool() const { return place != noId; }
};

struct NavLink {
  LinkKind kind = LinkKind::walk;
  Spot from;
  Spot to;
  double seconds = 0;
  /// The buttons, from rest at `from`. With none, the character just heads for `to`.
  std::vector<Stroke> strokes{};
  /// Being on a place does not end it before this tick.
  int earliestEnd = 0;
  /// If it is not 0, a character at a full run may take up the buttons from this tick, at that x.
  int joinTick = 0;
  double joinX = 0;
  /// A ride starts at `phase` by the platforms' clock, or a multiple of `period` later.
  double phase = 0;
  double period = 0;

  /// In seconds, with a price on each feat, so that a walk is taken where it will do.
  double cost() const;
};

MotorInput inputOf(const Stroke& stroke);
Stroke strokeOf(const MotorInput& input);

/// The stroke at a tick. The last goes on for ever.
template <class Strokes>
const Stroke& strokeAt(const Strokes& strokes, int tick) {
  std::size_t index = 0;
  while (index + 1 < strokes.size() && (tick -= strokes[index].ticks) >= 0) ++index;
  return strokes[index];
}

class FOOTHOLD_API Graph {
 public:
  explicit Graph(const Gait& itsGait) : gait(itsGait) {}

  PlaceId add(NavPlace place);
  LinkId add(NavLink link);
  /// Removes those places and all links to or from them, and the links from the `stale` ones. Returns each
  /// place's new id.
  std::vector<PlaceId> remove(const std::vector<bool>& gone, const std::vector<bool>& stale);

  /// The place that a character is on.
  Spot locate(PlaceKind kind, Vec position, double side = 0) const;
  /// The place that a point is on, or that something there would fall to.
  Spot placeUnder(Vec position) const;
  /// The nearest point of any place but a wall.
  Spot nearest(Vec position) const;
  Spot nearestOn(PlaceId place, Vec position) const;

  /// To go along a place, or infinity if that is up a wall.
  double secondsAlong(PlaceId place, Vec from, Vec to) const;

  /// Visits each place whose bounds may be in the region, perhaps more than once.
  template <class Visit>
  void forEachNear(const Bounds& region, Visit&& visit) const {
    const Bounds area{highest(region.low, bounds_.low), lowest(region.high, bounds_.high)};
    if (places.empty() || area.low.x > area.high.x || area.low.y > area.high.y) return;
    forEachCell(area, [&](std::uint64_t cell) {
      if (const auto found = cells_.find(cell); found != cells_.end()) {
        for (const PlaceId place : found->second) visit(place);
      }
    });
  }

  Gait gait;
  std::vector<NavPlace> places;
  std::vector<NavLink> links;
  /// It changes whenever they do.
  std::uint64_t revision = 0;

 private:
  template <class Visit>
  void forEachCell(const Bounds& area, Visit visit) const {
    const auto indexOf = [cell = 4 * largest(gait.size)](double at) {
      return static_cast<std::int64_t>(std::floor(at / cell));
    };
    for (std::int64_t x = indexOf(area.low.x); x <= indexOf(area.high.x); ++x) {
      for (std::int64_t y = indexOf(area.low.y); y <= indexOf(area.high.y); ++y)
        visit(static_cast<std::uint64_t>(x) << 32U | static_cast<std::uint32_t>(y));
    }
  }

  std::unordered_map<std::uint64_t, std::vector<PlaceId>> cells_;
  Bounds bounds_{{infinity, infinity}, {-infinity, -infinity}};
};

}  // namespace foothold::detail
