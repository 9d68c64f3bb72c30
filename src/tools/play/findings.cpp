#include "tools/play/findings.hpp"

#include <fmt/format.h>

namespace foothold::play {

using namespace detail;

namespace {

Outcome outcomeOf(RouteState state) {
  if (state == RouteState::searching) return Outcome::pending;
  if (state == RouteState::found) return Outcome::reached;
  return state == RouteState::exhausted ? Outcome::stranded : Outcome::undecided;
}

Findings findingsOf(const Survey& survey, const std::vector<Target>& targets, const Config& config) {
  Findings findings{drawing::figuresOf(survey), {}, {}};
  for (std::size_t i = 0; i < targets.size(); ++i) {
    const Reach& reach = survey.reaches[i];
    const ShapeData& sensor = *targets[i].sensor;
    findings.list.push_back(
        {outcomeOf(reach.state), sensor.name.empty() ? std::string{nameOf(*sensor.purpose)} : sensor.name,
         reach.state == RouteState::searching ? "" : describe(reach), targets[i].point, targets[i].point});
  }
  for (const Vec trap : trapsOf(survey)) {
    findings.list.push_back(
        {Outcome::trap, "Trap", "no goal can be reached from there", trap, originAbove(trap, config)});
  }
  return findings;
}

std::string summaryOf(const Findings& findings, const Survey& survey) {
  const auto count = [&](Outcome outcome) {
    return std::count_if(findings.list.begin(), findings.list.end(),
                         [&](const Finding& finding) { return finding.outcome == outcome; });
  };
  std::string summary = survey.reaches.empty() ? "The level has no goals or pickups."
                                               : fmt::format("{} of {} goals and pickups can be reached.",
                                                             count(Outcome::reached), survey.reaches.size());
  if (const auto traps = count(Outcome::trap); traps > 0)
    summary += fmt::format(" {} {}.", traps, traps == 1 ? "trap" : "traps");
  return survey.isGraphComplete ? summary : summary + " The shading is not complete.";
}

}  // namespace

Vec originAbove(Vec feet, const Config& config) {
  const Controller2D controller{config};
  return feet + widen(controller.up()) * (config.halfExtents.y - config.offset.y) -
         widen(controller.right()) * config.offset.x;
}

Findings checkLevel(ScenarioData scenario, const CharacterDef& settings,
                    const std::function<void(const Findings&)>& showSoFar) {
  if (settings.config.mode != Mode::platformer) return {{}, {}, "The check needs the platformer mode."};
  scenario.character.position = startFor(scenario, settings.config);
  scenario.character.config = settings.config;
  scenario.character.motor = settings.motor;
  const std::vector<Target> targets = sensorsNamed(scenario, "");
  ReachLimits limits;
  if (showSoFar) {
    limits.showSoFar = [&](const Survey& survey) { showSoFar(findingsOf(survey, targets, settings.config)); };
  }
  const Survey survey = surveyLevel(scenario, targets, limits);
  Findings findings = findingsOf(survey, targets, settings.config);
  findings.summary = summaryOf(findings, survey);
  return findings;
}

b2Vec2 startFor(const ScenarioData& scenario, const Config& config) {
  const CharacterData& character = scenario.character;
  return character.position + narrow(originAbove({0, 0}, config) - originAbove({0, 0}, character.config));
}

}  // namespace foothold::play
