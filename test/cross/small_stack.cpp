// Loads and plays a scenario, and gets out of a deep overlap. On WebAssembly it is given a small stack.
#include <foothold/scenario.hpp>

int main(int /*argc*/, char** argv) {
  const char* buried = R"({"spawns": [[0, 0]], "expect": [{"clear": true}], "shapes": [
      {"type": "circle", "center": [0.5, -0.6], "radius": 0.5}, {"type": "circle", "center": [-0.5, -0.7], "radius": 0.5},
      {"type": "polygon", "points": [[-9, -9], [9, -9], [9, -0.4], [-9, -0.4]]}]})";
  const bool passes = foothold::Scenario::load(argv[1]).play().passed();
  return passes && foothold::Scenario::parse(buried).play().passed() ? 0 : 1;
}
