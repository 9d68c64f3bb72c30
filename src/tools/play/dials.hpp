// The settings that a designer tunes, with what a slider needs to show them.
#pragma once

#include <foothold/characters.hpp>
#include <string_view>
#include <vector>

namespace foothold::play {

enum class Unit {
  flag,
  choice,
  count,
  share,
  factor,
  seconds,
  perSecond,
  degrees,
  length,
  speed,
  acceleration
};

struct Range {
  double low = 0;
  double high = 1;
  double step = 1;
};

struct Dial {
  /// In the library's table of fields. A vector's part has ".x" or ".y" after it.
  const char* field;
  const char* label;
  Unit unit;
  /// Lengths are in metres.
  Range range;
  const char* help;
};

struct DialGroup {
  const char* name;
  std::vector<Dial> dials;
};

const std::vector<DialGroup>& dialGroups();
/// Null if that field has none.
const Dial* dialFor(std::string_view field);

/// The length that plays the part of a metre: 1, unless the character's size shows other units, such as
/// pixels.
float metreOf(const Config& config);
Range rangeOf(const Dial& dial, float metre);
const char* symbolOf(Unit unit, float metre);
/// Empty unless its unit is `choice`.
std::vector<std::string_view> choicesOf(const Dial& dial);

/// In the dial's unit. A flag is 0 or 1, and a choice is its index.
double valueOf(const Dial& dial, const CharacterDef& def);
void setValue(const Dial& dial, double value, CharacterDef& def);
/// Sets every dial of `to` as in `from`, whose lengths are multiplied by `scale`.
void copyDials(const CharacterDef& from, float scale, CharacterDef& to);

struct Preset {
  const char* name;
  /// As settings text, in metres.
  const char* settings;
};

const std::vector<Preset>& presets();
/// Sets running and jumping, and leaves the rest.
void applyPreset(const Preset& preset, float metre, CharacterDef& def);

}  // namespace foothold::play
