// A step of all the characters:
//   1. gather the level round them, and find their bodies        on any thread
//   2. form islands of those that may meet
//   3. step each island: motors, moves and touches               on any thread
//   4. if any went further than was allowed for, go back to 2 for the islands that this joins
//   5. commit: velocities, shapes, forces and events
// Only the commit changes the world.
#include "characters/step.hpp"

#include <foothold/bodies.hpp>
#include <utility>

#include "characters/forces.hpp"
#include "characters/workspace.hpp"
#include "controller/bodies.hpp"
#include "controller/shape.hpp"
#include "controller/sweep.hpp"

namespace foothold::detail {
namespace {

// Enough for several threads to finish together, and few enough that each is worth handing out.
constexpr std::size_t mostJobs = 32;
constexpr std::size_t leastMembersInJob = 8;

template <class T>
Range appendTo(std::vector<T>& list, Span<const T> items) {
  const Range range{static_cast<Index>(list.size()), static_cast<Index>(items.size())};
  for (const T& item : items) list.push_back(item);
  return range;
}

class Stepper {
 public:
  Stepper(Store& store, float dt, const ParallelFor& parallelFor)
      : store_(store),
        work_(*store.workspace),
        step_{store, work_, dt},
        parallelFor_(parallelFor),
        jobCount_(parallelFor ? std::clamp<std::size_t>(store.ids.size() / leastMembersInJob, 1, mostJobs)
                              : 1) {}

  Status run() {
    prepare();
    if (isAnyWorldLocked()) return Status::worldLocked;
    shareOut(
        work_.patches, [](const Patch& patch) { return patch.members; },
        [&](Index patch, Index job) { gatherPatch(store_, work_, patch, job, step_.dt); });
    findStrays(store_, work_);
    do {
      work_.islands.form(store_, work_.turns);
      shareOut(
          work_.islands.all(), [](Range island) { return island; },
          [&](Index island, Index job) { stepIsland(island, job); });
    } while (takeOutgrowths());
    commit();
    return Status::ok;
  }

 private:
  void prepare() {
    if (std::exchange(store_.haveMembersChanged, false)) {
      work_.turns.resize(store_.members.size());
      work_.undos.resize(store_.members.size());
      work_.islands.relist(store_);
    }
    if (work_.jobs.size() < jobCount_) work_.jobs.resize(jobCount_);
    for (Job& job : work_.jobs) {
      job.parts.clear();
      job.lists.clear();
      job.kicks.clear();
    }
    layPatches(store_, work_);
  }

  bool isAnyWorldLocked() const {
    return std::any_of(work_.patches.begin(), work_.patches.end(), [&](const Patch& patch) {
      return !store_.members[work_.islands.order()[patch.members.first].index].attachment.isLost &&
             box2d::isLocked(patch.world);
    });
  }

  // Gives each job a run of the items, with about as many members in it as the others.
  template <class Item, class MembersOf, class Work>
  void shareOut(const std::vector<Item>& items, MembersOf membersOf, Work work) {
    const auto firstOf = [&](std::size_t job) {
      const std::size_t member = job * store_.ids.size() / jobCount_;
      const auto isEarlier = [&](const Item& item) { return membersOf(item).first < member; };
      return static_cast<Index>(std::partition_point(items.begin(), items.end(), isEarlier) - items.begin());
    };
    const auto runJob = [&](int job) {
      const auto index = static_cast<Index>(job);
      for (Index item = firstOf(index), end = firstOf(index + 1); item < end; ++item) work(item, index);
    };
    if (jobCount_ == 1) return runJob(0);
    parallelFor_(static_cast<int>(jobCount_), std::cref(runJob));
  }

  void stepIsland(Index island, Index jobIndex) {
    const Span<const Index> members = work_.islands.all()[island].in(work_.islands.members());
    if (std::none_of(members.begin(), members.end(), [&](Index member) { return work_.turns[member].isDue; }))
      return;
    Job& job = work_.jobs[jobIndex];
    for (const Index member : members) {
      work_.turns[member].isDue = false;
      work_.turns[member].job = jobIndex;
    }
    if (work_.turns[members[0]].presence != Presence::present) return leaveOut(members[0], job);

    for (Actor* actor : job.crowd.step(step_, members)) {
      job.lists.add(store_, *actor);
      Turn& turn = *actor->turn;
      turn.kicks = appendTo(job.kicks, {actor->kicks.begin(), actor->kicks.size()});
      const Bounds looked = actor->surroundings.looked;
      if (!turn.reserve.contains(looked)) {
        // With room to spare, so that the next try is likely to be the last.
        turn.reserve = turn.reserve.including(looked).grown(largest(actor->moved));
        job.hasOutgrowths = true;
      }
      const Bounds start =
          Bounds::around(actor->pose.position - actor->moved, actor->pose.rotation.halfAround(actor->half));
      turn.reach = largest(highest(highest(start.low - looked.low, looked.high - start.high), {0, 0}));
      turn.expected =
          reserveFor(actor->character->controller(), turn.position + widen(turn.displacement), turn.reach);
    }
  }

