// The access layer on Box2D 2.4. Include access.hpp instead, which explains the calls.
#pragma once

#include <functional>

#include "box2d/types.hpp"

namespace foothold::detail::box2d {

using World = b2World*;

inline bool exists(Body body) { return body != nullptr; }
inline World worldOf(Body body) { return body->GetWorld(); }
inline bool isLocked(World world) { return world->IsLocked(); }
inline Vec gravityOf(World world) { return widen(world->GetGravity()); }
inline double unitsPerMetre() { return b2_lengthUnitsPerMeter; }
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
inline void applyForce(Body body, b2Vec2 force, b2Vec2 point) { body->ApplyForce(force, point, true); }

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

template <class Visit>
void forEachTouching(Body body, Visit&& visit) {
  for (b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next) {
    if (edge->contact->GetManifold()->pointCount > 0) visit(edge->other);
  }
}

inline Vec placeOf(Shape shape) {
  b2AABB aabb;
  shape->GetShape()->ComputeAABB(&aabb, shape->GetBody()->GetTransform(), 0);
  return toBounds(aabb).centre();
}

inline Shape firstSolidShape(Body body) {
  Shape fixture = body->GetFixtureList();
  while (fixture != nullptr && fixture->IsSensor()) fixture = fixture->GetNext();
  return fixture;
}

inline bool hasSolidShape(Body body) { return firstSolidShape(body) != nullptr; }

// Every shape but a circle has a thin radius that is only Box2D's own margin. A larger one is the game's.
inline float radiusOf(const b2Shape& shape) {
  return shape.m_type == b2Shape::e_circle || shape.m_radius > b2_polygonRadius ? shape.m_radius : 0;
}

inline double solverMargin(Body character, Shape other) {
  if (!hasSolidShape(character)) return 0;
  return radiusOf(*other->GetShape()) > 0 ? b2_polygonRadius : 2 * b2_polygonRadius;
}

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
  const double widest = std::max<double>(b2_maxTranslation, ahead.characterReach);
  if (world->GetBodyCount() > fewBodies) return widest;
  double furthest = 0;
  for (Body body = world->GetBodyList(); body != nullptr; body = body->GetNext()) {
    if (body == self || !ahead.covers(typeOf(body))) continue;
    if (body->GetAngularVelocity() != 0 || isCharacter(body)) return widest;
    furthest = std::max(furthest, largest(widen(body->GetLinearVelocity())) * dt);
  }
  return std::min<double>(furthest, b2_maxTranslation);
}

template <class Visit>
Glimpse forEachPart(World world, Body self, const Bounds& region, LookAhead ahead, Visit&& visit) {
  const b2AABB nearby = toAabb(region);
  Glimpse glimpse{furthestApproach(world, self, ahead)};
  forEachProxy(world, region.grown(glimpse.distance), [&](const b2FixtureProxy& proxy, const b2AABB& padded) {
    Body body = proxy.fixture->GetBody();
    if (body == self) return;
    const bool isOther = isCharacter(body);
    if (isOther) glimpse.addCharacter(velocityOf(body).linear, ahead.dt);
    if (!isOther && typeOf(body) == BodyType::kinematic && !isSensor(proxy.fixture))
      glimpse.addPlatform(toBounds(proxy.aabb), velocityOf(body), centreOfMass(body), ahead.dt);
    if (b2TestOverlap(padded, nearby) ||
        (ahead.covers(typeOf(body)) && mayReach(padded, velocityOf(body), ahead.dt, region)) ||
        (isOther && toBounds(padded).overlaps(region.grown(ahead.characterReach)))) {
      visit(Part{proxy.fixture, proxy.childIndex}, body);
    }
  });
  return glimpse;
}

inline bool isOnDisabledBody(World world, Shape sensor) {
  for (Body body = world->GetBodyList(); body != nullptr; body = body->GetNext()) {
    if (body->IsEnabled()) continue;
    for (Shape fixture = body->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
      if (fixture == sensor) return true;
    }
  }
  return false;
}

// A destroyed fixture dangles, so the only proof that one exists is to come across it again.
inline bool survives(World world, Shape sensor, Vec lastPlace) {
  bool found = false;
  forEachProxy(world, Bounds{lastPlace, lastPlace}.grown(b2_maxTranslation),
               [&](const b2FixtureProxy& proxy, const b2AABB& /*padded*/) {
                 found = found || proxy.fixture == sensor;
               });
  return found || isOnDisabledBody(world, sensor);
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

// Box2D's own hull builder would weld the corners of a small box.
inline void setQuad(b2PolygonShape& polygon, const Quad& corners) {
  polygon.m_count = static_cast<int32>(corners.size());
  fillPolygon(corners, polygon.m_vertices, polygon.m_normals, polygon.m_centroid);
}

inline void reshape(Shape shape, const Quad& corners) {
  setQuad(*static_cast<b2PolygonShape*>(shape->GetShape()), corners);
  setPosition(shape->GetBody(), shape->GetBody()->GetPosition());  // This brings the broad phase up to date.
}

inline void addQuad(Body body, const Quad& corners, const Filter& filter) {
  b2PolygonShape polygon;
  setQuad(polygon, corners);
  b2FixtureDef fixture;
  fixture.shape = &polygon;
  fixture.filter.categoryBits = static_cast<uint16>(filter.category);
  fixture.filter.maskBits = static_cast<uint16>(filter.mask);
  fixture.filter.groupIndex = static_cast<int16>(filter.group);
  body->CreateFixture(&fixture);
}

}  // namespace foothold::detail::box2d
