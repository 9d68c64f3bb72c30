/// \file
/// Settings as text, so that a game can keep its feel in a file. docs/saving.md describes it.
#pragma once

#include <foothold/characters.hpp>
#include <string>
#include <string_view>

namespace foothold {

/// Every field, with a version.
FOOTHOLD_API std::string toText(const MotorConfig& config);
/// The same.
FOOTHOLD_API std::string toText(const Config& config);
/// The same, but for `options`.
FOOTHOLD_API std::string toText(const CharacterDef& def);

/// Sets the fields that the text names, and leaves the others. Returns an empty string, or else the line and
/// the cause, and then changes nothing.
[[nodiscard]] FOOTHOLD_API std::string fromText(std::string_view text, MotorConfig& config);
/// The same.
[[nodiscard]] FOOTHOLD_API std::string fromText(std::string_view text, Config& config);
/// The same. It takes the text of a `Config` or a `MotorConfig` too.
[[nodiscard]] FOOTHOLD_API std::string fromText(std::string_view text, CharacterDef& def);

}  // namespace foothold
