#include "route/places.hpp"

#include "motor/memory.hpp"

namespace foothold::detail {

Place placeOf(const Walker& walker, double unit, std::uint64_t phase) {
  const MotorMemory& memory = MotorAccess::memoryOf(walker.motor);
  const Vec cell{unit, unit};
  const Vec at = memory.axes.toOwn(widen(walker.position));
  const std::uint64_t situation = mixed(phase, static_cast<std::uint64_t>(memory.stance));
  auto abilities = static_cast<std::uint64_t>(memory.jump.airJumpsUsed);
  for (const bool flag :
       {memory.jump.isInProgress && memory.velocity.y > 0, memory.jump.coyote > 0, memory.dash.isSpent,
        memory.dash.time > 0, memory.dash.cooldown > 0, memory.crouch.isCrouched})
    abilities = 2 * abilities + (flag ? 1 : 0);
  const std::uint64_t moving =
      withCell(mixed(situation, abilities), memory.velocity + memory.carried(), cell / secondsPerAction);
  return {withCell(moving, at, cell), withCell(situation, at, cell * 2)};
}

}  // namespace foothold::detail
