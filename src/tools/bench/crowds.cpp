#include "tools/bench/crowds.hpp"

#include <atomic>
#include <thread>

namespace foothold::bench {
namespace {

namespace box2d = detail::box2d;

constexpr int spreadInRow = 1000;
constexpr float rowHeight = 20;
constexpr int ticksEachWay = 30;

constexpr float crateSize = 0.5f;
constexpr int hollowRows = 3;

int heapRows(int crates) { return crates < 1000 ? 8 : 16; }

void addHeap(Stage& stage, int crates) {
  stage.setGravity({0, -10});
  const int columns = crates / heapRows(crates);
  box2d::ShapeDef crate = box2d::boxShape({-crateSize / 2, -crateSize / 2}, {crateSize / 2, crateSize / 2});
  crate.density = 200;
  for (int i = 0; i < crates; ++i) {
    const int row = i / columns;
    const int column = i % columns - columns / 2;
    const bool isInHollow = row >= heapRows(crates) - hollowRows && std::abs(column) < 3;
    const b2Vec2 place{(crateSize + 0.01f) * static_cast<float>(column),
                       (crateSize + 0.01f) * (static_cast<float>(row) + 0.5f)};
    if (!isInHollow) stage.addShape(stage.addBody(box2d::BodyType::dynamic, place), crate);
  }
}

b2Vec2 placeIn(Layout layout, int index, int count) {
  const Config usual;
  const auto place = static_cast<float>(index);
  const float y = usual.halfExtents.y;
  switch (layout) {
    case Layout::spread:
      return {static_cast<float>(4 * (index % spreadInRow) - 2 * spreadInRow),
              rowHeight * std::floor(place / spreadInRow) + y};
    case Layout::pushedRow:
      return {2 * usual.halfExtents.x * place, y};
    case Layout::horde:
      return {20 * place / static_cast<float>(count), y};
    case Layout::heap:
      return {0, crateSize * static_cast<float>(heapRows(count) - hollowRows) + 2 * y};
    case Layout::onePoint:
      break;
  }
  return {0, y};
}

}  // namespace

Crowd::Crowd(Layout layout, int count) : runs_(layout != Layout::pushedRow && layout != Layout::onePoint) {
  const int rows = layout == Layout::spread ? (count + spreadInRow - 1) / spreadInRow : 1;
  for (int row = 0; row < rows; ++row)
    addTiles(stage_, {0, rowHeight * static_cast<float>(row)}, {4100, 1, 1, ContactSearch::none});
  if (layout == Layout::pushedRow) {
    const Body wall = stage_.addBody(box2d::BodyType::kinematic, {-Config{}.halfExtents.x, 0});
    stage_.addShape(wall, box2d::boxShape({-1, 0}, {0, 3}));
    box2d::setLinearVelocity(wall, {1, 0});
  }
  CharacterDef def;
  def.config.rayCasting = RayCasting::batched;
  def.config.group = layout == Layout::horde ? -1 : 0;
  if (layout == Layout::heap) addHeap(stage_, count);
  for (int i = 0; i < (layout == Layout::heap ? 1 : count); ++i)
    characters.add(stage_.addBody(box2d::BodyType::kinematic, placeIn(layout, i, count)), def);
  stepWorld();
}

void Crowd::press() {
  const float run = (tick_++ / ticksEachWay) % 2 == 0 ? 1 : -1;
  for (const CharacterId id : characters.ids()) characters.get(id)->input.run = runs_ ? run : 0;
}

float Crowd::castFans() const {
  const Config usual;
  const b2Vec2 wanted{MotorConfig{}.runSpeed * dt, -30 * dt * dt};
  float sum = 0;
  for (const CharacterId id : characters.ids()) {
    const Body body = characters.get(id)->body();
    sum += rayFan({stage_.world(), body, detail::narrow(box2d::positionOf(body)), usual.halfExtents, wanted});
  }
  return sum;
}

void onTwoThreads(int count, const std::function<void(int)>& job) {
  std::atomic<int> next{0};
  const auto work = [&] {
    for (int index = next++; index < count; index = next++) job(index);
  };
  std::thread helper{work};
  work();
  helper.join();
}

}  // namespace foothold::bench
