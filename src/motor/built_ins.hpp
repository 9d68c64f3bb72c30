// The built-in abilities, and their order.
#pragma once

#include "motor/abilities/air_jump.hpp"
#include "motor/abilities/crouch.hpp"
#include "motor/abilities/dash.hpp"
#include "motor/abilities/drop.hpp"
#include "motor/abilities/fall.hpp"
#include "motor/abilities/jump.hpp"
#include "motor/abilities/ladder.hpp"
#include "motor/abilities/ledge.hpp"
#include "motor/abilities/pull_up.hpp"
#include "motor/abilities/run.hpp"
#include "motor/abilities/swim.hpp"
#include "motor/abilities/swing.hpp"
#include "motor/abilities/wall_climb.hpp"
#include "motor/abilities/wall_jump.hpp"
#include "motor/abilities/wall_slide.hpp"

namespace foothold::detail {

/// Some of a motor's abilities, with a bit for each: the built-in ones, and then the game's.
using AbilitySet = std::uint64_t;

/// Each `visit` gets an ability and its bit. A game's abilities have their turns between these groups.
struct BuiltIns {
  static constexpr unsigned count = 16;
  static constexpr AbilitySet all = (AbilitySet{1} << count) - 1;

  ability::PlainJump jump;
  ability::AirJump airJump;
  ability::Dash dash;
  ability::PullUp pullUp;
  ability::Swing swing;
  ability::Fall fall;

  static constexpr AbilitySet bit(unsigned index) { return AbilitySet{1} << index; }

  template <class Visit>
  void forSize(Visit&& visit) {
    stateless<ability::Crouch>(visit, bit(0));
  }

  /// These get a turn only while a press of jump, new or buffered, is unanswered.
  template <class Visit>
  void forJumps(Visit&& visit) {
    stateless<ability::Drop>(visit, bit(1));
    visit(jump, bit(2));
    stateless<ability::WallJump>(visit, bit(3));
    visit(airJump, bit(4));
  }

  template <class Visit>
  void forDash(Visit&& visit) {
    visit(dash, bit(5));
  }

  template <class Visit>
  void forHolds(Visit&& visit) {
    stateless<ability::Ladder>(visit, bit(6));
    stateless<ability::WallClimb>(visit, bit(7));
    stateless<ability::Ledge>(visit, bit(8));
    visit(pullUp, bit(9));
    stateless<ability::Swim>(visit, bit(10));
    visit(swing, bit(11));
  }

  template <class Visit>
  void forWalking(Visit&& visit) {
    stateless<ability::WallSlide>(visit, bit(12));
    stateless<ability::Run>(visit, bit(13));
    visit(fall, bit(14));
  }

  template <class Visit>
  void forEach(Visit&& visit) {
    forSize(visit);
    forJumps(visit);
    forDash(visit);
    forHolds(visit);
    forWalking(visit);
  }

 private:
  template <class T, class Visit>
  static void stateless(Visit& visit, AbilitySet its) {
    static_assert(std::is_empty_v<T>);
    T ability;
    visit(ability, its);
  }
};

}  // namespace foothold::detail
