// The step of one island. Its characters move one at a time, each colliding with the others' latest
// positions, so none ever enters another. The order comes from where they are and where they are going.
#pragma once

#include "characters/separator.hpp"
#include "characters/shoves.hpp"

namespace foothold::detail {

class Crowd {
 public:
  /// Moves the members, which must all be present. The returned actors are valid until the next call.
  const std::vector<Actor*>& step(const StepContext& step, Span<const Index> members);

 private:
  enum class Progress : std::uint8_t { waiting, pending, done };
  enum class Round : std::uint8_t { ride, travel };

  // An actor's part in one round of moves.
  struct Plan {
    /// How far the actor means to go, including what its carrier adds.
    Vec intent{0, 0};
    Progress progress = Progress::waiting;
    std::size_t nextNeighbour = 0;
  };

  void enter(const StepContext& step, Span<const Index> members);
  void buildNeighbourLists(const StepContext& step);
  ObstacleSpace obstacleStorageFor(Actor& actor);
  void start();
  void ride();
  void takeBackSpareShoves(Actor& actor, Vec from, Vec unhindered, Yielding yielding);
  void takePushes();
  void travel();

  template <class OwnIntent, class Act>
  void inOrder(Round round, OwnIntent ownIntent, Act act);
  Actor* nextToGoBefore(Actor& actor, Round round);
  void followCarrier(Actor& actor);
  void followCarriers();
  void advanceOncoming(Actor& actor);
  void travelLifting(Actor& actor, double share);

  // An actor's move holds references into the actor, so its address must not change.
  std::vector<std::unique_ptr<Actor>> pool_;
  /// By `Actor::rank`: lowest feet first.
  std::vector<Actor*> actors_;
  std::vector<Neighbour> neighbours_;
  std::vector<Plan> plans_;
  std::vector<Actor*> pending_;
  std::vector<Neighbour*> lifted_;
  std::unique_ptr<FixedRoom<>> largeRoom_;
  Separator separator_;
  Shover shover_;
};

}  // namespace foothold::detail
