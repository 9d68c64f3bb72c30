#include "controller/load.hpp"

namespace foothold::detail {
namespace {

bool pressesOnCrate(const MoveResult& result) {
  return std::any_of(result.contacts.begin(), result.contacts.end(), [&](const Contact& contact) {
    return box2d::isDynamic(contact.shape) &&
           (contact.side != Side::below || !same(box2d::bodyOf(contact.shape), result.ground.body));
  });
}

// Under the box's centre, as far as the shape reaches, and not at whichever corner touches. At the brink it
// is under the part of the sole that is still on the shape.
b2Vec2 pointUnderCentre(const Context& context, const MoveResult& result) {
  const Ground& ground = result.ground;
  const Pose pose = box2d::poseOf(ground.body);
  Interval extent{infinity, -infinity};
  box2d::withOutline({ground.shape, 0}, [&](const Outline& outline) {
    for (std::size_t i = 0; i < outline.count; ++i) {
      const double across = context.frame.toLocal(pose(widen(outline.vertices[i]))).x;
      extent = {std::min(extent.low, across), std::max(extent.high, across)};
    }
  });
  // The result is for the end of the step, and the force is for its start.
  const Vec carry = context.directionToLocal(ground.velocity) * context.dt;
  const double inset = std::min(context.half.x / 2, (extent.high - extent.low) / 4);
  const double centre = context.directionToLocal(result.displacement).x - carry.x;
  return context.pointToWorld({std::clamp(centre, extent.low + inset, extent.high - inset),
                               context.frame.toLocal(widen(ground.point)).y - carry.y});
}

Hold bearerOf(const Context& context, const MoveRequest& request, const MoveResult& result) {
  if (box2d::isDynamic(request.hold.shape)) return request.hold;
  if (!context.isPlatformer() || !box2d::isDynamic(result.ground.shape)) return {};
  return {result.ground.shape, pointUnderCentre(context, result)};
}

}  // namespace

void noteLoad(const Context& context, const MoveRequest& request, MemoryAccess::Bearing& bearing,
              MoveResult& result) {
  if (context.dt == 0) return;
  Load& load = result.load;
  const Vec ground = widen(result.ground.velocity);
  const Vec up = context.frame.rotation(upward);
  load.usualGravity = narrow(up * -usualGravityOf(context.config));
  const bool stood = std::exchange(bearing.stood, result.collisions.below || !isZero(ground));
  const Vec carried = stood ? widen(bearing.velocity) : Vec{0, 0};
  const Vec asked =
      request.velocity ? widen(*request.velocity) : carried + widen(request.wanted) / context.dt;
  const bool wasPressing = std::exchange(bearing.wasPressing, pressesOnCrate(result));
  if (bearing.wasPressing && !wasPressing) {
    load.impactMass = context.config.mass;
    load.impactVelocity = narrow(asked);
  }

  const Hold bearer = bearerOf(context, request, result);
  if (same(bearer.shape, Shape{})) {
    // A character that lands brings its fall with it, and what is left of its last ground's drift. Its run
    // goes on.
    const Vec across = tangentOf(up);
    const double drift = slowedTowards(dot(widen(bearing.velocity), across), dot(asked, across));
    bearing.velocity = narrow(bearing.stood ? ground : across * drift + up * dot(asked, up));
    bearing.share = 0;
    return;
  }
  const Body body = box2d::bodyOf(bearer.shape);
  const Vec point = widen(bearer.point);
  const Vec velocity = up * dot(box2d::velocityAt(body, point), up) +
                       alongSurface(box2d::velocityAt(body, pushPointOf(body, point)), up);
  Vec lag = widen(bearing.velocity) - velocity;
  if (bearing.share == 0) lag += up * -std::max(0.0, dot(lag, up));
  const double catchUp = 1 / braceSteps(context.dt);
  bearing.share += static_cast<float>((1 - bearing.share) * catchUp);
  // A pebble is stopped by a foot. It does not take the character along.
  const double mass = context.config.mass;
  const double pull = mass > 0 ? std::min(catchUp, box2d::massOf(body) / mass) : catchUp;
  bearing.velocity = narrow(velocity + lag - up * (dot(lag, up) * catchUp) - alongSurface(lag, up) * pull);
  load.shape = bearer.shape;
  load.point = bearer.point;
  load.share = bearing.share;
  load.lag = narrow(lag);
}

}  // namespace foothold::detail
