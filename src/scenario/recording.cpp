// Turns recorded moves into a scenario.
#include "scenario/recording.hpp"

#include <foothold/format.hpp>
#include <map>

#include "geometry/tolerances.hpp"
#include "scenario/files.hpp"

namespace foothold::detail {
namespace {

using box2d::BodyType;
using Key = std::vector<float>;

Key keyOf(const ShapeData& shape) {
  Key key{static_cast<float>(shape.def.form), shape.def.radius, shape.def.sensor ? 1.0f : 0.0f,
          static_cast<float>(shape.kind.value_or(SurfaceKind::solid)), shape.surface.speed};
  const b2Vec2 facing = shape.surface.facing.value_or(b2Vec2{0, 0});
  key.insert(key.end(), {facing.x, facing.y});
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
  config.group = usual.group;
  config.minBlockingMass = usual.minBlockingMass;
  return config;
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

  void finish(const std::deque<RecordedMove>& moves, std::vector<BodyData>& bodies) {
    for (Track& track : tracks_) {
      for (auto& [key, sighting] : track.shapes) {
        markAbsences(sighting, track.data.type, moves);
        track.data.shapes.push_back(sighting.shape);
      }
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
  static void markAbsences(Sighting& sighting, BodyType type, const std::deque<RecordedMove>& moves) {
    std::vector<TickRange>& absent = sighting.shape.absent;
    int tick = 0;
    for (const RecordedMove& move : moves) {
      ++tick;
      if (std::binary_search(sighting.ticks.begin(), sighting.ticks.end(), tick)) continue;
      if (type == BodyType::fixed && !sighting.bounds.overlaps(move.region.grown(-move.config.skinWidth)))
        continue;
      if (absent.empty() || absent.back().last != tick - 1) absent.push_back({tick, tick});
      absent.back().last = tick;
    }
  }

  std::vector<Track> tracks_;
  std::map<Key, std::vector<std::size_t>> byPlace_;
};

// Holds only what the move before would not have led to by itself.
Input inputFor(const RecordedMove& move, const RecordedMove* previous, float usualDt) {
  Input input;
  input.move = move.wanted;
  input.dropThrough = move.dropThrough;
  if (move.dt != usualDt) input.dt = move.dt;
  const Config config = unfiltered(move.config);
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

}  // namespace

ScenarioData toScenario(const std::deque<RecordedMove>& moves) {
  ScenarioData scenario;
  scenario.name = "recording";
  scenario.gravity = {0, 0};
  if (moves.empty()) return scenario;
  const RecordedMove& first = moves.front();
  if (first.dt > 0) scenario.dt = first.dt;
  scenario.character.position = first.position;
  scenario.character.config = unfiltered(first.config);
  scenario.character.hasShape = first.hasShape;

  WorldCollector world;
  Expectation& samePath = scenario.expectations.emplace_back();
  samePath.name = "the recorded path";
  const RecordedMove* previous = nullptr;
  for (const RecordedMove& move : moves) {
    scenario.inputs.push_back(inputFor(move, previous, scenario.dt));
    for (const RecordedPart& part : move.parts) world.add(part, static_cast<int>(scenario.inputs.size()));
    samePath.path.push_back(move.position + move.displacement);
    previous = &move;
  }
  world.finish(moves, scenario.bodies);
  return scenario;
}

}  // namespace foothold::detail
