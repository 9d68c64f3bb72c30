// A graph whose places and links a test lays out itself, with no world and no rehearsal.
#pragma once

#include <gtest/gtest.h>

#include "navigation/builder.hpp"
#include "navigation/paths.hpp"

namespace foothold::detail {

inline testing::AssertionResult isAt(Vec actual, Vec expected) {
  return largest(actual - expected) < 1e-6
             ? testing::AssertionSuccess()
             : testing::AssertionFailure() << "it is at " << actual.x << ", " << actual.y;
}

/// For the default settings at 60 Hz: a box of 0.8 by 1.4 that runs at 7 m/s.
class DrawnGraph : public testing::Test {
 protected:
  DrawnGraph() { navigator.regionsToSeed.clear(); }

  PlaceId place(PlaceKind kind, std::vector<Vec> points, double side = 0) {
    NavPlace drawn{kind, std::move(points), side};
    drawn.stretch = static_cast<PlaceId>(graph.places.size());
    return graph.add(std::move(drawn));
  }

  PlaceId ground(double left, double right, double y = 0) {
    return place(PlaceKind::ground, {{left, y}, {right, y}});
  }

  Spot on(PlaceId id, double along) const { return {id, graph.places[id].at(along)}; }

  /// With no strokes, so that it costs just its seconds.
  LinkId link(const Spot& from, const Spot& to, double seconds) {
    return graph.add(NavLink{LinkKind::walk, from, to, seconds});
  }

  static constexpr float dt = 1.0f / 60;
  Navigator navigator{Motor{}, Controller2D{}, dt, {}, {}};
  Graph& graph = navigator.graph;
};

}  // namespace foothold::detail
