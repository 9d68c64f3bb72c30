// A best-first search over actions. It knows nothing of jumps or ladders, only of where the motor ends up.
#pragma once

#include <deque>
#include <foothold/route.hpp>
#include <queue>
#include <unordered_map>
#include <unordered_set>

#include "navigation/actions.hpp"
#include "navigation/rehearsal.hpp"
#include "navigation/state_keys.hpp"

namespace foothold::detail {

/// What a step of a search has come to.
enum class Verdict { goesOn, arrived, deadEnd };

/// Judges a walker after a safe step.
using Referee = std::function<Verdict(const Walker& walker, const MotorResult& step)>;

struct Exploration {
  float dt;
  std::vector<Action> actions;
  /// Where it is drawn to.
  Vec beacon;
  std::int64_t budget;
  std::size_t memory;
};

class FOOTHOLD_API Explorer {
 public:
  Explorer(const Walker& start, Exploration plan);

  RouteState advance(Rehearsal& field, const Referee& referee, std::int64_t steps);
  /// To the arrival.
  std::vector<MotorInput> route() const;
  std::int64_t steps() const { return steps_; }

 private:
  using Index = std::uint32_t;

  /// The way to a state: an action, held for some ticks after the node before.
  struct Node {
    Index parent;
    int ticks;
    Action action;
  };

  struct Waiting {
    float cost;
    Index node;
    Index walker;

    bool operator<(const Waiting& other) const {
      return cost != other.cost ? cost > other.cost : node > other.node;
    }
  };

  /// The action that is being rehearsed.
  struct Trial {
    Node way;
    Walker walker;
    MotorState state;
    bool wasAtWall;
  };

  bool beginTrial(const Rehearsal& field);
  Verdict takeStep(Rehearsal& field, const Referee& referee);
  void keep(const Node& way, const Walker& walker, const Place& place);
  bool hasRoom(const Walker& walker) const;

  Exploration plan_;
  double unit_;
  int ticksPerAction_;
  std::int64_t steps_ = 0;
  bool hasDroppedStates_ = false;

  std::deque<Node> nodes_;
  std::priority_queue<Waiting, std::deque<Waiting>> waiting_;
  std::deque<Walker> walkers_;
  std::deque<Index> spareWalkers_;
  std::unordered_set<std::uint64_t> seen_;
  std::unordered_map<std::uint64_t, int> statesInPatch_;

  // The state whose actions are being tried.
  std::optional<Waiting> current_;
  std::uint64_t currentKey_ = 0;
  std::size_t nextAction_ = 0;
  std::optional<Trial> trial_;
  Node arrival_{};
};

}  // namespace foothold::detail
