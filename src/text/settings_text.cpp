#include <fmt/format.h>

#include <charconv>
#include <foothold/settings_text.hpp>

#include "text/field_text.hpp"

namespace foothold {
namespace detail {
namespace {

constexpr std::string_view settingsKind = "settings";

template <class Settings, class Visit>
void forEachSetting(Settings& settings, Visit&& visit) {
  forEachField(settings, [&](const char* name, auto member) { visit(name, settings.*member); });
}

template <class Visit>
void forEachSetting(CharacterDef& def, Visit&& visit) {
  forEachSetting(def.config, visit);
  forEachSetting(def.motor, visit);
  visit("drive", def.drive);
  visit("strength", def.strength);
  visit("weight", def.weight);
  visit("isSolid", def.isSolid);
}

// Hands `use` a setting as a `FieldValue`, which it may change.
template <class T, class Use>
void withValueOf(T& setting, Use use) {
  class Adapter final : public GroupedFields {
   public:
    explicit Adapter(Use& itsUse) : use_(itsUse) {}

   private:
    void visit(const char* /*name*/, Value& value) override { use_(value); }
    Use& use_;
  };
  Adapter field{use};
  if constexpr (std::is_enum_v<T>) {
    field.named("", setting);
  } else {
    field("", setting);
  }
}

template <class T>
std::string textOf(T setting) {
  std::string text;
  withValueOf(setting, [&](const FieldValue& value) { text = wordsFor(value); });
  return text;
}

std::string textOf(std::uint64_t mask) { return fmt::format("{:#x}", mask); }

std::string expectationOf(const FieldValue& value) {
  if (!value.names.empty())
    return fmt::format("one of {}", fmt::join(value.names.begin(), value.names.end(), ", "));
  if (value.type == FieldValue::Type::flag) return "true or false";
  if (value.type == FieldValue::Type::integer) return "a whole number";
  if (value.count == 2) return "two numbers, such as 0.4 0.7";
  return value.isOptional ? "a number, such as 2.5, or none" : "a number, such as 2.5";
}

// Returns what was expected, if the words are not that.
template <class T>
std::string readSetting(const std::vector<std::string_view>& words, T& setting) {
  std::string expected;
  withValueOf(setting, [&](FieldValue& value) {
    if (!readWords(words, value)) expected = expectationOf(value);
  });
  return expected;
}

std::string readSetting(const std::vector<std::string_view>& words, std::uint64_t& mask) {
  std::string_view word = words.size() == 1 ? words[0] : "";
  const bool isHex = word.substr(0, 2) == "0x" || word.substr(0, 2) == "0X";
  if (isHex) word.remove_prefix(2);
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), mask, isHex ? 16 : 10);
  return error == std::errc{} && end == word.data() + word.size()
             ? ""
             : "a mask of up to 64 bits, such as 4 or 0xff";
}

template <class Settings>
std::string write(Settings settings) {
  std::string text = firstLineOf(settingsKind);
  forEachSetting(settings, [&](const char* name, const auto& setting) {
    text += fmt::format("{} = {}\n", name, textOf(setting));
  });
  return text + std::string{lastLine};
}

template <class Settings>
std::string read(std::string_view text, Settings& settings, const char* typeName) {
  Document document{text, settingsKind, Document::Frame::optional};
  Settings next = settings;
  std::map<std::string, int> lines;
  forEachSetting(next, [&](const char* name, auto& setting) {
    const auto field = document.take(name);
    if (field) lines[name] = field->line;
    const std::string expected = field ? readSetting(field->words, setting) : "";
    if (!expected.empty())
      document.refuse(Status::damagedText,
                      fmt::format("line {}: {} must be {}", field->line, name, expected));
  });
  for (const auto& [name, field] : document.fields)
    document.refuse(Status::damagedText,
                    fmt::format("line {}: a {} has no setting \"{}\"", field.line, typeName, name));
  std::string error = document.status == Status::ok ? validate(next) : document.error;
  for (const auto& [name, line] : lines) {
    // A message from `validate` begins with the type and the field.
    if (document.status == Status::ok && error.find("::" + name + " ") < error.find(' '))
      error = fmt::format("line {}: {}", line, error);
  }
  if (error.empty()) settings = next;
  return error;
}

}  // namespace
}  // namespace detail

std::string toText(const MotorConfig& config) { return detail::write(config); }
std::string toText(const Config& config) { return detail::write(config); }
std::string toText(const CharacterDef& def) { return detail::write(def); }

std::string fromText(std::string_view text, MotorConfig& config) {
  return detail::read(text, config, "MotorConfig");
}
std::string fromText(std::string_view text, Config& config) { return detail::read(text, config, "Config"); }
std::string fromText(std::string_view text, CharacterDef& def) {
  return detail::read(text, def, "CharacterDef");
}

}  // namespace foothold
