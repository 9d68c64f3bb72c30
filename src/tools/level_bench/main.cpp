// Loads and builds large maps, beside Box2D making one shape for each solid tile. Each run has a process of
// its own, for its peak memory.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <foothold/level.hpp>

#include "scenario/files.hpp"

namespace foothold::bench {
namespace {

using namespace detail;

// Winding caves through half of the map, whose floors rise by slopes.
int tileAt(int x, int y) {
  const auto isRock = [](int column, int row) {
    return std::sin(column / 7.0 + 2 * std::sin(row / 11.0)) + std::sin(row / 5.0 + std::sin(column / 13.0)) >
           0;
  };
  if (isRock(x, y)) return 1;
  return isRock(x, y + 1) && isRock(x + 1, y) ? 2 : 0;
}

void writeMap(const std::string& file, int side) {
  OutputFile out{file};
  out.write(fmt::format(
      R"(<map width="{0}" height="{0}" tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="2">
<tile id="1"><objectgroup><object y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup></tile></tileset>
<layer name="Ground" width="{0}" height="{0}"><data encoding="csv">)",
      side));
  for (int y = 0; y < side; ++y) {
    std::string row;
    for (int x = 0; x < side; ++x) row += fmt::format("{},", tileAt(x, y));
    out.write(row + "\n");
  }
  out.write("</data></layer></map>");
  out.finish();
}

struct Cost {
  double seconds = infinity;
  double megabytes = 0;
};

// The least of three runs.
template <class Work>
Cost costOf(Work work) {
  Cost cost;
  for (int run = 0; run < 3; ++run) {
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) {
      box2d::Stage stage;
      _exit(work(stage) ? 0 : 1);
    }
    int status = 1;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) throw InputError{"a run failed"};
    cost = {std::min(cost.seconds,
                     std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()),
            static_cast<double>(usage.ru_maxrss) / 1024};
  }
  return cost;
}

Cost costOfLoading(int side) {
  const std::string file =
      (std::filesystem::temp_directory_path() / fmt::format("foothold-bench-{}.tmx", getpid())).string();
  writeMap(file, side);
  const Cost cost = costOf(
      [&](box2d::Stage& stage) { return buildLevel(stage.world(), loadLevel(file)).status() == Status::ok; });
  std::filesystem::remove(file);
  fmt::print("{0} by {0} tiles, loaded and built: {1:.3f} s, {2:.0f} MB\n", side, cost.seconds,
             cost.megabytes);
  return cost;
}

Cost costOfOneShapeEach(int side) {
  std::vector<b2Vec2> corners;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const b2Vec2 corner{static_cast<float>(x), static_cast<float>(-y)};
      if (tileAt(x, y) != 0) corners.push_back(corner);
    }
  }
  const Cost cost = costOf([&](box2d::Stage& stage) {
    const Body body = stage.addBody(box2d::BodyType::fixed, {0, 0});
    for (const b2Vec2 corner : corners) {
      box2d::ShapeDef tile = box2d::boxShape(corner, corner + b2Vec2{1, 1});
      tile.density = 0;
      stage.addShape(body, tile);
    }
    return true;
  });
  fmt::print("one shape for each of its {} solid tiles: {:.3f} s, {:.0f} MB\n", corners.size(), cost.seconds,
             cost.megabytes);
  return cost;
}

void compare() {
  const Cost usual = costOfLoading(1000);
  const Cost tenfold = costOfLoading(3162);
  const Cost plain = costOfOneShapeEach(1000);
  fmt::print("level / one shape each: {:.2f} (target 1)\n", usual.seconds / plain.seconds);
  fmt::print("ten times the tiles: {:.1f} times the time, and {:.1f} times the memory (target 12)\n",
             tenfold.seconds / usual.seconds, tenfold.megabytes / usual.megabytes);
}

}  // namespace
}  // namespace foothold::bench

int main() {
  try {
    foothold::bench::compare();
    return 0;
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return 1;
  }
}
