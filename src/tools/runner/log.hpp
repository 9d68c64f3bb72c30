// What happened in a run, kept for the summary, the trace and the picture.
#pragma once

#include "scenario/playback.hpp"
#include "tools/drawing/figure.hpp"

namespace foothold::runner {

struct TickLog {
  double time;
  b2Vec2 position;
  detail::overlap::Convex box;
  b2Vec2 displacement;
  CollisionInfo collisions;
  Condition condition;
  /// Unset when the move did not come from the motor.
  std::optional<MotorState> state;
  MotorEvents events;
  std::vector<Contact> contacts;
  std::string ground;
  std::string sensors;
};

struct RunLog {
  detail::overlap::Convex startBox;
  std::vector<drawing::Figure> level;
  /// The moving bodies again, as they ended.
  std::vector<drawing::Figure> levelAtEnd;
  std::vector<TickLog> ticks;
  std::vector<detail::Failure> failures;
};

RunLog run(const detail::ScenarioData& scenario);

std::string traceCsv(const RunLog& log);
std::string pictureSvg(const detail::ScenarioData& scenario, const RunLog& log);

/// A name from a file, made safe to show on one line.
std::string printable(const std::string& text);

}  // namespace foothold::runner
