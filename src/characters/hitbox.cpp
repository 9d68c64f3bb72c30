#include "characters/hitbox.hpp"

#include "collision/overlap.hpp"
#include "controller/call.hpp"

namespace foothold::detail {
namespace {

struct Found {
  double distance;
  ObstacleOrder order;
  Overlap overlap;
};

// The attacker's controller with the hitbox for its box. It has every category, so that no shape's mask hides
// it.
Controller2D hitboxController(const Character& attacker, const Hitbox& hitbox) {
  Controller2D controller = attacker.controller();
  Config& config = ControllerCall::configOf(controller);
  const float facing = attacker.result().facing == Side::left ? -1 : 1;
  config.halfExtents = hitbox.halfExtents;
  config.offset += b2Vec2{facing * hitbox.offset.x, hitbox.offset.y};
  config.collisionMask = config.sensorMask = hitbox.mask;
  config.category = ~std::uint64_t{0};
  config.group = 0;
  config.minBlockingMass = 0;
  return controller;
}

}  // namespace

Overlaps overlapsOf(const Store& store, const Character& attacker, const Hitbox& hitbox) {
  if (const Status status = store.checkBody(attacker.id().index); status != Status::ok) return {status, {}};
  const Config& own = attacker.controller().config();
  if (checkDisplacement(own, hitbox.offset) != Status::ok ||
      checkDisplacement(own, hitbox.halfExtents) != Status::ok ||
      std::min(hitbox.halfExtents.x, hitbox.halfExtents.y) <= 0)
    return {Status::invalidArgument, {}};

  const Controller2D controller = hitboxController(attacker, hitbox);
  const Site site = Site::of(attacker.body());
  const MoveOptions unclassified;
  const Context context = ControllerCall::contextFor(controller, site, 0, 0, unclassified);
  const Vec attackerCentre =
      context.frame.toLocal(ControllerCall::frameOf(attacker.controller(), site.position).position);
  std::vector<Found> found;
  const auto consider = [&](const Obstacle& obstacle) {
    if (!overlapDeeperThan(context.tolerances.slop, obstacle, {0, 0}, context.half)) return;
    const Member* const member = store.memberOf(obstacle.info.body, context.world);
    if (member != nullptr && !store.characterAt(member->id.index).enabled) return;
    const Vec point = obstacle.bounds(context.half)
                          .nearestTo(Bounds::around({0, 0}, context.half).nearestTo(attackerCentre));
    found.push_back({lengthOf(point - attackerCentre),
                     ObstacleOrder{obstacle},
                     {obstacle.info.part.shape, member != nullptr ? member->id : CharacterId{},
                      context.pointToWorld(point)}});
  };
  const Bounds centre{{0, 0}, {0, 0}};
  const LocalNeighbourhood nearby{context, centre};
  Obstacles{nearby}.forEachBlocker(centre, consider);
  Obstacles{nearby}.forEachSensor(centre, consider);

  std::sort(found.begin(), found.end(), [](const Found& a, const Found& b) {
    return a.distance != b.distance ? a.distance < b.distance : a.order < b.order;
  });
  Overlaps overlaps;
  for (const Found& each : found) {
    const Overlap& next = each.overlap;
    const auto isSame = [&](const Overlap& listed) {
      return next.character ? listed.character == next.character : same(listed.shape, next.shape);
    };
    if (std::none_of(overlaps.all.begin(), overlaps.all.end(), isSame)) overlaps.all.push_back(next);
  }
  return overlaps;
}

}  // namespace foothold::detail
