#include "move/impacts.hpp"

namespace foothold::detail {
namespace {

bool isUnderWay(Vec normal, const SharedImpact& last) { return dot(normal, last.normal) >= diagonalCosine; }

// A body that Box2D has not slowed yet counts at the speed that it was left with.
double speedAfterSharing(double speed, Vec normal, const SharedImpact& last) {
  if (!isUnderWay(normal, last)) return speed;
  return std::max(std::min(speed, last.speed), speed - last.excess);
}

}  // namespace

Knock takeHit(const Obstacles& now, const MoveState& box, Vec carry, Vec wanted, const SharedImpact& last) {
  const Context& context = now.context();
  const Vec at = box.at;
  const Vec velocity = (carry + Vec{wanted.x, box.ground ? std::max(wanted.y, 0.0) : wanted.y}) / context.dt;
  Best<double, Knock> hardest;
  now.forEachBlocker(Bounds{at, at}.swept(wanted), [&](const Obstacle& obstacle) {
    const ShapeInfo& info = obstacle.info;
    if (info.mobility != Mobility::dynamic || info.role != Role::solid || !info.moves) return;
    // As the body sees it. It looks further than this step goes, so that a hit under way is not forgotten.
    Path path = pathBetween(
        at, at + velocity * context.dt - info.motion.of(obstacle.bounds(context.half).nearestTo(at)));
    const double inStep = path.length;
    path.length += context.half.x;
    const auto impact = impactOn(obstacle, path, context.half, context.tolerances);
    if (!impact || (context.isPlatformer() && impact->normal.y >= diagonalCosine)) return;

    const Vec normal = impact->normal;
    if (impact->distance > inStep && !isUnderWay(normal, last)) return;
    const Vec point = Face::of(obstacle, normal, context.half, context.tolerances.slop).pointAt(at);
    const double actual = dot(info.motion.straightFrom(point), normal) / context.dt;
    const double speed = speedAfterSharing(actual, normal, last);
    // Walking into a body that is not coming is pushing it, which is `pushBodies`'s business.
    const double groundSpeed = dot(carry, normal) / context.dt;
    if ((actual - groundSpeed) * context.dt <= context.tolerances.slop) return;
    // The ground takes the part of a blow that is into it, so the character counts as heavier.
    const Vec way = box.ground && normal.y < 0 ? alongSurface(normal, box.ground->normal()) : normal;
    // Friction holds against a blow that is more from above than from the side.
    if (lengthOf(way) < diagonalCosine) return;
    // The box will step on to a low edge, and not run into it.
    const bool isStep =
        box.ground && point.y - (at.y - context.half.y) <= context.config.stepHeight + obstacle.margin;
    const double ownSpeed = std::max(dot(velocity, normal), isStep ? groundSpeed : -infinity);
    const double mass = box2d::massOf(info.body);
    const Vec change =
        way * (std::max(0.0, speed - ownSpeed) * mass / (mass * dot(way, way) + context.config.mass));
    const double shared = std::min(speed, ownSpeed + dot(change, normal));
    hardest.offer(-lengthOf(change), obstacle, {change, {normal, shared, actual - shared}});
  });
  return hardest ? hardest.value() : Knock{};
}

}  // namespace foothold::detail
