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

Knock takeHit(const Obstacles& now, Vec at, Vec carry, Vec wanted, const SharedImpact& last) {
  const Context& context = now.context();
  const Vec velocity = (carry + wanted) / context.dt;
  Best<double, Knock> hardest;
  now.forEachBlocker(Bounds{at, at}.swept(wanted), [&](const Obstacle& obstacle) {
    const ShapeInfo& info = obstacle.info;
    if (info.mobility != Mobility::dynamic || info.role != Role::solid || !info.moves) return;
    // As the body sees it. It looks further than this step goes, so that a hit under way is not forgotten.
    Path path = pathBetween(at, at + carry + wanted - info.motion.of(at));
    const double inStep = path.length;
    path.length += context.half.x;
    const auto impact = impactOn(obstacle, path, context.half, context.tolerances);
    if (!impact || (context.isPlatformer() && impact->normal.y >= diagonalCosine)) return;

    const Vec normal = impact->normal;
    if (impact->distance > inStep && !isUnderWay(normal, last)) return;
    const Vec point = Face::of(obstacle, normal, context.half, context.tolerances.slop).pointAt(at);
    const double actual = dot(info.motion.of(point), normal) / context.dt;
    const double speed = speedAfterSharing(actual, normal, last);
    // Walking into a body that is not coming is pushing it, which is `pushBodies`'s business.
    const double groundSpeed = dot(carry, normal) / context.dt;
    if ((actual - groundSpeed) * context.dt <= context.tolerances.slop) return;
    const double ownSpeed = dot(velocity, normal);
    const double mass = box2d::massOf(info.body);
    const double change = std::max(0.0, speed - ownSpeed) * mass / (mass + context.config.mass);
    const double shared = std::min(speed, ownSpeed + change);
    hardest.offer(-change, obstacle, {normal * change, {normal, shared, actual - shared}});
  });
  return hardest ? hardest.value() : Knock{};
}

}  // namespace foothold::detail
