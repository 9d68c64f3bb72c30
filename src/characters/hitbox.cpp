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

// A copy of the attacker's controller whose box is the hitbox. It has every category bit, so that no shape's
// mask filters it out.
Controller2D hitboxController(const Character& attacker, const Hitbox& hitbox) {
  Controller2D controller = attacker.controller();
  Config& config = ControllerCall::configOf(controller);
  // `Motor::setFacing` may have turned it since the last step.
  const float facing =
      (isMotorDriven(attacker) ? attacker.motor().facing() : attacker.result().facing) == Side::left ? -1 : 1;
  config.halfExtents = hitbox.halfExtents;
  config.offset += b2Vec2{facing * hitbox.offset.x, hitbox.offset.y};
  config.collisionMask = config.sensorMask = hitbox.mask;
  config.category = ~std::uint64_t{0};
  config.group = 0;
  config.minBlockingMass = 0;
  return controller;
}

// A character is tested by its box, as in a step: its shape may be a sensor, or stale after a rollback.
std::optional<CharacterBox> boxInReach(const Store& store, const Member& member, const Context& context) {
  const Attachment& held = member.attachment;
  if (same(held.body, context.self) || box2d::keyOf(held.world) != box2d::keyOf(context.world) ||
      store.checkBody(member.id.index) == Status::missingBody)
    return std::nullopt;
  const Controller2D& controller = store.characterAt(member.id.index).controller();
  const std::uint64_t category =
      member.isSolid ? box2d::filterOf(held.shape).category : controller.config().category;
  if ((category & context.config.collisionMask) == 0) return std::nullopt;
  return CharacterBox{ControllerCall::frameOf(controller, box2d::positionOf(held.body)),
                      widen(controller.config().halfExtents),
                      {0, 0},
                      {0, 0},
                      held.body,
                      held.shape};
}

Overlaps nearestOfEach(std::vector<Found> found) {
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

}  // namespace

Overlaps overlapsOf(const Store& store, const Character& attacker, const Hitbox& hitbox) {
  if (const Status status = store.checkBody(attacker.id().index); status != Status::ok) return {status, {}};
  const Config& own = attacker.controller().config();
  if (checkDisplacement(own, hitbox.offset) != Status::ok ||
      checkDisplacement(own, hitbox.halfExtents) != Status::ok ||
      std::min(hitbox.halfExtents.x, hitbox.halfExtents.y) <= 0)
    return {Status::invalidArgument, {}};

  const Controller2D controller = hitboxController(attacker, hitbox);
  const Site site{attacker.body(), box2d::positionOf(attacker.body()), {}};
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
  const auto considerBox = [&](const Member& member) {
    auto box = boxInReach(store, member, context);
    if (!box) return;
    Obstacle obstacle;
    Neighbour{&*box, Role::solid, false, 0, {0, 1}}.build(context, obstacle);
    consider(obstacle);
  };
  const auto considerShape = [&](const Obstacle& obstacle) {
    const Member* const owner = store.memberOf(obstacle.info.body, context.world);
    if (owner != nullptr && same(owner->attachment.shape, obstacle.info.part.shape))
      return considerBox(*owner);
    consider(obstacle);
  };
  const Bounds reach =
      Bounds::around(context.frame.position, context.frame.rotation.halfAround(context.half));
  for (const Member& member : store.members) {
    if (member.id && member.predictedBounds.overlaps(reach)) considerBox(member);
  }
  const Bounds centre{{0, 0}, {0, 0}};
  const LocalNeighbourhood nearby{context, centre};
  Obstacles{nearby}.forEachBlocker(centre, considerShape);
  Obstacles{nearby}.forEachSensor(centre, considerShape);

  return nearestOfEach(std::move(found));
}

}  // namespace foothold::detail
