// JSON values that know their place in the file, so that every complaint can name it.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "files/json.hpp"
#include "scenario/files.hpp"

namespace foothold::detail {

/// Within the limits of a scenario.
nlohmann::json parseJson(const std::string& text);

class Node {
 public:
  Node(const nlohmann::json& value, std::string place) : value_(&value), place_(std::move(place)) {}

  [[noreturn]] void fail(const std::string& cause) const;

  /// Fails unless this is an object whose keys are all among these.
  void allowKeys(const std::vector<std::string_view>& keys) const;
  bool isText() const { return value_->is_string(); }
  std::optional<Node> find(const char* key) const;
  Node require(const char* key) const;
  std::vector<Node> items() const;
  /// The items of an optional array.
  std::vector<Node> itemsOf(const char* key) const;

  float number(float low, float high) const;
  int integer(int low, int high) const;
  b2Vec2 pair(float limit) const;

  void read(bool& out) const;
  void read(int& out) const;
  void read(float& out) const;
  void read(std::uint64_t& out) const;
  void read(std::string& out) const;
  void read(b2Vec2& out) const;
  void read(Vector& out) const { out = pair(limits::coordinate); }

  template <class T>
  void read(std::optional<T>& out) const {
    if (value_->is_null()) return out.reset();
    T value{};
    read(value);
    out = value;
  }

  template <class Enum, class = std::enable_if_t<std::is_enum_v<Enum>>>
  void read(Enum& out) const {
    constexpr auto all = namesOf(Enum{});
    out = static_cast<Enum>(indexIn({all.begin(), all.end()}));
  }

  /// Leaves `out` alone if the key is not there.
  template <class T>
  void read(const char* key, T& out) const {
    if (const auto node = find(key)) node->read(out);
  }

 private:
  std::size_t indexIn(const std::vector<std::string_view>& choices) const;
  [[noreturn]] void failAsNot(const std::string& expected) const;

  const nlohmann::json* value_;
  std::string place_;
};

}  // namespace foothold::detail
