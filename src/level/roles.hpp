// What a thing in a level is taken for, by what its editor calls it.
#pragma once

#include <foothold/level.hpp>

namespace foothold::detail::level {

using By = LevelRule::By;

const char* nameOf(LevelRole role);
/// ASCII letters only.
std::string lowerCase(std::string_view text);

struct Label {
  By by;
  /// A property's name, or a tile's tileset.
  std::string text;
  /// A property's value, or a number.
  std::string value{};

  bool isTrue() const { return lowerCase(value) == "true"; }
  std::string describe() const;
};

/// The labels of one source, such as a thing's properties or its layer's name.
using Tier = std::vector<Label>;
/// The most specific first.
using Labels = std::vector<Tier>;

Tier tierOf(const LevelProperties& properties);
/// A long text is cut short, since many things may copy it.
Tier tierOf(By by, const std::string& text);

struct Verdict {
  LevelRole role = LevelRole::nothing;
  /// The label that decided it. Empty if none did.
  std::string cause{};
  /// Lower is more specific.
  std::size_t tier = 0;
  /// A rule's.
  const std::vector<b2Vec2>* form = nullptr;
  /// A name such as "ground", which games also give to a layer that has decoration in it.
  bool isVague = false;
  bool isByRule = false;
  /// A property is a statement, where a name is a hint.
  bool isByProperty = false;

  explicit operator bool() const { return !cause.empty(); }
};

struct Layer {
  std::string name;
  /// Its own, and then its groups'.
  Labels labels;
  /// It scrolls at another speed, so it is scenery.
  bool hasParallax = false;
  /// Some things in it say that they are solid, so a vague name does not make the others so.
  bool marksItsSolids = false;
};

/// The role that a label commonly stands for.
std::optional<Verdict> commonRoleOf(const Label& label);
/// Of two roles that one name or one tier suggests, the one that counts: a "solid one-way" is one-way.
bool outranks(LevelRole a, LevelRole b);
/// Whether a number is that which a rule's text gives, or in its range.
std::optional<bool> isInRange(std::string_view range, std::string_view number);

class Judge {
 public:
  enum class Thing { tile, object };

  explicit Judge(const std::vector<LevelRule>& rules);

  /// By these labels alone.
  Verdict judge(const Labels& labels);
  Verdict judge(Thing thing, const Labels& own, const Layer& layer);
  /// The rules that matched nothing, a line each.
  std::string reportUnusedRules() const;

 private:
  Verdict byRules(const Labels& labels);

  const std::vector<LevelRule>& rules_;
  std::vector<std::string> lowerTexts_;
  std::vector<bool> isUsed_;
};

}  // namespace foothold::detail::level
