#include "move/impacts.hpp"

namespace foothold::detail {
namespace {

bool continuesImpact(Vec normal, const SharedImpact& last) {
  return dot(normal, last.normal) >= diagonalCosine;
}

// Box2D may not have slowed the body since the last impact. Use the speed that the impact left it with, so
// that the same momentum is not taken twice.
double speedAfterSharing(double speed, Vec normal, const SharedImpact& last) {
  if (!continuesImpact(normal, last)) return speed;
  return std::max(std::min(speed, last.speed), speed - last.excess);
}

}  // namespace

ImpactResponse resolveImpact(const Obstacles& now, const MoveState& box, Vec carry, Vec wanted,
                             const SharedImpact& last) {
  const Context& context = now.context();
  const Vec at = box.at;
  const Vec velocity = (carry + Vec{wanted.x, box.ground ? std::max(wanted.y, 0.0) : wanted.y}) / context.dt;
  Best<double, ImpactResponse> hardest;
  now.forEachBlocker(Bounds{at, at}.swept(wanted), [&](const Obstacle& obstacle) {
    const ShapeInfo& info = obstacle.info;
    if (info.mobility != Mobility::dynamic || info.role != Role::solid || !info.moves) return;
    // The box's path relative to the body, extended past this step to find an impact in progress.
    Path path = pathBetween(
        at, at + velocity * context.dt - info.motion.of(obstacle.bounds(context.half).nearestTo(at)));
    const double inStep = path.length;
    path.length += context.half.x;
    const auto impact = impactOn(obstacle, path, context.half, context.tolerances);
    if (!impact || (context.isPlatformer() && impact->normal.y >= diagonalCosine)) return;

    const Vec normal = impact->normal;
    if (impact->distance > inStep && !continuesImpact(normal, last)) return;
    const Vec point = Face::of(obstacle, normal, context.half, context.tolerances.slop).pointAt(at);
    const double actual = dot(info.motion.straightFrom(point), normal) / context.dt;
    const double speed = speedAfterSharing(actual, normal, last);
    // Walking into a body that is not approaching is a push, which `applyLoad` handles.
    const double groundSpeed = dot(carry, normal) / context.dt;
    if ((actual - groundSpeed) * context.dt <= context.tolerances.slop) return;
    // The ground absorbs the part of an impact that points into it, which raises the effective mass.
    const Vec way = box.ground && normal.y < 0 ? alongSurface(normal, box.ground->normal()) : normal;
    // Friction holds against a blow that is more from above than from the side.
    if (lengthOf(way) < diagonalCosine) return;
    // The box will step on to a low edge, so its walking speed adds nothing to the impact.
    const bool isStep =
        box.ground && point.y - (at.y - context.half.y) <= context.config.stepHeight + obstacle.margin;
    const double ownSpeed = std::max(dot(velocity, normal), isStep ? groundSpeed : -infinity);
    const double mass = box2d::massOf(info.body);
    const Vec change =
        way * (std::max(0.0, speed - ownSpeed) * mass / (mass * dot(way, way) + context.config.mass));
    const double shared = std::min(speed, ownSpeed + dot(change, normal));
    hardest.offer(-lengthOf(change), obstacle, {change, {normal, shared, actual - shared}});
  });
  return hardest ? hardest.value() : ImpactResponse{};
}

}  // namespace foothold::detail
