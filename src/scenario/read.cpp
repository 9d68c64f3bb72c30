#include <fmt/format.h>

#include "scenario/crowding.hpp"
#include "scenario/migration.hpp"
#include "scenario/overlap.hpp"
#include "scenario/patrol.hpp"
#include "scenario/read_expectations.hpp"
#include "scenario/read_world.hpp"

namespace foothold::detail {
namespace {

constexpr float shortestStep = 1e-4f;
constexpr float longestStep = 1;
constexpr float largestForce = 1e6f;

template <class Settings>
void readFields(const Node& node, Settings& settings) {
  std::vector<std::string_view> keys;
  forEachField(settings, [&](const char* name, auto /*field*/) { keys.emplace_back(name); });
  node.allowKeys(keys);
  forEachField(settings, [&](const char* name, auto field) { node.read(name, settings.*field); });
}

template <class Settings>
void checkSettings(const Node& node, const Settings& settings) {
  if (const std::string problem = validate(settings); !problem.empty()) node.fail(problem);
}

// The box becomes a Box2D shape here, so it has a shape's limits too.
Config readConfig(const Node& node, int version) {
  Config config = defaultsOf(version).config;
  readFields(node, config);
  migrate(config, version);
  checkSettings(node, config);
  if (std::min(config.halfExtents.x, config.halfExtents.y) < limits::shortestSegment ||
      largest(widen(config.halfExtents)) + largest(widen(config.offset)) > limits::coordinate / 10) {
    node.fail(fmt::format("the box's half extents must be from {} to {}, its offset included",
                          limits::shortestSegment, limits::coordinate / 10));
  }
  return config;
}

void readCharacterKeys(const Node& node, int version, CharacterData& character) {
  node.read("position", character.position);
  node.read("hasShape", character.hasShape);
  if (const auto config = node.find("config")) character.config = readConfig(*config, version);
  if (const auto motor = node.find("motor")) {
    readFields(*motor, character.motor);
    checkSettings(*motor, character.motor);
  }
  if (const auto strength = node.find("strength")) character.strength = strength->number(0, largestForce);
  if (const auto weight = node.find("weight")) character.weight = weight->number(0, largestForce);
}

void readCharacter(const Node& root, int version, ScenarioData& scenario) {
  CharacterData& character = scenario.character = defaultsOf(version);
  const auto node = root.find("character");
  if (scenario.spawns.empty() && !(node && node->find("position"))) {
    root.fail(R"(the character has no start: give "spawns", or a "position" in "character")");
  }
  if (!scenario.spawns.empty()) character.position = scenario.spawns.front();
  if (!node) return;
  node->allowKeys({"position", "config", "motor", "hasShape", "strength", "weight"});
  readCharacterKeys(*node, version, character);
}

void checkPatrols(const Node& root, const ScenarioData& scenario) {
  for (std::size_t i = 1; i < scenario.bodies.size(); ++i) {
    if (!scenario.bodies[i].patrol) continue;
    const Config config = patrolConfig(scenario.bodies[i], scenario.character.config);
    const std::string problem =
        config.mode == Mode::platformer ? validate(config) : R"(it needs the "platformer" mode)";
    if (!problem.empty()) root.itemsOf("bodies")[i - 1].require("patrol").fail(problem);
  }
}

constexpr std::array<const char*, 18> motorKeys{
    "run",      "jump",        "down",         "dash",   "climb",       "wind",
    "velocity", "rope",        "gravityScale", "grab",   "setVelocity", "launch",
    "lockTime", "addVelocity", "triggerJump",  "refill", "stun",        "timeScale"};

MotorInput readButtons(const Node& node) {
  MotorInput buttons;
  if (const auto run = node.find("run")) buttons.run = run->number(-1, 1);
  node.read("jump", buttons.jump);
  node.read("down", buttons.down);
  node.read("dash", buttons.dash);
  if (const auto climb = node.find("climb")) buttons.climb = climb->number(-1, 1);
  if (const auto wind = node.find("wind")) buttons.wind = wind->pair(limits::coordinate);
  node.read("velocity", buttons.velocity);
  if (const auto rope = node.find("rope")) {
    rope->allowKeys({"anchor", "length"});
    buttons.rope = Rope{rope->require("anchor").pair(limits::coordinate),
                        rope->require("length").number(limits::shortestSegment, limits::coordinate)};
  }
  if (const auto scale = node.find("gravityScale")) buttons.gravityScale = scale->number(0, limits::scale);
  return buttons;
}

void readMotorCalls(const Node& node, Input& input) {
  node.read("setVelocity", input.setVelocity);
  node.read("launch", input.launch);
  if (const auto time = node.find("lockTime")) {
    if (!input.launch) time->fail(R"(it needs a "launch")");
    input.lockTime = time->number(0, limits::ticks);
  }
  node.read("addVelocity", input.addVelocity);
  node.read("triggerJump", input.triggerJump);
  node.read("refill", input.refill);
  if (const auto time = node.find("stun")) input.stun = time->number(0, limits::ticks);
  if (const auto scale = node.find("timeScale")) input.timeScale = scale->number(0, limits::scale);
  if (const auto motor = node.find("motor")) {
    readFields(*motor, input.motor.emplace());
    checkSettings(*motor, *input.motor);
  }
  if (const auto state = node.find("motorState")) {
    state->read(input.motorState.emplace());
    if (const Status status = Motor{}.load(*input.motorState); status != Status::ok)
      state->fail(describe(status));
  }
}

// Version 1 let a move stand beside its four buttons, if they were not pressed.
bool drivesMotor(const Node& node, const MotorInput& buttons) {
  return buttons.run != 0 || buttons.jump || buttons.down || buttons.dash ||
         std::any_of(motorKeys.begin() + 4, motorKeys.end(),
                     [&](const char* key) { return node.find(key).has_value(); });
}

Input readInput(const Node& node, int version, int lastCharacter) {
  std::vector<std::string_view> keys{"ticks",  "move",       "dropThrough", "dt",     "position",
                                     "config", "memory",     "up",          "absent", "sees",
                                     "motor",  "motorState", "end"};
  keys.insert(keys.end(), motorKeys.begin(), motorKeys.end());
  node.allowKeys(keys);
  Input input;
  if (const auto ticks = node.find("ticks")) input.ticks = ticks->integer(1, limits::ticks);
  input.buttons = readButtons(node);
  node.read("grab", input.grab);
  readMotorCalls(node, input);
  node.read("up", input.up);
  if (input.up && isZero(widen(*input.up))) node.require("up").fail("expected a direction");
  node.read("move", input.move);
  node.read("dropThrough", input.dropThrough);
  node.read("position", input.position);
  node.read("end", input.recordedEnd);
  node.read("absent", input.absent);
  for (const Node& item : node.itemsOf("sees")) {
    item.allowKeys({"character", "surface"});
    Regard& regard = input.sees.emplace_back(Regard{item.require("character").integer(0, lastCharacter)});
    item.require("surface").read(regard.kind);
  }
  if (const auto dt = node.find("dt")) {
    input.dt = dt->number(0, longestStep);
    if (*input.dt > 0) dt->number(shortestStep, longestStep);
  }
  if (const auto config = node.find("config")) input.config = readConfig(*config, version);
  if (const auto memory = node.find("memory")) {
    readFields(*memory, input.memory.emplace());
    if (const auto turn = memory->find("turn")) turn->number(0, 1);
    for (const char* key : {"carry", "partingSpeed"}) {
      if (const auto length = memory->find(key)) length->number(0, std::numeric_limits<float>::max());
    }
  }
  if (input.move && drivesMotor(node, input.buttons)) {
    node.fail(R"(give "move" or buttons, not both)");
  }
  return input;
}

std::vector<Input> readInputs(const Node& owner, int version, Mode mode, int lastCharacter) {
  int ticks = 0;
  const std::vector<Node> nodes = owner.itemsOf("inputs");
  std::vector<Input> inputs;
  inputs.reserve(nodes.size());
  for (const Node& node : nodes) {
    const Input& input = inputs.emplace_back(readInput(node, version, lastCharacter));
    ticks += input.ticks;
    if (ticks > limits::ticks) node.fail(fmt::format("the inputs last more than {} ticks", limits::ticks));
    if (input.config) mode = input.config->mode;
    if (!input.move && !input.absent && mode != Mode::platformer)
      node.fail(R"(the motor needs the "platformer" mode; give a "move")");
  }
  return inputs;
}

void readOwnInputs(const Node& root, int version, ScenarioData& scenario) {
  const Mode mode = scenario.character.config.mode;
  scenario.inputs = readInputs(root, version, mode, static_cast<int>(root.itemsOf("others").size()));
  if (!scenario.inputs.empty()) return;
  Input& idle = scenario.inputs.emplace_back();
  idle.ticks = static_cast<int>(std::lround(1 / scenario.dt));
  if (mode != Mode::platformer) idle.move = b2Vec2{0, 0};
}

// So that whatever draws or names the bodies does so for these too.
BodyData bodyOfOther(const CharacterData& character, int number) {
  BodyData body;
  body.name = fmt::format("character {}", number);
  body.type = box2d::BodyType::kinematic;
  body.start.position = character.position;
  body.character = number;
  ShapeData& shape = body.shapes.emplace_back();
  shape.name = body.name;
  for (const overlap::Point corner : overlap::characterBox(character.config, {0, 0}).points)
    shape.def.points.push_back(narrow({corner.real(), corner.imag()}));
  return body;
}

void readOthers(const Node& root, int version, ScenarioData& scenario, const SensorNames& sensors) {
  const std::vector<Node> nodes = root.itemsOf("others");
  if (nodes.size() >= limits::characters)
    root.require("others").fail(fmt::format("a scenario may have {} characters", limits::characters));
  const int tickCount = scenario.tickCount();
  for (const Node& node : nodes) {
    node.allowKeys({"position", "config", "motor", "hasShape", "strength", "weight", "inputs", "expect"});
    node.require("position");
    OtherCharacter& other = scenario.others.emplace_back();
    other.character = defaultsOf(version);
    readCharacterKeys(node, version, other.character);
    other.inputs = readInputs(node, version, other.character.config.mode, static_cast<int>(nodes.size()));
    for (const Node& input : node.itemsOf("inputs")) {
      for (const char* key : {"dt", "grab"}) {
        if (const auto value = input.find(key)) value->fail("only the scenario's own character has this");
      }
    }
    for (const Node& check : node.itemsOf("expect")) {
      for (const char* key : {"clear", "reachable", "unreachable"}) {
        if (const auto value = check.find(key)) value->fail("only the scenario's own character has this");
      }
      other.expectations.push_back(readExpectation(check, sensors, tickCount));
    }
    scenario.bodies.push_back(bodyOfOther(other.character, static_cast<int>(scenario.others.size())));
  }
}

ScenarioData readScenario(const Node& root) {
  // First, because a newer file may have keys that would otherwise be called misspelt.
  int version = scenarioVersion;
  if (const auto node = root.find("version")) version = node->integer(1, std::numeric_limits<int>::max());
  if (version > scenarioVersion) {
    root.require("version").fail(
        fmt::format("the file is version {}, but this Foothold reads up to version {}; use a newer Foothold",
                    version, scenarioVersion));
  }
  root.allowKeys({"version", "name", "source", "licence", "dt", "gravity", "shapes", "bodies", "spawns",
                  "labels", "character", "inputs", "expect", "others", "stepwise"});
  ScenarioData scenario;
  root.read("name", scenario.name);
  root.read("gravity", scenario.gravity);
  if (const auto dt = root.find("dt")) scenario.dt = dt->number(shortestStep, longestStep);
  readWorld(root, scenario);
  for (const Node& spawn : root.itemsOf("spawns")) scenario.spawns.push_back(spawn.pair(limits::coordinate));
  for (const Node& node : root.itemsOf("labels")) {
    node.allowKeys({"text", "at"});
    Label& label = scenario.labels.emplace_back();
    node.require("text").read(label.text);
    node.require("at").read(label.at);
  }
  readCharacter(root, version, scenario);
  checkPatrols(root, scenario);
  readOwnInputs(root, version, scenario);
  const int tickCount = scenario.tickCount();
  const SensorNames sensors = sensorNamesOf(scenario);
  for (const Node& node : root.itemsOf("expect")) {
    if (node.find("reachable") || node.find("unreachable")) {
      scenario.reachExpectations.push_back(readReachExpectation(node, sensors, scenario.character.config));
    } else {
      scenario.expectations.push_back(readExpectation(node, sensors, tickCount));
    }
  }
  readOthers(root, version, scenario, sensors);
  migrate(scenario, version);
  root.read("stepwise", scenario.isStepwise);
  return scenario;
}

}  // namespace

ScenarioData parseScenario(const std::string& json, const std::string& name) {
  try {
    if (const char* const format = levelFormatOf(json))
      throw InputError{fmt::format(
          "it is a file of {}'s; open it with foothold::loadLevel, or convert it with foothold-run --save",
          format)};
    ScenarioData scenario = readScenario(Node{parseJson(json), ""});
    checkCrowding(scenario);
    if (scenario.name.empty()) scenario.name = name;
    return scenario;
  } catch (const InputError& error) {
    throw InputError{fmt::format("{}: {}", name, error.what())};
  }
}

}  // namespace foothold::detail
