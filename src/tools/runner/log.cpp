#include "tools/runner/log.hpp"

namespace foothold::runner {

using namespace detail;

namespace {

drawing::Figure figureNow(const Game& game, const Game::Item& item) {
  return drawing::figureOf(item.shape, box2d::poseOf(item.body), drawing::colourOf(game, item));
}

std::string nameOfShape(const Game& game, Shape shape) {
  const Game::Item& item = game.itemOf(shape);
  return item.shape.name.empty() ? item.bodyData.name : item.shape.name;
}

TickLog logTick(const Game& game) {
  const MotorResult& last = game.state.last;
  const MoveResult& move = last.move;
  TickLog tick{game.state.time,
               game.position(),
               game.box(),
               move.displacement,
               move.collisions,
               move.condition,
               std::nullopt,
               last.events,
               {move.contacts.begin(), move.contacts.end()},
               {},
               {}};
  if (game.state.usedMotor) tick.state = last.state;
  if (box2d::exists(move.ground.shape)) tick.ground = nameOfShape(game, move.ground.shape);
  for (const Shape sensor : move.sensors)
    tick.sensors += (tick.sensors.empty() ? "" : "; ") + nameOfShape(game, sensor);
  return tick;
}

}  // namespace

RunLog run(const ScenarioData& scenario) {
  Game game{scenario};
  RunLog log;
  log.startBox = game.box();
  for (const Game::Item& item : game.items()) log.level.push_back(figureNow(game, item));
  log.failures = playInputs(scenario, game, [&] { log.ticks.push_back(logTick(game)); });
  for (const Game::Item& item : game.items()) {
    if (item.bodyData.type != box2d::BodyType::fixed) log.levelAtEnd.push_back(figureNow(game, item));
  }
  return log;
}

std::string printable(const std::string& text) {
  std::string shown = text;
  std::replace_if(
      shown.begin(), shown.end(), [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
  return shown;
}

}  // namespace foothold::runner
