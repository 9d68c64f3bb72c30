// The public calls of one character.
#include <foothold/characters.hpp>

#include "characters/hitbox.hpp"
#include "controller/call.hpp"
#include "move/memory.hpp"

namespace foothold {

using namespace detail;

Character::Character(const CharacterDef& def, CharacterId id, Store& store)
    : options(def.options),
      drive(def.drive),
      strength(def.strength),
      weight(def.weight),
      store_(&store),
      id_(id),
      controller_(def.config),
      motor_(def.motor) {}

Status Character::move(b2Vec2 displacement) {
  Vec& requested = store_->members[id_.index].requested;
  const Status status = checkDisplacement(controller_.config(), narrow(requested + widen(displacement)));
  if (status == Status::ok) requested += widen(displacement);
  return status;
}

Status Character::teleport(b2Vec2 position) {
  Status status = store_->checkBody(id_.index);
  if (status == Status::ok) status = controller_.teleport(body(), position);
  if (status != Status::ok) return status;
  motor_.reset();
  Member& member = store_->members[id_.index];
  member.requested = member.pushVelocity = {0, 0};
  member.velocityBeforePause.reset();
  member.predictedBounds = fatBoundsFor(controller_, widen(position), 0);
  return Status::ok;
}

Status Character::setBody(Body body) {
  const Status status = store_->moveToBody(id_.index, body);
  if (status == Status::ok) MemoryAccess::forgetAll(controller_);
  return status;
}

Span<const Touch> Character::touches() const {
  return store_->members[id_.index].touches.in(store_->touches);
}

Span<const Event> Character::events() const { return store_->members[id_.index].events.in(store_->events); }

Overlaps Character::overlaps(const Hitbox& hitbox) const { return overlapsOf(*store_, *this, hitbox); }

Body Character::body() const {
  const Attachment& held = store_->members[id_.index].attachment;
  return held.isLost ? Body{} : held.body;
}

}  // namespace foothold
