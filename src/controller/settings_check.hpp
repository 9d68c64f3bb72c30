// Checks of settings, with the message that explains a bad one.
#pragma once

#include <fmt/format.h>

#include <cmath>
#include <foothold/handles.hpp>
#include <string>

namespace foothold::detail {

/// Remembers the first rule that is broken.
class SettingsCheck {
 public:
  explicit SettingsCheck(const char* type) : type_(type) {}

  template <class Value>
  void require(bool holds, const char* field, const Value& value, const char* rule) {
    if (!holds && message_.empty())
      message_ = fmt::format("{}::{} is {}, but must be {}", type_, field, value, rule);
  }

  void positive(const char* field, float value) {
    require(std::isfinite(value) && value > 0, field, value, "finite and above 0");
  }
  void notNegative(const char* field, float value) {
    require(std::isfinite(value) && value >= 0, field, value, "finite and 0 or more");
  }
  void finite(const char* field, b2Vec2 value) {
    if (!std::isfinite(value.x)) require(false, fmt::format("{}.x", field).c_str(), value.x, "finite");
    if (!std::isfinite(value.y)) require(false, fmt::format("{}.y", field).c_str(), value.y, "finite");
  }
  void share(const char* field, float value) {
    require(value >= 0 && value <= 1, field, value, "from 0 to 1");
  }

  const std::string& message() const { return message_; }

 private:
  const char* type_;
  std::string message_;
};

}  // namespace foothold::detail
