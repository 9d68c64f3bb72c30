// The public calls of `Characters`.
#include <foothold/characters.hpp>

#include "characters/step.hpp"
#include "controller/settings_check.hpp"

namespace foothold {

using detail::Store;

std::string validate(const CharacterDef& def) {
  detail::SettingsCheck check{"CharacterDef"};
  check.require(def.drive == Drive::buttons || def.drive == Drive::displacements, "drive",
                static_cast<int>(def.drive), "one of its enumerators");
  check.notNegative("strength", def.strength.value_or(0));
  check.notNegative("weight", def.weight.value_or(0));
  for (const std::string& problem : {validate(def.config), validate(def.motor)}) {
    if (!problem.empty()) return problem;
  }
  return check.message();
}

CharacterDef scaled(const CharacterDef& def, float factor) {
  CharacterDef next = def;
  next.config = scaled(def.config, factor);
  next.motor = scaled(def.motor, factor);
  for (std::optional<float>* force : {&next.strength, &next.weight}) {
    if (*force) **force *= factor * factor * factor;
  }
  return next;
}

Characters::Characters(detail::Box2DLayout /*layout*/) : store_(std::make_unique<Store>()) {}
Characters::~Characters() = default;
Characters::Characters(const Characters& other) : Characters() { *store_ = *other.store_; }

Characters& Characters::operator=(const Characters& other) {
  *store_ = *other.store_;
  return *this;
}

CharacterId Characters::add(Body body, const CharacterDef& def) { return store_->add(body, def); }

Status Characters::remove(CharacterId id) {
  if (!store_->has(id)) return Status::missingCharacter;
  store_->remove(id);
  return Status::ok;
}

Character* Characters::get(CharacterId id) {
  return store_->has(id) ? &store_->characterAt(id.index) : nullptr;
}

const Character* Characters::get(CharacterId id) const {
  return store_->has(id) ? &store_->characterAt(id.index) : nullptr;
}

CharacterId Characters::find(Body body) const {
  if (!detail::box2d::exists(body)) return {};
  const detail::Member* const member = store_->memberOf(body, detail::box2d::worldOf(body));
  return member != nullptr ? member->id : CharacterId{};
}

Span<const CharacterId> Characters::ids() const { return {store_->ids.data(), store_->ids.size()}; }

Status Characters::step(float dt, const ParallelFor& parallelFor) {
  return stepAll(*store_, dt, parallelFor);
}

Span<const Event> Characters::events() const { return {store_->events.data(), store_->events.size()}; }

}  // namespace foothold
