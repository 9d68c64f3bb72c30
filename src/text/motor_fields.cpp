#include "geometry/tolerances.hpp"
#include "motor/memory.hpp"
#include "text/state_fields.hpp"

namespace foothold {
namespace detail {
namespace {

enum class Phase { idle, running, stopping, off, stoppingOff };

template <class Enum, std::size_t Count>
void listEnum(GroupedFields& field, const char* name, Enum& value,
              const std::array<std::string_view, Count>& all) {
  field(name, value, {all.data(), all.size()});
}

constexpr auto stanceNames =
    names("air", "ground", "water", "ladder", "ledge", "wall", "pullingUp", "steppingOver", "custom");
constexpr auto reasonNames =
    names("finished", "replaced", "launched", "stunned", "teleported", "turned", "turnedOff");
constexpr auto phaseNames = names("idle", "running", "stopping", "off", "stoppingOff");

void listShared(ability::State& state, GroupedFields& field) {
  listEnum(field, "stance", state.stance, stanceNames);
  field("velocity", state.velocity);
  field("frame", state.frame);
  field("ground", state.ground);
  field("groundNormal", state.groundNormal);
  field("wallSpeed", state.wallSpeed);
  field("grip", state.grip);
  field("shove", state.shove);
  field("lock", state.lock);
  field("stun", state.stun);
  field("steeringLock", state.steeringLock);
  field("regrabLock", state.regrabLock);
  field("facesLeft", state.facesLeft);
  field("isFlying", state.isFlying);
  field("isJumping", state.isJumping);
}

void listPrivate(MotorMemory& memory, GroupedFields& field) {
  field("right", memory.axes.right);
  field("up", memory.axes.up);
  field("added", memory.added);
  field("earlierGround", memory.earlierGround);
  field("jumpBase", memory.jump.base);
  field("jumpGain", memory.jump.gain);
  field("apexSpeed", memory.jump.apexSpeed);
  field("stompBase", memory.jump.stompBaseSpeed);
  field("jumpBuffer", memory.jump.buffer);
  field("standingHalfHeight", memory.size.standingHalfHeight);
  field("crouchedHalfHeight", memory.size.crouchedHalfHeight);
  field("extraOffset", memory.size.extraOffset);
  field("pushEffort", memory.push.effort);
  field("isCrateAccelerating", memory.push.isCrateAccelerating);
  field("timeScale", memory.timeScale);
  field("skin", memory.skin);
  field.named("shown", memory.shown);
  field("heldButtons", memory.heldButtons);
  listEnum(field, "askedFor", memory.askedFor, stanceNames);
  field("isNew", memory.isNew);
  field("isJumpTriggered", memory.isJumpTriggered);
  field("wasCrouchAskedLate", memory.wasCrouchAskedLate);
  field("isLifting", memory.isLifting);
  field("isHeldDown", memory.isBlockedByCeiling);
  field("isStalled", memory.isStalled);
  field("isGravitySuspended", memory.isGravitySuspended);
  field("wasThrownOff", memory.wasThrownOff);
  listEnum(field, "stopReason", memory.roster.reason, reasonNames);
  listEnum(field, "passiveStopReason", memory.roster.passiveStopReason, reasonNames);
}

Phase phaseOf(const Roster& roster, AbilitySet bit) {
  const bool isStopping = (roster.stopping & bit) != 0;
  if ((roster.off & bit) != 0) return isStopping ? Phase::stoppingOff : Phase::off;
  if (isStopping) return Phase::stopping;
  return (roster.running & bit) != 0 ? Phase::running : Phase::idle;
}

void setPhase(Roster& roster, AbilitySet bit, Phase phase) {
  const auto put = [bit](AbilitySet& set, bool isIn) { set = isIn ? set | bit : set & ~bit; };
  put(roster.off, phase == Phase::off || phase == Phase::stoppingOff);
  put(roster.stopping, phase == Phase::stopping || phase == Phase::stoppingOff);
  put(roster.running, phase == Phase::running);
}

template <class T>
void listAbility(T& ability, AbilitySet bit, Roster& roster, GroupedFields& field) {
  const auto owner =
      std::is_same_v<T, GameAbility> ? GroupedFields::Owner::game : GroupedFields::Owner::library;
  Phase phase = phaseOf(roster, bit);
  field.beginGroup("phase", nullptr, owner);
  listEnum(field, ability.name, phase, phaseNames);
  setPhase(roster, bit, phase);
  field.beginGroup("ability", ability.name, owner);
  ability.fields(field);
}

bool isPossible(const MotorMemory& memory) {
  const auto isUnit = [](b2Vec2 axis) { return std::abs(lengthOf(widen(axis)) - 1) < angleAllowance; };
  const float leastTime =
      std::min({memory.lock, memory.stun, memory.steeringLock, memory.regrabLock, memory.jump.buffer,
                memory.builtIns.dash.timeLeft, memory.builtIns.dash.cooldown});
  return isUnit(memory.axes.right) && isUnit(memory.axes.up) && memory.timeScale > 0 && memory.skin > 0 &&
         memory.grip >= 0 && leastTime >= 0;
}

}  // namespace

bool listOwnFields(Motor& motor, GroupedFields& field) {
  MotorMemory& memory = MotorAccess::memoryOf(motor);
  field.beginGroup("motor");
  listShared(memory, field);
  listPrivate(memory, field);
  memory.builtIns.forEach(
      [&](auto& ability, AbilitySet bit) { listAbility(ability, bit, memory.roster, field); });
  return isPossible(memory);
}

bool listFields(Motor& motor, GroupedFields& field) {
  const bool isSound = listOwnFields(motor, field);
  Roster& roster = MotorAccess::memoryOf(motor).roster;
  MotorAccess::gameAbilitiesOf(motor).forEach(
      [&](GameAbility& ability, AbilitySet bit) { listAbility(ability, bit, roster, field); });
  const AbilitySet modes = runningMode(motor);
  return isSound && (modes & (modes - 1)) == 0;
}

}  // namespace detail

std::string Motor::save() const { return detail::savedText(*this, "motor"); }

Status Motor::load(std::string_view text) {
  Motor next = *this;
  // An ability that the text does not know of was not running.
  detail::MotorAccess::memoryOf(next).roster.running = 0;
  const Status status = detail::readText(next, text, "motor");
  if (status == Status::ok) *this = next;
  return status;
}

std::uint64_t Motor::hash() const { return detail::hashOf(*this); }

}  // namespace foothold
