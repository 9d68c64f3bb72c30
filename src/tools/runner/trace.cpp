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

std::string nameOf(const detail::Game& game, Shape shape) {
  const detail::Game::Item& item = game.itemOf(shape);
  return item.shape.name.empty() ? item.bodyData.name : item.shape.name;
}

}  // namespace

std::string traceHeader() {
  return "tick,time,x,y,dx,dy,below,above,left,right,slope_degrees,condition,state,events,ground,sensors\n";
}

std::string traceRow(const detail::Game& game) {
  const MotorResult& last = game.last();
  const MoveResult& move = last.move;
  const CollisionInfo& flags = move.collisions;
  const std::string events = fmt::format("{}", last.events);
  const std::string ground = detail::box2d::exists(move.ground.shape) ? nameOf(game, move.ground.shape) : "";
  std::string sensors;
  for (const Shape sensor : move.sensors) sensors += (sensors.empty() ? "" : "; ") + nameOf(game, sensor);
  return fmt::format("{},{:.4f},{},{},{},{},{:d},{:d},{:d},{:d},{:.2f},{},{},{},{},{}\n", game.state.tick,
                     game.state.time, game.position().x, game.position().y, move.displacement.x + 0.0f,
                     move.displacement.y + 0.0f, flags.below, flags.above, flags.left, flags.right,
                     flags.slopeAngle / degrees(1), move.condition,
                     game.state.usedMotor ? fmt::format("{}", last.state) : "",
                     events == "none" ? "" : cell(events), cell(ground), cell(sensors));
}

}  // namespace foothold::runner
