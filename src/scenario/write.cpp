// Writes recordings and routes: one line for each shape, frame and input, and no value that is the default.
#include <fmt/format.h>

#include "scenario/json_node.hpp"

namespace foothold::detail {
namespace {

// The shortest digits that read back as the same float.
std::string toJson(float value) { return fmt::format("{}", value + 0.0f); }
std::string toJson(int value) { return fmt::format("{}", value); }
std::string toJson(bool value) { return fmt::format("{}", value); }
std::string toJson(std::uint64_t value) { return fmt::format("{}", value); }
std::string toJson(b2Vec2 v) { return fmt::format("[{}, {}]", toJson(v.x), toJson(v.y)); }
std::string toJson(const TickRange& range) { return fmt::format("[{}, {}]", range.first, range.last); }
std::string toJson(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}
template <class Enum, class = std::enable_if_t<std::is_enum_v<Enum>>>
std::string toJson(Enum value) {
  return fmt::format("\"{}\"", nameOf(value));
}
std::string toJson(const Config& config);
std::string toJson(const MotorConfig& config);
std::string toJson(const Rope& rope);
std::string toJson(const SavedMemory& memory);
std::string toJson(const Regard& regard);
template <class T>
std::string toJson(const std::optional<T>& value) {
  return value ? toJson(*value) : "null";
}

template <class T, class Write>
std::string listJson(const std::vector<T>& items, const char* gap, Write write) {
  std::string list;
  for (const T& item : items) list += (list.empty() ? "" : ",") + (gap + write(item));
  return "[" + list.substr(list.rfind(' ', 0) == 0 ? 1 : 0) + "]";
}

template <class T>
std::string toJson(const std::vector<T>& items) {
  return listJson(items, " ", [](const T& item) { return toJson(item); });
}

class Object {
 public:
  explicit Object(const char* gap = " ") : gap_(gap) {}

  Object& addJson(const char* key, const std::string& json) {
    if (json != "[]") members_ += fmt::format("{}\"{}\": {}", members_.empty() ? "" : "," + gap_, key, json);
    return *this;
  }
  template <class T>
  Object& add(const char* key, const T& value) {
    return addJson(key, toJson(value));
  }
  template <class T>
  Object& addUnless(const char* key, const T& value, const T& usual) {
    return toJson(value) == toJson(usual) ? *this : add(key, value);
  }
  /// Those that are not at their defaults.
  template <class Settings>
  Object& addFields(const Settings& settings) {
    const Settings usual;
    forEachField(settings,
                 [&](const char* name, auto field) { addUnless(name, settings.*field, usual.*field); });
    return *this;
  }
  std::string json() const { return "{" + members_ + "}"; }

