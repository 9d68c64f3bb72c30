// What a game reads from the motor, and does to it, between steps.
#include <foothold/motor.hpp>

#include "motor/memory.hpp"

namespace foothold {

using namespace detail;

namespace {

// Marks the abilities as stopped. Their `stop` is called in the next step, where it can raise events.
void stopLater(Roster& roster, AbilitySet abilities, Reason reason) {
  if ((abilities & roster.running) == 0) return;
  roster.stopping |= abilities & roster.running;
  roster.running &= ~abilities;
  roster.reason = reason;
}

void interruptLater(Roster& roster, Reason reason) {
  stopLater(roster, roster.running, reason);
  if (roster.passiveStopReason != Reason::teleported) roster.passiveStopReason = reason;
}

// An ability that is off gets no `afterMove`, so what it follows from step to step must end now.
template <class T>
void turnOff(T& ability, AbilitySet bit, Roster& roster) {
  if constexpr (std::is_same_v<T, ability::Swing>) ability = {};
  if (ability.kind != Ability::Kind::passive && (roster.running & bit) == 0) return;
  if (roster.stopping == 0) roster.reason = Reason::turnedOff;
  roster.stopping |= bit;
  roster.running &= ~bit;
}

void dropGrip(Motor& motor, Reason reason) {
  MotorMemory& memory = MotorAccess::memoryOf(motor);
  if (!memory.isGripping()) return;
  stopLater(memory.roster, runningMode(motor), reason);
  changeStance(memory, Stance::air, memory.frame);
  memory.regrabLock = motor.config().regrabTime;
  memory.wasThrownOff = true;
}

// The game is about to change the velocity, which ends whatever was deciding it.
void takeOver(Motor& motor, Reason reason) {
  MotorMemory& memory = MotorAccess::memoryOf(motor);
  stopLater(memory.roster, runningMode(motor), reason);
  memory.isJumping = false;
  memory.push = {};
  dropGrip(motor, reason);
}

void replaceVelocity(Motor& motor, b2Vec2 velocity) {
  MotorMemory& memory = MotorAccess::memoryOf(motor);
  memory.velocity = {memory.stance == Stance::air ? -memory.frame.x : 0, 0};
  memory.added = widen(velocity);
  memory.jump.apexSpeed = 0;
  takeOver(motor, Reason::launched);
}

// Limits the speed, so that no step of up to a second is too long a move for the controller.
bool isVelocityInRange(const Motor& motor, b2Vec2 velocity) {
  return isFinite(velocity) &&
         lengthOf(widen(velocity)) <= static_cast<double>(maxMoveInSkins) * MotorAccess::memoryOf(motor).skin;
}

bool isOneWord(std::string_view name) {
  return !name.empty() && std::none_of(name.begin(), name.end(), [](char letter) {
    return static_cast<unsigned char>(letter) <= ' ' || letter == '=' || letter == '#' || letter == '.';
  });
}

// Checks that an ability's field names are single, distinct words. Otherwise its saves could not be loaded.
class FieldCheck final : public ability::Fields {
 public:
  bool hasPassed = true;

 private:
  void visit(const char* name, Value& /*value*/) override {
    hasPassed = hasPassed && name != nullptr && isOneWord(name) &&
                std::find(names_.begin(), names_.end(), name) == names_.end();
    if (hasPassed) names_.emplace_back(name);
  }

