#include "tools/play/dials.hpp"

#include <cmath>
#include <foothold/settings_text.hpp>

#include "text/fields.hpp"

namespace foothold::play {
namespace {

bool hasLength(Unit unit) {
  return unit == Unit::length || unit == Unit::speed || unit == Unit::acceleration;
}

// Hands `use` the number, flag or enumerator that a dial stands for.
template <class Def, class Use>
void withSetting(const Dial& dial, Def& def, Use use) {
  const std::string_view field = dial.field;
  const auto searchIn = [&](auto& settings) {
    detail::forEachField(settings, [&](std::string_view name, auto member) {
      if (name != field.substr(0, field.find('.'))) return;
      using Setting = std::decay_t<decltype(settings.*member)>;
      if constexpr (std::is_same_v<Setting, b2Vec2>) {
        use(field.back() == 'x' ? (settings.*member).x : (settings.*member).y);
      } else if constexpr (std::is_scalar_v<Setting>) {
        use(settings.*member);
      }
    });
  };
  searchIn(def.config);
  searchIn(def.motor);
}

void copyDial(const Dial& dial, const CharacterDef& from, CharacterDef& to) {
  // A round trip through degrees could change an angle's last bit.
  if (valueOf(dial, from) != valueOf(dial, to)) setValue(dial, valueOf(dial, from), to);
}

}  // namespace

const Dial* dialFor(std::string_view field) {
  for (const DialGroup& group : dialGroups()) {
    for (const Dial& dial : group.dials) {
      if (dial.field == field) return &dial;
    }
  }
  return nullptr;
}

float metreOf(const Config& config) {
  const float size = config.halfExtents.y / Config{}.halfExtents.y;
  return size > 0.125f && size < 4 ? 1 : size;
}

Range rangeOf(const Dial& dial, float metre) {
  const Range range = dial.range;
  return hasLength(dial.unit) ? Range{range.low * metre, range.high * metre, range.step * metre} : range;
}

const char* symbolOf(Unit unit, float metre) {
  if (unit == Unit::length) return metre == 1 ? "m" : "units";
  if (unit == Unit::speed) return metre == 1 ? "m/s" : "units/s";
  if (unit == Unit::acceleration) return metre == 1 ? "m/s²" : "units/s²";
  if (unit == Unit::seconds) return "s";
  if (unit == Unit::perSecond) return "/s";
  if (unit == Unit::degrees) return "°";
  return unit == Unit::share || unit == Unit::factor ? "×" : "";
}

std::vector<std::string_view> choicesOf(const Dial& dial) {
  std::vector<std::string_view> choices;
  const CharacterDef def;
  withSetting(dial, def, [&](auto setting) {
    if constexpr (std::is_enum_v<decltype(setting)>) {
      const auto names = detail::namesOf(setting);
      choices.assign(names.begin(), names.end());
    }
  });
  return choices;
}

double valueOf(const Dial& dial, const CharacterDef& def) {
  double value = std::nan("");
  withSetting(dial, def, [&](auto setting) { value = static_cast<double>(setting); });
  return dial.unit == Unit::degrees ? value / degrees(1) : value;
}

void setValue(const Dial& dial, double value, CharacterDef& def) {
  withSetting(dial, def, [&](auto& setting) {
    using Setting = std::decay_t<decltype(setting)>;
    if constexpr (std::is_floating_point_v<Setting>) {
      setting = dial.unit == Unit::degrees ? degrees(static_cast<float>(value)) : static_cast<float>(value);
    } else {
      setting = static_cast<Setting>(std::lround(value));
    }
  });
}

void copyDials(const CharacterDef& from, float scale, CharacterDef& to) {
  const CharacterDef source = scaled(from, scale);
  for (const DialGroup& group : dialGroups()) {
    for (const Dial& dial : group.dials) copyDial(dial, source, to);
  }
}

const std::vector<Preset>& presets() {
  static const std::vector<Preset> all{
      {"Default", "airJumps = 0"},
      {"Tight",
       "runSpeed = 8.5\n accelerationTime = 0.04\n brakingTime = 0.02\n airControl = 1\n timeToApex = 0.3\n"
       "jumpCut = 0.3\n fallGravityScale = 1.8\n maxFallSpeed = 26"},
      {"Floaty",
       "runSpeed = 6\n accelerationTime = 0.25\n brakingTime = 0.25\n airControl = 0.8\n jumpHeight = 3\n"
       "timeToApex = 0.55\n jumpCut = 0.6\n fallGravityScale = 1\n apexGravityScale = 0.6\n maxFallSpeed = "
       "10"},
      {"Heavy",
       "runSpeed = 5.5\n accelerationTime = 0.35\n brakingTime = 0.22\n airControl = 0.3\n jumpHeight = 1.8\n"
       "timeToApex = 0.32\n jumpCut = 0.7\n fallGravityScale = 2.2\n maxFallSpeed = 35"}};
  return all;
}

void applyPreset(const Preset& preset, float metre, CharacterDef& def) {
  CharacterDef feel;
  static_cast<void>(fromText(preset.settings, feel));
  feel = scaled(feel, metre);
  for (const DialGroup& group : dialGroups()) {
    if (group.name != std::string_view{"Running"} && group.name != std::string_view{"Jumping"}) continue;
    for (const Dial& dial : group.dials) copyDial(dial, feel, def);
  }
}

}  // namespace foothold::play
