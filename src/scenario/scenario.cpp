#include <foothold/scenario.hpp>

#include "scenario/files.hpp"
#include "scenario/playback.hpp"

namespace foothold {

Scenario Scenario::load(const std::string& file) {
  try {
    return parse(detail::readFile(file), file);
  } catch (const detail::InputError& error) {
    Scenario unread;
    unread.error_ = error.what();
    return unread;
  }
}

Scenario Scenario::parse(const std::string& json, const std::string& name) {
  Scenario scenario;
  try {
    scenario.data_ = std::make_shared<detail::ScenarioData>(detail::parseScenario(json, name));
  } catch (const detail::InputError& error) {
    scenario.error_ = error.what();
  }
  return scenario;
}

Playback Scenario::play() const {
  if (!data_) return {{error_}, {}};
  detail::Game game{*data_};
  Playback playback{{}, {game.position()}};
  for (const detail::Failure& failure :
       playInputs(*data_, game, [&] { playback.path.push_back(game.position()); })) {
    playback.failures.push_back(failure.message);
  }
  for (const detail::Failure& failure : checkReach(*data_, {})) playback.failures.push_back(failure.message);
  return playback;
}

}  // namespace foothold
