#include "text/field_text.hpp"

#include <fmt/format.h>

#include "geometry/floats.hpp"

namespace foothold::detail {
namespace {

using Type = FieldValue::Type;

std::string wordFor(const FieldValue& value, double number) {
  if (value.type == Type::flag) return number != 0 ? "true" : "false";
  if (value.type == Type::single) return fmt::to_string(static_cast<float>(number));
  const bool hasName = number >= 0 && number < static_cast<double>(value.names.size());
  return hasName ? std::string{value.names[static_cast<std::size_t>(number)]} : fmt::to_string(number);
}

std::optional<double> numberFor(const FieldValue& value, std::string_view word) {
  if (value.type == Type::flag)
    return word == "true" || word == "false" ? std::optional{word == "true" ? 1.0 : 0.0} : std::nullopt;
  if (!value.names.empty()) {
    const auto found = std::find(value.names.begin(), value.names.end(), word);
    return found != value.names.end() ? std::optional{static_cast<double>(found - value.names.begin())}
                                      : std::nullopt;
  }
  const auto number = numberOf(word);
  if (!number || value.type != Type::integer) return number;
  return *number == std::floor(*number) && *number >= value.least && *number <= value.most ? number
                                                                                           : std::nullopt;
}

}  // namespace

std::string wordsFor(const FieldValue& value) {
  if (!value.isSet) return "none";
  const std::string first = wordFor(value, value.numbers[0]);
  return value.count == 1 ? first : first + " " + wordFor(value, value.numbers[1]);
}

bool readWords(const std::vector<std::string_view>& words, FieldValue& value) {
  FieldValue next = value;
  next.isSet = !(value.isOptional && words.size() == 1 && words[0] == "none");
  if (next.isSet && words.size() != value.count) return false;
  for (std::size_t i = 0; next.isSet && i < value.count; ++i) {
    const auto number = numberFor(value, words[i]);
    if (!number) return false;
    next.numbers[i] = *number;
  }
  value = next;
  return true;
}

std::string GroupedFields::fullName(const char* name) const {
  return member_ != nullptr ? fmt::format("{}.{}.{}", group_, member_, name)
                            : fmt::format("{}.{}", group_, name);
}

void FieldWriter::visit(const char* name, Value& value) {
  text_ += fmt::format("{} = {}\n", fullName(name), wordsFor(value));
}

void FieldReader::visit(const char* name, Value& value) {
  const auto field = document_.take(fullName(name));
  if (!field && owner() == Owner::game) return;
  Value next = value;
  const auto isFiniteAt = [&](std::size_t index) {
    return isFinite(static_cast<float>(next.numbers[index]));
  };
  if (field && readWords(field->words, next) &&
      (owner() == Owner::game || !next.isSet || (isFiniteAt(0) && isFiniteAt(1)))) {
    value = next;
  } else {
    document_.refuse(Status::damagedText, {});
  }
}

Status FieldReader::finish() {
  for (const auto& [name, field] : document_.fields) {
    if (name.substr(0, name.find('.')) == "phase") document_.refuse(Status::unknownAbility, {});
  }
  if (!document_.fields.empty()) document_.refuse(Status::damagedText, {});
  return document_.status;
}

void FieldHasher::visit(const char* /*name*/, Value& value) {
  hash_ = mixed(hash_, value.isSet ? 1 : 2);
  for (std::size_t i = 0; value.isSet && i < value.count; ++i)
    hash_ = mixed(hash_, bitsOf(value.numbers[i] + 0.0));
}

}  // namespace foothold::detail