  void leaveOut(Index index, Job& job) {
    Turn& turn = work_.turns[index];
    const Attachment& held = store_.members[index].attachment;
    Character& character = store_.characterAt(index);
    Status status = held.isLost ? Status::missingBody : Status::ok;
    if (turn.presence == Presence::absent) status = checkMovable(held.body, 0);
    const MotorResult& last = character.result();
    reportNoMove(character, status, {{0, 0}, {0, 0}, Condition::free, last.state, last.facing, false});
    // What is moved while it is away was not moving under it.
    MemoryAccess::sceneryOf(character.controller()) = {};
    job.lists.addAbsent(store_, index, turn);
    turn.expected = turn.reserve;
    turn.pushVelocity = {0, 0};
    turn.needsFilter = false;
    if (status != Status::ok) turn.presence = Presence::missing;
  }

  bool takeOutgrowths() {
    bool any = false;
    for (Job& job : work_.jobs) any = std::exchange(job.hasOutgrowths, false) || any;
    return any;
  }

  void commit() {
    store_.touches.clear();
    store_.visits.clear();
    store_.events.clear();
    bool anyPushes = false;
    for (const CharacterId id : store_.ids) {
      Member& member = store_.members[id.index];
      const Turn& turn = work_.turns[id.index];
      const EventLists& lists = work_.jobs[turn.job].lists;
      member.touches = appendTo(store_.touches, turn.touches.in(lists.touches));
      member.visits = appendTo(store_.visits, turn.visits.in(lists.visits));
      member.events = appendTo(store_.events, turn.events.in(lists.events));
      member.expected = turn.expected;
      member.reach = turn.reach;
      member.pushVelocity = turn.pushVelocity;
      member.requested = {0, 0};
      member.wasLoaded = member.wasLoaded && turn.presence == Presence::present && !turn.hasMoved;
      if (turn.presence == Presence::missing) continue;
      if (turn.isPaused) {
        pauseBody(member);
        continue;
      }
      member.velocityBeforePause.reset();
      member.lastMove = turn.displacement;
      member.isParked = turn.presence == Presence::absent;
      commitBody(member, turn);
      anyPushes = anyPushes || turn.pushesBodies;
    }
    if (anyPushes && step_.dt > 0) applyForces(store_, work_, step_.dt);
  }

  static void pauseBody(Member& member) {
    const Body body = member.attachment.body;
    if (!member.velocityBeforePause) member.velocityBeforePause = narrow(box2d::velocityOf(body).linear);
    box2d::setLinearVelocity(body, {0, 0});
  }

  void commitBody(Member& member, const Turn& turn) const {
    Attachment& held = member.attachment;
    const Controller2D& controller = store_.characterAt(member.id.index).controller();
    if (turn.needsShape && isInShapeRange(turn.position + widen(turn.displacement)))
      refit(held.shape, controller);
    const Vec displacement = widen(turn.displacement);
    driveCharacter(held.body, turn.position, displacement,
                   turn.isNearCrates ? sweptPart(member, displacement) : displacement, step_.dt);
    if (turn.needsFilter) {
      box2d::setFilter(held.shape, turn.filter);
      held.configFilter = filterOf(controller.config());
    }
  }

  // A step up is no speed, and would throw whatever lies on the character's head.
  Vec sweptPart(const Member& member, Vec displacement) const {
    const Character& character = store_.characterAt(member.id.index);
    const Vec rise = widen(character.controller().up()) * std::max(character.result().move.stepRise, 0.0f);
    const Vec swept = sweptPartOf(member.attachment.shape, displacement, step_.dt);
    return isZero(swept - displacement) ? displacement - rise : swept;
  }

  Store& store_;
  Workspace& work_;
  StepContext step_;
  const ParallelFor& parallelFor_;
  std::size_t jobCount_;
};

}  // namespace

Status stepAll(Store& store, float dt, const ParallelFor& parallelFor) {
  return isFiniteAndNotNegative(dt) ? Stepper{store, dt, parallelFor}.run() : Status::invalidTimeStep;
}

}  // namespace foothold::detail
