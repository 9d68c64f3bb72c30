// The velocity is kept in the character's own axes, so it turns with `up` by itself.
#include "motor/arbiter.hpp"
#include "move/memory.hpp"

namespace foothold {
namespace detail {
namespace {

double handednessOf(const Axes& axes) { return signOf(dot(widen(axes.right), tangentOf(widen(axes.up)))); }

// Gives each vector of the state the direction in the world that it had in the axes `before`.
class AxesChange final : public ability::Fields {
 public:
  AxesChange(const Axes& before, const Axes& now) : before_(before), now_(now) {}

  void convert(Motor& motor) {
    MotorMemory& memory = MotorAccess::memoryOf(motor);
    for (Vec* v : {&memory.velocity, &memory.frame, &memory.groundNormal}) *v = converted(*v);
    if (memory.ground) memory.ground = converted(*memory.ground);
    MotorAccess::forEachAbility(motor, [this](auto& ability, AbilitySet /*bit*/) { ability.fields(*this); });
  }

 private:
  Vec converted(Vec v) const { return now_.toOwn(before_.toWorld(v)); }

  void visit(const char* /*name*/, Value& value) override {
    if (value.type != Value::Type::ownVector) return;
    const Vec v = converted({value.numbers[0], value.numbers[1]});
    value.numbers = {v.x, v.y};
  }

  Axes before_;
  Axes now_;
};

}  // namespace

void Arbiter::turnWithUp() {
  const Axes before = memory.axes;
  memory.axes = {controller.right(), controller.up()};
  const double cosine = dot(widen(before.up), widen(memory.axes.up));
  if (cosine < -diagonalCosine) {
    // `up` has flipped, as when gravity is reversed. Keep the velocity's direction in the world.
    AxesChange{before, memory.axes}.convert(motor);
    state.isJumping = false;
    memory.jump.apexSpeed = 0;
  } else if (handednessOf(before) != handednessOf(memory.axes)) {
    // The game's right is now on the other side of `up`, so mirror x to keep the same motion.
    AxesChange{Axes{}, Axes{{-1, 0}, {0, 1}}}.convert(motor);
    if (state.isGripping()) face(-facing());
  }
  if (cosine >= diagonalCosine || memory.isNew) return;
  hasTurnedSharply_ = true;
  if (memory.isCrouched()) keepCrouchInPlace(before);
  startAfresh(Reason::turned);
}

// A crouched box is offset from its body's origin, so a sharp turn would swing it round at once. Add an
// offset that keeps the box in place; `easeExtraOffset` removes it.
void Arbiter::keepCrouchInPlace(const Axes& before) {
  SizeMemory& size = memory.size;
  const Vec offset = Vec{0, size.crouchedHalfHeight - size.standingHalfHeight} + widen(size.extraOffset);
  const Vec extraOffset = withoutNoise(memory.axes.toOwn(before.toWorld(offset)) - offset);
  ControllerCall::configOf(controller).offset += narrow(extraOffset);
  size.extraOffset += narrow(extraOffset);
  MemoryAccess::of(controller).swing += toWorld(extraOffset);
}

// Eases the box back to its usual offset. The controller sweeps that motion, so a solid in the way holds the
// box still and moves the body instead.
void Arbiter::easeExtraOffset() {
  const Vec extraOffset = widen(memory.size.extraOffset);
  const double most = config.climbSpeed * dt;
  const b2Vec2 back = narrow(lengthOf(extraOffset) > most ? unit(extraOffset) * most : extraOffset);
  ControllerCall::configOf(controller).offset -= back;
  memory.size.extraOffset -= back;
  MemoryAccess::of(controller).swing -= toWorld(widen(back));
}

}  // namespace detail

void ability::Step::turnUp(Vec direction) {
  detail::Arbiter& self = detail::Arbiter::of(*this);
  if (self.controller.setUp(toWorld(direction)) == Status::ok) self.turnWithUp();
}

}  // namespace foothold
