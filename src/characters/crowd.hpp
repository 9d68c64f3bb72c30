// The step of one island. Its characters move one at a time, each among the others where they then are, so
// none ever enters another. The order comes from where they are and where they are going.
#pragma once

#include "characters/parting.hpp"
#include "characters/shoves.hpp"

namespace foothold::detail {

class Crowd {
 public:
  /// Makes the moves of the members, all of which are present. Returns their actors, until the next call.
  const std::vector<Actor*>& step(const StepContext& step, Span<const Index> members);

 private:
  enum class Progress : std::uint8_t { waiting, pending, done };

  // An actor's part in one round of moves.
  struct Plan {
    /// How far it will go, with its carrier's share.
    Vec intent{0, 0};
    Progress progress = Progress::waiting;
    std::size_t nextNeighbour = 0;
  };

  void enter(const StepContext& step, Span<const Index> members);
  void introduce(const StepContext& step);
  Room roomFor(Actor& actor);
  void start();
  void ride();
  void takePushes();
  void travel();

  template <class OwnIntent, class Act>
  void inOrder(OwnIntent ownIntent, Act act);
  Actor* nextToGoBefore(Actor& actor);
  void followCarrier(Actor& actor);
  void shareGaps(Actor& actor);
  void travelLifting(Actor& actor, double share);

  // An actor's move refers to it, so it must not be moved.
  std::vector<std::unique_ptr<Actor>> pool_;
  /// The lowest first.
  std::vector<Actor*> actors_;
  std::vector<Neighbour> neighbours_;
  std::vector<Plan> plans_;
  std::vector<Actor*> pending_;
  std::vector<Neighbour*> lifted_;
  std::unique_ptr<FixedRoom<>> largeRoom_;
  Parter parter_;
  Shover shover_;
};

}  // namespace foothold::detail
