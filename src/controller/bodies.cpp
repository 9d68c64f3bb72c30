#include <foothold/bodies.hpp>
#include <foothold/config.hpp>

#include "collision/own_shape.hpp"
#include "controller/call.hpp"
#include "geometry/tolerances.hpp"

namespace foothold {

using namespace detail;

namespace {

Status checkMovable(Body body, float dt) {
  if (!box2d::exists(body)) return Status::missingBody;
  if (!isFiniteAndNotNegative(dt)) return Status::invalidTimeStep;
  if (box2d::typeOf(body) != box2d::BodyType::kinematic) return Status::notKinematic;
  return box2d::isLocked(box2d::worldOf(body)) ? Status::worldLocked : Status::ok;
}

// As much of a displacement as velocity can cover in one step. That velocity's square must fit in a float.
Vec reachableInStep(Body body, Vec displacement, double dt) {
  if (dt == 0 || !box2d::isEnabled(body)) return {0, 0};
  const double stepLimit = box2d::stepLimits(box2d::worldOf(body), dt).distance * speedLimitShare;
  const double limit = std::min(stepLimit, furthestCoordinate * dt);
  const double length = lengthOf(displacement);
  return length > limit ? displacement * (limit / length) : displacement;
}

b2Vec2 velocityFor(Vec displacement, double dt) { return narrow(dt > 0 ? displacement / dt : Vec{0, 0}); }

bool isDynamic(Shape shape) {
  return box2d::exists(shape) && box2d::typeOf(box2d::bodyOf(shape)) == box2d::BodyType::dynamic;
}

// At the centre of mass, or a tall character would topple every crate that it leans on.
void pushAlong(Body body, Vec direction, const Push& push, const Ground& ground, double dt) {
  const double lacking = dot(widen(push.velocity) - box2d::velocityOf(body).linear, direction);
  // On a train, it may walk into a body while going the other way in the world.
  const double standingStill = std::min(0.0, dot(widen(ground.velocity), direction));
  if (lacking <= 0 || dot(widen(push.velocity), direction) <= standingStill) return;
  const double force = std::min<double>(push.strength, box2d::massOf(body) * lacking / dt);
  box2d::applyForce(body, narrow(direction * force), narrow(box2d::centreOfMass(body)));
}

// A character that is heavier than the body under it would ride it down ever faster than anything can fall.
bool isFallingAway(Body body, Vec weight) {
  constexpr double secondsOfFall = 0.2;
  const double gravity = lengthOf(box2d::gravityOf(box2d::worldOf(body)));
  return gravity > 0 && lengthOf(weight) > box2d::massOf(body) * gravity &&
         dot(box2d::velocityOf(body).linear, unit(weight)) > gravity * secondsOfFall;
}

// The feet are where the step will leave them. Weight ahead of a rolling ball would spin it ever faster.
void weighDown(const Ground& ground, b2Vec2 weight, double dt) {
  if (isFallingAway(ground.body, widen(weight))) return;
  const Vec beforeStep = widen(ground.point) - box2d::velocityOf(ground.body).linear * dt;
  box2d::applyForce(ground.body, weight, narrow(beforeStep));
}

bool hasCorners(Shape shape, const box2d::Quad& corners) {
  bool isSame = false;
  box2d::withOutline({shape, 0}, [&](const Outline& outline) {
    isSame = std::equal(corners.begin(), corners.end(), outline.vertices, outline.vertices + outline.count,
                        [](b2Vec2 a, b2Vec2 b) { return isZero(widen(a) - widen(b)); });
  });
  return isSame;
}

}  // namespace

Status applyDisplacement(Body body, b2Vec2 displacement, float dt) {
  if (const Status status = checkMovable(body, dt); status != Status::ok) return status;
  if (!isFinite(displacement)) return Status::invalidDisplacement;
  const Vec start = box2d::positionOf(body);
  const Vec whole = widen(displacement);
  if (!(largest(start + whole) < furthestCoordinate)) return Status::outOfRange;

  const Vec driven = reachableInStep(body, whole, dt);
  if (!isZero(whole - driven)) box2d::setPosition(body, narrow(start + (whole - driven)));
  box2d::setLinearVelocity(body, velocityFor(driven, dt));
  box2d::markAsCharacter(body);
  return Status::ok;
}

Status fitShape(Body body, const Controller2D& controller) {
  if (const Status status = ControllerCall::check(controller, body); status != Status::ok) return status;
  if (const Status status = checkMovable(body, 0); status != Status::ok) return status;
  const Config& config = controller.config();
  const Vec up = widen(controller.up());
  const box2d::Quad corners = cornersOfBox(body, offsetOf(config, up), up, widen(config.halfExtents));
  const Shape shape = box2d::firstSolidShape(body);
  if (same(shape, Shape{})) {
    box2d::addQuad(body, corners, {config.category, config.collisionMask, config.group});
  } else if (!box2d::isPolygon(shape)) {
    return Status::notPolygon;
  } else if (!hasCorners(shape, corners)) {
    box2d::reshape(shape, corners);
  }
  box2d::markAsCharacter(body);
  return Status::ok;
}

Status markAsCharacter(Body body) {
  const Status status = checkMovable(body, 0);
  if (status == Status::ok) box2d::markAsCharacter(body);
  return status;
}

Status drivePlatform(Body platform, b2Vec2 position, float angle, float dt) {
  return drivePlatform(platform, position, angle, dt, Config{}.subSteps);
}

Status drivePlatform(Body platform, b2Vec2 position, float angle, float dt, int subSteps) {
  if (const Status status = checkMovable(platform, dt); status != Status::ok) return status;
  if (!isFinite(position) || !isFinite(angle) || subSteps < 1) return Status::invalidArgument;
  if (largest(widen(position)) >= furthestCoordinate) return Status::outOfRange;

  const Pose pose = box2d::poseOf(platform);
  const Rotation turn = Rotation::by(angle).after(pose.rotation.inverse());
  const double fastest =
      std::min(box2d::stepLimits(box2d::worldOf(platform), dt).angle, furthestCoordinate * dt);
  const double rate = std::clamp(box2d::rateForTurn(turn.angle(), subSteps), -fastest, fastest);
  box2d::setLinearVelocity(platform,
                           velocityFor(reachableInStep(platform, widen(position) - pose.position, dt), dt));
  if (rate != 0) box2d::allowTurning(platform);
  box2d::setAngularVelocity(platform, dt > 0 ? static_cast<float>(rate / dt) : 0);
  box2d::setLinearDamping(platform, 0);
  box2d::setAngularDamping(platform, 0);
  return Status::ok;
}

Status pushBodies(const MoveResult& result, const Push& push, float dt) {
  if (!isFiniteAndNotNegative(dt)) return Status::invalidTimeStep;
  if (!isFinite(push.velocity) || !isFinite(push.weight) || !isFiniteAndNotNegative(push.strength)) {
    return Status::invalidArgument;
  }
  if (dt == 0 || result.contacts.empty()) return Status::ok;
  const Shape any = result.contacts[0].shape;
  if (box2d::exists(any) && box2d::isLocked(box2d::worldOf(box2d::bodyOf(any)))) return Status::worldLocked;

  if (isDynamic(result.ground.shape)) weighDown(result.ground, push.weight, dt);
  for (const Contact* contact = result.contacts.begin(); contact != result.contacts.end(); ++contact) {
    if (!isDynamic(contact->shape)) continue;
    const Body body = box2d::bodyOf(contact->shape);
    const bool isPushedAlready = std::any_of(result.contacts.begin(), contact, [&](const Contact& earlier) {
      return isDynamic(earlier.shape) && same(box2d::bodyOf(earlier.shape), body);
    });
    if (!isPushedAlready && !same(body, result.ground.body))
      pushAlong(body, -widen(contact->normal), push, result.ground, dt);
  }
  return Status::ok;
}

}  // namespace foothold
