/// \file
/// Scenario files: a world, a character, its inputs and what is expected. Link foothold::scenario.
#pragma once

#include <foothold/foothold.hpp>
#include <memory>
#include <string>
#include <vector>

#pragma push_macro("Status")
#undef Status

namespace foothold {

namespace detail {
struct ScenarioData;
class Recording;
}  // namespace detail

/// What came of playing a scenario.
struct Playback {
  /// Why the scenario could not be loaded, or each expectation that was not met.
  std::vector<std::string> failures;
  /// The body's position at the start and after each tick.
  std::vector<b2Vec2> path;

  /// Whether there was no failure.
  bool passed() const { return failures.empty(); }
};

/// A loaded file, or the reason why it did not load. Copies are cheap.
class Scenario {
 public:
  /// Reads a file. It never throws for a bad one.
  static Scenario load(const std::string& file);
  /// `name` stands for the file in messages.
  static Scenario parse(const std::string& json, const std::string& name = "scenario");

  /// Empty if it loaded, and otherwise the file, the place and the cause.
  const std::string& error() const { return error_; }

  /// Plays it in a world of its own.
  Playback play() const;

 private:
  Scenario() = default;

  std::shared_ptr<const detail::ScenarioData> data_;
  std::string error_;
};

/// Keeps the last seconds of one character's moves, or of a whole `Characters`, with the shapes near them, to
/// save as a scenario. Make each move through it. It holds copies, so the game may destroy anything at any
/// time.
class Recorder {
 public:
  /// Keeps that many seconds.
  explicit Recorder(float seconds = 10);
  ~Recorder();
  /// A copy goes on by itself.
  Recorder(const Recorder& other);
  /// The same.
  Recorder& operator=(const Recorder& other);

  /// `characters.step(...)`, recorded.
  Status step(Characters& characters, float dt, const ParallelFor& parallelFor = {});
  /// `controller.move(...)`, recorded.
  [[nodiscard]] MoveResult move(Controller2D& controller, Body body, b2Vec2 wanted, float dt,
                                const MoveOptions& options = {});
  /// `motor.step(...)`, recorded.
  [[nodiscard]] MotorResult step(Motor& motor, Controller2D& controller, Body body, const MotorInput& input,
                                 float dt, const MoveOptions& options = {});

  /// Forgets the latest moves or steps, after a rollback.
  void discardLast(int moves);

  /// What `save` writes.
  std::string json() const;
  /// Writes the whole file or leaves it as it was. Returns an empty string, or why it could not.
  [[nodiscard]] std::string save(const std::string& file) const;

 private:
  std::unique_ptr<detail::Recording> recording_;
};

}  // namespace foothold

#pragma pop_macro("Status")
