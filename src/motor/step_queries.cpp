// What an ability can find out about the character and the world.
#include "collision/filter.hpp"
#include "controller/probes.hpp"
#include "motor/arbiter.hpp"
#include "motor/zones.hpp"

namespace foothold {
namespace detail {
namespace {

ability::Sighting sightingOf(const Arbiter& step, const Probe& probe) {
  if (!probe) return {};
  const Contact& contact = probe.contact;
  return {true,
          probe.distance,
          step.toOwn(contact.normal),
          step.velocityOf(contact.velocity),
          contact.side,
          contact.shape,
          contact.point};
}

// Calls `ask` with a `Prober` for a box of size `half`, centred `at` from the character's centre.
template <class Ask>
Probe probeWithBox(const Arbiter& step, Vec half, Vec at, Ask ask) {
  Controller2D other = step.controller;
  ControllerCall::configOf(other).halfExtents = narrow(half);
  ControllerCall::configOf(other).offset = {0, 0};
  const b2Vec2 place = narrow(step.centreInWorld() + step.memory.axes.toWorld(at));
  if (!isFinite(place) || !isFinite(narrow(half))) return refusal<Probe>(Status::invalidArgument);
  return ask(Prober{other, step.site.at(place), step.options});
}

}  // namespace

Vec Arbiter::centreInWorld() const { return site.position + memory.axes.toWorld(widen(box.offset)); }

bool Arbiter::isCharacter(Body body) const {
  return box2d::isCharacter(body) || (site.surroundings != nullptr && site.surroundings->isNeighbour(body));
}

}  // namespace detail

namespace ability {

using namespace detail;

double Step::graze() const { return grazeInSkins * skin(); }

double Step::leastMotion() const { return leastMotionInSkins * skin(); }

double Step::timeScale() const { return Arbiter::of(*this).memory.timeScale; }

b2Vec2 Step::centre() const { return narrow(Arbiter::of(*this).centreInWorld()); }

Vec Step::offsetTo(b2Vec2 point) const {
  const Arbiter& self = Arbiter::of(*this);
  return self.memory.axes.toOwn(widen(point) - self.centreInWorld());
}

Vec Step::toOwn(b2Vec2 direction) const {
  return withoutNoise(Arbiter::of(*this).memory.axes.toOwn(widen(direction)));
}

b2Vec2 Step::toWorld(Vec direction) const {
  return narrow(Arbiter::of(*this).memory.axes.toWorld(direction));
}

Sighting Step::cast(Vec from, Vec translation) const {
  const Arbiter& self = Arbiter::of(*this);
  const b2Vec2 start = narrow(self.site.position + self.memory.axes.toWorld(from));
  if (!isFinite(start)) return {};
  return sightingOf(self,
                    Prober{self.controller, self.site.at(start), self.options}.cast(toWorld(translation)));
}

Sighting Step::castBox(Vec half, Vec from, Vec translation) const {
  const Arbiter& self = Arbiter::of(*this);
  return sightingOf(self, probeWithBox(self, half, from, [&](const Prober& prober) {
                      return prober.cast(toWorld(translation));
                    }));
}

bool Step::fits(Vec half, Vec at) const {
  const Probe inside =
      probeWithBox(Arbiter::of(*this), half, at, [](const Prober& prober) { return prober.overlap(); });
  return !inside && inside.status == Status::ok;
}

Surface Step::surfaceOf(Shape shape) const {
  if (!box2d::exists(shape)) return {SurfaceKind::ignored};
  const Arbiter& self = Arbiter::of(*this);
  const OwnBody own = self.site.own.under(box);
  Owner owner = Owner::of(box2d::bodyOf(shape), self.site.body, own, box);
  owner.isCharacter = self.isCharacter(owner.body);
  return surfaceFor(shape, owner, own, box, self.options);
}

double Step::massOf(Shape shape) { return box2d::isDynamic(shape) ? box2d::massOf(box2d::bodyOf(shape)) : 0; }

bool Step::canDropThrough(double depth) const {
  const Arbiter& self = Arbiter::of(*this);
  // The callback is wrapped, since copying it may allocate.
  MoveOptions quiet;
  if (self.options.classify) quiet.classify = std::cref(self.options.classify);
  Controller2D trial = self.controller;
  MoveResult result;
  moveAlone(trial, self.site, {toWorld({0, -depth}), true}, 0, quiet, result);
  return !result.collisions.below;
}

Area Step::find(Zone zone, double reachBelow) const {
  if (!mayFind(zone)) return {};
  const Arbiter& self = Arbiter::of(*this);
  const auto counts = [&](Shape sensor) { return zoneOf(sensor, config, self.options) == zone; };
  SensorShape outline;
  const Extent extent = Prober{self.controller, self.site, self.options}.sensorExtent(
      toWorld({0, -reachBelow}), counts, &outline);
  if (!extent) return {};
  return {true,
          widen(extent.low),
          widen(extent.high),
          outline.row.low,
          outline.row.high,
          outline.lean,
          outline.column.low,
          outline.column.high,
          self.velocityOf(extent.velocity),
          extent.nearest};
}

}  // namespace ability
}  // namespace foothold
