// Which abilities run: the order of their turns, and the rules for starting and stopping.
#include "motor/arbiter.hpp"

#include <utility>

#include "move/memory.hpp"

namespace foothold {
namespace detail {

using Kind = Ability::Kind;

constexpr unsigned extraButtons = (1U << MotorInput{}.extra.size()) - 1;

AbilitySet abilityNamed(const Motor& motor, std::string_view name) {
  AbilitySet found = 0;
  MotorAccess::forEachAbility(motor, [&](const auto& ability, AbilitySet bit) {
    if (ability.name == name) found = bit;
  });
  return found;
}

AbilitySet runningMode(const Motor& motor) {
  const AbilitySet running = MotorAccess::memoryOf(motor).roster.running;
  AbilitySet modes = 0;
  if (running == 0) return 0;
  MotorAccess::forEachAbility(motor, [&](const auto& ability, AbilitySet bit) {
    if (ability.kind == Kind::mode) modes |= bit;
  });
  return modes & running;
}

// Stopping.

void Arbiter::callStop(AbilitySet abilities, Reason reason) {
  stopped_ |= abilities;
  MotorAccess::forEachAbility(motor, [&](auto& ability, AbilitySet bit) {
    if ((abilities & bit) == 0) return;
    const Turn turn{*this, bit};
    ability.stop(*this, reason);
  });
}

void Arbiter::stopPassives(Reason reason) {
  AbilitySet passives = 0;
  MotorAccess::forEachAbility(motor, [&](const auto& ability, AbilitySet bit) {
    if (ability.kind == Kind::passive) passives |= bit;
  });
  callStop(passives & ~memory.roster.off & ~current_, reason);
}

void Arbiter::stop(AbilitySet abilities, Reason reason) {
  const AbilitySet stopping = abilities & memory.roster.running;
  if (stopping == 0) return;
  memory.roster.running &= ~stopping;
  callStop(stopping, reason);
}

void Arbiter::stopMode(Reason reason) {
  const AbilitySet mode = runningMode(motor);
  stop(mode, mode == current_ ? Reason::finished : reason);
}

// Stops every ability but `current_`, which is the cause, and tells the passive abilities.
void Arbiter::interruptAll(Reason reason) {
  stop(~current_, reason);
  stopPassives(reason);
}

// Applies the commands that the game gave between the steps.
void Arbiter::applyPendingCommands() {
  Roster& roster = memory.roster;
  memory.givenFooting.reset();
  events.letGo = std::exchange(memory.wasThrownOff, false);
  memory.hasGameAbilityActed = ((roster.stopping | roster.running) & ~BuiltIns::all) != 0;
  if (const AbilitySet stopping = std::exchange(roster.stopping, 0); stopping != 0) {
    callStop(stopping & roster.off, Reason::turnedOff);
    callStop(stopping & ~roster.off, roster.reason);
  }
  if (roster.passiveStopReason != Reason::finished)
    stopPassives(std::exchange(roster.passiveStopReason, Reason::finished));
  if (hasUpChanged()) turnWithUp();
  if (!isZero(widen(memory.size.extraOffset))) easeExtraOffset();
  // Add the game's velocity. Round to floats, as `Motor::velocity` does, so a cancelled speed is exactly 0.
  if (!isZero(memory.added)) memory.velocity += memory.axes.toOwn(std::exchange(memory.added, {0, 0}));
  memory.velocity = withoutNoise(widen(narrow(memory.velocity)));
  if (std::exchange(memory.isNew, false) || MemoryAccess::of(controller).wasTeleported)
    startAfresh(Reason::teleported);
}

// Starting.

template <class T>
bool Arbiter::mayStart(const T& ability, AbilitySet bit) const {
  // A game's ability does not start where it would erase a knockback or a jump, so it need not check for
  // those. A press of an `extra` button is deliberate, and may still start a mode in the step of a jump.
  if constexpr (std::is_same_v<T, GameAbility>) {
    if (state.lock > 0 || state.stun > 0 || (stopped_ & bit) != 0 ||
        (ability.kind == Kind::mode && events.jumped != Jump::none && (pressed_ & extraButtons) == 0))
      return false;
  }
  return !hasModeRun_ && ability.isAllowedBy(config) && ability.wantsToStart(*this);
}

template <class T>
void Arbiter::runAbility(T& ability, AbilitySet bit) {
  AbilitySet& running = memory.roster.running;
  if ((memory.roster.off & bit) != 0) return;
  const Turn turn{*this, bit};
  if (ability.kind == Kind::passive) {
    if (ability.isAllowedBy(config)) ability.tick(*this);
    return;
  }
  const bool isMode = ability.kind == Kind::mode;
  if ((running & bit) == 0) {
    if (!mayStart(ability, bit)) return;
    if (isMode) {
      stopMode(Reason::replaced);
      if (state.isGripping() && !ability.keepsGrip) pushOff();
      if (!ability.keepsJump) state.isJumping = false;
      memory.jump.apexSpeed = 0;
    }
    running |= bit;
    ability.start(*this);
  }
  const bool wasDecided = x_ && y_;
  if ((running & bit) != 0) ability.tick(*this);
  if (!isMode || ((running & bit) == 0 && (wasDecided || !(x_ && y_)))) return;
  hasModeRun_ = true;
  wantsToJump_ = false;
  if constexpr (std::is_same_v<T, GameAbility>) show(ability.name);
}

void Arbiter::runGameAbilities(Ability::Rank rank) {
  MotorAccess::gameAbilitiesOf(motor).forEach([&](GameAbility& ability, AbilitySet bit) {
    if (ability.type.rank != rank) return;
    runAbility(ability, bit);
    const AbilitySet acted =
        ability.kind == Kind::passive ? ~memory.roster.off : memory.roster.running | stopped_;
    memory.hasGameAbilityActed = memory.hasGameAbilityActed || (acted & bit) != 0;
  });
}

void Arbiter::applyVelocityOverride() {
  stopMode(Reason::replaced);
  if (state.isGripping() || state.stance == Stance::water) letGo();
  state.isJumping = false;
  state.velocity = toOwn(*input.velocity);
  if (isInAir()) state.velocity.x -= state.frame.x;
  move(state.velocity * left_);
  hasModeRun_ = true;
  wantsToJump_ = false;
}

void Arbiter::runAbilities() {
  BuiltIns& builtIns = memory.builtIns;
  const bool hasOwn = MotorAccess::hasGameAbilities(motor);
  const auto runOne = [this](auto& ability, AbilitySet bit) { runAbility(ability, bit); };
  forgetCrouchIfResized();
  builtIns.forSize(runOne);
  standUpIfFree();
  if (input.velocity) applyVelocityOverride();
  if (std::exchange(memory.isJumpTriggered, false) && !input.velocity) takeTriggeredJump();
  if (hasOwn) runGameAbilities(Ability::Rank::first);
  if (wantsToJump_) builtIns.forJumps(runOne);
  if (state.isJumping && !isHeld(ability::Button::jump)) cutJump();
  const bool facesWall = state.isGripping() && state.stance != Stance::ladder;
  if (aim().x != 0 && !facesWall && !hasModeRun_) face(aim().x);
  builtIns.forDash(runOne);
  if (hasOwn) runGameAbilities(Ability::Rank::overHolds);
  builtIns.forHolds(runOne);
  if (hasOwn) runGameAbilities(Ability::Rank::last);
  releaseOrphanedGrip();
  builtIns.forWalking(runOne);
  memory.wasCrouchAskedLate = isAskedLow_;
}

// If no mode took this step, release any grip and stop swimming, however the last mode ended.
void Arbiter::releaseOrphanedGrip() {
  if (!hasModeRun_ && (state.isGripping() || state.stance == Stance::water)) letGo();
}

}  // namespace detail

namespace ability {

using detail::Arbiter;

bool Step::isRunning() const {
  const Arbiter& self = Arbiter::of(*this);
  return (self.memory.roster.running & self.current_) != 0;
}

bool Step::isRunning(std::string_view name) const { return Arbiter::of(*this).motor.isRunning(name); }

bool Step::isEnabled(std::string_view name) const { return Arbiter::of(*this).motor.isEnabled(name); }

void Step::finish() { Arbiter::of(*this).stop(Arbiter::of(*this).current_, Ability::Reason::finished); }

void Step::show(const char* animation) {
  if (shown_ || animation == nullptr) return;
  shown_ = MotorState::custom;
  Arbiter::of(*this).animation_ = animation;
}

void Step::raise(const char* event, Shape subject) {
  const auto free = std::find(events.custom.begin(), events.custom.end(), nullptr);
  if (free != events.custom.end()) *free = event;
  if (!same(subject, Shape{})) events.subject = subject;
}

void Step::travel(Vec velocity, double seconds) {
  if (x_ || y_ || !(seconds > 0)) return;
  state.velocity = velocity;
  // If only rounding would be left of the step, use all of it: the rest would be too short to divide by.
  auto rest = static_cast<float>(left_);
  countDown(rest, seconds);
  if (rest == 0) return move(velocity * left_);
  Arbiter::of(*this).travelled_ += velocity * seconds;
  left_ -= seconds;
  hasTravelled_ = true;
}

bool Step::travelTo(b2Vec2 point, double speed) {
  const Vec way = offsetTo(point);
  const double distance = lengthOf(way);
  if (distance <= leastMotion()) return true;
  const bool arrives = distance <= speed * left_;
  travel(way * (speed / distance) - state.carried(), distance / speed);
  return arrives;
}

}  // namespace ability
}  // namespace foothold
