// The access layer on Box2D 2.4. Include access.hpp instead, which explains the calls.
#pragma once

#include <functional>
#include <optional>

#include "box2d/types.hpp"

namespace foothold::detail::box2d {

using World = b2World*;

/// Whether the handle of a destroyed body or shape can come to name a new one.
inline constexpr bool reusesHandles = true;

inline std::uintptr_t keyOf(World world) { return reinterpret_cast<std::uintptr_t>(world); }
inline std::uint64_t keyOf(Body body) { return reinterpret_cast<std::uintptr_t>(body); }

inline bool exists(Body body) { return body != nullptr; }
inline World worldOf(Body body) { return body->GetWorld(); }
inline bool isLocked(World world) { return world->IsLocked(); }
inline bool canQuery(World /*world*/) { return true; }
inline Vec gravityOf(World world) { return widen(world->GetGravity()); }
inline double unitsPerMetre() { return b2_lengthUnitsPerMeter; }
inline double furthestShape() { return furthestCoordinate; }
inline StepLimits stepLimits(World /*world*/, double /*dt*/) { return {b2_maxTranslation, b2_maxRotation}; }

inline BodyType typeOf(Body body) { return static_cast<BodyType>(body->GetType()); }
inline bool isEnabled(Body body) { return body->IsEnabled(); }
inline Vec positionOf(Body body) { return widen(body->GetPosition()); }
inline Pose poseOf(Body body) {
  const b2Transform& transform = body->GetTransform();
  return {widen(transform.p), {transform.q.c, transform.q.s}};
}
inline float angleOf(Body body) { return body->GetAngle(); }
inline Vec centreOfMass(Body body) { return widen(body->GetWorldCenter()); }
inline float massOf(Body body) { return body->GetMass(); }
inline double inertiaOf(Body body) {
  // Box2D gives it about the body's origin, and not about its centre of mass.
  return body->GetInertia() - massOf(body) * body->GetLocalCenter().LengthSquared();
}
inline bool hasJoints(Body body) { return body->GetJointList() != nullptr; }
inline bool jointForbidsContact(Body character, Body other) {
  for (const b2JointEdge* edge = character->GetJointList(); edge != nullptr; edge = edge->next) {
    if (edge->other == other && !edge->joint->GetCollideConnected()) return true;
  }
  return false;
}

inline double massOverPulleys(Body body) {
  double mass = 0;
  for (const b2JointEdge* edge = body->GetJointList(); edge != nullptr; edge = edge->next) {
    if (edge->joint->GetType() == e_pulleyJoint) mass += massOf(edge->other);
  }
  return mass;
}

inline Velocity velocityOf(Body body) {
  if (!body->IsAwake())
    return {{0, 0}, 0};  // A body that was created asleep keeps a velocity that it does not use.
  return {widen(body->GetLinearVelocity()), body->GetAngularVelocity()};
}
inline Velocity dampedVelocityOf(Body body, double /*dt*/, int /*subSteps*/) { return velocityOf(body); }
inline double turnInStep(double angularVelocityTimesDt, int /*subSteps*/) { return angularVelocityTimesDt; }
inline double rateForTurn(double angle, int /*subSteps*/) { return angle; }
inline float linearDampingOf(Body body) { return body->GetLinearDamping(); }

inline bool isCharacter(Body body) { return isMark(linearDampingOf(body)); }

inline void setPosition(Body body, b2Vec2 position) { body->SetTransform(position, body->GetAngle()); }
inline void setLinearVelocity(Body body, b2Vec2 velocity) { body->SetLinearVelocity(velocity); }
inline void setAngularVelocity(Body body, float velocity) { body->SetAngularVelocity(velocity); }
inline void allowTurning(Body /*body*/) {}  // A kinematic body turns even with a fixed rotation.
inline void setLinearDamping(Body body, float damping) { body->SetLinearDamping(damping); }
inline void setAngularDamping(Body body, float damping) { body->SetAngularDamping(damping); }
inline void clearMass(Body /*body*/) {}  // A kinematic body cannot be given one.
inline void wake(Body body) { body->SetAwake(true); }
inline void applyImpulse(Body body, b2Vec2 impulse) { body->ApplyLinearImpulseToCenter(impulse, true); }
inline void applyForce(Body body, b2Vec2 force, b2Vec2 point, Waking waking) {
  body->ApplyForce(force, point, waking == Waking::wakes);
}

inline bool exists(Shape shape) { return shape != nullptr; }
inline Body bodyOf(Shape shape) { return shape->GetBody(); }
inline bool isSensor(Shape shape) { return shape->IsSensor(); }
inline bool precedes(Shape a, Shape b) { return std::less<>{}(a, b); }
inline Filter filterOf(Shape shape) {
  const b2Filter& filter = shape->GetFilterData();
  // A mask of all 16 bits means "everything", also to a character whose category is a higher bit.
  const std::uint64_t mask = filter.maskBits == 0xFFFF ? ~std::uint64_t{0} : filter.maskBits;
  return {filter.categoryBits, mask, filter.groupIndex};
}

inline bool canHold(const Filter& filter) {
  return (filter.category <= 0xFFFF || filter.category == ~std::uint64_t{0}) &&
         filter.group == static_cast<int16>(filter.group);
}

// Box2D's own filter is told from a game's by its table of virtual functions, since a game may have no RTTI.
inline bool hasContactFilter(World world) {
  const auto tableOf = [](const void* filter) {
    std::uintptr_t table = 0;
    std::memcpy(&table, filter, sizeof table);
    return table;
  };
  const b2ContactFilter plain;
  const b2ContactFilter* const filter = world->GetContactManager().m_contactFilter;
  return filter != nullptr && tableOf(filter) != tableOf(&plain);
}

inline std::optional<bool> contactFilterVerdict(Shape own, Shape other) {
  b2ContactFilter& filter = *worldOf(bodyOf(own))->GetContactManager().m_contactFilter;
  const bool verdict = filter.ShouldCollide(own, other);
  return verdict != filter.b2ContactFilter::ShouldCollide(own, other) ? std::optional{verdict} : std::nullopt;
}

inline float tangentSpeedOf(Shape /*shape*/) { return 0; }  // It is set on each contact, in `PreSolve`.

inline b2Filter toB2Filter(const Filter& filter) {
  b2Filter narrowed;
  narrowed.categoryBits = static_cast<uint16>(filter.category);
  narrowed.maskBits = static_cast<uint16>(filter.mask);
  narrowed.groupIndex = static_cast<int16>(filter.group);
  return narrowed;
}
inline void setFilter(Shape shape, const Filter& filter) {
  const b2Filter next = toB2Filter(filter);
  const b2Filter& last = shape->GetFilterData();
  if (next.categoryBits != last.categoryBits || next.maskBits != last.maskBits ||
      next.groupIndex != last.groupIndex)
    shape->SetFilterData(next);
}

template <class Visit>
void forEachTouching(Body body, Visit&& visit) {
  for (b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next) {
    if (edge->contact->GetManifold()->pointCount == 0 || !edge->contact->IsEnabled()) continue;
    b2WorldManifold manifold;
    edge->contact->GetWorldManifold(&manifold);
    const Vec normal = widen(manifold.normal);
    visit(Touching{edge->other, widen(manifold.points[0]),
                   edge->contact->GetFixtureA()->GetBody() == body ? normal : -normal});
  }
}

inline Bounds boundsOf(Shape shape) {
  b2AABB aabb;
  shape->GetShape()->ComputeAABB(&aabb, shape->GetBody()->GetTransform(), 0);
  return toBounds(aabb);
}

template <class Visit>
void forEachSolidShape(Body body, Visit&& visit) {
  for (Shape fixture = body->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
    if (!fixture->IsSensor()) visit(fixture);
  }
}

inline bool hasPart(Body body, Part part) {
  Shape fixture = body->GetFixtureList();
  while (fixture != nullptr && fixture != part.shape) fixture = fixture->GetNext();
  return fixture != nullptr && part.child < fixture->GetShape()->GetChildCount();
}

// Every shape but a circle has a thin radius that is only Box2D's own margin. A larger one is the game's.
inline float radiusOf(const b2Shape& shape) {
  return shape.m_type == b2Shape::e_circle || shape.m_radius > b2_polygonRadius ? shape.m_radius : 0;
}

inline double widestContactDistance() { return 2 * b2_polygonRadius; }
inline double contactDistance(Shape other) {
  return radiusOf(*other->GetShape()) > 0 ? b2_polygonRadius : widestContactDistance();
}

/// Whether Box2D stops a dynamic body where a kinematic shape runs into it during a step. Box2D 3 acts only
/// on those that touch at its start.
inline constexpr bool sweepsKinematicShapes = true;

inline double restingGap() { return 2 * b2_polygonRadius; }

template <class Visit>
void withOutline(Part part, Visit&& visit) {
  const b2Shape* shape = part.shape->GetShape();
  std::array<b2Vec2, 2> ends;
  Outline outline{ends.data(), nullptr, 2, 0, true};
  if (shape->m_type == b2Shape::e_polygon) {
    const auto* polygon = static_cast<const b2PolygonShape*>(shape);
    outline = {polygon->m_vertices, polygon->m_normals, static_cast<std::size_t>(polygon->m_count), 0, false};
  } else if (shape->m_type == b2Shape::e_circle) {
    outline = {&static_cast<const b2CircleShape*>(shape)->m_p, nullptr, 1, 0, false};
  } else if (shape->m_type == b2Shape::e_edge) {
    const auto* edge = static_cast<const b2EdgeShape*>(shape);
    ends = {edge->m_vertex1, edge->m_vertex2};
    outline.oneSided = edge->m_oneSided;
  } else {
    outline.vertices = static_cast<const b2ChainShape*>(shape)->m_vertices + part.child;
  }
  outline.radius = radiusOf(*shape);
  visit(outline);
}

// The world's own query does not say which segment of a chain it found; the broad phase does.
template <class Visit>
void forEachProxy(World world, const Bounds& region, Visit&& visit) {
  struct Callback {
    const b2BroadPhase& broadPhase;
    Visit& visit;
    bool QueryCallback(int32 id) {  // NOLINT(readability-identifier-naming): Box2D's name
      visit(*static_cast<const b2FixtureProxy*>(broadPhase.GetUserData(id)), broadPhase.GetFatAABB(id));
      return true;
    }
  } callback{world->GetContactManager().m_broadPhase, visit};
  callback.broadPhase.Query(&callback, toAabb(region));
}

// How far another body may come in a step. One tree holds every shape, so a wider query is dear,
// and among few bodies it is cheaper to ask each.
inline double furthestApproach(World world, Body self, LookAhead ahead) {
  const double dt = ahead.dt;
  constexpr int fewBodies = 32;
  if (dt == 0) return 0;
  if (world->GetBodyCount() > fewBodies) return b2_maxTranslation;
  double furthest = 0;
  for (Body body = world->GetBodyList(); body != nullptr; body = body->GetNext()) {
    if (body == self || !ahead.covers(typeOf(body))) continue;
    if (body->GetAngularVelocity() != 0) return b2_maxTranslation;
    furthest = std::max(furthest, largest(widen(body->GetLinearVelocity())) * dt);
  }
  return std::min<double>(furthest, b2_maxTranslation);
}

template <class Visit>
void forEachPart(World world, Body self, const Bounds& region, LookAhead ahead, Visit&& visit) {
  const b2AABB nearby = toAabb(region);
  const Bounds searched = region.grown(furthestApproach(world, self, ahead));
  forEachProxy(world, searched, [&](const b2FixtureProxy& proxy, const b2AABB& padded) {
    Body body = proxy.fixture->GetBody();
    const bool isForeseen = ahead.covers(typeOf(body));
    const auto sweep = [&] {
      return isForeseen ? sweepOf(padded, velocityOf(body), ahead.dt, [&] { return centreOfMass(body); })
                        : toBounds(padded);
    };
    if (body != self && (b2TestOverlap(padded, nearby) || (isForeseen && sweep().overlaps(region))))
      visit(Part{proxy.fixture, proxy.childIndex}, body, sweep);
  });
}

// A destroyed body or fixture dangles, so the only proof that one exists is to come across it again. The
// broad phase finds it quickly where it is expected. Only one that is gone, disabled or far off costs a walk.
inline bool stillExists(World world, Body body, Vec expectedAt) {
  bool found = false;
  forEachProxy(world, Bounds{expectedAt, expectedAt}.grown(b2_maxTranslation),
               [&](const b2FixtureProxy& proxy, const b2AABB& /*padded*/) {
                 found = found || proxy.fixture->GetBody() == body;
               });
  for (Body each = world->GetBodyList(); each != nullptr && !found; each = each->GetNext())
    found = each == body;
  return found;
}

inline bool survives(World world, Shape shape, Body body, Vec lastPlace) {
  bool found = false;
  forEachProxy(world, Bounds{lastPlace, lastPlace}.grown(b2_maxTranslation),
               [&](const b2FixtureProxy& proxy, const b2AABB& /*padded*/) {
                 found = found || proxy.fixture == shape;
               });
  if (found || !stillExists(world, body, lastPlace)) return found;
  for (Shape each = body->GetFixtureList(); each != nullptr && !found; each = each->GetNext())
    found = each == shape;
  return found;
}

template <class Visit>
void castRay(World world, b2Vec2 from, b2Vec2 to, Visit&& visit) {
  struct Callback final : b2RayCastCallback {
    Visit& visit;
    explicit Callback(Visit& target) : visit(target) {}
    float ReportFixture(b2Fixture* fixture, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
                        float /*fraction*/) override {
      return visit(fixture) ? -1 : 0;
    }
  } callback{visit};
  if ((to - from).LengthSquared() > 0) world->RayCast(&callback, from, to);
}

inline bool isPolygon(Shape shape) { return shape->GetType() == b2Shape::e_polygon; }
inline bool hasArea(Shape shape) { return isPolygon(shape) || shape->GetType() == b2Shape::e_circle; }

inline bool isFitted(Shape shape) {
  if (!isPolygon(shape)) return false;
  const auto* polygon = static_cast<const b2PolygonShape*>(shape->GetShape());
  return polygon->m_count == 4 && bitsOf(polygon->m_vertices[spareVertex].x) == bitsOf(fittedMark);
}

/// Whether `reshape` makes Box2D end the shape's contacts, and begin them again.
inline constexpr bool reshapingEndsContacts = false;

// Box2D's own hull builder would weld the corners of a small box.
inline void setQuad(b2PolygonShape& polygon, const Quad& corners) {
  polygon.m_count = static_cast<int32>(corners.size());
  fillPolygon(corners, polygon.m_vertices, polygon.m_normals, polygon.m_centroid);
}

inline b2PolygonShape fittedPolygon(const Quad& corners) {
  b2PolygonShape polygon;
  std::fill(std::begin(polygon.m_vertices), std::end(polygon.m_vertices), b2Vec2{0, 0});
  setQuad(polygon, corners);
  polygon.m_vertices[spareVertex].x = fittedMark;
  return polygon;
}

// A fixture cannot change its type. Its replacement is given the address that has just been freed, so the
// game's pointer stays good.
inline Shape replaceShape(Shape old, const b2PolygonShape& polygon) {
  b2FixtureDef fixture;
  fixture.shape = &polygon;
  fixture.userData = old->GetUserData();
  fixture.friction = old->GetFriction();
  fixture.restitution = old->GetRestitution();
  fixture.restitutionThreshold = old->GetRestitutionThreshold();
  fixture.density = old->GetDensity();
  fixture.filter = old->GetFilterData();
  Body body = old->GetBody();
  body->DestroyFixture(old);
  return body->CreateFixture(&fixture);
}

inline Shape reshape(Shape shape, const Quad& corners) {
  if (!isPolygon(shape)) return replaceShape(shape, fittedPolygon(corners));
  auto& polygon = *static_cast<b2PolygonShape*>(shape->GetShape());
  if (!isFitted(shape)) polygon = fittedPolygon(corners);
  setQuad(polygon, corners);
  setPosition(shape->GetBody(), shape->GetBody()->GetPosition());  // This brings the broad phase up to date.
  return shape;
}

inline Shape addQuad(Body body, const Quad& corners, const Filter& filter, Solidity solidity) {
  const b2PolygonShape polygon = fittedPolygon(corners);
  b2FixtureDef fixture;
  fixture.shape = &polygon;
  fixture.isSensor = solidity == Solidity::sensor;
  fixture.filter = toB2Filter(filter);
  return body->CreateFixture(&fixture);
}

inline Stamp stampOf(Shape shape) {
  if (!isFitted(shape)) return 0;
  return bitsOf(static_cast<const b2PolygonShape*>(shape->GetShape())->m_vertices[spareVertex].y);
}

inline void stamp(Shape shape, Stamp serial) {
  b2Vec2& spare = static_cast<b2PolygonShape*>(shape->GetShape())->m_vertices[spareVertex];
  std::memcpy(&spare.y, &serial, sizeof spare.y);
}

inline Shape stampedShapeOf(Body body, Shape /*lastKnown*/, Stamp serial) {
  Shape fixture = body->GetFixtureList();
  while (fixture != nullptr && stampOf(fixture) != serial) fixture = fixture->GetNext();
  return fixture;
}

inline bool isKnownToExist(Body /*body*/) { return false; }
/// Just what Box2D keeps of a body's place.
struct ExactPose {
  b2Vec2 position;
  float angle;
};

inline ExactPose exactPoseOf(Body body) { return {body->GetPosition(), body->GetAngle()}; }
inline void setExactPose(Body body, const ExactPose& pose) { body->SetTransform(pose.position, pose.angle); }
inline void setPose(Body body, b2Vec2 position, float angle) { body->SetTransform(position, angle); }

template <class Visit>
void forEachPartOf(Body body, Visit visit) {
  for (Shape shape = body->GetFixtureList(); shape != nullptr; shape = shape->GetNext()) {
    for (int child = 0; child < shape->GetShape()->GetChildCount(); ++child) visit(Part{shape, child});
  }
}

inline bool mayExist(World /*world*/) { return true; }

template <class Visit>
void forEachBodyNotKnownToExist(World world, Visit&& visit) {
  for (Body body = world->GetBodyList(); body != nullptr; body = body->GetNext()) visit(body);
}

}  // namespace foothold::detail::box2d
