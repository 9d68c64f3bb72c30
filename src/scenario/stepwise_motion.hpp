// Up to format 2, the motor changed its speed once a step and held it, so a path depended on the step rate. A
// file of that time that expects an exact place is played with this ability, which decides the move before
// running and falling do.
#pragma once

#include <foothold/ability.hpp>

namespace foothold::detail {

class StepwiseMotion : public Ability {
 public:
  static constexpr const char* name = "stepwiseMotion";
  static constexpr Kind kind = Kind::passive;

  void tick(Step& step);
  void afterMove(Step& step, const MoveResult& move);
  void fields(Fields& field);

 private:
  double steer(Step& step, double& speed) const;
  double fall(Step& step) const;

  /// The steering lock and the dash, which lasted to the end of the step in which they ran out.
  float lock_ = 0;
  float dash_ = 0;
  bool wasRising_ = false;
};

}  // namespace foothold::detail
