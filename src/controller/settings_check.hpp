// Checks of settings, with the message that explains a bad one.
#pragma once

#include <fmt/format.h>

#include <foothold/handles.hpp>
#include <string>

#include "geometry/floats.hpp"

namespace foothold::detail {

/// Remembers the first rule that is broken.
class SettingsCheck {
 public:
  explicit SettingsCheck(const char* type) : type_(type) {}
  /// One that finds no words, and so never allocates.
  SettingsCheck() = default;

  template <class Value>
  void require(bool holds, const char* field, const Value& value, const char* rule, const char* part = "") {
    if (!holds && passed_ && type_ != nullptr)
      message_ = fmt::format("{}::{}{} is {}, but must be {}", type_, field, part, value, rule);
    passed_ = passed_ && holds;
  }

  void positive(const char* field, float value) {
    require(isFinite(value) && value > 0, field, value, "finite and above 0");
  }
  void notNegative(const char* field, float value) {
    require(isFinite(value) && value >= 0, field, value, "finite and 0 or more");
  }
  void finite(const char* field, float value) { require(isFinite(value), field, value, "finite"); }
  void finite(const char* field, b2Vec2 value) {
    require(isFinite(value.x), field, value.x, "finite", ".x");
    require(isFinite(value.y), field, value.y, "finite", ".y");
  }
  void direction(const char* field, b2Vec2 value) {
    finite(field, value);
    require(value.x != 0 || value.y != 0, field, "(0, 0)", "a direction");
  }
  void share(const char* field, float value) {
    require(value >= 0 && value <= 1, field, value, "from 0 to 1");
  }

  bool passed() const { return passed_; }
  const std::string& message() const { return message_; }

 private:
  const char* type_ = nullptr;
  bool passed_ = true;
  std::string message_;
};

}  // namespace foothold::detail
