#include "tools/play/session.hpp"

#include <foothold/format.hpp>
#include <foothold/settings_text.hpp>

#include "navigation/walker.hpp"
#include "tools/play/dials.hpp"

namespace foothold::play {

using namespace detail;

namespace {

constexpr float recordedSeconds = 10;
constexpr float rewindSeconds = 30;

Bounds boundsOf(const Game& game) {
  Bounds bounds{game.centre(), game.centre()};
  for (const Game::Item& item : game.items()) {
    const Pose pose = box2d::poseOf(item.body);
    const Vec radius{item.shape.def.radius, item.shape.def.radius};
    for (const b2Vec2 point : item.shape.def.points)
      bounds = bounds.including(pose(widen(point)) - radius).including(pose(widen(point)) + radius);
  }
  return bounds;
}

// A click on the ground, or a little into it, means standing there.
Vec snappedToShading(Vec point, const Findings& findings, const Config& config) {
  Vec snapped = point;
  double nearest = config.halfExtents.y;
  for (const drawing::Figure& figure : findings.shading) {
    for (std::size_t i = 1; figure.colour != drawing::Colour::airborne && i < figure.points.size(); ++i) {
      const Vec from = figure.points[i - 1];
      const Vec along = figure.points[i] - from;
      const Vec feet =
          isZero(along) ? from
                        : from + along * std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0);
      if (lengthOf(point - feet) >= nearest) continue;
      nearest = lengthOf(point - feet);
      snapped = feet + widen(Controller2D{config}.up()) * (config.halfExtents.y / 2);
    }
  }
  return snapped;
}

}  // namespace

Session::Session(ScenarioData scenarioData)
    : scenario(std::move(scenarioData)),
      game(scenario),
      settings_(settingsOfFile()),
      levelBounds_(boundsOf(game)),
      clock_(scenario.dt, 1 + static_cast<int>(0.1f / scenario.dt)),
      recorder_(recordedSeconds) {
  game.recorder = &recorder_;
  game.player().options.onRay = [this](const Ray& ray) { rays_.push_back(ray); };
  start_ = {game.save(), std::nullopt, settings_.config};
}

// Time.

void Session::advance(float seconds, const Held& held) {
  held_ = held;
  unseen_.jump = held.buttons.jump || (unseen_.jump && !isPaused);
  unseen_.dash = held.buttons.dash || (unseen_.dash && !isPaused);
  const MotorInput& buttons = held.buttons;
  if (buttons.run != 0 || buttons.climb != 0 || buttons.jump || buttons.down || buttons.dash) stopFollowing();
  // The game waits, since a route starts from where the search did.
  if (search_ && !held.rewind) return search();
  for (int due = clock_.advance(seconds).steps; due > 0; --due) {
    if (held.rewind) {
      stepBack();
    } else if (!isPaused) {
      step();
    }
  }
}

void Session::stepOnce() {
  isPaused = true;
  if (!search_) step();
}

void Session::step() {
  history_.push_back({game.save(), script_, settings_.config});
  if (static_cast<float>(history_.size()) * scenario.dt > rewindSeconds) history_.pop_front();
  previousPoses_.clear();
  for (const box2d::BodyState& state : history_.back().snapshot.bodies)
    previousPoses_.emplace_back(state.body, box2d::poseOf(state.body));
  rays_.clear();
  const bool wasAtGoal = game.touches(Purpose::goal, game.last().move);
  game.tick(nextInput());
  reactToPlace(wasAtGoal);
}

Input Session::nextInput() {
  Input input;
  input.buttons = held_.buttons;
  input.buttons.jump = std::exchange(unseen_.jump, false) || input.buttons.jump;
  input.buttons.dash = std::exchange(unseen_.dash, false) || input.buttons.dash;
  input.grab = held_.grab;
  if (script_) return nextScriptedInput();
  const Controller2D& controller = game.controller();
  if (!route_.empty()) {
    input.buttons = route_.front();
    route_.pop_front();
  } else if (controller.config().mode != Mode::platformer) {
    input.move = settings_.motor.runSpeed * scenario.dt *
                 (input.buttons.run * controller.right() + input.buttons.climb * controller.up());
  }
  return input;
}

Input Session::nextScriptedInput() {
  const Input& input = scenario.inputs[script_->input];
  if (script_->tick == 0) game.begin(input);
  if (++script_->tick == input.ticks) script_ = InputCursor{script_->input + 1, 0};
  if (script_->input == scenario.inputs.size()) script_.reset();
  return input;
}

void Session::reactToPlace(bool wasAtGoal) {
  constexpr double metresToFall = 20;
  if (!wasAtGoal && game.touches(Purpose::goal, game.last().move)) news_ = "Reached a goal";
  const bool isLost =
      !levelBounds_.grown(metresToFall * metre()).contains(game.centre()) &&
      dot(game.centre() - levelBounds_.nearestTo(game.centre()), widen(game.controller().up())) < 0;
  if (script_ || !(isLost || game.touches(Purpose::hazard, game.last().move))) return;
  news_ = isLost ? "Fell out of the level" : "Touched a hazard";
  placeAt(widen(startFor(scenario, settings_.config)));
}

void Session::stepBack() {
  if (history_.empty()) return;
  recorder_.discardLast(1);
  restore(history_.back());
  history_.pop_back();
}

