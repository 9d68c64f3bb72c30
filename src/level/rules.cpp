// Rules as text: "ROLE [FORM] = [WHERE:]NAME".
#include <sstream>

#include "level/roles.hpp"
#include "level/source.hpp"

namespace foothold {
namespace detail::level {
namespace {

constexpr int rulesVersion = 1;

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

// So that "one-way", "one_way" and "oneWay" are the same.
std::string keyOf(std::string_view word) {
  std::string key = lowerCase(word);
  key.erase(
      std::remove_if(key.begin(), key.end(), [](char letter) { return letter == '-' || letter == '_'; }),
      key.end());
  return key;
}

LevelRole roleNamed(const std::string& word) {
  std::string all;
  for (int index = 0; index <= static_cast<int>(LevelRole::nothing); ++index) {
    const auto role = static_cast<LevelRole>(index);
    if (keyOf(word) == keyOf(nameOf(role))) return role;
    all += fmt::format("{}{}", all.empty() ? "" : ", ", nameOf(role));
  }
  throw InputError{fmt::format("the role is {}, but must be one of {}", quote(word), all)};
}

std::vector<b2Vec2> formOf(std::istringstream& words) {
  const std::map<std::string, std::vector<b2Vec2>> named{
      {"slopeup", {{0, 0}, {1, 0}, {1, 1}}},
      {"slopedown", {{0, 0}, {1, 0}, {0, 1}}},
      {"roofup", {{0, 0}, {1, 1}, {0, 1}}},
      {"roofdown", {{1, 0}, {1, 1}, {0, 1}}},
      {"lowerhalf", {{0, 0}, {1, 0}, {1, 0.5f}, {0, 0.5f}}},
      {"upperhalf", {{0, 0.5f}, {1, 0.5f}, {1, 1}, {0, 1}}}};
  std::string rest;
  std::getline(words, rest);
  if (trimmed(rest).empty()) return {};
  if (const auto found = named.find(keyOf(trimmed(rest))); found != named.end()) return found->second;
  std::istringstream numbers{rest};
  numbers.imbue(std::locale::classic());
  float left = 0;
  float right = 0;
  if (numbers >> left >> right && (numbers >> std::ws).eof() && std::min(left, right) >= 0 &&
      std::max(left, right) <= 1 && left + right > 0)
    return {{0, 0}, {1, 0}, {1, right}, {0, left}};
  throw InputError{fmt::format(
      "the form is {}, but must be slope-up, slope-down, roof-up, roof-down, lower-half, upper-half, or "
      "the heights from 0 to 1 at its left and right",
      quote(trimmed(rest)))};
}

void readTarget(std::string_view text, LevelRule& rule) {
  const std::map<std::string, By> places{
      {"layer", By::layer},       {"class", By::type},  {"type", By::type}, {"name", By::name},
      {"property", By::property}, {"value", By::value}, {"tile", By::tile}};
  const std::size_t colon = text.find(':');
  if (const auto place = places.find(lowerCase(trimmed(text.substr(0, colon))));
      colon != std::string_view::npos && place != places.end()) {
    rule.by = place->second;
    text = trimmed(text.substr(colon + 1));
  }
  if (text.size() > 1 && text.front() == '"' && text.back() == '"') text = text.substr(1, text.size() - 2);
  rule.text = text;
  if (const std::size_t equals = text.find('='); rule.by == By::property && equals != std::string_view::npos)
    rule.text = fmt::format("{}={}", trimmed(text.substr(0, equals)), trimmed(text.substr(equals + 1)));
  if (text.empty()) throw InputError{"there is no name after the \"=\""};
  if ((rule.by == By::value || rule.by == By::tile) &&
      !isInRange(rule.by == By::tile ? text.substr(text.rfind('/') + 1) : text, ""))
    throw InputError{fmt::format("{} must be a number, or a range such as 4-9", quote(text))};
}

LevelRule ruleOf(std::string_view line) {
  const std::size_t equals = line.find('=');
  if (equals == std::string_view::npos)
    throw InputError{fmt::format("{} must be a role, \"=\" and a name, such as solid=Ground", quote(line))};
  std::istringstream words{std::string{line.substr(0, equals)}};
  std::string role;
  words >> role;
  LevelRule rule{roleNamed(role)};
  rule.form = formOf(words);
  readTarget(trimmed(line.substr(equals + 1)), rule);
  return rule;
}

// A "#" inside a name, or anywhere between quotes, starts no comment.
std::string_view withoutComment(std::string_view line) {
  if (trimmed(line).substr(0, 1) == "#") return "";
  const auto commentFrom = [&](std::size_t at) {
    return std::min(line.find(" # ", at), line.find("\t# ", at));
  };
  const std::size_t opening = line.find('"');
  const std::size_t closing = opening < commentFrom(0) ? line.find('"', opening + 1) : std::string_view::npos;
  return trimmed(line.substr(0, commentFrom(closing != std::string_view::npos ? closing : 0)));
}

void readLine(std::string_view line, std::vector<LevelRule>& rules) {
  constexpr std::string_view heading = "foothold rules ";
  if (line.find('\0') != std::string_view::npos)
    throw InputError{"the text has zero bytes in it; save it as UTF-8"};
  if (line.substr(0, heading.size()) != heading) {
    if (!line.empty()) rules.push_back(ruleOf(line));
  } else if (line.substr(heading.size()) != std::to_string(rulesVersion)) {
    throw InputError{fmt::format("the rules have version {}, and this release reads {}",
                                 quote(line.substr(heading.size())), rulesVersion)};
  }
}

}  // namespace
}  // namespace detail::level

std::string parseLevelRules(std::string_view text, std::vector<LevelRule>& rules) {
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  if (text.substr(0, byteOrderMark.size()) == byteOrderMark) text.remove_prefix(byteOrderMark.size());
  std::vector<LevelRule> more;
  std::istringstream lines{std::string{text}};
  int number = 1;
  try {
    for (std::string line; std::getline(lines, line); ++number)
      detail::level::readLine(detail::level::withoutComment(line), more);
  } catch (const detail::InputError& error) {
    return fmt::format("line {}: {}", number, error.what());
  }
  rules.insert(rules.end(), more.begin(), more.end());
  return {};
}

}  // namespace foothold
