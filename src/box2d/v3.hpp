// The access layer on Box2D 3. Include access.hpp instead, which explains the calls.
#pragma once

#include <vector>

#include <optional>
#include <type_traits>

#include "box2d/types.hpp"
#include "box2d/v3_changes.hpp"

namespace foothold::detail::box2d {

using World = b2WorldId;

// Query filters work both ways and know no groups, so the filtering is left to the caller.
inline constexpr b2QueryFilter everything{~std::uint64_t{0}, ~std::uint64_t{0}};

inline constexpr bool reusesHandles = false;

inline std::uintptr_t keyOf(World world) { return std::uintptr_t{world.index1} << 16U | world.generation; }
inline std::uint64_t keyOf(Body body) { return b2StoreBodyId(body); }

inline bool exists(Body body) { return b2Body_IsValid(body); }
inline World worldOf(Body body) { return b2Body_GetWorld(body); }
// A locked world gives no list of events. A debug build of Box2D asserts instead, as it would in any query.
inline bool isLocked(World world) { return b2World_GetBodyEvents(world).moveEvents == nullptr; }
inline bool canQuery(World world) { return !isLocked(world); }
inline Vec gravityOf(World world) { return widen(b2World_GetGravity(world)); }
inline double unitsPerMetre() { return b2GetLengthUnitsPerMeter(); }
// Box2D asserts on a shape that is made or changed beyond 100 km.
inline double furthestShape() { return 9e4 * unitsPerMetre(); }
inline StepLimits stepLimits(World world, double dt) {
  return {b2World_GetMaximumLinearSpeed(world) * dt, pi / 4};
}

inline BodyType typeOf(Body body) { return static_cast<BodyType>(b2Body_GetType(body)); }
inline bool isEnabled(Body body) { return b2Body_IsEnabled(body); }
inline Vec positionOf(Body body) { return widen(b2Body_GetPosition(body)); }
inline Pose poseOf(Body body) {
  const b2Transform transform = b2Body_GetTransform(body);
  return {widen(transform.p), {transform.q.c, transform.q.s}};
}
inline float angleOf(Body body) { return static_cast<float>(poseOf(body).rotation.angle()); }
inline float massOf(Body body) { return b2Body_GetMass(body); }
inline double inertiaOf(Body body) { return b2Body_GetRotationalInertia(body); }
inline bool hasJoints(Body body) { return b2Body_GetJointCount(body) > 0; }
// More shapes, joints and contacts than these on one body are not read.
inline constexpr int mostAttached = 64;
inline constexpr int mostTouching = 32;

inline bool jointForbidsContact(Body character, Body other) {
  std::array<b2JointId, mostAttached> joints;
  const int count = b2Body_GetJoints(character, joints.data(), mostAttached);
  return std::any_of(joints.begin(), joints.begin() + count, [&](b2JointId joint) {
    return (same(b2Joint_GetBodyA(joint), other) || same(b2Joint_GetBodyB(joint), other)) &&
           !b2Joint_GetCollideConnected(joint);
  });
}

inline double massOverPulleys(Body /*body*/) { return 0; }  // It has none.

inline Velocity velocityOf(Body body) {
  return withinLocks(body, {widen(b2Body_GetLinearVelocity(body)), b2Body_GetAngularVelocity(body)});
}
inline float linearDampingOf(Body body) { return b2Body_GetLinearDamping(body); }

inline bool isCharacter(Body body) { return isMark(linearDampingOf(body)); }

inline double meanDecay(double dampingTimesDt, int subSteps) {
  if (dampingTimesDt == 0) return 1;
  double share = 1;
  double sum = 0;
  for (int i = 0; i < subSteps; ++i) {
    share /= 1 + dampingTimesDt / subSteps;
    sum += share;
  }
  return sum / subSteps;
}
inline Velocity dampedVelocityOf(Body body, double dt, int subSteps) {
  const Velocity velocity = velocityOf(body);
  return {velocity.linear * meanDecay(linearDampingOf(body) * dt, subSteps),
          velocity.angular * meanDecay(b2Body_GetAngularDamping(body) * dt, subSteps)};
}
inline double turnInStep(double angularVelocityTimesDt, int subSteps) {
  return subSteps * detail::angleOf({1, angularVelocityTimesDt / subSteps});
}
inline double rateForTurn(double angle, int subSteps) {
  // Past an eighth of a turn in each sub-step it is over the speed limit anyway.
  return subSteps * tangentAt(std::clamp(angle / subSteps, -pi / 4, pi / 4));
}

inline void setPosition(Body body, b2Vec2 position) {
  b2Body_SetTransform(body, position, b2Body_GetRotation(body));
}
inline void setLinearVelocity(Body body, b2Vec2 velocity) {
  allowSliding(body, velocity);
  b2Body_SetLinearVelocity(body, velocity);
}
inline void setAngularVelocity(Body body, float velocity) { b2Body_SetAngularVelocity(body, velocity); }
inline void setLinearDamping(Body body, float damping) { b2Body_SetLinearDamping(body, damping); }
inline void setAngularDamping(Body body, float damping) { b2Body_SetAngularDamping(body, damping); }
inline void wake(Body body) { b2Body_SetAwake(body, true); }
inline void applyImpulse(Body body, b2Vec2 impulse) {
  b2Body_ApplyLinearImpulseToCenter(body, impulse, true);
}
inline void applyForce(Body body, b2Vec2 force, b2Vec2 point, Waking waking) {
  b2Body_ApplyForce(body, force, point, waking == Waking::wakes);
}

// Gravity and contacts move a kinematic body that has been given a mass.
inline void clearMass(Body body) {
  if (massOf(body) != 0) b2Body_ApplyMassFromShapes(body);
}

inline bool exists(Shape shape) { return b2Shape_IsValid(shape); }
inline Body bodyOf(Shape shape) { return b2Shape_GetBody(shape); }
inline bool isSensor(Shape shape) { return b2Shape_IsSensor(shape); }
inline bool precedes(Shape a, Shape b) { return a.index1 < b.index1; }
inline Filter filterOf(Shape shape) {
  const b2Filter filter = b2Shape_GetFilter(shape);
  return {filter.categoryBits, filter.maskBits, filter.groupIndex};
}
inline void setFilter(Shape shape, const Filter& filter) {
  b2Shape_SetFilter(shape, {filter.category, filter.mask, filter.group});
}
inline bool canHold(const Filter& /*filter*/) { return true; }

// The world's custom filter cannot be read.
inline bool hasContactFilter(World /*world*/) { return false; }
inline std::optional<bool> contactFilterVerdict(Shape /*own*/, Shape /*other*/) { return std::nullopt; }

// Box2D 3.1.0 has no call that reads it, and its headers state no version. Lookup by argument tells.
template <class Id>
auto tangentSpeedIfReadable(Id shape, int /*preferred*/)
    -> decltype(b2Shape_GetSurfaceMaterial(shape).tangentSpeed) {
  return b2Shape_GetSurfaceMaterial(shape).tangentSpeed;
}
template <class Id>
float tangentSpeedIfReadable(Id /*shape*/, long /*otherwise*/) {
  return 0;
}
inline float tangentSpeedOf(Shape shape) { return tangentSpeedIfReadable(shape, 0); }

template <class Visit>
void forEachTouching(Body body, Visit&& visit) {
  std::array<b2ContactData, mostTouching> contacts;
  const int count = b2Body_GetContactData(body, contacts.data(), mostTouching);
  std::for_each(contacts.begin(), contacts.begin() + count, [&](const b2ContactData& contact) {
    const Body first = bodyOf(contact.shapeIdA);
    const Vec point = pointOf(contact.manifold, first);
    const Vec normal = widen(contact.manifold.normal);
    visit(same(first, body) ? Touching{bodyOf(contact.shapeIdB), point, normal}
                            : Touching{first, point, -normal});
  });
}

inline Bounds boundsOf(Shape shape) { return toBounds(b2Shape_GetAABB(shape)); }

template <class Visit>
void forEachSolidShape(Body body, Visit&& visit) {
  std::array<Shape, mostAttached> shapes;
  const int count = b2Body_GetShapes(body, shapes.data(), mostAttached);
  std::for_each(shapes.begin(), shapes.begin() + count, [&](Shape shape) {
    if (!isSensor(shape)) visit(shape);
  });
}

inline bool hasPart(Body /*body*/, Part part) { return exists(part.shape); }

inline double widestContactDistance() { return 0.02 * unitsPerMetre(); }
inline double contactDistance(Shape /*other*/) { return widestContactDistance(); }
inline constexpr bool sweepsKinematicShapes = false;
inline double restingGap() { return 0; }

template <class Visit>
void withOutline(Part part, Visit&& visit) {
  const auto visitSegment = [&](b2Vec2 from, b2Vec2 to, float radius, bool oneSided) {
    const std::array<b2Vec2, 2> ends{from, to};
    visit(Outline{ends.data(), nullptr, 2, radius, oneSided});
  };
  const b2ShapeType type = b2Shape_GetType(part.shape);
  if (type == b2_polygonShape) {
    const b2Polygon polygon = b2Shape_GetPolygon(part.shape);
    visit(Outline{polygon.vertices, polygon.normals, static_cast<std::size_t>(polygon.count), polygon.radius,
                  false});
  } else if (type == b2_circleShape) {
    const b2Circle circle = b2Shape_GetCircle(part.shape);
    visit(Outline{&circle.center, nullptr, 1, circle.radius, false});
  } else if (type == b2_capsuleShape) {
    const b2Capsule capsule = b2Shape_GetCapsule(part.shape);
    visitSegment(capsule.center1, capsule.center2, capsule.radius, false);
  } else if (type == b2_segmentShape) {
    const b2Segment segment = b2Shape_GetSegment(part.shape);
    visitSegment(segment.point1, segment.point2, 0, false);
  } else {
    const b2Segment segment = b2Shape_GetChainSegment(part.shape).segment;
    visitSegment(segment.point1, segment.point2, 0, true);
  }
}

// Each body type has a tree of its own. When `visit` returns false, Box2D 3.1 skips the rest of that tree.
template <class Visit>
b2TreeStats forEachShape(World world, const Bounds& region, b2QueryFilter filter, Visit visit) {
  const auto callback = [](b2ShapeId shape, void* context) { return (*static_cast<Visit*>(context))(shape); };
  return overlapAabb(world, toAabb(region), filter, callback, &visit);
}

// Keeps a query finite for any dt and speed limit.
inline constexpr double furthestLook = 1e9;

// Box2D's header says that false ends the whole query, so a later version may. This checks that every tree is
// still heard from. A query that matches nothing visits the root of each tree, which counts them.
inline bool falseSkipsOneTreeOnly(World world) {
  const Bounds everywhere = Bounds::around({0, 0}, {furthestLook, furthestLook});
  int treesHeard = 0;
  const auto hear = [&](Shape /*shape*/) {
    ++treesHeard;
    return false;
  };
  forEachShape(world, everywhere, everything, hear);
  return treesHeard == forEachShape(world, everywhere, {0, 0}, hear).nodeVisits;
}

// The region is wide, so it pays to skip the trees of the bodies that are not wanted. `visit` may end the
// search of the dynamic bodies by returning false.
template <class Visit>
void forEachComingShape(World world, const Bounds& region, LookAhead ahead, Visit visit) {
  bool hasSkipped = false;
  bool wentOn = false;
  const auto search = [&](bool skips) {
    forEachShape(world, region, everything, [&](Shape shape) {
      const Body body = bodyOf(shape);
      const BodyType type = typeOf(body);
      wentOn = hasSkipped;
      hasSkipped = hasSkipped || !ahead.covers(type);
      return ahead.covers(type) ? visit(shape, body, type) : !skips;
    });
  };
  search(true);
  if (hasSkipped && !wentOn && !falseSkipsOneTreeOnly(world)) search(false);
}

inline bool othersMayMove(World world, Body self) {
  const int awake = b2World_GetAwakeBodyCount(world);
  return awake > 1 || (awake == 1 && (B2_IS_NULL(self) || !b2Body_IsAwake(self)));
}

// A body may come from metres away in one step, and a heap of crates would fill so wide a query. Past this
// many dynamic shapes, the look for them goes only as far as Box2D 2.4 lets a body move.
inline constexpr int mostDynamicInWideLook = 64;
inline constexpr double narrowLookInMetres = 2;

template <class Visit>
void forEachPart(World world, Body self, const Bounds& region, LookAhead ahead, Visit&& visit) {
  const double dt = ahead.dt;
  const bool looksAhead = dt > 0 && othersMayMove(world, self);
  const auto isHere = [&](Shape shape) { return boundsOf(shape).overlaps(region); };
  const auto sweep = [&](Shape shape, Body body) {
    return sweepOf(b2Shape_GetAABB(shape), velocityOf(body), dt, [&] { return centreOfMass(body); });
  };
  forEachShape(world, region, everything, [&](Shape shape) {
    const Body body = bodyOf(shape);
    const bool isForeseen = looksAhead && ahead.covers(typeOf(body));
    if (!same(body, self) && (!isForeseen || isHere(shape)))
      visit(Part{shape, 0}, body, [&] { return isForeseen ? sweep(shape, body) : boundsOf(shape); });
    return true;
  });
  if (!looksAhead) return;
  const auto search = [&](double reach, int dynamicBudget) {
    forEachComingShape(world, region.grown(reach), ahead, [&](Shape shape, Body body, BodyType type) {
      if (same(body, self) || isHere(shape)) return true;
      const Bounds swept = sweep(shape, body);
      if (swept.overlaps(region)) visit(Part{shape, 0}, body, [&] { return swept; });
      return type != BodyType::dynamic || --dynamicBudget > 0;
    });
    return dynamicBudget > 0;
  };
  const double furthest = std::min(stepLimits(world, dt).distance, furthestLook);
  if (!search(furthest, mostDynamicInWideLook))
    search(std::min(furthest, narrowLookInMetres * unitsPerMetre()), std::numeric_limits<int>::max());
}

inline bool survives(World /*world*/, Shape shape, Body /*body*/, Vec /*lastPlace*/) { return exists(shape); }

template <class Visit>
void castRay(World world, b2Vec2 from, b2Vec2 to, Visit&& visit) {
  const auto callback = [](b2ShapeId shape, b2Vec2 /*point*/, b2Vec2 /*normal*/, float /*fraction*/,
                           void* context) {
    auto& target = *static_cast<std::remove_reference_t<Visit>*>(context);
    return target(shape) ? -1.0f : 0.0f;
  };
  b2World_CastRay(world, from, to - from, everything, callback, &visit);
}

inline bool hasArea(Shape shape) {
  const b2ShapeType type = b2Shape_GetType(shape);
  return type != b2_segmentShape && type != b2_chainSegmentShape;
}

inline bool isFitted(Shape shape) {
  if (b2Shape_GetType(shape) != b2_polygonShape) return false;
  const b2Polygon polygon = b2Shape_GetPolygon(shape);
  return polygon.count == 4 && bitsOf(polygon.vertices[spareVertex].x) == bitsOf(fittedMark);
}

inline constexpr bool reshapingEndsContacts = true;

// Box2D's own hull builder would weld the corners of a small box.
inline b2Polygon polygonOf(const Quad& corners) {
  b2Polygon polygon{};
  polygon.count = static_cast<int>(corners.size());
  fillPolygon(corners, polygon.vertices, polygon.normals, polygon.centroid);
  polygon.vertices[spareVertex].x = fittedMark;
  return polygon;
}

inline Shape reshape(Shape shape, const Quad& corners) {
  const b2Polygon polygon = polygonOf(corners);
  b2Shape_SetPolygon(shape, &polygon);
  return shape;
}

inline Shape addQuad(Body body, const Quad& corners, const Filter& filter, Solidity solidity) {
  const b2Polygon polygon = polygonOf(corners);
  b2ShapeDef shape = b2DefaultShapeDef();
  shape.isSensor = solidity == Solidity::sensor;
  shape.enableSensorEvents = solidity == Solidity::solid;
  shape.filter = {filter.category, filter.mask, filter.group};
  return b2CreatePolygonShape(body, &shape, &polygon);
}

// An id knows when its object is gone, so nothing needs a stamp.
inline Stamp stampOf(Shape /*shape*/) { return 0; }
inline void stamp(Shape /*shape*/, Stamp /*serial*/) {}
inline Shape stampedShapeOf(Body /*body*/, Shape lastKnown, Stamp /*serial*/) {
  return exists(lastKnown) ? lastKnown : Shape{};
}
inline bool isKnownToExist(Body body) { return exists(body); }
/// Just what Box2D keeps of a body's place.
using ExactPose = b2Transform;

inline ExactPose exactPoseOf(Body body) { return b2Body_GetTransform(body); }
inline void setExactPose(Body body, const ExactPose& pose) { b2Body_SetTransform(body, pose.p, pose.q); }
inline void setPose(Body body, b2Vec2 position, float angle) {
  const Rotation rotation = Rotation::by(angle);
  b2Body_SetTransform(body, position,
                      {static_cast<float>(rotation.cosine), static_cast<float>(rotation.sine)});
}

template <class Visit>
void forEachPartOf(Body body, Visit visit) {
  std::vector<Shape> shapes(static_cast<std::size_t>(b2Body_GetShapeCount(body)));
  b2Body_GetShapes(body, shapes.data(), static_cast<int>(shapes.size()));
  for (const Shape shape : shapes) visit(Part{shape, 0});
}

inline bool mayExist(World world) { return b2World_IsValid(world); }
template <class Visit>
void forEachBodyNotKnownToExist(World /*world*/, Visit&& /*visit*/) {}
inline bool stillExists(World world, Body body, Vec /*expectedAt*/) {
  return b2World_IsValid(world) && exists(body);
}

}  // namespace foothold::detail::box2d
