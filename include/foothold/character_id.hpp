/// \file
#pragma once

#include <cstdint>
#include <foothold/status.hpp>

#pragma push_macro("Status")
#undef Status

namespace foothold {

/// Names one of a `Characters`, and of its copies. It is not used again once its character has been removed,
/// unless a rollback undoes the adding. It converts to false if it never named one.
struct CharacterId {
  /// Small, and unique among those that exist now, so that it can index a game's own array.
  std::uint32_t index = 0;
  /// Counts up with each character that is added.
  std::uint32_t serial = 0;
  /// Why `Characters::add` refused, if it did.
  Status status = Status::missingCharacter;

  /// Whether a character was added under this id.
  explicit operator bool() const { return serial != 0; }
};

/// Whether they name the same character.
inline bool operator==(CharacterId a, CharacterId b) { return a.index == b.index && a.serial == b.serial; }
/// Whether they do not.
inline bool operator!=(CharacterId a, CharacterId b) { return !(a == b); }

}  // namespace foothold

#pragma pop_macro("Status")
