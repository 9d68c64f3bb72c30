#include "characters/clusters.hpp"

#include <utility>

#include "characters/workspace.hpp"
#include "controller/bodies.hpp"

namespace foothold::detail {
namespace {

// A cluster's greatest size, in multiples of its first member's fat bounds. A larger cluster saves queries,
// but gives each member more parts to filter.
constexpr double widestCluster = 8;

// Each field of the shape's filter stays as the game set it, unless `Config` has a value other than the
// default or has just changed.
box2d::Filter filterFor(const Attachment& attachment, const Config& config) {
  const box2d::Filter asked = filterOf(config);
  box2d::Filter filter = box2d::filterOf(attachment.shape);
  const auto take = [&](auto field) {
    if (asked.*field != box2d::usualFilter.*field || asked.*field != attachment.configFilter.*field)
      filter.*field = asked.*field;
  };
  take(&box2d::Filter::category);
  take(&box2d::Filter::mask);
  take(&box2d::Filter::group);
  return filter;
}

// The member's body is known to exist.
void startMemberStep(const Store& store, const Member& member, MemberStep& memberStep) {
  const Attachment& held = member.attachment;
  const Character& character = store.characterAt(member.id.index);
  const Controller2D& controller = character.controller();
  const bool takesPart = character.enabled && box2d::isEnabled(held.body) &&
                         box2d::typeOf(held.body) == box2d::BodyType::kinematic;
  memberStep.presence = takesPart ? Presence::present : Presence::disabled;
  memberStep.position = box2d::positionOf(held.body);
  memberStep.fatBounds =
      fatBoundsFor(controller, memberStep.position, std::max(member.reach, largest(member.requested)));
  memberStep.filter = member.isSolid ? filterFor(held, controller.config()) : filterOf(controller.config());
  memberStep.needsFilter = member.isSolid && !(memberStep.filter == box2d::filterOf(held.shape) &&
                                               filterOf(controller.config()) == held.configFilter);
}

}  // namespace

bool isMemberShape(const Member* member, Shape shape) {
  return member != nullptr && (!box2d::isSensor(shape) || same(shape, member->attachment.shape));
}

void formClusters(const Store& store, Workspace& work) {
  std::vector<QueryCluster>& clusters = work.clusters;
  clusters.clear();
  double widest = 0;
  for (Index place = 0; place < work.islands.order().size(); ++place) {
    const Index index = work.islands.order()[place].index;
    const Member& member = store.members[index];
    const bool joins = !clusters.empty() &&
                       box2d::keyOf(clusters.back().world) == box2d::keyOf(member.attachment.world) &&
                       largest(clusters.back().area.including(member.predictedBounds).half()) <= widest;
    if (!joins) {
      clusters.push_back({member.attachment.world, member.predictedBounds, {place, 0}, 0, {}, false});
      widest = widestCluster * std::min(member.predictedBounds.half().x, member.predictedBounds.half().y);
    }
    clusters.back().area = clusters.back().area.including(member.predictedBounds);
    ++clusters.back().members.count;
  }
}

void gatherCluster(const Store& store, Workspace& work, Index clusterIndex, Index job, float dt) {
  QueryCluster& cluster = work.clusters[clusterIndex];
  const Span<const Islands::Entry> entries = cluster.members.in(work.islands.order());
  bool hasBodies = false;
  double watched = 0;
  for (const Islands::Entry& entry : entries) {
    work.memberSteps[entry.index] = {};
    work.memberSteps[entry.index].cluster = clusterIndex;
    watched = std::max(
        watched, watchedDistance(widen(store.characterAt(entry.index).controller().config().halfExtents)));
    hasBodies = hasBodies || !store.members[entry.index].attachment.isLost;
  }
  if (!hasBodies || !box2d::mayExist(cluster.world)) return;

  std::vector<GatheredPart>& parts = work.jobs[job].parts;
  const auto first = static_cast<Index>(parts.size());
  box2d::forEachPart(cluster.world, Body{}, cluster.area.grown(watched), {dt, true},
                     [&](box2d::Part part, Body body, const auto& sweep) {
                       const box2d::BodyType type = box2d::typeOf(body);
                       const Member* const member =
                           type == box2d::BodyType::kinematic ? store.memberOf(body, cluster.world) : nullptr;
                       // Another cluster's members may be at work on another thread.
                       if (member != nullptr && cluster.members.has(work.islands.placeOf(member->id.index)))
                         startMemberStep(store, *member, work.memberSteps[member->id.index]);
                       if (isMemberShape(member, part.shape)) return;
                       cluster.hasLooseBodies |=
                           type == box2d::BodyType::dynamic ||
                           (type == box2d::BodyType::kinematic && box2d::isCharacter(body));
                       parts.push_back({part, body, box2d::toAabb(sweep())});
                     });
  cluster.job = job;
  cluster.parts = {first, static_cast<Index>(parts.size()) - first};
}

void findUnreportedBodies(Store& store, Workspace& work) {
  const auto find = [&](Body body, box2d::World world) {
    const Member* const member = store.memberOf(body, world);
    if (member != nullptr && work.memberSteps[member->id.index].presence == Presence::unchecked)
      startMemberStep(store, *member, work.memberSteps[member->id.index]);
  };
  std::optional<std::uintptr_t> walkedWorld;
  for (const Islands::Entry& entry : work.islands.order()) {
    MemberStep& memberStep = work.memberSteps[entry.index];
    if (memberStep.presence != Presence::unchecked) continue;
    Member& member = store.members[entry.index];
    Attachment& held = member.attachment;
    // A parked body needs nothing done to it, so a pool of disabled characters costs no search.
    const bool staysParked = member.isParked && !store.characterAt(entry.index).enabled;
    if (!held.isLost && !staysParked && box2d::mayExist(held.world)) {
      if (box2d::isKnownToExist(held.body)) find(held.body, held.world);
      if (std::exchange(walkedWorld, box2d::keyOf(held.world)) != box2d::keyOf(held.world))
        box2d::forEachBodyNotKnownToExist(held.world, [&](Body body) { find(body, held.world); });
    }
    if (memberStep.presence != Presence::unchecked) continue;
    memberStep.presence = Presence::missing;
    memberStep.fatBounds = member.predictedBounds;
    held.isLost = held.isLost || !staysParked;
  }
}

}  // namespace foothold::detail
