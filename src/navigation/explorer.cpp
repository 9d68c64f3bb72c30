#include "navigation/explorer.hpp"

#include "motor/memory.hpp"

namespace foothold::detail {
namespace {

// A state costs its distance from the beacon, in units, and one for each that came to its patch before it. So
// the search heads straight there, and floods outward from wherever that fails. This keeps it from dawdling.
constexpr double costPerAction = 0.3;

// An action that has not left the place where it began is held on, for up to this many times as long.
constexpr int longestWait = 10;

// A node, its place in the queue and its entries in both tables, with what the allocator adds.
constexpr std::size_t bytesPerNode = 192;
constexpr std::size_t bytesToBegin = std::size_t{32} << 10U;

bool isAirborne(MotorState state) { return state == MotorState::rising || state == MotorState::falling; }

}  // namespace

Explorer::Explorer(const Walker& start, Exploration plan)
    : plan_(std::move(plan)),
      unit_(std::min(start.controller.config().halfExtents.x, start.controller.config().halfExtents.y)),
      ticksPerAction_(static_cast<int>(std::clamp(std::round(secondsPerAction / plan_.dt), 1.0f, 1e6f))) {
  // The game may be holding either button, so the first press waits for a release.
  keep({0, 0, {0, Action::Jumping::stillHeld, 0, false, true}}, start, {0, 0});
}

RouteState Explorer::advance(Rehearsal& field, const Referee& referee, std::int64_t steps) {
  for (; steps > 0; --steps) {
    if (!trial_ && !beginTrial(field))
      return hasDroppedStates_ ? RouteState::outOfBudget : RouteState::exhausted;
    if (steps_ >= plan_.budget) return RouteState::outOfBudget;
    const Verdict verdict = takeStep(field, referee);
    if (verdict == Verdict::arrived) {
      arrival_ = trial_->way;
      return RouteState::found;
    }
  }
  return steps_ < plan_.budget ? RouteState::searching : RouteState::outOfBudget;
}

bool Explorer::beginTrial(const Rehearsal& field) {
  for (;; ++nextAction_) {
    if (!current_ || nextAction_ == plan_.actions.size()) {
      if (current_) spareWalkers_.push_back(current_->walker);
      current_.reset();
      if (waiting_.empty()) return false;
      current_ = waiting_.top();
      waiting_.pop();
      const Walker& walker = walkers_[current_->walker];
      currentKey_ = placeOf(walker, unit_, field.phaseAt(walker)).key;
      nextAction_ = 0;
    }
    const Action& action = plan_.actions[nextAction_];
    if (!action.mayFollow(nodes_[current_->node].action)) continue;
    trial_ = {{current_->node, 0, action}, walkers_[current_->walker], MotorState::idle, false};
    ++nextAction_;
    return true;
  }
}

Verdict Explorer::takeStep(Rehearsal& field, const Referee& referee) {
  auto& [way, walker, state, wasAtWall] = *trial_;
  const Action& before = nodes_[way.parent].action;
  const int pressedFor = way.ticks - way.action.delayAfter(before);
  const MotorResult result = field.step(walker, way.action.buttonsAt(way.ticks++, before));
  ++steps_;

  const bool isSound = field.isSafe(walker, result.move);
  const Verdict verdict = isSound && (pressedFor != 0 || way.action.tookEffect(result, walker.motor))
                              ? referee(walker, result)
                              : Verdict::deadEnd;
  if (verdict == Verdict::deadEnd) trial_.reset();
  if (verdict != Verdict::goesOn) return verdict;

  // A landing, a brink, an apex and a wall are the moments at which the next button matters most.
  const bool isAtWall = result.move.collisions.left || result.move.collisions.right;
  const bool hasChanged =
      pressedFor > 0 && ((result.state != state && (isAirborne(state) || isAirborne(result.state))) ||
                         (isAtWall && !wasAtWall));
  state = result.state;
  wasAtWall = isAtWall;
  if (!hasChanged && way.ticks % ticksPerAction_ != 0) return verdict;
  if (pressedFor < 0) return verdict;
  const std::uint64_t phase = field.phaseAt(walker);
  const Place place = placeOf(walker, unit_, phase);
  const bool mayYetLeave = phase != 0 || !isZero(widen(result.move.displacement));
  if (place.key == currentKey_ && mayYetLeave && way.ticks < longestWait * ticksPerAction_) return verdict;
  const bool isNew = seen_.count(place.key) == 0;
  // A weaker jump may have come this way first. Holding the same course shows if this one goes further.
  if (!isNew && isAirborne(state) && !isAtWall && way.action.carriesOn(before) &&
      way.ticks < longestWait * ticksPerAction_)
    return verdict;
  if (isNew) keep(way, walker, place);
  trial_.reset();
  return verdict;
}

bool Explorer::hasRoom(const Walker& walker) const {
  const std::size_t bytesPerWalker = sizeof(Walker) + 64 + MotorAccess::heapBytesOf(walker.motor);
  return bytesToBegin + (nodes_.size() + 1) * bytesPerNode +
             (walkers_.size() + (spareWalkers_.empty() ? 1 : 0)) * bytesPerWalker <=
         plan_.memory;
}

void Explorer::keep(const Node& way, const Walker& walker, const Place& place) {
  if (!hasRoom(walker)) {
    hasDroppedStates_ = true;
    return;
  }
  seen_.insert(place.key);
  if (spareWalkers_.empty()) {
    spareWalkers_.push_back(static_cast<Index>(walkers_.size()));
    walkers_.push_back(walker);
  }
  walkers_[spareWalkers_.back()] = walker;
  const double actions = static_cast<double>(walker.tick) / ticksPerAction_;
  const double cost = lengthOf(plan_.beacon - walker.centre()) / unit_ + statesInPatch_[place.patch]++ +
                      costPerAction * actions;
  waiting_.push({static_cast<float>(cost), static_cast<Index>(nodes_.size()), spareWalkers_.back()});
  spareWalkers_.pop_back();
  nodes_.push_back(way);
}

std::vector<MotorInput> Explorer::route() const {
  std::vector<MotorInput> buttons;
  for (const Node* node = &arrival_; node != &nodes_.front(); node = &nodes_[node->parent]) {
    for (int tick = node->ticks; tick-- > 0;)
      buttons.push_back(node->action.buttonsAt(tick, nodes_[node->parent].action));
  }
  std::reverse(buttons.begin(), buttons.end());
  return buttons;
}

}  // namespace foothold::detail
