#include <foothold/one_way.hpp>

#include "collision/filter.hpp"

namespace foothold {

using namespace detail;

namespace {

// Two shapes that Box2D has found touching.
struct Meeting {
  Shape platform;
  Shape other;
  Vec point;
  /// Out of the platform.
  Vec normal;
  double depth;
  /// Whether the contact bore a load in the last step. Box2D 3 does not tell.
  std::optional<bool> wasHolding;

  Meeting reversed() const { return {other, platform, point, -normal, depth, wasHolding}; }
};

// Any deeper, the body has come from below or from the side. Box2D 3 lets one that lands sink in by a quarter
// of its size, and further into a platform that is not static.
double deepestHold(const Meeting& meeting, const Config& config) {
  if (meeting.wasHolding) return *meeting.wasHolding ? infinity : 2 * config.skinWidth;
  if (box2d::typeOf(box2d::bodyOf(meeting.platform)) != box2d::BodyType::fixed) return infinity;
  const Vec half = box2d::boundsOf(meeting.other).half();
  return std::min(half.x, half.y) / 2 + config.skinWidth;
}

// Nothing if the platform is not one-way to the other shape. A one-way crate still lies on the level.
std::optional<bool> holds(const Meeting& meeting, const Config& config, const MoveOptions& options) {
  const Body other = box2d::bodyOf(meeting.other);
  if (!box2d::isDynamic(meeting.other) && !box2d::isCharacter(other)) return std::nullopt;
  const bool isMasked = (box2d::filterOf(meeting.platform).category & config.oneWayMask) != 0;
  const Surface surface =
      classified(meeting.platform, {isMasked ? SurfaceKind::oneWay : SurfaceKind::solid}, options);
  if (surface.kind != SurfaceKind::oneWay || !isValid(surface)) return std::nullopt;
  const Vec facing = unit(widen(surface.facing.value_or(config.up)));
  if (dot(meeting.normal, facing) < directionAt(config.maxClimbAngle + angleAllowance).x) return false;
  if (meeting.depth > deepestHold(meeting, config)) return false;
  // Box2D would hurry a body out that is still on its way up. One that has sunk in on landing is not rising.
  const Vec velocity = box2d::velocityAt(other, meeting.point) -
                       box2d::velocityAt(box2d::bodyOf(meeting.platform), meeting.point);
  constexpr double leastRiseInSkinsPerSecond = 30;
  return meeting.depth <= config.skinWidth ||
         dot(velocity, meeting.normal) < leastRiseInSkinsPerSecond * config.skinWidth;
}

bool isKept(const Meeting& meeting, const Config& config, const MoveOptions& options) {
  if (!isFinite(config.up) || isZero(widen(config.up)) || !isFinite(config.maxClimbAngle)) return true;
  const std::optional<bool> first = holds(meeting, config, options);
  const std::optional<bool> second = holds(meeting.reversed(), config, options);
  return (!first && !second) || first.value_or(false) || second.value_or(false);
}

}  // namespace

#ifdef b2_polygonRadius
bool keepsContact(b2Contact* contact, const Config& config, const MoveOptions& options) {
  if (contact == nullptr || contact->GetManifold()->pointCount == 0) return true;
  b2WorldManifold manifold;
  contact->GetWorldManifold(&manifold);
  const int count = contact->GetManifold()->pointCount;
  const b2ManifoldPoint* const points = contact->GetManifold()->points;
  const float separation = std::min(manifold.separations[0], manifold.separations[count - 1]);
  return isKept(
      {contact->GetFixtureA(), contact->GetFixtureB(), widen(manifold.points[0]), widen(manifold.normal),
       -separation, points[0].normalImpulse + points[count - 1].normalImpulse > 0},
      config, options);
}
#else
bool keepsContact(Shape a, Shape b, const b2Manifold* manifold, const Config& config,
                  const MoveOptions& options) {
  if (!box2d::exists(a) || !box2d::exists(b) || manifold == nullptr || manifold->pointCount == 0) return true;
  const float separation =
      std::min(manifold->points[0].separation, manifold->points[manifold->pointCount - 1].separation);
  return isKept(
      {a, b, box2d::pointOf(*manifold, box2d::bodyOf(a)), widen(manifold->normal), -separation, std::nullopt},
      config, options);
}

bool keepsContact(Shape a, Shape b, b2Vec2 point, b2Vec2 normal, const Config& config,
                  const MoveOptions& options) {
  if (!box2d::exists(a) || !box2d::exists(b)) return true;
  return isKept({a, b, widen(point), widen(normal), 0, std::nullopt}, config, options);
}
#endif

}  // namespace foothold
