// The game that the sandbox shows, with its history. Nothing here knows of a window.
#pragma once

#include <deque>
#include <foothold/route.hpp>
#include <utility>

#include "tools/drawing/figure.hpp"

namespace foothold::sandbox {

class Session {
 public:
  explicit Session(detail::ScenarioData scenarioData);

  /// One fixed step, by the player's buttons or, while they are playing, by the scenario's inputs.
  void step(detail::Input input);
  /// Takes over the character and its settings from the session of the file's last version.
  void continueFrom(const Session& last);
  void stepBack();
  void restart();
  void playInputs();
  bool isPlayingInputs() const { return script_.has_value(); }

  /// Looks for a route to a point, and then follows it. Any button takes over again.
  void sendTo(b2Vec2 goal);
  /// Checks the level with the present settings, or puts away what that found.
  void toggleGraph();
  const std::vector<drawing::Figure>& graph() const { return graph_; }
  /// How the latest search ended, once.
  std::optional<std::string> takeNews() { return std::exchange(news_, std::nullopt); }
  /// The box's centres in a full jump at a run, from where it is and the way that it faces.
  std::vector<detail::Vec> jumpArc() const;

  /// Saves the last seconds under a new name, and says how that went.
  std::string saveRecording() const;
  std::string settingsAsCpp() const;

  /// A body's pose, `fraction` of the way from the step before to the latest.
  detail::Pose poseAt(Body body, float fraction) const;
  const std::vector<Ray>& rays() const { return rays_; }

  const detail::ScenarioData scenario;
  detail::Game game;

 private:
  struct Moment {
    detail::Game::Snapshot snapshot;
    std::optional<detail::InputCursor> script;
  };

  void search();
  MoveOptions rehearsalOptions() const;
  detail::Input nextScriptedInput();
  void restoreKeepingSettings(const detail::Game::Snapshot& snapshot);

  detail::Game::Snapshot start_;
  Recorder recorder_;
  std::deque<Moment> history_;
  std::vector<std::pair<Body, detail::Pose>> previousPoses_;
  std::vector<Ray> rays_;
  std::optional<detail::InputCursor> script_;
  std::optional<RouteSearch> search_;
  std::deque<MotorInput> route_;
  std::vector<drawing::Figure> graph_;
  std::optional<std::string> news_;
};

}  // namespace foothold::sandbox
