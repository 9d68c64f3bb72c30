#include "navigation/state_keys.hpp"

#include "motor/memory.hpp"

namespace foothold::detail {

namespace {

// Tells states apart only as far as that may change what can be done from them. A number counts by its sign
// and its power of two, so a timer that runs for ever adds few states.
class CoarseKey final : public ability::Fields {
 public:
  std::uint64_t key = 0;

 private:
  void visit(const char* /*name*/, Value& value) override {
    const bool isExact = value.type == Value::Type::flag || value.type == Value::Type::integer;
    constexpr unsigned fractionBits = 52;
    key = mixed(key, value.isSet ? 1 : 2);
    for (std::size_t i = 0; value.isSet && i < value.count; ++i)
      key = mixed(key, bitsOf(value.numbers[i]) >> (isExact ? 0 : fractionBits));
  }
};

std::uint64_t keyOfGameAbilities(const Motor& original) {
  if (!MotorAccess::hasGameAbilities(original)) return 0;
  Motor motor = original;
  CoarseKey fields;
  MotorAccess::gameAbilitiesOf(motor).forEach(
      [&](const GameAbility& ability, AbilitySet /*bit*/) { ability.fields(fields); });
  return mixed(fields.key, MotorAccess::memoryOf(motor).roster.running >> BuiltIns::count);
}

}  // namespace

Place placeOf(const Walker& walker, double unit, std::uint64_t phase) {
  const MotorMemory& memory = MotorAccess::memoryOf(walker.motor);
  const BuiltIns& builtIns = memory.builtIns;
  const Vec cell{unit, unit};
  const Vec at = memory.axes.toOwn(widen(walker.position));
  const std::uint64_t situation = mixed(phase, static_cast<std::uint64_t>(memory.stance));
  auto abilities = static_cast<std::uint64_t>(builtIns.airJump.used) + keyOfGameAbilities(walker.motor);
  for (const bool flag :
       {memory.isJumping && memory.velocity.y > 0, builtIns.jump.coyote > 0, builtIns.dash.isSpent,
        builtIns.dash.timeLeft > 0, builtIns.dash.cooldown > 0, memory.isCrouched()})
    abilities = 2 * abilities + (flag ? 1 : 0);
  const std::uint64_t moving =
      withCell(mixed(situation, abilities), memory.velocity + memory.carried(), cell / secondsPerAction);
  return {withCell(moving, at, cell), withCell(situation, at, cell * 2)};
}

}  // namespace foothold::detail
