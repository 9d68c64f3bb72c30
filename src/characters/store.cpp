#include "characters/store.hpp"

#include <foothold/bodies.hpp>
#include <utility>

#include "characters/workspace.hpp"
#include "controller/bodies.hpp"
#include "controller/call.hpp"
#include "controller/shape.hpp"

namespace foothold::detail {
namespace {

// Box2D 2.4 finds a body through its shapes, so a non-solid character gets a sensor that meets nothing.
Shape giveShape(Body body, const Controller2D& controller, bool isSolid) {
  if (isSolid) return giveSolidShape(body, controller);
  box2d::markAsCharacter(body);
  return box2d::addQuad(body, cornersOfBox(controller, body), {0, 0, 0}, box2d::Solidity::sensor);
}

}  // namespace

Bounds fatBoundsFor(const Controller2D& controller, Vec position, double reach) {
  const double margin = fatMarginFor(widen(controller.config().halfExtents));
  return ControllerCall::boundsOf(controller, position).grown(reach + margin);
}

Store::Store() : workspace(std::make_unique<Workspace>()) {}
Store::~Store() = default;

Store& Store::operator=(const Store& other) {
  if (this == &other) return *this;
  members = other.members;
  ids = other.ids;
  touches = other.touches;
  visits = other.visits;
  events = other.events;
  loadedTouches = other.loadedTouches;
  freeSlots_ = other.freeSlots_;
  indexByBody_ = other.indexByBody_;
  lastSerial_ = other.lastSerial_;
  // A rollback does not undo the stamps on Box2D's bodies, so never issue a stamp twice.
  lastStamp_ = std::max(lastStamp_, other.lastStamp_);
  haveMembersChanged = true;
  characters_.resize(other.characters_.size());
  for (std::size_t i = 0; i < characters_.size(); ++i) {
    const Character* const source = other.characters_[i].get();
    std::unique_ptr<Character>& copy = characters_[i];
    if (source != nullptr && copy != nullptr) {
      *copy = *source;
    } else {
      copy.reset(source != nullptr ? new Character{*source} : nullptr);
    }
    if (copy != nullptr) copy->store_ = this;
  }
  return *this;
}

const Member* Store::memberOf(Body body, box2d::World world) const {
  const auto found = indexByBody_.find(box2d::keyOf(body));
  return found != indexByBody_.end() && members[found->second].attachment.holds(body, world)
             ? &members[found->second]
             : nullptr;
}

Status Store::checkBody(Index index) const {
  const Attachment& held = members[index].attachment;
  const bool exists = !held.isLost &&
                      box2d::stillExists(held.world, held.body, members[index].predictedBounds.centre()) &&
                      held.holds(held.body, held.world);
  return exists ? checkMovable(held.body, 0) : Status::missingBody;
}

Status Store::checkNewBody(Body body) const {
  if (const Status status = checkMovable(body, 0); status != Status::ok) return status;
  if (memberOf(body, box2d::worldOf(body)) != nullptr) return Status::alreadyAdded;
  return isInShapeRange(box2d::positionOf(body)) ? Status::ok : Status::outOfRange;
}

CharacterId Store::add(Body body, const CharacterDef& def) {
  const Status status = validate(def).empty() ? checkNewBody(body) : Status::invalidConfig;
  if (status != Status::ok) return {0, 0, status};
  if (freeSlots_.empty()) {
    freeSlots_.push_back(static_cast<Index>(members.size()));
    members.emplace_back();
    characters_.emplace_back();
  }
  const CharacterId id{freeSlots_.back(), ++lastSerial_, Status::ok};
  freeSlots_.pop_back();
  ids.push_back(id);
  characters_[id.index].reset(new Character{def, id, *this});
  members[id.index].id = id;
  members[id.index].isSolid = def.isSolid;
  attach(id.index, body);
  return id;
}

void Store::attach(Index index, Body body) {
  Member& member = members[index];
  const Controller2D& controller = characterAt(index).controller();
  const Shape shape = giveShape(body, controller, member.isSolid);
  // Keep an existing stamp, so that a snapshot from before the body was removed and added again still
  // recognises it.
  if (box2d::stampOf(shape) == 0) box2d::stamp(shape, ++lastStamp_);
  member.attachment = {body, box2d::worldOf(body), shape, box2d::stampOf(shape), false, filterOf(Config{})};
  member.predictedBounds = fatBoundsFor(controller, box2d::positionOf(body), 0);
  member.isParked = false;
  const auto [entry, isNew] = indexByBody_.try_emplace(box2d::keyOf(body), index);
  // Another member had a body at this address, which must have been destroyed.
  if (!isNew) members[std::exchange(entry->second, index)].attachment.isLost = true;
  haveMembersChanged = true;
}

void Store::detach(Index index) {
  const auto entry = indexByBody_.find(box2d::keyOf(members[index].attachment.body));
  if (entry != indexByBody_.end() && entry->second == index) indexByBody_.erase(entry);
}

void Store::stopBody(Index index) const {
  if (checkBody(index) == Status::ok) box2d::setLinearVelocity(members[index].attachment.body, {0, 0});
}

Status Store::moveToBody(Index index, Body body) {
  Member& member = members[index];
  if (const Status status = checkNewBody(body); status != Status::ok) return status;
  if (box2d::keyOf(box2d::worldOf(body)) == box2d::keyOf(member.attachment.world)) stopBody(index);
  detach(index);
  attach(index, body);
  member.visits = {};
  member.wasLoaded = false;
  return Status::ok;
}

void Store::remove(CharacterId id) {
  stopBody(id.index);
  detach(id.index);
  members[id.index] = {};
  characters_[id.index].reset();
  freeSlots_.push_back(id.index);
  ids.erase(std::lower_bound(ids.begin(), ids.end(), id,
                             [](CharacterId a, CharacterId b) { return a.serial < b.serial; }));
  haveMembersChanged = true;
}

}  // namespace foothold::detail
