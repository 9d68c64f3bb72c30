// Turns recorded moves into a scenario.
#include "scenario/recording.hpp"

#include <foothold/format.hpp>
#include <map>

#include "geometry/tolerances.hpp"
#include "scenario/files.hpp"
#include "scenario/strays.hpp"

namespace foothold::detail {
namespace {

using box2d::BodyType;
using Key = std::vector<float>;
/// One character's move in each step, or null where it made none.
using Moves = std::vector<const RecordedMove*>;
/// By `RecordedMove::character`.
using Numbers = std::map<std::uint32_t, int>;

Key keyOf(const ShapeData& shape) {
  Key key{static_cast<float>(shape.def.form), shape.def.radius, shape.def.sensor ? 1.0f : 0.0f,
          static_cast<float>(shape.kind.value_or(SurfaceKind::solid)), shape.surface.speed};
  const b2Vec2 facing = shape.surface.facing.value_or(b2Vec2{0, 0});
  key.insert(key.end(),
             {facing.x, facing.y, shape.surface.grip, shape.surface.canGrab ? 1.0f : 0.0f,
              shape.surface.canWallJump ? 1.0f : 0.0f, static_cast<float>(shape.zone.value_or(Zone::none))});
  for (const b2Vec2 point : shape.def.points) key.insert(key.end(), {point.x, point.y});
  return key;
}

// The recorded shapes say what they were to the character, so the replay must not filter them again.
Config unfiltered(Config config) {
  const Config usual;
  config.collisionMask = usual.collisionMask;
  config.oneWayMask = usual.oneWayMask;
  config.sensorMask = usual.sensorMask;
  config.floorMask = usual.floorMask;
  config.category = usual.category;
  config.passThroughMask = usual.passThroughMask;
  config.minBlockingMass = usual.minBlockingMass;
  return config;
}

Config configAtStartOf(const RecordedMove& move) {
  return unfiltered(move.buttons ? move.buttons->configBefore : move.config);
}

class WorldCollector {
 public:
  void add(const RecordedPart& part, int tick) {
    Track& track = trackFor(part);
    if (part.type != BodyType::fixed &&
        (track.data.frames.empty() || track.data.frames.back().tick != tick)) {
      track.data.frames.push_back(part.frame);
      track.data.frames.back().tick = tick;
    }
    if (part.mass) track.data.mass = part.mass;
    Sighting& sighting =
        track.shapes.try_emplace(keyOf(part.shape), Sighting{part.shape, part.bounds, {}}).first->second;
    sighting.ticks.push_back(tick);
  }

  void finish(const Moves& moves, std::optional<int> seenBy, std::vector<BodyData>& bodies) {
    for (Track& track : tracks_) {
      for (auto& [key, sighting] : track.shapes) {
        markAbsences(sighting, track.data.type, moves);
        track.data.shapes.push_back(sighting.shape);
      }
      track.data.seenBy = seenBy;
      bodies.push_back(track.data);
    }
  }

 private:
  struct Sighting {
    ShapeData shape;
    Bounds bounds;
    std::vector<int> ticks;
  };

  struct Track {
    Body body;
    BodyData data;
    std::map<Key, Sighting> shapes;
  };

  // Static shapes are told apart by where they are, and moving ones by their body.
  Track& trackFor(const RecordedPart& part) {
    const BodyFrame& frame = part.frame;
    const Key place =
        part.type == BodyType::fixed ? Key{frame.position.x, frame.position.y, frame.angle} : Key{};
    std::vector<std::size_t>& candidates = byPlace_[place];
    for (const std::size_t index : candidates) {
      Track& track = tracks_[index];
      if (part.type == BodyType::fixed || (same(track.body, part.body) && track.data.type == part.type))
        return track;
    }
    candidates.push_back(tracks_.size());
    Track& track = tracks_.emplace_back(Track{part.body, {}, {}});
    track.data.type = part.type;
    track.data.start = {1, frame.position, frame.angle};
    return track;
  }

  // A static shape that was out of sight may as well be there. One that should have been seen was gone.
  static void markAbsences(Sighting& sighting, BodyType type, const Moves& moves) {
    std::vector<TickRange>& absent = sighting.shape.absent;
    int tick = 0;
    for (const RecordedMove* move : moves) {
      ++tick;
      if (move == nullptr || std::binary_search(sighting.ticks.begin(), sighting.ticks.end(), tick)) continue;
      if (type == BodyType::fixed && !sighting.bounds.overlaps(move->region.grown(-move->config.skinWidth)))
        continue;
      if (absent.empty() || absent.back().last != tick - 1) absent.push_back({tick, tick});
      absent.back().last = tick;
    }
  }

