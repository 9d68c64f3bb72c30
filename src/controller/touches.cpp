#include <foothold/touches.hpp>

#include "collision/touches.hpp"
#include "controller/call.hpp"
#include "controller/visits.hpp"
#include "move/state.hpp"

namespace foothold {

using namespace detail;

namespace {

// The move's own contacts come first, since only it knows which way the box really went.
void listTouches(const Context& context, const MoveResult& result, Vec wanted, Vec velocity,
                 decltype(Touches::all)& all) {
  const auto add = [&](const Contact& contact) {
    const auto isSame = [&](const Touch& touch) { return same(touch.shape, contact.shape); };
    if (std::any_of(all.begin(), all.end(), isSame)) return;
    const double closing = dot(widen(contact.velocity) - velocity, widen(contact.normal));
    all.add({contact.shape, contact.side, contact.point, contact.normal,
             static_cast<float>(std::max(0.0, closing))});
  };
  for (const Contact& contact : result.contacts) add(contact);
  const Stretch stretch{{0, 0}, context.directionToLocal(result.displacement)};
  // As far as a bounce, the steepest climb or a step can take the box off the straight line.
  const double stray = lengthOf(wanted) * (1 + context.slopes.climbTangent) + context.config.stepHeight;
  for (const Grazed& grazed : touchesAlong(context, stretch, result.sensors, stray)) {
    Contact contact{grazed.shape,
                    context.pointToWorld(grazed.point),
                    context.directionToWorld(grazed.normal),
                    {0, 0},
                    sideFacing(context, grazed.normal)};
    contact.velocity = narrow(box2d::velocityAt(box2d::bodyOf(grazed.shape), widen(contact.point)));
    add(contact);
  }
}

}  // namespace

Touches TouchTracker::update(const Controller2D& controller, Body body, b2Vec2 wanted, float dt,
                             const MoveResult& result, const MoveOptions& options) {
  Touches touches;
  Status& status = touches.status = ControllerCall::check(controller, body);
  if (status == Status::ok) status = result.status;
  if (status == Status::ok) status = checkDisplacement(controller.config(), wanted);
  if (status == Status::ok && !isFinite(result.displacement)) status = Status::invalidDisplacement;
  if (status == Status::ok && !isFiniteAndNotNegative(dt)) status = Status::invalidTimeStep;
  if (status != Status::ok) return touches;

  Context context = ControllerCall::contextFor(controller, body, box2d::positionOf(body),
                                               largest(widen(result.displacement)), dt, options);
  context.wantsAllBodies = true;
  const Vec velocity = widen(groundVelocity_) + (dt > 0 ? widen(wanted) / dt : Vec{0, 0});
  decltype(Touches::all) found;
  listTouches(context, result, widen(wanted), velocity, found);

  SensorList shapes;
  for (Touch touch : found) {
    touch.began = !Visits::includes(shapes_, touch.shape);
    touches.all.add(touch);
    shapes.add(touch.shape);
  }
  if (found.truncated()) touches.all.add({});
  touches.ended = Visits::replace(shapes_, body, shapes).exited;
  groundVelocity_ = result.ground.velocity;
  return touches;
}

}  // namespace foothold
