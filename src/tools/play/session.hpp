// The game that the sandbox and the page play, with its clock and its history. Nothing here knows of a
// window.
#pragma once

#include <deque>
#include <foothold/route.hpp>
#include <utility>

#include "tools/play/findings.hpp"

namespace foothold::play {

/// What is held in one frame, or was tapped since the last.
struct Held {
  MotorInput buttons;
  bool grab = false;
  bool rewind = false;
};

class Session {
 public:
  explicit Session(detail::ScenarioData scenarioData);

  /// One frame: runs the fixed steps that are due, or takes them back.
  void advance(float seconds, const Held& held);
  /// Pauses, and makes one step with what was last held.
  void stepOnce();
  void restart();
  /// Restarts, and plays the scenario's own inputs. Any button takes over again.
  void playInputs();
  bool isPlayingInputs() const { return script_.has_value(); }
  /// Takes over the character and its settings from the session of the file's last version.
  void continueFrom(const Session& last);

  /// With the standing box, whatever the character is doing.
  const CharacterDef& settings() const { return settings_; }
  CharacterDef settingsOfFile() const;
  /// Returns an empty string, or else what is wrong with them, and then changes nothing.
  std::string tune(const CharacterDef& settings);
  /// The scenario's metre, as `metreOf` has it.
  float metre() const;

  /// Looks for a route to a point, and then follows it. Any button takes over again.
  void sendTo(detail::Vec point);
  /// Puts the character's body there at once.
  void placeAt(detail::Vec position);
  /// What has happened that the user should be told, once.
  std::optional<std::string> takeNews() { return std::exchange(news_, std::nullopt); }
  /// The box's centres in a full jump at a run, from where it is and the way that it faces.
  std::vector<detail::Vec> jumpArc() const;

  /// The last seconds of play.
  const Recorder& recording() const { return recorder_; }
  /// Of its shapes as they start, and the character.
  const detail::Bounds& levelBounds() const { return levelBounds_; }
  /// A body's pose to draw, which is between the last two steps.
  detail::Pose poseOf(Body body) const;
  const std::vector<Ray>& rays() const { return rays_; }

  const detail::ScenarioData scenario;
  detail::Game game;
  bool isPaused = false;
  /// Of a level check, to be drawn.
  Findings findings;

 private:
  struct Moment {
    detail::Game::Snapshot snapshot;
    std::optional<detail::InputCursor> script;
    Config config;
  };

  void step();
  void stepBack();
  void stopFollowing();
  void search();
  void reactToPlace(bool wasAtGoal);
  MoveOptions rehearsalOptions() const;
  detail::Input nextInput();
  detail::Input nextScriptedInput();
  void applySettings(const Config& before);
  void restore(const Moment& moment);

  CharacterDef settings_;
  detail::Bounds levelBounds_;
  FixedTimestep clock_;
  Held held_;
  /// Presses that no step has seen yet. A frame may be over with no step due.
  MotorInput unseen_;
  Moment start_;
  Recorder recorder_;
  std::deque<Moment> history_;
  std::vector<std::pair<Body, detail::Pose>> previousPoses_;
  std::vector<Ray> rays_;
  std::optional<detail::InputCursor> script_;
  std::optional<RouteSearch> search_;
  std::deque<MotorInput> route_;
  std::optional<std::string> news_;
};

}  // namespace foothold::play