 private:
  std::string gap_;
  std::string members_;
};

std::string toJson(const Config& config) { return Object{}.addFields(config).json(); }
std::string toJson(const MotorConfig& config) { return Object{}.addFields(config).json(); }
std::string toJson(const Rope& rope) {
  return Object{}.add("anchor", rope.anchor).add("length", rope.length).json();
}
std::string toJson(const SavedMemory& memory) { return Object{}.addFields(memory).json(); }

std::string toJson(const Regard& regard) {
  return Object{}.add("character", regard.character).add("surface", regard.kind).json();
}

std::string shapeJson(const ShapeData& shape) {
  const box2d::ShapeDef& def = shape.def;
  const box2d::ShapeDef usual;
  Object object;
  object.add("type", def.form).addUnless("name", shape.name, {});
  if (def.form == box2d::Form::circle) {
    object.add("center", def.points[0]);
  } else {
    object.add("points", def.points);
  }
  return object.addUnless("radius", def.radius, usual.radius)
      .addUnless("sensor", def.sensor, usual.sensor)
      .addUnless("oneWay", shape.kind == SurfaceKind::oneWay, false)
      .addUnless("surface", shape.kind == SurfaceKind::oneWay ? std::nullopt : shape.kind, {})
      .addUnless("role", shape.purpose, {})
      .addUnless("zone", shape.zone, {})
      .addFields(shape.surface)
      .add("absent", shape.absent)
      .json();
}

std::string frameJson(const BodyFrame& frame) {
  return Object{}
      .add("tick", frame.tick)
      .add("position", frame.position)
      .addUnless("angle", frame.angle, 0.0f)
      .addUnless("velocity", frame.velocity, {0, 0})
      .addUnless("angularVelocity", frame.angularVelocity, 0.0f)
      .json();
}

std::string bodyJson(const BodyData& body) {
  return Object{}
      .add("type", body.type)
      .addUnless("position", body.start.position, {0, 0})
      .addUnless("angle", body.start.angle, 0.0f)
      .addUnless("mass", body.mass, {})
      .addUnless("seenBy", body.seenBy, {})
      .addJson("shapes", listJson(body.shapes, "\n    ", shapeJson))
      .addJson("frames", listJson(body.frames, "\n    ", frameJson))
      .json();
}

std::string inputJson(const Input& input) {
  const MotorInput& buttons = input.buttons;
  return Object{}
      .addUnless("ticks", input.ticks, 1)
      .addUnless("run", buttons.run, 0.0f)
      .addUnless("jump", buttons.jump, false)
      .addUnless("down", buttons.down, false)
      .addUnless("dash", buttons.dash, false)
      .addUnless("climb", buttons.climb, 0.0f)
      .addUnless("wind", buttons.wind, {})
      .addUnless("velocity", buttons.velocity, {})
      .addUnless("rope", buttons.rope, {})
      .addUnless("gravityScale", buttons.gravityScale, 1.0f)
      .addUnless("timeScale", input.timeScale, 1.0f)
      .addUnless("move", input.move, {})
      .addUnless("end", input.recordedEnd, {})
      .addUnless("absent", input.absent, false)
      .add("sees", input.sees)
      .addUnless("dropThrough", input.dropThrough, false)
      .addUnless("dt", input.dt, {})
      .addUnless("position", input.position, {})
      .addUnless("config", input.config, {})
      .addUnless("memory", input.memory, {})
      .addUnless("motor", input.motor, {})
      .addUnless("motorState", input.motorState, {})
      .json();
}

std::string expectationJson(const Expectation& expected) {
  return Object{}
      .add("name", expected.name)
      .addUnless("clear", expected.clear, false)
      .addJson("path", listJson(expected.path, "\n    ", [](b2Vec2 point) { return toJson(point); }))
      .json();
}

Object characterObject(const CharacterData& character) {
  return Object{}
      .add("position", character.position)
      .add("config", character.config)
      .addUnless("hasShape", character.hasShape, true)
      .addUnless("strength", character.strength, {})
      .addUnless("weight", character.weight, {});
}

std::string otherJson(const OtherCharacter& other) {
  return characterObject(other.character)
      .addJson("inputs", listJson(other.inputs, "\n   ", inputJson))
      .addJson("expect", listJson(other.expectations, "\n   ", expectationJson))
      .json();
}

}  // namespace

std::string memoryJson(const SavedMemory& memory) { return toJson(memory); }

std::string recordingJson(const ScenarioData& scenario) {
  std::vector<BodyData> bodies;
  std::copy_if(scenario.bodies.begin() + 1, scenario.bodies.end(), std::back_inserter(bodies),
               [](const BodyData& body) { return !body.character; });
  return Object{"\n "}
             .add("version", scenarioVersion)
             .add("name", scenario.name)
             .add("dt", scenario.dt)
             .add("gravity", scenario.gravity)
             .addJson("character", characterObject(scenario.character).json())
             .addJson("bodies", listJson(bodies, "\n  ", bodyJson))
             .addJson("inputs", listJson(scenario.inputs, "\n  ", inputJson))
             .addJson("expect", listJson(scenario.expectations, "\n  ", expectationJson))
             .addJson("others", listJson(scenario.others, "\n  ", otherJson))
             .json() +
         "\n";
}

std::string levelJson(const ScenarioData& scenario) {
  return Object{"\n "}
             .add("version", scenarioVersion)
             .add("name", scenario.name)
             .add("spawns", scenario.spawns)
             .addJson("shapes", listJson(scenario.bodies.front().shapes, "\n  ", shapeJson))
             .json() +
         "\n";
}

std::string routeJson(const std::string& json, const std::vector<Input>& inputs, const std::string& goal,
                      b2Vec2 end) {
  const nlohmann::json level = parseJson(json);
  Object file{"\n "};
  file.add("version", level.value("version", scenarioVersion));
  // The route was found with today's motor.
  if (level.value("version", scenarioVersion) < scenarioVersion) file.add("stepwise", false);
  for (const auto& [key, value] : level.items()) {
    if (key != "version" && key != "stepwise" && key != "inputs" && key != "expect")
      file.addJson(key.c_str(), value.dump());
  }
  const std::string expectation = Object{}.add("name", "reaches " + goal).add("position", end).json();
  return file.addJson("inputs", listJson(inputs, "\n  ", inputJson))
             .addJson("expect", "[" + expectation + "]")
             .json() +
         "\n";
}

}  // namespace foothold::detail
