// Looking at the world without making a move, for the controller's queries and for the motor.
#pragma once

#include "collision/sensor_shape.hpp"
#include "controller/call.hpp"
#include "geometry/function_ref.hpp"

namespace foothold::detail {

template <class Answer>
Answer refusal(Status status) {
  Answer answer;
  answer.status = status;
  return answer;
}

/// The queries of `Controller2D`, for a controller and a body that have passed their checks.
struct Prober {
  const Controller2D& controller;
  Site site;
  const MoveOptions& options;

  Probe overlap() const;
  Probe cast(b2Vec2 translation) const;
  Probe ledgeAhead(float distance) const;
  Extent sensorExtent(b2Vec2 translation, FunctionRef<bool(Shape)> counts,
                      SensorShape* outline = nullptr) const;
};

/// `Controller2D::resize`, which also keeps out of where other characters are heading in a step of `dt`.
Status resizeBox(Controller2D& controller, const Site& site, b2Vec2 halfExtents, double dt,
                 const MoveOptions& options);

}  // namespace foothold::detail
