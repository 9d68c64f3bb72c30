// JSON from a file that may be hostile.
#pragma once

#include <nlohmann/json.hpp>
#include <set>

#include "files/input.hpp"

namespace foothold::detail {

struct JsonLimits {
  std::size_t bytes;
  std::size_t nesting;
  std::size_t itemsInOne;
  std::size_t arraysAndObjects;
};

// Escaped and cut short, because it goes to a terminal.
inline std::string shown(const nlohmann::json& value) {
  constexpr std::size_t longest = 40;
  const std::string text = value.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
  return text.size() <= longest ? text : text.substr(0, longest) + "...";
}

// A pass over the text that builds nothing, so that a hostile file is refused before it costs memory.
class JsonScreen final : public nlohmann::json_sax<nlohmann::json> {
 public:
  JsonScreen(const std::string& text, const JsonLimits& limits) : text_(text), limits_(limits) {}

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
    Depth& depth = depths_.back();
    depth.key = name;
    if (!depth.keys.insert(name).second) throw InputError{place() + ": the key is given twice"};
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    const std::string_view before = std::string_view{text_}.substr(0, position > 0 ? position - 1 : 0);
    const std::string_view message = error.what();
    const std::size_t dash = message.find(" - ");
    std::string cause{
        message.substr(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2, 200)};
    std::replace_if(
        cause.begin(), cause.end(), [](char c) { return c < ' ' || c > '~'; }, '?');
    throw InputError{fmt::format("line {}, column {}: not valid JSON: {}",
                                 std::count(before.begin(), before.end(), '\n') + 1,
                                 before.size() - (before.rfind('\n') + 1) + 1, cause)};
  }

 private:
  struct Depth {
    std::set<std::string> keys;
    std::string key;
    std::size_t items = 0;
  };

  bool item() {
    if (!depths_.empty() && ++depths_.back().items > limits_.itemsInOne)
      throw InputError{fmt::format("{}: more than {} items in one list", place(), limits_.itemsInOne)};
    return true;
  }

  bool open() {
    item();
    if (depths_.size() == limits_.nesting) {
      throw InputError{fmt::format("{}: nested more than {} levels deep", place(), limits_.nesting)};
    }
    if (++opened_ > limits_.arraysAndObjects)
      throw InputError{
          fmt::format("{}: the file has more than {} arrays and objects", place(), limits_.arraysAndObjects)};
    depths_.emplace_back();
    return true;
  }

  bool close() {
    depths_.pop_back();
    return true;
  }

  std::string place() const {
    std::string path;
    for (const Depth& depth : depths_) {
      const std::string key = shown(depth.key);
      path += depth.keys.empty() ? fmt::format("[{}]", depth.items - 1)
                                 : (path.empty() ? "" : ".") + key.substr(1, key.size() - 2);
    }
    return path;
  }

  const std::string& text_;
  JsonLimits limits_;
  std::vector<Depth> depths_;
  std::size_t opened_ = 0;
};

/// Turns each comma between a value and a closing bracket into a space, so that places in the text stay the
/// same.
inline void blankTrailingCommas(std::string& text) {
  std::size_t comma = std::string::npos;
  char last = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '/' && at + 1 < text.size()) {
      const std::string_view end = text[at + 1] == '*' ? "*/" : "\n";
      at = std::min(text.find(end, at + 2), text.size()) + end.size() - 1;
    } else if (static_cast<unsigned char>(letter) > ' ') {
      if ((letter == ']' || letter == '}') && comma != std::string::npos) text[comma] = ' ';
      comma = letter == ',' && last != '[' && last != '{' ? at : std::string::npos;
      last = letter;
      while (letter == '"' && ++at < text.size() && text[at] != '"') at += text[at] == '\\' ? 1U : 0U;
    }
  }
}

/// Accepts a byte-order mark, comments and trailing commas. Refuses repeated keys and whatever is past the
/// limits.
inline nlohmann::json parseJson(std::string text, const JsonLimits& limits) {
  if (text.size() > limits.bytes)
    throw InputError{fmt::format("larger than the limit of {} MiB", limits.bytes >> 20U)};
  if (text.rfind("\xFF\xFE", 0) == 0 || text.rfind("\xFE\xFF", 0) == 0)
    throw InputError{"line 1: the file is UTF-16; save it as UTF-8"};
  blankTrailingCommas(text);
  JsonScreen screen{text, limits};
  nlohmann::json::sax_parse(text, &screen, nlohmann::json::input_format_t::json, true, true);
  return nlohmann::json::parse(text, nullptr, true, true);
}

}  // namespace foothold::detail
