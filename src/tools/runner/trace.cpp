#include <foothold/format.hpp>

#include "tools/runner/log.hpp"

namespace foothold::runner {
namespace {

// A spreadsheet would run a cell that starts like a formula, unless an apostrophe marks it as text.
std::string cell(const std::string& name) {
  if (name.empty()) return name;
  const std::string text = printable(name);
  const std::size_t start = text.find_first_not_of(' ');
  const bool isFormula =
      start != std::string::npos && std::string_view{"=+-@"}.find(text[start]) != std::string_view::npos;
  std::string quoted = isFormula ? "\"'" : "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace

std::string traceCsv(const RunLog& log) {
  std::string csv =
      "tick,time,x,y,dx,dy,below,above,left,right,slope_degrees,condition,state,events,ground,sensors\n";
  int number = 0;
  for (const TickLog& tick : log.ticks) {
    const CollisionInfo& flags = tick.collisions;
    const std::string events = fmt::format("{}", tick.events);
    csv +=
        fmt::format("{},{:.4f},{},{},{},{},{:d},{:d},{:d},{:d},{:.2f},{},{},{},{},{}\n", ++number, tick.time,
                    tick.position.x, tick.position.y, tick.displacement.x + 0.0f, tick.displacement.y + 0.0f,
                    flags.below, flags.above, flags.left, flags.right, flags.slopeAngle / degrees(1),
                    tick.condition, tick.state ? fmt::format("{}", *tick.state) : "",
                    events == "none" ? "" : cell(events), cell(tick.ground), cell(tick.sensors));
  }
  return csv;
}

}  // namespace foothold::runner
