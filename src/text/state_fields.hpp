// What a save holds. The names are part of the format: keep them when the members change.
#pragma once

#include "text/field_text.hpp"

namespace foothold::detail {

/// Each of these may change what it is given, so give it a copy. False if what was read cannot be.
bool listFields(Controller2D& controller, GroupedFields& field);
bool listFields(Motor& motor, GroupedFields& field);

/// The same without a game's abilities.
bool listOwnFields(Motor& motor, GroupedFields& field);

template <class T>
std::string savedText(T state, std::string_view kind) {
  FieldWriter writer{kind};
  listFields(state, writer);
  return writer.finish();
}

/// `state` is spoilt unless it returns `ok`.
template <class T>
Status readText(T& state, std::string_view text, std::string_view kind) {
  FieldReader reader{text, kind};
  const bool isPossible = listFields(state, reader);
  const Status status = reader.finish();
  return status == Status::ok && !isPossible ? Status::damagedText : status;
}

template <class T>
std::uint64_t hashOf(T state) {
  FieldHasher hasher;
  listFields(state, hasher);
  return hasher.finish();
}

}  // namespace foothold::detail
