#include "tools/loading/loading.hpp"

#include "scenario/files.hpp"

namespace foothold::loading {

using namespace detail;

namespace {

LevelOptions optionsOf(const Request& request) {
  LevelOptions options{request.level, {}, request.tileSize};
  const auto add = [&](const std::string& text, const std::string& source) {
    if (const std::string error = parseLevelRules(text, options.rules); !error.empty())
      throw InputError{source == "--as" ? source + error.substr(error.find(':')) : source + ": " + error};
  };
  if (!request.rulesFile.empty()) add(readFile(request.rulesFile), request.rulesFile);
  for (const std::string& rule : request.rules) add(rule, "--as");
  return options;
}

ShapeData dataOf(const LevelShape& shape, const Level& level) {
  constexpr std::array forms{box2d::Form::loop, box2d::Form::polygon, box2d::Form::edge, box2d::Form::circle};
  ShapeData data;
  data.def = {forms.at(static_cast<std::size_t>(shape.form)), shape.points, shape.radius};
  data.def.sensor = shape.role != LevelRole::solid && shape.role != LevelRole::oneWay;
  if (shape.role == LevelRole::oneWay) data.kind = SurfaceKind::oneWay;
  if (shape.role == LevelRole::ladder) data.zone = Zone::ladder;
  if (shape.role == LevelRole::water) data.zone = Zone::water;
  if (shape.role == LevelRole::hazard) data.purpose = Purpose::hazard;
  if (shape.role == LevelRole::goal) data.purpose = Purpose::goal;
  if (shape.role == LevelRole::pickup) data.purpose = Purpose::pickup;
  if (!data.purpose) return data;
  const LevelObject* const object = shape.object ? &level.objects[*shape.object] : nullptr;
  if (object != nullptr) data.name = object->name.empty() ? object->type : object->name;
  if (data.name.empty()) data.name = nameOf(*data.purpose);
  return data;
}

std::string scenarioJsonOf(const Level& level) {
  ScenarioData scenario;
  scenario.name = level.name;
  scenario.spawns = {level.startFor(scenario.character.config)};
  for (const LevelShape& shape : level.shapes) scenario.bodies[0].shapes.push_back(dataOf(shape, level));
  return levelJson(scenario);
}

std::string notesOn(const Level& level, const Request& request) {
  std::string notes;
  if (level.names.size() > 1 && request.level.empty())
    notes += fmt::format("this is the first of {} levels; --level picks another, such as \"{}\"\n",
                         level.names.size(), printable(level.names[1]));
  if (!level.start)
    notes += "the level has no start, so the character is on its leftmost floor; --as start=NAME gives one\n";
  const std::size_t unusedRules = level.report.find("\nthe rule ");
  return unusedRules != std::string::npos ? notes + level.report.substr(unusedRules + 1) : notes;
}

}  // namespace

Loaded load(const Request& request) {
  Loaded loaded;
  loaded.json = readFile(request.file);
  loaded.files = {request.file};
  if (levelFormatOf(loaded.json) != nullptr) {
    loaded.json = {};
    const Level level = loadLevel(request.file, optionsOf(request));
    if (!level.error.empty()) throw LevelError{level};
    loaded.json = scenarioJsonOf(level);
    loaded.files = level.files;
    loaded.report = level.report;
    loaded.layers = level.layers;
    loaded.levelNames = level.names;
    loaded.notes = notesOn(level, request);
    if (!request.rulesFile.empty()) loaded.files.push_back(request.rulesFile);
  } else if (!request.level.empty() || !request.rules.empty() || !request.rulesFile.empty() ||
             request.tileSize != 1) {
    parseScenario(loaded.json, request.file);
    throw InputError{request.file +
                     ": --level, --as, --rules and --tile are for Tiled and LDtk files, and this is neither"};
  }
  loaded.scenario = parseScenario(loaded.json, request.file);
  return loaded;
}

}  // namespace foothold::loading
