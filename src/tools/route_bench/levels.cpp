#include "tools/route_bench/levels.hpp"

#include <fmt/format.h>

#include "scenario/random.hpp"

namespace foothold::bench {

using namespace detail;

ScenarioData generatedLevel(std::uint64_t seed, int sections) {
  ScenarioData level;
  level.name = fmt::format("generated {}", seed);
  level.character.position = {2, 0.7f};
  const auto add = [&](b2Vec2 low, b2Vec2 size) -> ShapeData& {
    ShapeData& shape = level.bodies[0].shapes.emplace_back();
    shape.def = box2d::boxShape(low, low + size);
    return shape;
  };
  for (int section = 0; section < sections; ++section) {
    Random random{seed};
    const float middle = 96 * static_cast<float>(section);
    for (int i = -4; i < 4; ++i)
      add({middle + 12.0f * static_cast<float>(i), -1}, {random.between(8, 12), 1});
    for (int i = 0; i < 80; ++i) {
      const b2Vec2 low{middle + random.between(-48, 44), random.between(1.6f, 18)};
      ShapeData& block = add(low, {random.between(1, 6), random.oneOf({0.3f, 1.0f, 4.0f})});
      if (random.chance(0.2f)) block.kind = SurfaceKind::oneWay;
    }
  }
  return level;
}

}  // namespace foothold::bench
