#include "scenario/json_node.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <locale>
#include <numeric>

namespace foothold::detail {
namespace {

using nlohmann::json;

std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

std::string advice(std::string_view wrong, const std::vector<std::string_view>& choices) {
  constexpr std::size_t longestTypo = 64;
  for (const std::size_t slips : {1U, 2U}) {
    for (const std::string_view choice : choices) {
      if (editDistance(wrong.substr(0, longestTypo), choice) <= slips)
        return fmt::format("did you mean \"{}\"?", choice);
    }
  }
  return fmt::format("expected one of: {}", fmt::join(choices, ", "));
}

}  // namespace

json parseJson(const std::string& text) {
  return parseJson(text, {limits::fileBytes, limits::nesting, limits::itemsInOne, limits::arraysAndObjects});
}

void Node::fail(const std::string& cause) const {
  throw InputError{fmt::format("{}: {}", place_.empty() ? "top level" : place_, cause)};
}

void Node::failAsNot(const std::string& expected) const {
  fail(fmt::format("expected {}, but found {}", expected, shown(*value_)));
}

void Node::allowKeys(const std::vector<std::string_view>& keys) const {
  if (!value_->is_object()) failAsNot("an object");
  for (const auto& member : value_->items()) {
    if (std::find(keys.begin(), keys.end(), member.key()) != keys.end()) continue;
    fail(fmt::format("unknown key {}; {}", shown(member.key()), advice(member.key(), keys)));
  }
}

std::optional<Node> Node::find(const char* key) const {
  if (!value_->is_object()) failAsNot("an object");
  const auto member = value_->find(key);
  if (member == value_->end()) return std::nullopt;
  return Node{*member, place_.empty() ? key : place_ + "." + key};
}

Node Node::require(const char* key) const {
  auto node = find(key);
  if (!node) fail(fmt::format("\"{}\" is missing", key));
  return *node;
}

std::vector<Node> Node::items() const {
  if (!value_->is_array()) failAsNot("an array");
  std::vector<Node> all;
  for (const json& item : *value_) all.emplace_back(item, fmt::format("{}[{}]", place_, all.size()));
  return all;
}

std::vector<Node> Node::itemsOf(const char* key) const {
  const auto node = find(key);
  return node ? node->items() : std::vector<Node>{};
}

float Node::number(float low, float high) const {
  float value = 0;
  read(value);
  if (value < low || value > high) failAsNot(fmt::format("a number from {} to {}", low, high));
  return value;
}

int Node::integer(int low, int high) const {
  const double value = value_->is_number() ? value_->get<double>() : 0.5;
  if (value != std::floor(value) || value < low || value > high) {
    failAsNot(fmt::format("a whole number from {} to {}", low, high));
  }
  return static_cast<int>(value);
}

b2Vec2 Node::pair(float limit) const {
  if (!value_->is_array() || value_->size() != 2) failAsNot("a pair of numbers");
  const std::vector<Node> both = items();
  return {both[0].number(-limit, limit), both[1].number(-limit, limit)};
}

void Node::read(bool& out) const {
  if (!value_->is_boolean()) failAsNot("true or false");
  out = value_->get<bool>();
}

void Node::read(int& out) const {
  out = integer(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
}

void Node::read(float& out) const {
  if (!value_->is_number() || std::abs(value_->get<double>()) > std::numeric_limits<float>::max())
    failAsNot("a number");
  out = value_->get<float>();
}

void Node::read(std::uint64_t& out) const {
  if (!value_->is_number_unsigned()) failAsNot("category bits, as a whole number of 0 or more");
  out = value_->get<std::uint64_t>();
}

void Node::read(std::string& out) const {
  if (!value_->is_string()) failAsNot("a string");
  out = value_->get<std::string>();
}

void Node::read(b2Vec2& out) const { out = pair(limits::coordinate); }

std::size_t Node::indexIn(const std::vector<std::string_view>& choices) const {
  std::string name;
  read(name);
  name.erase(0, name.find_first_not_of(" \t"));
  name.erase(name.find_last_not_of(" \t") + 1);
  const auto isSameLetter = [](char a, char b) {
    return std::tolower(a, std::locale::classic()) == std::tolower(b, std::locale::classic());
  };
  const auto choice = std::find_if(choices.begin(), choices.end(), [&](std::string_view each) {
    return std::equal(each.begin(), each.end(), name.begin(), name.end(), isSameLetter);
  });
  if (choice == choices.end())
    fail(fmt::format("unknown value {}; {}", shown(*value_), advice(name, choices)));
  return static_cast<std::size_t>(choice - choices.begin());
}

}  // namespace foothold::detail
