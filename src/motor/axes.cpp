// The velocity is kept in the character's own axes, so it turns with `up` by itself.
#include "motor/abilities.hpp"

namespace foothold::detail {
namespace {

double handednessOf(const Axes& axes) { return signOf(dot(axes.right, tangentOf(axes.up))); }

template <class Convert>
void convertVectors(MotorMemory& memory, Convert convert) {
  for (Vec* v : {&memory.velocity, &memory.frame, &memory.dash.direction, &memory.jump.lift})
    *v = convert(*v);
  if (memory.ground) memory.ground = convert(*memory.ground);
}

}  // namespace

UpTurn turnWithUp(Step& step) {
  MotorMemory& memory = step.memory;
  const Axes before = memory.axes;
  memory.axes = {widen(step.controller.right()), widen(step.controller.up())};
  const double cosine = dot(before.up, memory.axes.up);
  if (cosine < -diagonalCosine) {
    // Gravity has been reversed, which is no turn: the character flies on as it was.
    convertVectors(memory, [&](Vec v) { return memory.axes.toOwn(before.toWorld(v)); });
    memory.wasRising = memory.velocity.y > 0;
    memory.jump.isInProgress = false;
  } else if (handednessOf(before) != handednessOf(memory.axes)) {
    // Right and left have swapped their names.
    convertVectors(memory, [](Vec v) { return Vec{-v.x, v.y}; });
    if (memory.isGripping()) step.face(-step.facing());
  }
  // In floats, as `Motor::velocity` gives it, so that a speed that has run out is exactly none.
  memory.velocity = withoutNoise(widen(narrow(memory.velocity + memory.axes.toOwn(memory.added))));
  memory.added = {0, 0};
  return cosine < diagonalCosine ? UpTurn::sharp : UpTurn::gentle;
}

}  // namespace foothold::detail
