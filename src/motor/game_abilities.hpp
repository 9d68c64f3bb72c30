// A motor keeps a game's abilities as bytes: each one's type, and then its value. A spare copy of all of them
// follows, so that a step can be undone with no allocation.
#pragma once

#include <cstring>
#include <vector>

#include "motor/built_ins.hpp"

namespace foothold::detail {

/// A view of one of the game's abilities, with the same members as an `Ability`.
class GameAbility {
 public:
  using Step = ability::Step;

  GameAbility(const AbilityType& itsType, void* itsValue)
      : type(itsType),
        value(itsValue),
        name(type.name),
        kind(type.kind),
        keepsGrip(type.keepsGrip),
        keepsJump(type.keepsJump) {}

  bool isAllowedBy(const MotorConfig& config) const { return type.isAllowedBy(value, config); }
  bool wantsToStart(const Step& step) const { return type.wantsToStart(value, step); }
  void start(Step& step) const { type.start(value, step); }
  void tick(Step& step) const { type.tick(value, step); }
  void limitMove(Step& step, ability::Vec& move) const { type.limitMove(value, step, move); }
  void afterMove(Step& step, const MoveResult& move) const { type.afterMove(value, step, move); }
  void stop(Step& step, Ability::Reason reason) const { type.stop(value, step, reason); }
  void refill() const { type.refill(value); }
  void fields(ability::Fields& field) const { type.fields(value, field); }

  const AbilityType& type;
  void* value;
  const char* name;
  Ability::Kind kind;
  bool keepsGrip;
  bool keepsJump;
};

class GameAbilities {
 public:
  static constexpr unsigned most = 64 - BuiltIns::count;

  explicit GameAbilities(std::vector<std::byte>& bytes) : bytes_(bytes) {}

  bool empty() const { return bytes_.empty(); }

  template <class Visit>
  void forEach(Visit&& visit) const {
    AbilitySet bit = BuiltIns::bit(BuiltIns::count);
    for (std::size_t at = 0; at < half(); bit <<= 1U) {
      Header header{};
      std::memcpy(&header, &bytes_[at], sizeof header);
      GameAbility ability{*header.type, &bytes_[at + sizeof header]};
      visit(ability, bit);
      at += roomFor(*header.type);
    }
  }

  void add(const AbilityType& type, const void* value) {
    const std::size_t at = half();
    // Build a new buffer, since `value` may point into the old one.
    std::vector<std::byte> more(2 * (at + roomFor(type)));
    std::copy_n(bytes_.begin(), at, more.begin());
    const Header header{&type};
    std::memcpy(&more[at], &header, sizeof header);
    std::memcpy(&more[at + sizeof header], value, type.size);
    bytes_ = std::move(more);
  }

  void backUp() { std::copy_n(bytes_.data(), half(), bytes_.data() + half()); }
  void restore() { std::copy_n(bytes_.data() + half(), half(), bytes_.data()); }

 private:
  struct alignas(std::uint64_t) Header {
    const AbilityType* type;
  };

  static std::size_t roomFor(const AbilityType& type) {
    return (type.size + 2 * sizeof(Header) - 1) / sizeof(Header) * sizeof(Header);
  }
  std::size_t half() const { return bytes_.size() / 2; }

  std::vector<std::byte>& bytes_;
};

}  // namespace foothold::detail
