// A scenario's world as a search sees it: bodies that follow a path move with each walker's own time, springs
// and wind act, and all else stands still.
#pragma once

#include <functional>

#include "route/walker.hpp"
#include "scenario/game.hpp"

namespace foothold::detail {

class LevelField final : public Playfield {
 public:
  /// Takes the game as it is now, and leaves it fit for nothing else.
  LevelField(const ScenarioData& scenario, Game& game, std::optional<Vec> goal);

  Walker start() const { return start_; }
  const MoveOptions& options() const { return options_; }

  MotorResult step(Walker& walker, const MotorInput& buttons) override;
  Verdict judge(const Walker& walker, const MoveResult& move) override;
  std::uint64_t phaseAt(const Walker& walker) const override;

  std::function<bool(const Walker& walker, const MoveResult& move)> hasArrived;

 private:
  struct Platform {
    const BodyData& data;
    Body body;
    /// Wherever a walker could meet it.
    Bounds range;
  };

  const ScenarioData& scenario_;
  Game& game_;
  MoveOptions options_;
  Walker start_;
  std::vector<Platform> platforms_;
  Bounds level_;
};

}  // namespace foothold::detail
