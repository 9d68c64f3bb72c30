// What happened in a run, for the trace and the picture.
#pragma once

#include "files/input.hpp"
#include "scenario/playback.hpp"
#include "tools/drawing/figure.hpp"

namespace foothold::runner {

struct TickPicture {
  /// The box's corners.
  std::array<detail::Vec, 4> box;
  drawing::Colour colour;
  bool wasTeleported;
};

/// What a picture needs of a run.
struct RunLog {
  detail::overlap::Convex startBox;
  std::vector<drawing::Figure> level;
  /// The moving bodies again, as they ended.
  std::vector<drawing::Figure> levelAtEnd;
  std::vector<TickPicture> ticks;
  std::vector<Contact> contacts;
  /// Those of the last tick.
  std::vector<Ray> rays;
  std::vector<detail::Failure> failures;
  /// What a level check found: places and links, and the goals that it reached and missed.
  std::vector<drawing::Figure> graph;
  std::vector<detail::Vec> reached;
  std::vector<detail::Vec> missed;
  /// For the corner of the picture.
  std::string verdict;
};

RunLog beginLog(const detail::Game& game);
void logTick(const detail::Game& game, RunLog& log);
void endLog(const detail::Game& game, RunLog& log);

std::string traceHeader();
std::string traceRow(const detail::Game& game);

enum class Framing {
  path,  // The whole level, unless that would leave the path too small to read.
  level,
};
std::string pictureSvg(const detail::ScenarioData& scenario, const RunLog& log, Framing framing);

using detail::printable;

}  // namespace foothold::runner
