#include "motor/step.hpp"

#include "collision/filter.hpp"
#include "controller/probes.hpp"
#include "move/move.hpp"

namespace foothold::detail {

Vec Step::centre() const { return site.position + memory.axes.toWorld(widen(controller.config().offset)); }

Probe Step::cast(Vec from, Vec translation) const {
  return Prober{controller, site.at(narrow(site.position + memory.axes.toWorld(from))), options}.cast(
      toWorld(translation));
}

bool Step::isCharacter(Body body) const {
  return box2d::isCharacter(body) || (site.surroundings != nullptr && site.surroundings->isNeighbour(body));
}

Surface Step::surfaceOf(Shape shape) const {
  if (!box2d::exists(shape)) return {SurfaceKind::ignored};
  const OwnBody own = site.own.under(controller.config());
  Owner owner = Owner::of(box2d::bodyOf(shape), site.body, own, controller.config());
  owner.isCharacter = isCharacter(owner.body);
  return surfaceFor(shape, owner, own, controller.config(), options);
}

bool Step::canDropThrough(double depth) const {
  // The callback is wrapped, since copying it may allocate.
  MoveOptions quiet;
  if (options.classify) quiet.classify = std::cref(options.classify);
  Controller2D trial = controller;
  MoveResult result;
  moveAlone(trial, site, {toWorld({0, -depth}), true}, 0, quiet, result);
  return !result.collisions.below;
}

Extent Step::find(Zone zone, double reachBelow) const {
  if ((zone == Zone::ladder ? config.ladderMask : config.waterMask) == 0 && !options.classifySensor)
    return {};
  return Prober{controller, site, options}.sensorExtent(
      toWorld({0, -reachBelow}), [this, zone](Shape sensor) {
        const std::uint64_t category = box2d::filterOf(sensor).category;
        Zone usual = (category & config.waterMask) != 0 ? Zone::water : Zone::none;
        if ((category & config.ladderMask) != 0) usual = Zone::ladder;
        return (options.classifySensor ? options.classifySensor(sensor, usual) : usual) == zone;
      });
}

void changeStance(MotorMemory& memory, Stance stance, Vec frame) {
  const Vec carriedBefore = memory.carried();
  memory.stance = stance;
  memory.frame = frame;
  memory.velocity += carriedBefore - memory.carried();
}

void Step::takeStance(Stance stance, Vec frame) {
  const bool wasGripping = memory.isGripping();
  const bool wasInWater = memory.stance == Stance::water;
  // A game that keeps no platform's velocity leaves it behind with the platform.
  if (!config.keepPlatformVelocity && stance == Stance::air) memory.frame = {0, 0};
  changeStance(memory, stance, frame);
  events.grabbed = events.grabbed || (!wasGripping && memory.isGripping());
  events.letGo = events.letGo || (wasGripping && !memory.isGripping());
  events.enteredWater = events.enteredWater || (!wasInWater && stance == Stance::water);
  events.leftWater = events.leftWater || (wasInWater && stance != Stance::water);
}

void Step::pushOff() {
  letGo();
  memory.regrabLock = config.regrabTime;
}

void Step::endHold() {
  if (!memory.ground) return letGo();
  takeStance(Stance::ground, *memory.ground);
  memory.velocity.y = 0;
}

Vec Step::moveWith(Vec frame, Vec displacement) {
  memory.frame = frame;
  // Following the tremble of a crate, or rounding, would touch whatever is beside the box only now and then.
  const Vec drift = frame - memory.ground.value_or(Vec{0, 0});
  const bool isTrembling = memory.ground && largest(drift) < trembleInSkinsPerSecond * skin();
  const auto unlessSlight = [&](Vec move) {
    const double least = leastMotionInSkins * skin();
    return Vec{std::abs(move.x) < least ? 0 : move.x, std::abs(move.y) < least ? 0 : move.y};
  };
  const Vec following = isTrembling ? Vec{0, 0} : drift * dt;
  if (memory.isGripping()) return unlessSlight(displacement + unlessSlight(following));
  // A swimmer's first stroke is slight too, at a high step rate.
  return memory.ground && steering() == 0 ? unlessSlight(displacement + following) : displacement + following;
}

}  // namespace foothold::detail
