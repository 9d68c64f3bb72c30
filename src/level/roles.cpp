#include "level/roles.hpp"

#include <charconv>

#include "level/source.hpp"

namespace foothold::detail::level {
namespace {

constexpr std::size_t longestLabel = 128;

std::optional<std::uint32_t> wholeNumberOf(std::string_view text) {
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

// The rule's text is in lower case.
bool matches(By by, std::string_view text, const Label& label) {
  const bool isNumber = label.by == By::value || label.by == By::tile;
  if (by != label.by && (by != By::anything || isNumber)) return false;
  if (label.by == By::value) return isInRange(text, label.value) == true;
  const std::string name = lowerCase(label.text);
  if (label.by == By::tile) {
    const std::size_t slash = text.rfind('/');
    return (slash == std::string_view::npos || text.substr(0, slash) == name) &&
           isInRange(text.substr(slash + 1), label.value) == true;
  }
  if (label.by != By::property) return text == name;
  return (text == name && label.isTrue()) || text == name + "=" + lowerCase(label.value);
}

Verdict byCommonNames(const Labels& labels) {
  for (std::size_t tier = 0; tier < labels.size(); ++tier) {
    Verdict best;
    for (const Label& label : labels[tier]) {
      const auto verdict = commonRoleOf(label);
      if (verdict && (!best || outranks(verdict->role, best.role))) best = *verdict;
    }
    best.tier = tier;
    if (best) return best;
  }
  return {};
}

}  // namespace

const char* nameOf(LevelRole role) {
  constexpr std::array all{"solid", "one-way", "ladder", "water",  "hazard",
                           "start", "goal",    "pickup", "nothing"};
  return all.at(static_cast<std::size_t>(role));
}

std::string lowerCase(std::string_view text) {
  std::string lower{text};
  for (char& letter : lower)
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return lower;
}

std::string Label::describe() const {
  if (by == By::property) return "property " + quote(isTrue() ? text : text + "=" + value);
  if (by == By::value) return "value " + value;
  if (by == By::tile) return "tile " + quote(text + "/" + value);
  if (by == By::layer) return "layer " + quote(text);
  return (by == By::type ? "class " : "name ") + quote(text);
}

Tier tierOf(const LevelProperties& properties) {
  Tier tier;
  for (const auto& [name, value] : properties)
    tier.push_back({By::property, name, value.substr(0, longestLabel)});
  return tier;
}

Tier tierOf(By by, const std::string& text) { return {{by, text.substr(0, longestLabel)}}; }

std::optional<bool> isInRange(std::string_view range, std::string_view number) {
  const std::size_t dash = range.find('-');
  const auto first = wholeNumberOf(range.substr(0, dash));
  const auto last = dash == std::string_view::npos ? first : wholeNumberOf(range.substr(dash + 1));
  if (!first || !last || *last < *first) return std::nullopt;
  const auto value = wholeNumberOf(number);
  return value >= first && value <= last;
}

Judge::Judge(const std::vector<LevelRule>& rules) : rules_(rules), isUsed_(rules.size()) {
  for (const LevelRule& rule : rules) lowerTexts_.push_back(lowerCase(rule.text));
}

Verdict Judge::byRules(const Labels& labels) {
  Verdict best;
  for (std::size_t i = 0; i < rules_.size(); ++i) {
    for (std::size_t tier = 0; tier < labels.size(); ++tier) {
      for (const Label& label : labels[tier]) {
        if (label.text.empty() && label.value.empty()) continue;
        if (!matches(rules_[i].by, lowerTexts_[i], label)) continue;
        isUsed_[i] = true;
        if (!best || tier <= best.tier)
          best = {rules_[i].role, "a rule for " + label.describe(), tier, &rules_[i].form, false, true};
      }
    }
  }
  return best;
}

Verdict Judge::judge(const Labels& labels) {
  Verdict verdict = byRules(labels);
  return verdict ? verdict : byCommonNames(labels);
}

Verdict Judge::judge(Thing thing, const Labels& own, const Layer& layer) {
  Verdict ofLayer = judge(layer.labels);
  ofLayer.tier += own.size();
  Verdict ofThing = judge(own);
  if (ofThing.isByRule) return ofThing;
  // A solid layer still has its ladders and its one-way tiles.
  if (ofLayer.isByRule)
    return ofLayer.role == LevelRole::solid && ofThing && ofThing.role != LevelRole::solid ? ofThing
                                                                                           : ofLayer;
  if (layer.hasParallax) return {LevelRole::nothing, "its parallax"};
  const bool isScenery = ofLayer && ofLayer.role == LevelRole::nothing;
  const bool isAllSolid = ofLayer.isByProperty && ofLayer.role == LevelRole::solid;
  const bool yields = thing == Thing::tile && (isScenery ? ofLayer.isByProperty || !ofThing.isByProperty
                                                         : isAllSolid && ofThing.role == LevelRole::oneWay);
  if (ofThing && !yields) return ofThing;
  return ofLayer.isVague && layer.marksItsSolids ? Verdict{} : ofLayer;
}

std::string Judge::reportUnusedRules() const {
  std::string lines;
  for (std::size_t i = 0; i < rules_.size(); ++i) {
    if (!isUsed_[i])
      lines +=
          fmt::format("the rule {} for {} matched nothing\n", nameOf(rules_[i].role), quote(rules_[i].text));
  }
  return lines;
}

}  // namespace foothold::detail::level
