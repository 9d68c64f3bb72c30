// The calls of Controller2D that look at the world without making a move.
#include <foothold/controller.hpp>

#include "collision/filter.hpp"
#include "controller/probes.hpp"

namespace foothold {

using namespace detail;

bool Controller2D::fits(Body body, b2Vec2 position, const MoveOptions& options) const {
  const Probe overlap = overlapAt(body, position, options);
  return overlap.status == Status::ok && !overlap;
}

Probe Controller2D::overlapAt(Body body, b2Vec2 position, const MoveOptions& options) const {
  const Status status = ControllerCall::check(*this, body, position);
  return status == Status::ok
             ? Prober{*this, ControllerCall::siteOf(*this, body).at(position), options}.overlap()
             : refusal<Probe>(status);
}

Probe Controller2D::cast(Body body, b2Vec2 translation, const MoveOptions& options) const {
  const Status status = ControllerCall::check(*this, body);
  return status == Status::ok ? Prober{*this, ControllerCall::siteOf(*this, body), options}.cast(translation)
                              : refusal<Probe>(status);
}

Probe Controller2D::castFrom(Body body, b2Vec2 position, b2Vec2 translation,
                             const MoveOptions& options) const {
  const Status status = ControllerCall::check(*this, body, position);
  return status == Status::ok
             ? Prober{*this, ControllerCall::siteOf(*this, body).at(position), options}.cast(translation)
             : refusal<Probe>(status);
}

Probe Controller2D::ledgeAhead(Body body, float distance, const MoveOptions& options) const {
  const Status status = ControllerCall::check(*this, body);
  return status == Status::ok
             ? Prober{*this, ControllerCall::siteOf(*this, body), options}.ledgeAhead(distance)
             : refusal<Probe>(status);
}

Extent Controller2D::sensorExtent(Body body, b2Vec2 translation,
                                  const std::function<bool(Shape)>& counts) const {
  const Status status = counts ? ControllerCall::check(*this, body) : Status::invalidArgument;
  return status == Status::ok
             ? Prober{*this, ControllerCall::siteOf(*this, body), {}}.sensorExtent(translation, counts)
             : refusal<Extent>(status);
}

Surface Controller2D::surfaceOf(Shape shape, const MoveOptions& options) const {
  if (!box2d::exists(shape) || box2d::isSensor(shape)) return {SurfaceKind::ignored};
  const OwnBody own = OwnBody{}.under(config_);
  return surfaceFor(shape, Owner::of(box2d::bodyOf(shape), Body{}, own, config_), own, config_, options);
}

Status Controller2D::resize(Body body, b2Vec2 halfExtents, const MoveOptions& options) {
  const Status status = ControllerCall::check(*this, body);
  return status == Status::ok ? resizeBox(*this, ControllerCall::siteOf(*this, body), halfExtents, 0, options)
                              : status;
}

}  // namespace foothold
