#include "controller/recognise.hpp"

#include <tuple>

#include "controller/probes.hpp"

namespace foothold::detail {
namespace {

// Ties go by place, so that nothing depends on the broad phase's order.
using Remoteness = std::tuple<double, double, double>;

bool isClaimed(const SeenBodies& bodies, Body body) {
  return std::any_of(bodies.begin(), bodies.end(),
                     [&](const SeenBody& seen) { return same(seen.body, body); });
}

// The nearest body of its type, if that is no further than `reach` from where it was seen.
void recognise(SeenBody& seen, const SeenBodies& all, const Site& site, const Bounds& region, double reach) {
  const auto type =
      seen.kind == SeenBody::Kind::kinematic ? box2d::BodyType::kinematic : box2d::BodyType::fixed;
  Remoteness least{infinity, 0, 0};
  SeenBody found = seen;
  box2d::forEachPart(
      box2d::worldOf(site.body), site.body, region, {},
      [&](box2d::Part part, Body body, const auto& /*sweep*/) {
        if (box2d::typeOf(body) != type || box2d::isCharacter(body) || isClaimed(all, body)) return;
        const Pose pose = box2d::poseOf(body);
        const double distance = lengthOf(pose.position - widen(seen.position));
        const Remoteness remoteness{
            distance + lengthOf(Vec{pose.rotation.cosine, pose.rotation.sine} - widen(seen.axis)),
            pose.position.x, pose.position.y};
        if (distance > reach || remoteness >= least) return;
        least = remoteness;
        found.body = body;
        notePart(found, part);
      });
  seen = found;
}

}  // namespace

void recogniseBodies(Controller2D& controller, const Site& site, const MoveOptions& options) {
  Memory& memory = MemoryAccess::of(controller);
  SeenBodies& bodies = MemoryAccess::sceneryOf(controller).bodies;
  const Vec half = widen(controller.config().halfExtents);
  const double longestJump = 2 * largest(half);
  const Bounds region =
      ControllerCall::boundsOf(controller, site.position).grown(watchedDistance(half) + longestJump);
  // Those that have not been moved come first, so that none is taken for one that has.
  for (const double reach : {0.0, longestJump}) {
    for (std::size_t i = 0; i < bodies.size(); ++i) {
      if (same(bodies[i].body, Body{})) recognise(bodies[i], bodies, site, region, reach);
    }
  }
  if (memory.loadedGround >= 0)
    memory.contacts.ground = bodies[static_cast<std::size_t>(memory.loadedGround)].body;
  if (memory.contacts.footing == Footing::loose) {
    const Probe crate =
        Prober{controller, site, options}.cast(narrow(ControllerCall::upOf(controller) * -half.y));
    if (crate) memory.contacts.ground = box2d::bodyOf(crate.contact.shape);
  }
  memory.wasLoaded = false;
}

}  // namespace foothold::detail
