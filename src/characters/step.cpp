// A step of all the characters:
//   1. gather the level round them, and find their bodies        on any thread
//   2. form islands of those that may meet
//   3. step each island: motors, moves and touches               on any thread
//   4. if any looked beyond its fat bounds, go back to 2, and redo the islands that gain a neighbour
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
    runInJobs(
        work_.clusters, [](const QueryCluster& cluster) { return cluster.members; },
        [&](Index cluster, Index job) { gatherCluster(store_, work_, cluster, job, step_.dt); });
    findUnreportedBodies(store_, work_);
    do {
      work_.islands.form(store_, work_.memberSteps);
      runInJobs(
          work_.islands.all(), [](Range island) { return island; },
          [&](Index island, Index job) { stepIsland(island, job); });
    } while (anyLeftFatBounds());
    commit();
    return Status::ok;
  }

 private:
  void prepare() {
    if (std::exchange(store_.haveMembersChanged, false)) {
      work_.memberSteps.resize(store_.members.size());
      work_.undos.resize(store_.members.size());
      work_.islands.relist(store_);
    }
    if (work_.jobs.size() < jobCount_) work_.jobs.resize(jobCount_);
    for (Job& job : work_.jobs) {
      job.parts.clear();
      job.lists.clear();
      job.kicks.clear();
    }
    formClusters(store_, work_);
  }

  bool isAnyWorldLocked() const {
    return std::any_of(work_.clusters.begin(), work_.clusters.end(), [&](const QueryCluster& cluster) {
      // If all its members have lost their bodies, their world may be gone too.
      const auto hasBody = [&](const auto& entry) { return !store_.members[entry.index].attachment.isLost; };
      const auto members = cluster.members.in(work_.islands.order());
      return std::any_of(members.begin(), members.end(), hasBody) && box2d::isLocked(cluster.world);
    });
  }

  // Splits the items into consecutive runs with about equal numbers of members, and runs a job for each.
  template <class Item, class MembersOf, class Work>
  void runInJobs(const std::vector<Item>& items, MembersOf membersOf, Work work) {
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
    if (std::none_of(members.begin(), members.end(),
                     [&](Index member) { return work_.memberSteps[member].needsStep; }))
      return;
    Job& job = work_.jobs[jobIndex];
    for (const Index member : members) {
      work_.memberSteps[member].needsStep = false;
      work_.memberSteps[member].job = jobIndex;
    }
    if (work_.memberSteps[members[0]].presence != Presence::present) return leaveOut(members[0], job);

    for (Actor* actor : job.crowd.step(step_, members)) {
      job.lists.add(store_, *actor);
      MemberStep& memberStep = *actor->memberStep;
      memberStep.kicks = appendTo(job.kicks, {actor->kicks.begin(), actor->kicks.size()});
      const Bounds looked = actor->surroundings.looked;
      if (!memberStep.fatBounds.contains(looked)) {
        // Grow the fat bounds with room to spare, so that the next try is likely to be the last.
        memberStep.fatBounds = memberStep.fatBounds.including(looked).grown(largest(actor->moved));
        job.hasLeftFatBounds = true;
      }
      const Bounds start =
          Bounds::around(actor->pose.position - actor->moved, actor->pose.rotation.halfAround(actor->half));
      memberStep.reach = largest(highest(highest(start.low - looked.low, looked.high - start.high), {0, 0}));
      memberStep.predictedBounds =
          fatBoundsFor(actor->character->controller(), memberStep.position + widen(memberStep.displacement),
                       memberStep.reach);
    }
  }

  void leaveOut(Index index, Job& job) {
    MemberStep& memberStep = work_.memberSteps[index];
    const Attachment& held = store_.members[index].attachment;
    Character& character = store_.characterAt(index);
    Status status = held.isLost ? Status::missingBody : Status::ok;
    if (memberStep.presence == Presence::disabled) status = checkMovable(held.body, 0);
    const MotorResult& last = character.result();
    reportNoMove(character, status,
                 {{0, 0}, {0, 0}, Condition::free, last.state, last.facing, false, last.animation});
    // Forget the nearby poses, or a body moved while the character is away would pass for a moving platform.
    MemoryAccess::sceneryOf(character.controller()) = {};
    job.lists.addLeftOut(store_, index, memberStep);
    memberStep.predictedBounds = memberStep.fatBounds;
    memberStep.needsFilter = false;
    if (status != Status::ok) memberStep.presence = Presence::missing;
  }

  bool anyLeftFatBounds() {
    bool any = false;
    for (Job& job : work_.jobs) any = std::exchange(job.hasLeftFatBounds, false) || any;
    return any;
  }

  void commit() {
    store_.touches.clear();
    store_.visits.clear();
    store_.events.clear();
    bool anyPushes = false;
    for (const CharacterId id : store_.ids) {
      Member& member = store_.members[id.index];
      const MemberStep& memberStep = work_.memberSteps[id.index];
      const EventLists& lists = work_.jobs[memberStep.job].lists;
      member.touches = appendTo(store_.touches, memberStep.touches.in(lists.touches));
      member.visits = appendTo(store_.visits, memberStep.visits.in(lists.visits));
      member.events = appendTo(store_.events, memberStep.events.in(lists.events));
      member.predictedBounds = memberStep.predictedBounds;
      if (!memberStep.isPaused) member.reach = memberStep.reach;
      member.pushVelocity = memberStep.pushVelocity;
      member.requested = {0, 0};
      member.wasLoaded = member.wasLoaded && memberStep.presence == Presence::present && !memberStep.hasMoved;
      if (memberStep.presence == Presence::missing) continue;
      if (memberStep.isPaused) {
        pauseBody(member);
        continue;
      }
      member.velocityBeforePause.reset();
      member.isParked = memberStep.presence == Presence::disabled;
      commitBody(member, memberStep);
      anyPushes = anyPushes || memberStep.pushesBodies;
    }
    if (anyPushes && step_.dt > 0) applyForces(store_, work_, step_.dt);
  }

  static void pauseBody(Member& member) {
    const Body body = member.attachment.body;
    if (!member.velocityBeforePause) member.velocityBeforePause = narrow(box2d::velocityOf(body).linear);
    box2d::setLinearVelocity(body, {0, 0});
  }

  void commitBody(Member& member, const MemberStep& memberStep) const {
    Attachment& held = member.attachment;
    const Controller2D& controller = store_.characterAt(member.id.index).controller();
    if (memberStep.needsShape && isInShapeRange(memberStep.position + widen(memberStep.displacement)))
      refit(held.shape, controller);
    const Vec displacement = widen(memberStep.displacement);
    driveCharacter(held.body, memberStep.position, displacement,
                   memberStep.isNearCrates ? sweptPart(member, displacement) : displacement, step_.dt);
    if (memberStep.needsFilter) {
      box2d::setFilter(held.shape, memberStep.filter);
      held.configFilter = filterOf(controller.config());
    }
  }

  // The part of the displacement to apply as velocity; the rest is applied as a change of position. A step up
  // is left out, since as velocity it would throw whatever lies on the character's head.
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
