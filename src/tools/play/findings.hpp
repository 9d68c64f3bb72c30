// What a level check has found, as the sandbox and the page show it.
#pragma once

#include "tools/drawing/graph.hpp"

namespace foothold::play {

enum class Outcome { pending, reached, stranded, undecided, trap };
constexpr auto namesOf(Outcome /*tag*/) {
  return detail::names("pending", "reached", "stranded", "undecided", "trap");
}

/// A goal, a pickup or a trap.
struct Finding {
  Outcome outcome;
  std::string name;
  std::string remark;
  detail::Vec point;
  /// Where to put the character's body to be there.
  detail::Vec viewpoint;
};

struct Findings {
  std::vector<drawing::Figure> shading;
  std::vector<Finding> list;
  std::string summary;
};

/// Checks the level with these settings. `showSoFar` is handed what is known as the check goes on.
Findings checkLevel(detail::ScenarioData scenario, const CharacterDef& settings,
                    const std::function<void(const Findings&)>& showSoFar = {});

/// The place of the body whose box stands on `feet`.
detail::Vec originAbove(detail::Vec feet, const Config& config);
/// The scenario's start for a box of another size, with its feet in the same place.
b2Vec2 startFor(const detail::ScenarioData& scenario, const Config& config);

}  // namespace foothold::play
