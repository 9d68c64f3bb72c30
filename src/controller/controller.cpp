#include <foothold/controller.hpp>

#include "controller/call.hpp"
#include "controller/load.hpp"
#include "controller/recognise.hpp"
#include "move/move.hpp"

namespace foothold {

using detail::ControllerCall;
using detail::narrow;
using detail::offsetOf;
using detail::rightOf;
using detail::Vec;
using detail::widen;

void detail::concludeMove(Controller2D& controller, const Move& move, Vec position, MoveResult& result) {
  MemoryAccess::Scenery& scenery = MemoryAccess::sceneryOf(controller);
  const Context& context = move.context();
  scenery.bodies.clear();
  for (const SeenBody& seen : move.poses().bodies()) scenery.bodies.add(seen);
  scenery.destination = narrow(position + widen(result.displacement));
  noteLoad(context, move.request(), MemoryAccess::bearingOf(controller), result);
}

void detail::moveAlone(Controller2D& controller, const Site& site, const MoveRequest& request, float dt,
                       const MoveOptions& options, MoveResult& result) {
  result.status = checkDisplacement(controller.config(), request.wanted);
  if (result.status == Status::ok && !isFiniteAndNotNegative(dt)) result.status = Status::invalidTimeStep;
  if (result.status != Status::ok) return;
  Context context = ControllerCall::contextFor(controller, site, largest(widen(request.wanted)), dt, options);
  result.status = checkRange(context);
  if (result.status != Status::ok) return;
  FixedRoom<> storage;
  Move move{context, request, MemoryAccess::of(controller), result, storage.room()};
  move.runUpToFinish();
  move.finish();
  if (result.status == Status::ok) concludeMove(controller, move, site.position, result);
}

Controller2D::Controller2D(const Config& config, detail::Box2DLayout /*layout*/) : config_(config) {
  setConfig(config);
}

MoveResult Controller2D::move(Body body, b2Vec2 wanted, float dt, const MoveOptions& options) {
  MoveResult result;
  result.status = ControllerCall::check(*this, body);
  if (result.status != Status::ok) return result;
  const detail::Site site = ControllerCall::siteOf(*this, body, dt);
  recogniseAfterLoad(*this, site, options);
  moveAlone(*this, site, detail::plainRequest(memory_, wanted, dt, options), dt, options, result);
  return result;
}

MoveResult Controller2D::moveFrom(Body body, b2Vec2 position, b2Vec2 wanted, float dt,
                                  const MoveOptions& options) {
  MoveResult result;
  result.status = ControllerCall::check(*this, body, position);
  if (result.status == Status::ok)
    moveAlone(*this, ControllerCall::siteOf(*this, body).rehearsedAt(position), {wanted, options.dropThrough},
              dt, options, result);
  return result;
}

b2Vec2 Controller2D::clipVelocity(b2Vec2 velocity, const MoveResult& result) const {
  if (result.condition != Condition::free) return {0, 0};
  const Vec up{derived_.upX, derived_.upY};
  const Vec right = rightOf(config_, up);
  Vec clipped = widen(velocity);
  // Sideways speed is cut only sideways and vertical speed only vertically. Projecting on a slope would turn
  // gravity into drift, and a run into a launch.
  const auto stopAgainst = [&](Vec outward, double leastSpeed) {
    clipped += outward * std::max(0.0, leastSpeed - dot(clipped, outward));
  };
  for (const Contact& contact : result.contacts) {
    const Vec normal = widen(contact.normal);
    if (config_.mode == Mode::bounce) {
      if (dot(clipped, normal) < 0)
        clipped = widen(reflect(narrow(clipped), contact.normal)) * config_.restitution;
    } else if (config_.mode == Mode::topDown) {
      stopAgainst(normal, 0);
    } else if (contact.side == Side::above) {
      stopAgainst(-up, result.collisions.below ? 0 : std::max(0.0, -dot(widen(contact.velocity), up)));
    } else if (contact.side != Side::below) {
      stopAgainst(contact.side == Side::left ? right : -right, 0);
    }
  }
  if (config_.mode == Mode::platformer && result.collisions.below) stopAgainst(up, 0);
  return narrow(clipped);
}

b2Vec2 Controller2D::up() const { return narrow({derived_.upX, derived_.upY}); }

b2Vec2 Controller2D::right() const { return narrow(rightOf(config_, Vec{derived_.upX, derived_.upY})); }

Status Controller2D::setConfig(const Config& config) {
  if (!validate(config).empty()) return Status::invalidConfig;
  const double steepest = config.maxClimbAngle + detail::angleAllowance;
  config_ = config;
  derived_.climbCosine = detail::directionAt(steepest).x;
  derived_.climbTangent = detail::tangentAt(steepest);
  derived_.valid = true;
  return setUp(config.up);
}

Status Controller2D::setUp(b2Vec2 up) {
  if (!detail::isFinite(up) || isZero(widen(up))) return Status::invalidArgument;
  const Vec next = unit(widen(up));
  const Vec last{derived_.upX, derived_.upY};
  memory_.turn += static_cast<float>(lengthOf(next - last));
  if (memory_.turn > detail::sharpestTurn) {
    if (memory_.hasMoved)
      memory_.swing = narrow(widen(memory_.swing) + offsetOf(config_, next) - offsetOf(config_, last));
    memory_.contacts = {};
    memory_.turn = 0;
  }
  config_.up = up;
  derived_.upX = next.x;
  derived_.upY = next.y;
  return Status::ok;
}

Status Controller2D::teleport(Body body, b2Vec2 position) {
  namespace box2d = detail::box2d;
  if (const Status status = ControllerCall::check(*this, body); status != Status::ok) return status;
  if (!detail::isFinite(position)) return Status::invalidArgument;
  if (largest(widen(position)) >= detail::furthestCoordinate) return Status::outOfRange;
  if (box2d::isLocked(box2d::worldOf(body))) return Status::worldLocked;
  box2d::wakeTouching(body);
  box2d::setPosition(body, position);
  box2d::setLinearVelocity(body, {0, 0});
  detail::MemoryAccess::forgetAll(*this);
  memory_.wasTeleported = true;
  return Status::ok;
}

}  // namespace foothold
