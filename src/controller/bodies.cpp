#include <foothold/bodies.hpp>
#include <foothold/config.hpp>

#include "collision/own_body.hpp"
#include "controller/bodies.hpp"
#include "controller/sweep.hpp"
#include "geometry/tolerances.hpp"

namespace foothold {

using namespace detail;

namespace {

// As much of a displacement as velocity can cover in one step. That velocity's square must fit in a float.
Vec reachableInStep(Body body, Vec displacement, double dt) {
  if (dt == 0 || !box2d::isEnabled(body)) return {0, 0};
  const double limit = std::min(box2d::longestDrive(box2d::worldOf(body), dt), furthestCoordinate * dt);
  const double length = lengthOf(displacement);
  return length > limit ? displacement * (limit / length) : displacement;
}

b2Vec2 velocityFor(Vec displacement, double dt) { return narrow(dt > 0 ? displacement / dt : Vec{0, 0}); }

}  // namespace

Status detail::checkMovable(Body body, float dt) {
  if (!box2d::exists(body)) return Status::missingBody;
  if (!isFiniteAndNotNegative(dt)) return Status::invalidTimeStep;
  if (box2d::typeOf(body) != box2d::BodyType::kinematic) return Status::notKinematic;
  return box2d::isLocked(box2d::worldOf(body)) ? Status::worldLocked : Status::ok;
}

void detail::driveCharacter(Body body, Vec position, Vec displacement, Vec swept, double dt) {
  const Vec driven = reachableInStep(body, swept, dt);
  if (!isZero(displacement - driven)) {
    box2d::wakeTouching(body);
    box2d::setPosition(body, narrow(position + (displacement - driven)));
  }
  box2d::clearMass(body);
  box2d::setLinearVelocity(body, velocityFor(driven, dt));
  box2d::markAsCharacter(body);
}

Status applyDisplacement(Body body, b2Vec2 displacement, float dt) {
  if (const Status status = checkMovable(body, dt); status != Status::ok) return status;
  if (!isFinite(displacement)) return Status::invalidDisplacement;
  const Vec start = box2d::positionOf(body);
  const Vec whole = widen(displacement);
  if (!(largest(start + whole) < furthestCoordinate)) return Status::outOfRange;
  // With no box to go by, the largest shape is the most like it.
  const Shape shape = mainShapeOf(body, Bounds{start, start}.grown(furthestCoordinate));
  driveCharacter(body, start, whole, same(shape, Shape{}) ? whole : sweptPartOf(shape, whole, dt), dt);
  return Status::ok;
}

Status markAsCharacter(Body body) {
  const Status status = checkMovable(body, 0);
  if (status == Status::ok) box2d::markAsCharacter(body);
  return status;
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

}  // namespace foothold