  std::vector<std::string> names_;
};

}  // namespace

// Velocity.

b2Vec2 Motor::velocity() const {
  const MotorMemory& memory = MotorAccess::memoryOf(*this);
  const Vec drift = memory.stance == Stance::air ? memory.carried() : Vec{0, 0};
  return narrow(memory.axes.toWorld(memory.velocity + drift) + memory.added);
}

Status Motor::launch(b2Vec2 velocity, float lockTime) {
  if (!isVelocityInRange(*this, velocity)) return Status::invalidArgument;
  if (const Status status = setLockTime(lockTime); status != Status::ok) return status;
  MotorMemory& memory = MotorAccess::memoryOf(*this);
  replaceVelocity(*this, velocity);
  interruptLater(memory.roster, Reason::launched);
  memory.regrabLock = config_.regrabTime;
  memory.wallSpeed.reset();
  memory.isFlying = true;
  return Status::ok;
}

Status Motor::setVelocity(b2Vec2 velocity) {
  if (!isVelocityInRange(*this, velocity)) return Status::invalidArgument;
  MotorMemory& memory = MotorAccess::memoryOf(*this);
  if (memory.stance == Stance::air) memory.frame.x = 0;
  memory.isFlying = false;
  replaceVelocity(*this, velocity);
  return Status::ok;
}

Status Motor::addVelocity(b2Vec2 change) {
  if (!isVelocityInRange(*this, velocity() + change)) return Status::invalidArgument;
  MotorAccess::memoryOf(*this).added += widen(change);
  takeOver(*this, Reason::launched);
  return Status::ok;
}

Status Motor::stun(float seconds) {
  if (!isFiniteAndNotNegative(seconds)) return Status::invalidTimeStep;
  MotorMemory& memory = MotorAccess::memoryOf(*this);
  memory.stun = seconds;
  if (seconds == 0) return Status::ok;
  if (memory.isGripping()) memory.velocity = {0, 0};
  // A stun keeps a launch's momentum, but not that of a mode which it ends.
  if (runningMode(*this) != 0) memory.isFlying = false;
  takeOver(*this, Reason::stunned);
  interruptLater(memory.roster, Reason::stunned);
  memory.jump.buffer = 0;
  memory.wallSpeed.reset();
  return Status::ok;
}

void Motor::triggerJump() { MotorAccess::memoryOf(*this).isJumpTriggered = true; }

void Motor::refill() {
  MotorAccess::forEachAbility(*this, [](auto& ability, AbilitySet /*bit*/) { ability.refill(); });
  MotorAccess::memoryOf(*this).builtIns.dash.cooldown = 0;
}

void Motor::reset() {
  const MotorMemory& before = MotorAccess::memoryOf(*this);
  MotorMemory fresh;
  fresh.axes = before.axes;
  fresh.facesLeft = before.facesLeft;
  fresh.size = before.size;
  fresh.skin = before.skin;
  fresh.heldButtons = before.heldButtons;
  fresh.roster = before.roster;
  interruptLater(fresh.roster, Reason::teleported);
  fresh.roster.stopping &= ~BuiltIns::all;  // Built-ins are reset, and need no `stop`.
  MotorAccess::memoryOf(*this) = fresh;
  refill();
}

void Motor::suspendGravity() { MotorAccess::memoryOf(*this).isGravitySuspended = true; }

void Motor::resumeGravity() { MotorAccess::memoryOf(*this).isGravitySuspended = false; }

// State.

int Motor::airJumpsLeft() const {
  const auto left = std::int64_t{config_.airJumps} - MotorAccess::memoryOf(*this).builtIns.airJump.used;
  return static_cast<int>(std::clamp<std::int64_t>(left, 0, std::numeric_limits<int>::max()));
}

Status Motor::setAirJumpsLeft(int count) {
  if (count < 0) return Status::invalidArgument;
  MotorAccess::memoryOf(*this).builtIns.airJump.used = std::max(config_.airJumps, 0) - count;
  return Status::ok;
}

bool Motor::hasDashLeft() const { return !MotorAccess::memoryOf(*this).builtIns.dash.isSpent; }

void Motor::setDashLeft(bool isLeft) { MotorAccess::memoryOf(*this).builtIns.dash.isSpent = !isLeft; }

float Motor::lockTime() const {
  const MotorMemory& memory = MotorAccess::memoryOf(*this);
  return std::max(memory.lock, memory.steeringLock);
}

Status Motor::setLockTime(float seconds) {
  if (!isFiniteAndNotNegative(seconds)) return Status::invalidTimeStep;
  MotorAccess::memoryOf(*this).lock = seconds;
  MotorAccess::memoryOf(*this).steeringLock = 0;
  return Status::ok;
}

float Motor::stunTime() const { return MotorAccess::memoryOf(*this).stun; }

Side Motor::facing() const { return MotorAccess::memoryOf(*this).facing(); }

Status Motor::setFacing(Side side) {
  if (side != Side::left && side != Side::right) return Status::invalidArgument;
  if (side != facing() && (grip() == Grip::wall || grip() == Grip::ledge)) setGrip(Grip::none);
  MotorAccess::memoryOf(*this).facesLeft = side == Side::left;
  return Status::ok;
}

Grip Motor::grip() const {
  const MotorMemory& memory = MotorAccess::memoryOf(*this);
  if (!memory.isGripping()) return memory.builtIns.swing.isSwinging ? Grip::rope : Grip::none;
  if (memory.stance == Stance::ladder) return Grip::ladder;
  if (memory.stance == Stance::wall) return Grip::wall;
  return memory.stance == Stance::custom ? Grip::custom : Grip::ledge;
}

Status Motor::setGrip(Grip grip) {
  if (grip < Grip::none || grip > Grip::wall) return Status::invalidArgument;
  MotorMemory& memory = MotorAccess::memoryOf(*this);
  if (grip != this->grip() && memory.isGripping()) {
    memory.velocity = {0, 0};
    dropGrip(*this, Reason::replaced);
  }
  constexpr std::array stances{Stance::air, Stance::ladder, Stance::ledge, Stance::wall};
  memory.askedFor = stances[static_cast<std::size_t>(grip)];
  if (grip != Grip::none) memory.regrabLock = 0;
  return Status::ok;
}

// Abilities.

Status Motor::setConfig(const MotorConfig& config) {
  if (!validate(config).empty()) return Status::invalidConfig;
  MotorAccess::forEachAbility(*this, [&](auto& ability, AbilitySet bit) {
    if (ability.kind == Ability::Kind::passive && ability.isAllowedBy(config_) &&
        !ability.isAllowedBy(config))
      turnOff(ability, bit, MotorAccess::memoryOf(*this).roster);
  });
  config_ = config;
  valid_ = true;
  return Status::ok;
}

Status Motor::add(const AbilityType& type, const void* ability) {
  unsigned count = 0;
  MotorAccess::gameAbilitiesOf(*this).forEach(
      [&](const GameAbility& /*each*/, AbilitySet /*bit*/) { ++count; });
  if (type.name == nullptr || !isOneWord(type.name) || count == GameAbilities::most)
    return Status::invalidAbility;
  if (abilityNamed(*this, type.name) != 0) return Status::alreadyAdded;
  std::vector<std::byte> copy(type.size);
  std::memcpy(copy.data(), ability, type.size);
  FieldCheck check;
  type.fields(copy.data(), check);
  if (!check.hasPassed) return Status::invalidAbility;
  MotorAccess::gameAbilitiesOf(*this).add(type, ability);
  return Status::ok;
}

const void* Motor::find(std::string_view name, std::size_t size) const {
  const void* found = nullptr;
  MotorAccess::gameAbilitiesOf(const_cast<Motor&>(*this))
      .forEach([&](const GameAbility& each, AbilitySet /*bit*/) {
        if (each.name == name && each.type.size == size) found = each.value;
      });
  return found;
}

Status Motor::setEnabled(std::string_view name, bool isOn) {
  Status status = Status::unknownAbility;
  Roster& roster = MotorAccess::memoryOf(*this).roster;
  MotorAccess::forEachAbility(*this, [&](auto& ability, AbilitySet bit) {
    if (ability.name != name) return;
    status = isOn && !ability.isAllowedBy(config_) ? Status::invalidConfig : Status::ok;
    if (status != Status::ok) return;
    if (!isOn && (roster.off & bit) == 0) turnOff(ability, bit, roster);
    roster.off = isOn ? roster.off & ~bit : roster.off | bit;
  });
  return status;
}

bool Motor::isEnabled(std::string_view name) const {
  bool isOn = false;
  MotorAccess::forEachAbility(*this, [&](const auto& ability, AbilitySet bit) {
    if (ability.name == name)
      isOn = (MotorAccess::memoryOf(*this).roster.off & bit) == 0 && ability.isAllowedBy(config_);
  });
  return isOn;
}

bool Motor::isRunning(std::string_view name) const {
  return (abilityNamed(*this, name) & MotorAccess::memoryOf(*this).roster.running) != 0;
}

}  // namespace foothold