void Session::restart() {
  restore(start_);
  history_.clear();
  recorder_ = Recorder{recordedSeconds};
}

void Session::playInputs() {
  restart();
  if (!scenario.inputs.empty()) script_ = InputCursor{};
  isPaused = false;
}

// Going back must not undo the sliders.
void Session::restore(const Moment& moment) {
  game.restore(moment.snapshot);
  applySettings(moment.config);
  previousPoses_.clear();
  rays_.clear();
  stopFollowing();
  script_ = moment.script;
}

// Settings.

CharacterDef Session::settingsOfFile() const {
  CharacterDef def;
  def.config = scenario.character.config;
  def.motor = scenario.character.motor;
  return def;
}

float Session::metre() const { return metreOf(scenario.character.config); }

std::string Session::tune(const CharacterDef& settings) {
  if (std::string error = validate(settings); !error.empty()) return error;
  applySettings(std::exchange(settings_, settings).config);
  search_.reset();
  route_.clear();
  return {};
}

// A box of a new size keeps its feet in place. Otherwise it stays as it is, which may be crouched.
void Session::applySettings(const Config& before) {
  const Config now = game.controller().config();
  Config config = settings_.config;
  config.up = now.up;
  const bool isResized = config.halfExtents != before.halfExtents || config.skinWidth != before.skinWidth;
  if (!isResized) {
    config.halfExtents = now.halfExtents;
    config.offset = now.offset;
  }
  const b2Vec2 position = game.position() + narrow(originAbove({0, 0}, config) - originAbove({0, 0}, now));
  if (isResized) game.respawn(position);
  game.controller().setConfig(config);
  game.motor().setConfig(settings_.motor);
}

// Settings that the file has changed win over the sliders.
void Session::continueFrom(const Session& last) {
  isPaused = last.isPaused;
  CharacterDef settings = settings_;
  if (toText(scenario.character.motor) == toText(last.scenario.character.motor))
    settings.motor = last.settings_.motor;
  const bool isSameBox = toText(scenario.character.config) == toText(last.scenario.character.config);
  if (isSameBox) settings.config = last.settings_.config;
  tune(settings);
  if (!isSameBox || game.player().load(last.game.player().save()) != Status::ok)
    game.respawn(last.game.position());
}

// Routes.

MoveOptions Session::rehearsalOptions() const {
  return {false, game.player().options.classify, {}, game.player().options.classifySensor};
}

void Session::stopFollowing() {
  script_.reset();
  search_.reset();
  route_.clear();
}

void Session::placeAt(Vec position) {
  stopFollowing();
  game.respawn(narrow(position));
  previousPoses_.clear();
}

void Session::sendTo(Vec point) {
  RouteRequest request{narrow(snappedToShading(point, findings, settings_.config)), 1'000'000,
                       std::size_t{128} << 20U};
  // They will have moved on by the time that it gets there.
  request.avoids = [this](Shape shape) {
    const Game::Item& item = game.itemOf(shape);
    return item.bodyData.type == box2d::BodyType::kinematic || item.shape.spring ||
           item.shape.purpose == Purpose::hazard || !isZero(widen(item.shape.wind));
  };
  stopFollowing();
  news_ = "Looking for a route";
  search_.emplace(game.motor(), game.controller(), game.position(), scenario.dt, request);
}

void Session::search() {
  constexpr int stepsPerFrame = 2500;
  previousPoses_.clear();
  const RouteProgress progress = search_->advance(game.character(), stepsPerFrame, rehearsalOptions());
  if (progress.status == Status::ok && progress.state == RouteState::searching) return;
  route_.assign(search_->buttons().begin(), search_->buttons().end());
  news_ = progress.status != Status::ok         ? describe(progress.status)
          : progress.state == RouteState::found ? "On its way"
                                                : "Found no route to there";
  search_.reset();
}

std::vector<Vec> Session::jumpArc() const {
  if (!game.last().move.collisions.below || settings_.config.mode != Mode::platformer) return {};
  Walker walker{game.motor(), game.controller(), game.position()};
  const float run = game.last().facing == Side::left ? -1 : 1;
  walker.motor.setVelocity(run * walker.motor.config().runSpeed * walker.controller.right());
  walker.motor.triggerJump();
  const MoveOptions options = rehearsalOptions();
  std::vector<Vec> arc{walker.centre()};
  for (bool isOver = false; !isOver && static_cast<float>(walker.tick) * scenario.dt < 4;) {
    const MoveResult move =
        walker.motor
            .stepFrom(walker.controller, game.character(), walker.position, {run, true}, scenario.dt, options)
            .move;
    walker.follow(move);
    arc.push_back(walker.centre());
    isOver = move.collisions.below || move.status != Status::ok;
  }
  return arc;
}

Pose Session::poseOf(Body body) const {
  const float fraction = isPaused ? 1 : clock_.fraction();
  const Pose now = box2d::poseOf(body);
  for (const auto& [moved, before] : previousPoses_) {
    if (!same(moved, body)) continue;
    const Rotation turn = now.rotation.after(before.rotation.inverse());
    return {before.position + (now.position - before.position) * fraction,
            Rotation::by(turn.angle() * fraction).after(before.rotation)};
  }
  return now;
}

}  // namespace foothold::play
