// The names that games commonly use. docs/levels.md lists them.
#include <algorithm>
#include <array>

#include "level/roles.hpp"

namespace foothold::detail::level {
namespace {

struct Meaning {
  LevelRole role;
  /// Each counts anywhere in a name, as one word or two, and with a plural s. There is a space round each.
  std::string_view words;
  /// Each counts only as a whole name.
  std::string_view wholeNames;
};

// In the order in which they outrank each other.
constexpr std::array meanings{
    Meaning{LevelRole::nothing,
            " background bg bgd back backdrop decor deco decoration decorative scenery shadow shading "
            "parallax enemy enemies npc moving "
            "dynamic destination camera spring bouncepad no non not ",
            ""},
    Meaning{LevelRole::ladder, " ladder climbable vine ", " climb "},
    Meaning{LevelRole::oneWay, " oneway onesided jumpthrough jumpthru passthrough dropthrough semisolid ",
            " platform floating "},
    Meaning{LevelRole::hazard, " hazard spike lava deadly death kill danger ", " donttouch "},
    Meaning{LevelRole::water, " water ", " liquid "},
    Meaning{LevelRole::goal, " goal exit finish portal ", " door end "},
    Meaning{LevelRole::start, " start spawn player hero ", ""},
    Meaning{LevelRole::pickup, " pickup coin gem collectible collectable item diamond ", ""},
    Meaning{
        LevelRole::solid,
        " solid collision collider collide collidable wall ground terrain floor platform slope dirt stone ",
        " static level block "}};

constexpr std::string_view vagueWords = " ground terrain floor platform level ";

bool isAmong(const std::string& word, std::string_view list) {
  const auto has = [&](const std::string& each) {
    return list.find(" " + each + " ") != std::string_view::npos;
  };
  return !word.empty() &&
         (has(word) || (word.size() > 3 && word.back() == 's' && has(word.substr(0, word.size() - 1))));
}

// "OneWay_top2" has one, way and top.
std::vector<std::string> wordsOf(std::string_view name) {
  const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  const auto isUpper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  std::vector<std::string> words;
  char last = ' ';
  for (const char letter : name) {
    const bool isLetter = isLower(letter) || isUpper(letter);
    if (isLetter && (!(isLower(last) || isUpper(last)) || (isLower(last) && isUpper(letter))))
      words.emplace_back();
    if (isLetter) words.back() += lowerCase({&letter, 1});
    last = letter;
  }
  return words;
}

std::string joined(const std::vector<std::string>& words) {
  std::string whole;
  for (const std::string& word : words) whole += word;
  return whole;
}

bool hasWordAmong(const std::vector<std::string>& words, std::string_view list) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (isAmong(words[i], list) || (i > 0 && isAmong(words[i - 1] + words[i], list))) return true;
  }
  return false;
}

std::optional<Verdict> roleOfName(std::string_view name) {
  constexpr std::size_t longest = 100;
  const std::vector<std::string> words = wordsOf(name.substr(0, longest));
  const std::string whole = joined(words);
  // Letters in any case, as in "wAlLs", are one word after all.
  for (const std::vector<std::string>& reading : {std::vector{whole}, words}) {
    for (const Meaning& meaning : meanings) {
      // One "platform" is jumped through, but a layer of "platforms" is the ground.
      const bool isWhole = isAmong(whole, meaning.wholeNames) && whole != "platforms";
      if (isWhole || hasWordAmong(reading, meaning.words))
        return Verdict{meaning.role,
                       {},
                       0,
                       nullptr,
                       meaning.role == LevelRole::solid && hasWordAmong(reading, vagueWords)};
    }
  }
  return std::nullopt;
}

// Only the whole of a property's name counts: "canWallJump" says nothing of walls.
std::optional<Verdict> roleOfProperty(const Label& property) {
  std::vector<std::string> words = wordsOf(property.text);
  if (words.size() > 1 && words.front() == "is") words.erase(words.begin());
  const std::string name = joined(words);
  if (isAmong(name, " bodytype type class role kind collision ") && !property.isTrue() &&
      lowerCase(property.value) != "false")
    return roleOfName(property.value);
  if (lowerCase(property.value) == "false" && isAmong(name, " solid collide collision collidable "))
    return Verdict{};
  for (const Meaning& meaning : meanings) {
    if (property.isTrue() && (isAmong(name, meaning.words) || isAmong(name, meaning.wholeNames)))
      return Verdict{meaning.role};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Verdict> commonRoleOf(const Label& label) {
  if (label.by == By::value || label.by == By::tile || label.text.empty()) return std::nullopt;
  auto verdict = label.by == By::property ? roleOfProperty(label) : roleOfName(label.text);
  if (!verdict) return std::nullopt;
  verdict->cause = label.describe();
  verdict->isByProperty = label.by == By::property;
  return verdict;
}

bool outranks(LevelRole a, LevelRole b) {
  const auto placeOf = [](LevelRole role) {
    return std::find_if(meanings.begin(), meanings.end(),
                        [&](const Meaning& meaning) { return meaning.role == role; });
  };
  return placeOf(a) < placeOf(b);
}

}  // namespace foothold::detail::level
