// Who runs: the order of the turns, and the rules for starting and stopping.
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

void Arbiter::tell(AbilitySet abilities, Reason reason) {
  const AbilitySet caller = current_;
  stopped_ |= abilities;
  MotorAccess::forEachAbility(motor, [&](auto& ability, AbilitySet bit) {
    if ((abilities & bit) == 0) return;
    current_ = bit;
    ability.stop(*this, reason);
  });
  current_ = caller;
}

void Arbiter::tellPassives(Reason reason) {
  AbilitySet passives = 0;
  MotorAccess::forEachAbility(motor, [&](const auto& ability, AbilitySet bit) {
    if (ability.kind == Kind::passive) passives |= bit;
  });
  tell(passives & ~memory.roster.off & ~current_, reason);
}

void Arbiter::stop(AbilitySet abilities, Reason reason) {
  const AbilitySet stopping = abilities & memory.roster.running;
  if (stopping == 0) return;
  memory.roster.running &= ~stopping;
  tell(stopping, reason);
}

void Arbiter::stopMode(Reason reason) {
  const AbilitySet mode = runningMode(motor);
  stop(mode, mode == current_ ? Reason::finished : reason);
}

// All but the ability that is the cause.
void Arbiter::interruptAll(Reason reason) {
  stop(~current_, reason);
  tellPassives(reason);
}

// What the game did between the steps.
void Arbiter::catchUpWithGame() {
  Roster& roster = memory.roster;
  events.letGo = std::exchange(memory.wasThrownOff, false);
  memory.hasGameAbilityActed = ((roster.stopping | roster.running) & ~BuiltIns::all) != 0;
  if (roster.stopping != 0) tell(std::exchange(roster.stopping, 0), roster.reason);
  if (roster.news != Reason::finished) tellPassives(std::exchange(roster.news, Reason::finished));
  if (hasUpChanged()) turnWithUp();
  if (!isZero(widen(memory.size.stray))) easeStray();
  // In floats, as `Motor::velocity` gives it, so that a speed that has run out is exactly none.
  if (!isZero(memory.added)) memory.velocity += memory.axes.toOwn(std::exchange(memory.added, {0, 0}));
  memory.velocity = withoutNoise(widen(narrow(memory.velocity)));
  if (std::exchange(memory.isNew, false) || MemoryAccess::of(controller).wasTeleported)
    startAfresh(Reason::teleported);
}

// Starting.

template <class T>
bool Arbiter::mayStart(const T& ability, AbilitySet bit) const {
  // A game's ability would otherwise have to know not to erase a knockback or a jump. A press of its own
  // button is no accident.
  if constexpr (std::is_same_v<T, GameAbility>) {
    if (state.lock > 0 || state.stun > 0 || (stopped_ & bit) != 0 ||
        (ability.kind == Kind::mode && events.jumped != Jump::none && (pressed_ & extraButtons) == 0))
      return false;
  }
  return !isTaken_ && ability.isAllowedBy(config) && ability.wantsToStart(*this);
}

template <class T>
void Arbiter::offer(T& ability, AbilitySet bit) {
  AbilitySet& running = memory.roster.running;
  if ((memory.roster.off & bit) != 0) return;
  current_ = bit;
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
      state.isJumping = false;
      memory.jump.apexSpeed = 0;
    }
    running |= bit;
    ability.start(*this);
  }
  const bool wasDecided = x_ && y_;
  if ((running & bit) != 0) ability.tick(*this);
  if (!isMode || ((running & bit) == 0 && (wasDecided || !(x_ && y_)))) return;
  isTaken_ = true;
  wantsToJump_ = false;
  if constexpr (std::is_same_v<T, GameAbility>) show(ability.name);
}

void Arbiter::offerGameAbilities(Ability::Rank rank) {
  MotorAccess::gameAbilitiesOf(motor).forEach([&](GameAbility& ability, AbilitySet bit) {
    if (ability.type.rank != rank) return;
    offer(ability, bit);
    const AbilitySet acted =
        ability.kind == Kind::passive ? ~memory.roster.off : memory.roster.running | stopped_;
    memory.hasGameAbilityActed = memory.hasGameAbilityActed || (acted & bit) != 0;
  });
}

void Arbiter::obeyGame() {
  current_ = 0;
  stopMode(Reason::replaced);
  if (state.isGripping() || state.stance == Stance::water) letGo();
  state.isJumping = false;
  state.velocity = toOwn(*input.velocity);
  if (isInAir()) state.velocity.x -= state.frame.x;
  move(state.velocity * left_);
  isTaken_ = true;
  wantsToJump_ = false;
}

void Arbiter::takeTurns() {
  BuiltIns& builtIns = memory.builtIns;
  const bool hasOwn = MotorAccess::hasGameAbilities(motor);
  const auto giveTurn = [this](auto& ability, AbilitySet bit) { offer(ability, bit); };
  forgetCrouchIfResized();
  builtIns.forSize(giveTurn);
  standUpIfFree();
  if (input.velocity) obeyGame();
  if (std::exchange(memory.isJumpTriggered, false) && !input.velocity) takeTriggeredJump();
  if (hasOwn) offerGameAbilities(Ability::Rank::first);
  if (wantsToJump_) builtIns.forJumps(giveTurn);
  if (state.isJumping && !isHeld(ability::Button::jump)) cutJump();
  const bool facesWall = state.isGripping() && state.stance != Stance::ladder;
  if (aim().x != 0 && !facesWall && !isTaken_) face(aim().x);
  builtIns.forDash(giveTurn);
  if (hasOwn) offerGameAbilities(Ability::Rank::overHolds);
  builtIns.forHolds(giveTurn);
  if (hasOwn) offerGameAbilities(Ability::Rank::last);
  closeTurns();
  builtIns.forWalking(giveTurn);
  memory.isKeptLow = isAskedLow_;
}

// No grip outlives its mode, however that ended.
void Arbiter::closeTurns() {
  current_ = 0;
  if (!isTaken_ && (state.isGripping() || state.stance == Stance::water)) letGo();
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
  // A sliver of a step is rounding, and too short to divide by.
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
