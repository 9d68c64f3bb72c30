#include <foothold/bodies.hpp>
#include <foothold/config.hpp>

#include "controller/bodies.hpp"
#include "controller/call.hpp"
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

void detail::driveCharacter(Body body, Vec position, Vec displacement, double dt) {
  const Vec driven = reachableInStep(body, displacement, dt);
  if (!isZero(displacement - driven)) box2d::setPosition(body, narrow(position + (displacement - driven)));
  box2d::setLinearVelocity(body, velocityFor(driven, dt));
  box2d::markAsCharacter(body);
}

box2d::Quad detail::cornersOfBox(const Controller2D& controller, Rotation rotation) {
  const Vec up = widen(controller.up());
  const Vec centre = offsetOf(controller.config(), up);
  const Vec half = widen(controller.config().halfExtents);
  const auto corner = [&](double x, double y) {
    return narrow(rotation.inverse()(centre + tangentOf(up) * (x * half.x) + up * (y * half.y)));
  };
  return {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
}

bool detail::hasCorners(Shape shape, const box2d::Quad& corners) {
  bool isSame = false;
  box2d::withOutline({shape, 0}, [&](const Outline& outline) {
    isSame = std::equal(corners.begin(), corners.end(), outline.vertices, outline.vertices + outline.count,
                        [](b2Vec2 a, b2Vec2 b) { return isZero(widen(a) - widen(b)); });
  });
  return isSame;
}

Status applyDisplacement(Body body, b2Vec2 displacement, float dt) {
  if (const Status status = checkMovable(body, dt); status != Status::ok) return status;
  if (!isFinite(displacement)) return Status::invalidDisplacement;
  const Vec start = box2d::positionOf(body);
  const Vec whole = widen(displacement);
  if (!(largest(start + whole) < furthestCoordinate)) return Status::outOfRange;
  driveCharacter(body, start, whole, dt);
  return Status::ok;
}

Status fitShape(Body body, const Controller2D& controller) {
  if (const Status status = ControllerCall::check(controller, body); status != Status::ok) return status;
  if (const Status status = checkMovable(body, 0); status != Status::ok) return status;
  const Config& config = controller.config();
  const box2d::Quad corners = cornersOfBox(controller, box2d::poseOf(body).rotation);
  const Shape shape = box2d::firstSolidShape(body);
  if (same(shape, Shape{})) {
    box2d::addQuad(body, corners, {config.category, config.collisionMask, config.group},
                   box2d::Solidity::solid);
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
