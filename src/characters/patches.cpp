#include "characters/patches.hpp"

#include <utility>

#include "characters/workspace.hpp"
#include "controller/bodies.hpp"

namespace foothold::detail {
namespace {

// In reserves of its first member. A larger patch saves queries, but each member has more parts to sift.
constexpr double widestPatch = 8;

// A field of the shape's filter is the game's to set, until the character's `Config` says otherwise.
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
void startTurn(const Store& store, const Member& member, Turn& turn) {
  const Attachment& held = member.attachment;
  const Character& character = store.characterAt(member.id.index);
  const Controller2D& controller = character.controller();
  const bool takesPart = character.enabled && box2d::isEnabled(held.body) &&
                         box2d::typeOf(held.body) == box2d::BodyType::kinematic;
  turn.presence = takesPart ? Presence::present : Presence::absent;
  turn.position = box2d::positionOf(held.body);
  turn.reserve = reserveFor(controller, turn.position, std::max(member.reach, largest(member.requested)));
  turn.filter = member.isSolid ? filterFor(held, controller.config()) : filterOf(controller.config());
  turn.needsFilter = member.isSolid && !(turn.filter == box2d::filterOf(held.shape) &&
                                         filterOf(controller.config()) == held.configFilter);
}

}  // namespace

bool isMemberShape(const Member* member, Shape shape) {
  return member != nullptr && (!box2d::isSensor(shape) || same(shape, member->attachment.shape));
}

void layPatches(const Store& store, Workspace& work) {
  std::vector<Patch>& patches = work.patches;
  patches.clear();
  double widest = 0;
  for (Index place = 0; place < work.islands.order().size(); ++place) {
    const Index index = work.islands.order()[place].index;
    const Member& member = store.members[index];
    const bool joins = !patches.empty() &&
                       box2d::keyOf(patches.back().world) == box2d::keyOf(member.attachment.world) &&
                       largest(patches.back().area.including(member.expected).half()) <= widest;
    if (!joins) {
      patches.push_back({member.attachment.world, member.expected, {place, 0}, 0, {}, false});
      widest = widestPatch * std::min(member.expected.half().x, member.expected.half().y);
    }
    patches.back().area = patches.back().area.including(member.expected);
    ++patches.back().members.count;
  }
}

void gatherPatch(const Store& store, Workspace& work, Index patchIndex, Index job, float dt) {
  Patch& patch = work.patches[patchIndex];
  const Span<const Islands::Entry> entries = patch.members.in(work.islands.order());
  bool hasBodies = false;
  double watched = 0;
  for (const Islands::Entry& entry : entries) {
    work.turns[entry.index] = {};
    work.turns[entry.index].patch = patchIndex;
    watched = std::max(
        watched, watchedDistance(widen(store.characterAt(entry.index).controller().config().halfExtents)));
    hasBodies = hasBodies || !store.members[entry.index].attachment.isLost;
  }
  if (!hasBodies || !box2d::mayExist(patch.world)) return;

  std::vector<GatheredPart>& parts = work.jobs[job].parts;
  const auto first = static_cast<Index>(parts.size());
  box2d::forEachPart(patch.world, Body{}, patch.area.grown(watched), {dt, true},
                     [&](box2d::Part part, Body body, const auto& sweep) {
                       const box2d::BodyType type = box2d::typeOf(body);
                       const Member* const member =
                           type == box2d::BodyType::kinematic ? store.memberOf(body, patch.world) : nullptr;
                       // Another patch's members may be at work on another thread.
                       if (member != nullptr && patch.members.has(work.islands.placeOf(member->id.index)))
                         startTurn(store, *member, work.turns[member->id.index]);
                       if (isMemberShape(member, part.shape)) return;
                       patch.hasLooseBodies |=
                           type == box2d::BodyType::dynamic ||
                           (type == box2d::BodyType::kinematic && box2d::isCharacter(body));
                       parts.push_back({part, body, box2d::toAabb(sweep())});
                     });
  patch.job = job;
  patch.parts = {first, static_cast<Index>(parts.size()) - first};
}

void findStrays(Store& store, Workspace& work) {
  const auto find = [&](Body body, box2d::World world) {
    const Member* const member = store.memberOf(body, world);
    if (member != nullptr && work.turns[member->id.index].presence == Presence::unchecked)
      startTurn(store, *member, work.turns[member->id.index]);
  };
  std::optional<std::uintptr_t> walkedWorld;
  for (const Islands::Entry& entry : work.islands.order()) {
    Turn& turn = work.turns[entry.index];
    if (turn.presence != Presence::unchecked) continue;
    Member& member = store.members[entry.index];
    Attachment& held = member.attachment;
    // A parked body needs nothing done to it, so a pool of disabled characters costs no search.
    const bool staysParked = member.isParked && !store.characterAt(entry.index).enabled;
    if (!held.isLost && !staysParked && box2d::mayExist(held.world)) {
      if (box2d::isKnownToExist(held.body)) find(held.body, held.world);
      if (std::exchange(walkedWorld, box2d::keyOf(held.world)) != box2d::keyOf(held.world))
        box2d::forEachBodyNotKnownToExist(held.world, [&](Body body) { find(body, held.world); });
    }
    if (turn.presence != Presence::unchecked) continue;
    turn.presence = Presence::missing;
    turn.reserve = member.expected;
    held.isLost = held.isLost || !staysParked;
  }
}

}  // namespace foothold::detail
