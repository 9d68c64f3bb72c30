#include "tools/sandbox/session.hpp"

#include <filesystem>
#include <foothold/format.hpp>

#include "navigation/walker.hpp"
#include "tools/drawing/graph.hpp"

namespace foothold::sandbox {

using namespace detail;

namespace {

constexpr float recordedSeconds = 10;
constexpr float rewindSeconds = 30;

std::string cpp(float value) {
  const std::string digits = fmt::format("{}", value);
  return digits + (digits.find_first_of(".e") == std::string::npos ? ".0f" : "f");
}
std::string cpp(bool value) { return fmt::format("{}", value); }
std::string cpp(int value) { return fmt::format("{}", value); }
std::string cpp(std::uint64_t bits) { return fmt::format("{:#x}", bits); }
std::string cpp(b2Vec2 v) { return fmt::format("{{{}, {}}}", cpp(v.x), cpp(v.y)); }
std::string cpp(const std::optional<float>& value) { return value ? cpp(*value) : "std::nullopt"; }
std::string cpp(Mode value) { return fmt::format("foothold::Mode::{}", value); }
std::string cpp(SlopeSpeed value) { return fmt::format("foothold::SlopeSpeed::{}", value); }
std::string cpp(RightSide value) { return fmt::format("foothold::RightSide::{}", value); }
std::string cpp(RayCasting value) { return fmt::format("foothold::RayCasting::{}", value); }

template <class Settings>
std::string assignments(const char* variable, const Settings& settings) {
  const Settings usual;
  std::string code;
  forEachField(settings, [&](const char* name, auto field) {
    if (cpp(settings.*field) != cpp(usual.*field))
      code += fmt::format("{}.{} = {};\n", variable, name, cpp(settings.*field));
  });
  return code;
}

}  // namespace

Session::Session(ScenarioData scenarioData)
    : scenario(std::move(scenarioData)), game(scenario), recorder_(recordedSeconds) {
  game.recorder = &recorder_;
  game.player().options.onRay = [this](const Ray& ray) { rays_.push_back(ray); };
  start_ = game.save();
}

void Session::step(Input input) {
  const MotorInput buttons = input.buttons;
  if (buttons.run != 0 || buttons.climb != 0 || buttons.jump || buttons.down || buttons.dash) {
    script_.reset();
    search_.reset();
    route_.clear();
  }
  // The game waits, since a route starts from where the search did.
  if (search_) return search();
  history_.push_back({game.save(), script_});
  if (static_cast<float>(history_.size()) * scenario.dt > rewindSeconds) history_.pop_front();
  previousPoses_.clear();
  for (const box2d::BodyState& state : history_.back().snapshot.bodies)
    previousPoses_.emplace_back(state.body, box2d::poseOf(state.body));
  rays_.clear();

  const Controller2D& controller = game.controller();
  if (script_) {
    input = nextScriptedInput();
  } else if (!route_.empty()) {
    input.buttons = route_.front();
    route_.pop_front();
  } else if (controller.config().mode != Mode::platformer) {
    input.move = game.motor().config().runSpeed * scenario.dt *
                 (buttons.run * controller.right() + buttons.climb * controller.up());
  }
  const bool wasAtGoal = game.touches(Purpose::goal, game.last().move);
  game.tick(input);
  if (!wasAtGoal && game.touches(Purpose::goal, game.last().move)) news_ = "Reached a goal";
  if (script_ || !game.touches(Purpose::hazard, game.last().move)) return;
  news_ = "Touched a hazard";
  game.respawn(scenario.character.position);
  route_.clear();
}

// Settings that the file has changed win over the sliders.
void Session::continueFrom(const Session& last) {
  if (toText(scenario.character.config) == toText(last.scenario.character.config)) {
    game.controller().setConfig(last.game.controller().config());
    game.player().load(last.game.player().save());
  } else {
    game.respawn(last.game.position());
  }
  if (toText(scenario.character.motor) == toText(last.scenario.character.motor))
    game.motor().setConfig(last.game.motor().config());
}

MoveOptions Session::rehearsalOptions() const {
  return {false, game.player().options.classify, {}, game.player().options.classifySensor};
}

void Session::sendTo(b2Vec2 goal) {
  RouteRequest request{goal, 1'000'000, std::size_t{128} << 20U};
  // They will have moved on by the time that it gets there.
  request.avoids = [this](Shape shape) {
    const Game::Item& item = game.itemOf(shape);
    return item.bodyData.type == box2d::BodyType::kinematic || item.shape.spring ||
           item.shape.purpose == Purpose::hazard || !isZero(widen(item.shape.wind));
  };
  script_.reset();
  route_.clear();
  search_.emplace(game.motor(), game.controller(), game.position(), scenario.dt, request);
}

void Session::toggleGraph() {
  if (!std::exchange(graph_, {}).empty()) return;
  ScenarioData tuned = scenario;
  tuned.character.motor = game.motor().config();
  constexpr std::int64_t budget = 2'000'000;
  const Survey survey = surveyLevel(tuned, sensorsNamed(tuned, ""), {budget});
  graph_ = drawing::figuresOf(survey);
  const auto isReached = [](const Reach& reach) { return reach.state == RouteState::found; };
  news_ = fmt::format("{} of {} goals and pickups can be reached",
                      std::count_if(survey.reaches.begin(), survey.reaches.end(), isReached),
                      survey.reaches.size());
}

void Session::search() {
  constexpr int stepsPerTick = 5000;
  previousPoses_.clear();
  const RouteProgress progress = search_->advance(game.character(), stepsPerTick, rehearsalOptions());
  if (progress.status == Status::ok && progress.state == RouteState::searching) return;
  route_.assign(search_->buttons().begin(), search_->buttons().end());
  news_ = progress.status == Status::ok ? describe(Reach{progress.state, inputsOf(search_->buttons())})
                                        : describe(progress.status);
  search_.reset();
}

std::vector<Vec> Session::jumpArc() const {
  if (!game.last().move.collisions.below) return {};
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

Input Session::nextScriptedInput() {
  const Input& input = scenario.inputs[script_->input];
  if (script_->tick == 0) game.begin(input);
  if (++script_->tick == input.ticks) script_ = InputCursor{script_->input + 1, 0};
  if (script_->input == scenario.inputs.size()) script_.reset();
  return input;
}

void Session::stepBack() {
  if (history_.empty()) return;
  recorder_.discardLast(1);
  restoreKeepingSettings(history_.back().snapshot);
  script_ = history_.back().script;
  history_.pop_back();
}

void Session::restart() {
  restoreKeepingSettings(start_);
  history_.clear();
  recorder_ = Recorder{recordedSeconds};
  script_.reset();
}

void Session::playInputs() {
  restart();
  script_ = InputCursor{};
}

// Going back must not undo the sliders. Only the box, which crouching changes, belongs to the moment.
void Session::restoreKeepingSettings(const Game::Snapshot& snapshot) {
  Config config = game.controller().config();
  const MotorConfig motor = game.motor().config();
  game.restore(snapshot);
  config.halfExtents = game.controller().config().halfExtents;
  config.offset = game.controller().config().offset;
  game.controller().setConfig(config);
  game.motor().setConfig(motor);
  previousPoses_.clear();
  rays_.clear();
  search_.reset();
  route_.clear();
}

Pose Session::poseAt(Body body, float fraction) const {
  const Pose now = box2d::poseOf(body);
  for (const auto& [moved, before] : previousPoses_) {
    if (!same(moved, body)) continue;
    const Rotation turn = now.rotation.after(before.rotation.inverse());
    return {before.position + (now.position - before.position) * fraction,
            Rotation::by(turn.angle() * fraction).after(before.rotation)};
  }
  return now;
}

std::string Session::saveRecording() const {
  std::string file;
  std::error_code ignored;
  for (int number = 1; file.empty() || std::filesystem::exists(file, ignored); ++number)
    file = fmt::format("recording-{}.json", number);
  const std::string error = recorder_.save(file);
  return error.empty() ? "Saved " + file : error;
}

std::string Session::settingsAsCpp() const {
  return fmt::format("foothold::CharacterDef def;\n{}{}",
                     assignments("def.config", game.controller().config()),
                     assignments("def.motor", game.motor().config()));
}

}  // namespace foothold::sandbox
