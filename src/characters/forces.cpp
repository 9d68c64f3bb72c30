#include "characters/forces.hpp"

#include "characters/workspace.hpp"
#include "controller/push.hpp"

namespace foothold::detail {
namespace {

// A character that floats, in water or with no gravity, has no weight.
Push pushOf(const Character& character) {
  const MotorResult& result = character.result();
  const Load& load = result.move.load;
  const float mass = character.controller().config().mass;
  const auto gravity = static_cast<float>(gravityFor(character.body(), load));
  const auto traction = static_cast<float>(tractionFor(character.body(), load));
  const MotorMemory& motor = MotorAccess::memoryOf(character.motor());
  const bool floats =
      character.drive == Drive::buttons &&
      (character.input.gravityScale == 0 || motor.isGravitySuspended || motor.stance == Stance::water);
  return {result.intendedVelocity, character.strength.value_or(mass * traction),
          -character.weight.value_or(floats ? 0 : mass * gravity) * character.controller().up()};
}

// A kick is an impulse, since the body must be out of the way from the start of the world's step.
void applyKick(const Kick& kick, Vec boxVelocity) {
  const double speed = std::min<double>(kick.speed, dot(boxVelocity, widen(kick.direction)) + kick.lead);
  const double lack = speed - dot(box2d::velocityOf(kick.body).linear, widen(kick.direction));
  if (lack > 0)
    box2d::applyImpulse(kick.body, narrow(widen(kick.direction) * (lack * box2d::massOf(kick.body))));
}

// Appends the key of each dynamic body that the move bears on or touches, once for each body.
void listBodiesMet(const MoveResult& result, std::vector<std::uint64_t>& keys) {
  const auto first = static_cast<std::ptrdiff_t>(keys.size());
  const auto list = [&](Shape shape) {
    if (!box2d::isDynamic(shape)) return;
    const std::uint64_t key = box2d::keyOf(box2d::bodyOf(shape));
    if (std::find(keys.begin() + first, keys.end(), key) == keys.end()) keys.push_back(key);
  };
  list(result.load.shape);
  for (const Contact& contact : result.contacts) list(contact.shape);
}

}  // namespace

void applyForces(const Store& store, Workspace& work, float dt) {
  std::vector<std::uint64_t>& keys = work.bodiesMet;
  keys.clear();
  for (const CharacterId id : store.ids) {
    const MemberStep& memberStep = work.memberSteps[id.index];
    if (!memberStep.pushesBodies) continue;
    for (const Kick& kick : memberStep.kicks.in(work.jobs[memberStep.job].kicks))
      applyKick(kick, widen(memberStep.displacement) / dt);
    listBodiesMet(store.characterAt(id.index).result().move, keys);
  }
  std::sort(keys.begin(), keys.end());
  const auto sharersOf = [&](Body body) {
    const auto [first, last] = std::equal_range(keys.begin(), keys.end(), box2d::keyOf(body));
    return static_cast<double>(last - first);
  };
  for (const CharacterId id : store.ids) {
    const Character& character = store.characterAt(id.index);
    if (work.memberSteps[id.index].pushesBodies)
      applyLoad(character.result().move, pushOf(character), dt, sharersOf);
  }
}

}  // namespace foothold::detail
