#include <foothold/scenario.hpp>

int main() {
  const char* json = R"({"spawns": [[0, 0]], "expect": [{"state": "falling"}]})";
  return foothold::Scenario::parse(json).play().passed() ? 0 : 1;
}
