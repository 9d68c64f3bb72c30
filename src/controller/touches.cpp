#include <foothold/touches.hpp>

#include "collision/earliest.hpp"
#include "controller/call.hpp"
#include "controller/touches.hpp"
#include "controller/visits.hpp"

namespace foothold {

using namespace detail;

namespace {

// The move's own contacts come first, since only it knows which way the box really went.
void listTouches(const Context& context, const MoveResult& result, b2Vec2 wanted, Vec velocity,
                 decltype(Touches::all)& all) {
  const auto add = [&](const Contact& contact) {
    const auto isSame = [&](const Touch& touch) { return same(touch.shape, contact.shape); };
    if (std::none_of(all.begin(), all.end(), isSame)) all.add(touchOf(contact, velocity));
  };
  for (const Contact& contact : result.contacts) add(contact);
  const Stretch stretch{{0, 0}, context.directionToLocal(result.displacement)};
  Earliest<Contact> earliest;
  forEachGraze(LocalNeighbourhood{context, grazedRegion(context, stretch)}, stretch, result,
               furthestStray(context, wanted), [&](const Obstacle& obstacle, const Graze& graze) {
                 earliest.offer(graze.when, obstacle, contactOf(context, obstacle, graze));
               });
  BoundedList<Contact, SensorList::capacity + 1> grazed;
  earliest.addTo(grazed);
  for (const Contact& contact : grazed) add(contact);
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

  const Site site = ControllerCall::siteOf(controller, body);
  Context context =
      ControllerCall::contextFor(controller, site, largest(widen(result.displacement)), dt, options);
  context.wantsAllBodies = true;
  const Vec velocity = widen(groundVelocity_) + (dt > 0 ? widen(wanted) / dt : Vec{0, 0});
  decltype(Touches::all) found;
  listTouches(context, result, wanted, velocity, found);

  SensorList shapes;
  for (const Touch& touch : found) shapes.add(touch.shape);
  const SensorEvents changes =
      Visits::replace(shapes_, {context.world, site.position, widen(result.displacement)}, shapes);
  for (Touch touch : found) {
    touch.began = std::any_of(changes.entered.begin(), changes.entered.end(),
                              [&](Shape shape) { return same(shape, touch.shape); });
    touches.all.add(touch);
  }
  if (found.truncated()) touches.all.add({});
  touches.ended = changes.exited;
  groundVelocity_ = result.ground.velocity;
  return touches;
}

}  // namespace foothold
