// The forces that a character puts on dynamic bodies.
#include <foothold/bodies.hpp>

#include "box2d/access.hpp"

namespace foothold {

using namespace detail;

namespace {

// At the centre of mass, or a tall character would topple every crate that it leans on.
void pushAlong(Body body, Vec direction, const Push& push, const Ground& ground, double dt) {
  const double lacking = dot(widen(push.velocity) - box2d::velocityOf(body).linear, direction);
  // On a train, it may walk into a body while going the other way in the world.
  const double standingStill = std::min(0.0, dot(widen(ground.velocity), direction));
  if (lacking <= 0 || dot(widen(push.velocity), direction) <= standingStill) return;
  const double force = std::min<double>(push.strength, box2d::massOf(body) * lacking / dt);
  box2d::applyForce(body, narrow(direction * force), narrow(box2d::centreOfMass(body)));
}

// Weight is a force with no mass behind it, so it could drive a light body far faster than anything falls.
double briskFall(Body body) {
  constexpr double secondsOfFall = 0.2;
  return lengthOf(box2d::gravityOf(box2d::worldOf(body))) * secondsOfFall;
}

bool isFallingAway(Body body, Vec weight) {
  const double gravity = lengthOf(box2d::gravityOf(box2d::worldOf(body)));
  return gravity > 0 && lengthOf(weight) > box2d::massOf(body) * gravity &&
         dot(box2d::velocityOf(body).linear, unit(weight)) > briskFall(body);
}

// Such a body has no rope to stretch and no other body to balance. Weight can only tip it over.
bool liesOnLevelAlone(Body body) {
  bool touchesLevel = false;
  bool touchesDynamic = false;
  box2d::forEachTouching(body, [&](Body other) {
    touchesDynamic |= box2d::typeOf(other) == box2d::BodyType::dynamic;
    touchesLevel |= box2d::typeOf(other) == box2d::BodyType::fixed || !box2d::isCharacter(other);
  });
  return touchesLevel && !touchesDynamic && !box2d::hasJoints(body);
}

// The force that would bring a point of a free body to a brisk fall in one step.
double forceToTip(Body body, Vec point, Vec down, double dt) {
  const double arm = dot(point - box2d::centreOfMass(body), tangentOf(down));
  const double inertia = box2d::inertiaOf(body);
  const double give = 1 / box2d::massOf(body) + (inertia > 0 ? arm * arm / inertia : 0);
  return std::max(0.0, briskFall(body) - dot(box2d::velocityAt(body, point), down)) / (give * dt);
}

void weighDown(const Ground& ground, Vec weight, double dt) {
  const Body body = ground.body;
  if (isFallingAway(body, weight)) return;
  // The feet are where the step will leave them. Weight ahead of a rolling ball would spin it ever faster.
  const Vec point = widen(ground.point) - box2d::velocityOf(body).linear * dt;
  if (!isZero(weight) && briskFall(body) > 0 && liesOnLevelAlone(body))
    weight = weight * std::min(1.0, forceToTip(body, point, unit(weight), dt) / lengthOf(weight));
  box2d::applyForce(body, narrow(weight), narrow(point));
}

}  // namespace

Status pushBodies(const MoveResult& result, const Push& push, float dt) {
  if (!isFiniteAndNotNegative(dt)) return Status::invalidTimeStep;
  if (!isFinite(push.velocity) || !isFinite(push.weight) || !isFiniteAndNotNegative(push.strength)) {
    return Status::invalidArgument;
  }
  if (dt == 0 || result.contacts.empty()) return Status::ok;
  const Shape any = result.contacts[0].shape;
  if (box2d::exists(any) && box2d::isLocked(box2d::worldOf(box2d::bodyOf(any)))) return Status::worldLocked;

  if (box2d::isDynamic(result.ground.shape)) weighDown(result.ground, widen(push.weight), dt);
  for (const Contact* contact = result.contacts.begin(); contact != result.contacts.end(); ++contact) {
    if (!box2d::isDynamic(contact->shape)) continue;
    const Body body = box2d::bodyOf(contact->shape);
    const bool isPushedAlready = std::any_of(result.contacts.begin(), contact, [&](const Contact& earlier) {
      return box2d::isDynamic(earlier.shape) && same(box2d::bodyOf(earlier.shape), body);
    });
    if (!isPushedAlready && !same(body, result.ground.body))
      pushAlong(body, -widen(contact->normal), push, result.ground, dt);
  }
  return Status::ok;
}

}  // namespace foothold
