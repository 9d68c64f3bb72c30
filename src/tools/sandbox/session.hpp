// The game that the sandbox shows, with its history. Nothing here knows of a window.
#pragma once

#include <deque>

#include "scenario/game.hpp"

namespace foothold::sandbox {

class Session {
 public:
  explicit Session(detail::ScenarioData scenarioData);

  /// One fixed step, by the player's buttons or, while they are playing, by the scenario's inputs.
  void step(detail::Input input);
  void stepBack();
  void restart();
  void playInputs();
  bool isPlayingInputs() const { return script_.has_value(); }

  /// Saves the last seconds under a new name, and says how that went.
  std::string saveRecording() const;
  std::string settingsAsCpp() const;

  /// A body's pose, `fraction` of the way from the step before to the latest.
  detail::Pose poseAt(Body body, float fraction) const;
  const std::vector<Ray>& rays() const { return rays_; }

  const detail::ScenarioData scenario;
  detail::Game game;

 private:
  struct Cursor {
    std::size_t input = 0;
    int tick = 0;
  };

  struct Moment {
    detail::Game::Snapshot snapshot;
    std::optional<Cursor> script;
  };

  detail::Input nextScriptedInput();
  void restoreKeepingSettings(const detail::Game::Snapshot& snapshot);

  detail::Game::Snapshot start_;
  Recorder recorder_;
  std::deque<Moment> history_;
  std::vector<std::pair<Body, detail::Pose>> previousPoses_;
  std::vector<Ray> rays_;
  std::optional<Cursor> script_;
};

}  // namespace foothold::sandbox
