// Plays routes in a scenario's real game. They form a tree, and what two of them share is played once.
#pragma once

#include "navigation/explorer.hpp"
#include "navigation/pilot.hpp"
#include "scenario/reach.hpp"

namespace foothold::detail {

/// What a rehearsal in that game's world must know. The game and the scenario must outlive them.
NavigationRules rulesOf(const ScenarioData& scenario, const Game& game);
MoveOptions rehearsalOptionsOf(const Game& game);

/// Tells which targets a move has touched.
class TargetFinder {
 public:
  explicit TargetFinder(const std::vector<Target>& targets);

  void forEachTouched(const Game& game, const Walker& walker, const MoveResult& move,
                      FunctionRef<void(std::size_t target)> visit) const;

 private:
  std::map<const ShapeData*, std::size_t> sensors_;
  std::vector<std::pair<Vec, std::size_t>> points_;
};

class Proof {
 public:
  /// A state that has been played to. 0 is the start.
  using Node = std::size_t;

  /// Whatever it touches on any way is entered in `reaches`, which has one for each target.
  Proof(const ScenarioData& scenario, Navigator& navigator, const std::vector<Target>& targets,
        std::vector<Reach>& reaches);

  /// Waits for the character to come down from its start. Returns where its body's origin is then, in its own
  /// axes.
  std::optional<Vec> land();
  /// From the landing. It stops before the first link that goes wrong, and returns that, or `noId`.
  LinkId follow(const std::vector<LinkId>& links);
  /// On from the last node. It may be a link that is not in the graph.
  bool make(const NavLink& link);
  bool walkTo(const Spot& spot);
  /// Searches buttons for a target from the last node, and plays what it finds.
  RouteState search(std::size_t target, const ReachLimits& limits);
  /// In place of `land`, for a start on a moving platform or over a pit.
  std::optional<Vec> findFirmGround(const ReachLimits& limits);
  void returnToStart() { last_ = 0; }

  /// Of the motor: played and rehearsed.
  std::int64_t steps() const { return steps_; }

 private:
  struct Branch {
    Node parent;
    std::vector<MotorInput> buttons;
    Game::Snapshot snapshot;
    FollowerMemory follower;
  };

  using Steering = FunctionRef<std::optional<MotorInput>(Pilot& pilot)>;

  std::vector<MotorInput> buttonsTo(Node node) const;
  void resume();
  /// Whether the character came through that tick alive.
  bool press(const MotorInput& buttons);
  /// Until `steering` has no more buttons, which makes a node.
  bool drive(double seconds, Steering steering);
  RouteState explore(Vec beacon, const Referee& referee, const ReachLimits& limits);
  void addNode();
  Walker walker() const;

  const ScenarioData& scenario_;
  Navigator& navigator_;
  const std::vector<Target>& targets_;
  std::vector<Reach>& reaches_;
  TargetFinder finder_;
  /// A snapshot does not hold Box2D's contacts, so among dynamic bodies a node is played to again from the
  /// start.
  bool areSnapshotsExact_;
  std::unique_ptr<Game> game_;
  std::vector<Branch> nodes_;
  Node landing_ = 0;
  Node last_ = 0;
  /// The node that the game is in, if it is in one.
  std::optional<Node> played_;
  /// Since `last_`.
  std::vector<MotorInput> buttons_;
  FollowerMemory follower_;
  std::unordered_map<LinkId, Node> afterLink_;
  std::int64_t steps_ = 0;
};

}  // namespace foothold::detail
