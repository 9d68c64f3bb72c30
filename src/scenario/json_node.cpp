#include "scenario/json_node.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>
#include <set>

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

// Escaped and cut short, because it goes to a terminal.
std::string shown(const json& value) {
  constexpr std::size_t longest = 40;
  const std::string text = value.dump(-1, ' ', true, json::error_handler_t::replace);
  return text.size() <= longest ? text : text.substr(0, longest) + "...";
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

// A pass over the text that builds nothing, so that a hostile file is refused before it costs memory.
class Screen : public nlohmann::json_sax<json> {
 public:
  explicit Screen(const std::string& text) : text_(text) {}

  bool null() override { return item(); }
  bool boolean(bool /*value*/) override { return item(); }
  bool number_integer(number_integer_t /*value*/) override { return item(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return item(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return item(); }
  bool string(string_t& /*value*/) override { return item(); }
  bool binary(binary_t& /*value*/) override { return item(); }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    Level& level = levels_.back();
    level.key = name;
    if (!level.keys.insert(name).second) throw ScenarioError{place() + ": the key is given twice"};
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const json::exception& error) override {
    const std::string_view before = std::string_view{text_}.substr(0, position > 0 ? position - 1 : 0);
    const std::string_view message = error.what();
    const std::size_t dash = message.find(" - ");
    std::string cause{
        message.substr(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2, 200)};
    std::replace_if(
        cause.begin(), cause.end(), [](char c) { return c < ' ' || c > '~'; }, '?');
    throw ScenarioError{fmt::format("line {}, column {}: not valid JSON: {}",
                                    std::count(before.begin(), before.end(), '\n') + 1,
                                    before.size() - (before.rfind('\n') + 1) + 1, cause)};
  }

 private:
  struct Level {
    std::set<std::string> keys;
    std::string key;
    std::size_t items = 0;
  };

  bool item() {
    if (!levels_.empty() && ++levels_.back().items > limits::itemsInOne)
      throw ScenarioError{fmt::format("{}: more than {} items in one list", place(), limits::itemsInOne)};
    return true;
  }

  bool open() {
    item();
    if (levels_.size() == limits::nesting) {
      throw ScenarioError{fmt::format("{}: nested more than {} levels deep", place(), limits::nesting)};
    }
    if (++opened_ > limits::arraysAndObjects)
      throw ScenarioError{
          fmt::format("{}: the file has more than {} arrays and objects", place(), limits::arraysAndObjects)};
    levels_.emplace_back();
    return true;
  }

  bool close() {
    levels_.pop_back();
    return true;
  }

  std::string place() const {
    std::string path;
    for (const Level& level : levels_) {
      const std::string key = shown(level.key);
      path += level.keys.empty() ? fmt::format("[{}]", level.items - 1)
                                 : (path.empty() ? "" : ".") + key.substr(1, key.size() - 2);
    }
    return path;
  }

  const std::string& text_;
  std::vector<Level> levels_;
  std::size_t opened_ = 0;
};

}  // namespace

json parseJson(const std::string& text) {
  if (text.size() > limits::fileBytes) {
    throw ScenarioError{fmt::format("larger than the limit of {} MiB", limits::fileBytes >> 20U)};
  }
  if (text.rfind("\xFF\xFE", 0) == 0 || text.rfind("\xFE\xFF", 0) == 0) {
    throw ScenarioError{"line 1: the file is UTF-16; save it as UTF-8"};
  }
  Screen screen{text};
  json::sax_parse(text, &screen, json::input_format_t::json, true, true);
  return json::parse(text, nullptr, true, true);
}

void Node::fail(const std::string& cause) const {
  throw ScenarioError{fmt::format("{}: {}", place_.empty() ? "top level" : place_, cause)};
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
  const auto choice = std::find(choices.begin(), choices.end(), name);
  if (choice == choices.end())
    fail(fmt::format("unknown value {}; {}", shown(*value_), advice(name, choices)));
  return static_cast<std::size_t>(choice - choices.begin());
}

}  // namespace foothold::detail
