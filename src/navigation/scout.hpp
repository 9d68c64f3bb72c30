// Rehearsals for the graph: putting a walker on a place, tracing a place, and flying from one to the next.
#pragma once

#include <utility>

#include "geometry/function_ref.hpp"
#include "navigation/graph.hpp"
#include "navigation/rehearsal.hpp"

namespace foothold::detail {

struct Flight {
  /// What it safely ended on, if anything.
  std::optional<PlaceKind> arrival;
  /// The known platform, if it stands on one.
  std::optional<std::size_t> platform;
  LinkKind kind = LinkKind::walk;
  /// Where it came to rest.
  Vec end{0, 0};
  double side = 0;
  /// Up to its arrival.
  int ticks = 0;
  std::vector<Stroke> strokes;
  Bounds bounds{};
  bool touchedLadder = false;
};

void appendTo(std::vector<Stroke>& strokes, const Stroke& stroke);

class FOOTHOLD_API Scout {
 public:
  using Buttons = FunctionRef<MotorInput(int tick)>;
  /// A safe step of a trial that began at `from`, and on a ride at that `phase` of that `period`.
  struct Sight {
    Spot from;
    double phase;
    double period;
    const MotorInput& input;
    const Walker& walker;
    const MoveResult& move;
  };
  using Observer = std::function<void(const Sight& sight)>;

  /// While it lasts, steps are of no trial.
  class Unobserved {
   public:
    explicit Unobserved(Scout& scout) : scout_(scout), origin_(std::exchange(scout.origin, {})) {}
    ~Unobserved() { scout_.origin = origin_; }
    Unobserved(const Unobserved&) = delete;
    Unobserved& operator=(const Unobserved&) = delete;

   private:
    Scout& scout_;
    Spot origin_;
  };

  Scout(const Graph& graph, const Walker& model, Rehearsal& itsRehearsal)
      : rehearsal(itsRehearsal), graph_(graph), gait_(graph.gait), model_(model) {}

  Vec placeOf(const Walker& walker) const { return gait_.axes.toOwn(widen(walker.position)); }
  /// A walker that has not yet made a step.
  Walker walkerAt(Vec position) const;
  /// At rest on a place of that kind, if it can be.
  std::optional<Walker> settle(PlaceKind kind, Vec position, double side);
  std::optional<Walker> settle(const Spot& spot) {
    return settle(graph_.places[spot.place].kind, spot.position, graph_.places[spot.place].side);
  }

  /// From a place of the kind `from`, until it is on one again after tick `earliestEnd`. `busyUntil` is the
  /// tick by which it must have left.
  Flight fly(Walker& walker, std::optional<PlaceKind> from, Buttons buttons, int busyUntil,
             int earliestEnd = 0);
  /// The whole place that a position is on, up to any that is known. No points if there is none.
  NavPlace trace(PlaceKind kind, Vec position, double side);
  /// Nothing if the step was not safe.
  std::optional<MotorResult> step(Walker& walker, const MotorInput& input);

  Rehearsal& rehearsal;
  Observer observer;
  /// For the observer.
  Spot origin;
  double period = 0;

 private:
  bool comeToRest(Walker& walker, Flight& flight);
  void note(const MotorResult& result, const Walker& walker, Flight& flight) const;
  NavPlace::End walkToEnd(Walker walker, double direction, std::vector<Vec>& points);
  void climbHalfABox(Walker& walker);
  void climbToEnd(Walker walker, double direction, std::vector<Vec>& points);
  void followWall(const Walker& walker, double side, double direction, std::vector<Vec>& points);

  const Graph& graph_;
  const Gait& gait_;
  const Walker& model_;
};

}  // namespace foothold::detail