  std::vector<Track> tracks_;
  std::map<Key, std::vector<std::size_t>> byPlace_;
};

// A replay has none of the game's abilities, and its sensors say what they are.
Motor motorOf(MotorConfig config, MotorMemory memory) {
  config.ladderMask = config.waterMask = 0;
  for (AbilitySet* set : {&memory.roster.off, &memory.roster.running, &memory.roster.stopping})
    *set &= BuiltIns::all;
  Motor motor{config};
  MotorAccess::memoryOf(motor) = memory;
  return motor;
}

void pressButtons(const RecordedButtons& buttons, const RecordedMove* previous, Input& input) {
  input.buttons = buttons.input;
  input.timeScale = buttons.timeScale;
  input.dropThrough = buttons.dropThrough;
  const Motor motor = motorOf(buttons.config, buttons.before);
  const bool followsOn = previous != nullptr && previous->buttons;
  const Motor last = followsOn ? motorOf(previous->buttons->config, previous->buttons->after) : motor;
  if (!followsOn || toText(last.config()) != toText(motor.config())) input.motor = motor.config();
  if (!followsOn || last.hash() != motor.hash()) input.motorState = motor.save();
}

// Holds only what the move before would not have led to by itself.
Input inputFor(const RecordedMove& move, const RecordedMove* previous, const Numbers& numbers) {
  Input input;
  if (move.buttons) {
    pressButtons(*move.buttons, previous, input);
  } else {
    input.move = move.wanted;
    input.dropThrough = move.dropThrough;
  }
  for (const auto& [other, kind] : move.sees) input.sees.push_back({numbers.at(other), kind});
  const Config config = configAtStartOf(move);
  if (previous != nullptr) {
    const Vec expected = widen(previous->position) + widen(previous->displacement);
    const Tolerances tolerances{config.skinWidth, largest(expected)};
    if (largest(widen(move.position) - expected) > 2 * tolerances.rounding + parallelSine * config.skinWidth)
      input.position = move.position;
    if (text(config) != text(unfiltered(previous->config))) input.config = config;
  }
  const SavedMemory& memory = move.memoryBefore;
  if (previous == nullptr || input.position || input.config ||
      memoryJson(memory) != memoryJson(previous->memoryAfter))
    input.memory = memory;
  return input;
}

// Each character gets the level as it saw it, which its filters and `classify` may have made unlike
// another's.
OtherCharacter replayOf(const Moves& moves, const Numbers& numbers, std::vector<BodyData>& bodies) {
  const RecordedMove& first =
      **std::find_if(moves.begin(), moves.end(), [](const RecordedMove* move) { return move != nullptr; });
  // What it did to the bodies is in their frames.
  OtherCharacter replay{{first.position, configAtStartOf(first), {}, first.hasShape, 0, 0}, {}, {}};
  Expectation& samePath = replay.expectations.emplace_back();
  samePath.name = recordedPathName;
  WorldCollector world;
  const RecordedMove* previous = nullptr;
  for (const RecordedMove* move : moves) {
    Input& input = replay.inputs.emplace_back(move != nullptr ? inputFor(*move, previous, numbers) : Input{});
    input.absent = move == nullptr;
    if (move != nullptr) {
      for (const RecordedPart& part : move->parts) world.add(part, static_cast<int>(replay.inputs.size()));
      previous = move;
    }
    samePath.path.push_back(previous != nullptr ? previous->position + previous->displacement
                                                : first.position);
  }
  world.finish(moves, numbers.size() > 1 ? std::optional{numbers.at(first.character)} : std::nullopt, bodies);
  return replay;
}

// The characters of a recording, in the order in which they were added.
struct Cast {
  std::vector<Moves> moves;
  Numbers numbers;
};

Cast castOf(const std::deque<RecordedStep>& steps) {
  std::map<std::uint32_t, Moves> movesByCharacter;
  for (std::size_t tick = 0; tick < steps.size(); ++tick) {
    for (const RecordedMove& move : steps[tick].moves)
      movesByCharacter.try_emplace(move.character, steps.size(), nullptr).first->second[tick] = &move;
  }
  Cast cast;
  for (auto& [character, moves] : movesByCharacter) {
    cast.numbers.emplace(character, static_cast<int>(cast.moves.size()));
    cast.moves.push_back(std::move(moves));
  }
  return cast;
}

ScenarioData toScenario(const std::deque<RecordedStep>& steps, const Cast& cast) {
  ScenarioData scenario;
  scenario.name = "recording";
  scenario.gravity = {0, 0};
  if (cast.moves.empty()) return scenario;
  for (const Moves& moves : cast.moves)
    scenario.others.push_back(replayOf(moves, cast.numbers, scenario.bodies));

  // The first to be added is the scenario's own, and its inputs set the length of each step.
  OtherCharacter& own = scenario.others.front();
  scenario.character = own.character;
  scenario.inputs = std::move(own.inputs);
  scenario.expectations = std::move(own.expectations);
  scenario.others.erase(scenario.others.begin());
  if (steps.front().dt > 0) scenario.dt = steps.front().dt;
  for (std::size_t tick = 0; tick < steps.size(); ++tick) {
    if (steps[tick].dt != scenario.dt) scenario.inputs[tick].dt = steps[tick].dt;
  }
  return scenario;
}

}  // namespace

std::string toScenarioJson(const std::deque<RecordedStep>& steps) {
  const Cast cast = castOf(steps);
  const auto restoreState = [&](std::size_t number, std::size_t tick, Input& input) {
    const RecordedMove& move = *cast.moves[number][tick];
    input.config = configAtStartOf(move);
    input.memory = move.memoryBefore;
    if (move.buttons) pressButtons(*move.buttons, nullptr, input);
  };
  return withStraysCorrected(recordingJson(toScenario(steps, cast)), restoreState);
}

}  // namespace foothold::detail
