#include "tools/play/settings_code.hpp"

#include <foothold/format.hpp>

#include "text/fields.hpp"

namespace foothold::play {
namespace {

std::string cpp(float value) {
  const std::string digits = fmt::format("{}", value);
  return digits + (digits.find_first_of(".e") == std::string::npos ? ".0f" : "f");
}
std::string cpp(bool value) { return fmt::format("{}", value); }
std::string cpp(int value) { return fmt::format("{}", value); }
std::string cpp(std::uint64_t bits) { return fmt::format("{:#x}", bits); }
std::string cpp(b2Vec2 v) { return fmt::format("{{{}, {}}}", cpp(v.x), cpp(v.y)); }
std::string cpp(const std::optional<float>& value) { return value ? cpp(*value) : "std::nullopt"; }
std::string cpp(Mode value) { return fmt::format("foothold::Mode::{}", value); }
std::string cpp(SlopeSpeed value) { return fmt::format("foothold::SlopeSpeed::{}", value); }
std::string cpp(RightSide value) { return fmt::format("foothold::RightSide::{}", value); }
std::string cpp(RayCasting value) { return fmt::format("foothold::RayCasting::{}", value); }

template <class Settings>
std::string assignments(const char* variable, const Settings& settings) {
  const Settings usual;
  std::string code;
  detail::forEachField(settings, [&](const char* name, auto field) {
    if (cpp(settings.*field) != cpp(usual.*field))
      code += fmt::format("{}.{} = {};\n", variable, name, cpp(settings.*field));
  });
  return code;
}

}  // namespace

std::string settingsAsCpp(const CharacterDef& def) {
  return fmt::format("foothold::CharacterDef def;\n{}{}", assignments("def.config", def.config),
                     assignments("def.motor", def.motor));
}

}  // namespace foothold::play
