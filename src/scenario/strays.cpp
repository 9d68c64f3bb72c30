#include "scenario/strays.hpp"

#include "scenario/files.hpp"
#include "scenario/game.hpp"

namespace foothold::detail {
namespace {

// One character's part in a recording, which has one input and one point of the path for each tick.
struct Track {
  std::vector<Input>& inputs;
  const std::vector<b2Vec2>& path;
};

std::vector<Track> tracksOf(ScenarioData& recording) {
  std::vector<Track> tracks{{recording.inputs, recording.expectations.front().path}};
  for (OtherCharacter& other : recording.others)
    tracks.push_back({other.inputs, other.expectations.front().path});
  return tracks;
}

// The check of the path allows a skin. Half of that is left as a margin.
bool endsOffPath(const Character& character, b2Vec2 recordedEnd, double dt) {
  const Vec end = box2d::positionOf(character.body()) + box2d::velocityOf(character.body()).linear * dt;
  return lengthOf(end - widen(recordedEnd)) > character.controller().config().skinWidth / 2;
}

// Returns whether any character strayed.
bool correctStrays(ScenarioData& recording, RestoreState restoreState) {
  const std::vector<Track> tracks = tracksOf(recording);
  Game game{recording};
  bool hasStrayed = false;
  for (std::size_t tick = 0; tick < recording.inputs.size(); ++tick) {
    const Input& own = recording.inputs[tick];
    game.begin(own);
    game.moveCharacters(own);
    for (std::size_t number = 0; number < tracks.size(); ++number) {
      const auto& [inputs, path] = tracks[number];
      if (inputs[tick].absent || !endsOffPath(game.player(number), path[tick], own.dt.value_or(recording.dt)))
        continue;
      hasStrayed = true;
      inputs[tick].recordedEnd = path[tick];
      game.endTickAt(number, path[tick]);
      std::size_t next = tick + 1;
      while (next < inputs.size() && inputs[next].absent) ++next;
      if (next < inputs.size()) restoreState(number, next, inputs[next]);
    }
    game.stepWorld(own);
  }
  return hasStrayed;
}

}  // namespace

std::string withStraysCorrected(const std::string& json, RestoreState restoreState) {
  try {
    ScenarioData recording = parseScenario(json, "recording");
    const bool hasMoves = !recording.expectations.empty();
    return hasMoves && correctStrays(recording, restoreState) ? recordingJson(recording) : json;
  } catch (const InputError& /*error*/) {
    return json;  // `Recorder::save` reports the error.
  }
}

}  // namespace foothold::detail
