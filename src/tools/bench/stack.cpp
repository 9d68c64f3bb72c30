// Fills the stack below the caller with a pattern, makes a move, and sees how much of the pattern is left.
#include "tools/bench/stack.hpp"

#include "tools/bench/courses.hpp"

namespace foothold::bench {
namespace {

enum class Visit { fill, measure };

std::size_t visitStack(Visit visit) {
  constexpr unsigned char pattern = 0x5a;
  std::array<unsigned char, 1U << 17U> area;
  volatile unsigned char* const bytes = area.data();
  std::size_t untouched = 0;
  for (std::size_t i = 0; visit == Visit::fill && i < area.size(); ++i) bytes[i] = pattern;
  while (untouched < area.size() && bytes[untouched] == pattern) ++untouched;
  return area.size() - untouched;
}

std::size_t mostStackOn(const Course& course) {
  // Through a pointer, so that it is not inlined and both visits have the same frame.
  std::size_t (*volatile const visit)(Visit) = visitStack;
  Stage stage;
  course.build(stage);
  Player player{stage, course, course.start, RayCasting::world};
  std::size_t most = 0;
  for (int tick = 0; tick < 300; ++tick) {
    const Request request = player.nextRequest();
    visit(Visit::fill);
    const MoveResult result = player.move(request);
    most = std::max(most, visit(Visit::measure));
    player.apply(result);
    stage.step(dt);
  }
  return most;
}

}  // namespace

std::size_t mostStackUsed() {
  std::size_t most = 0;
  for (const Course& course : everydayCourses()) most = std::max(most, mostStackOn(course));
  for (const auto& pair : scalingCourses()) most = std::max(most, mostStackOn(pair.first));
  return most;
}

}  // namespace foothold::bench
