// The pieces near the box, gathered with one broad-phase query and kept on the stack.
#pragma once

#include <optional>

#include "sweep/piece.hpp"
#include "sweep/setting.hpp"

namespace foothold::detail {

/// A one-way level that the box is dropping through. It is known by its plane, since no handle is kept, and
/// it stays open until the box is past it: a downhill run or a falling lift can bring the box back above it.
struct DropLevel {
  /// After the coming step.
  Plane plane;
  /// Along the normal.
  double speed;
};

class Surroundings {
 public:
  explicit Surroundings(const Setting& setting) : setting_(setting) {}

  /// Keeps the pieces that the box could touch with its centre anywhere in `region`.
  void gather(const Bounds& region);

  /// In whatever is read from here on, kinematic bodies and the carrier are where the coming step puts them.
  void lookAhead(Body carrier) {
    lookingAhead_ = true;
    carrier_ = carrier;
  }

  /// Brings the pieces that were gathered before `lookAhead` up to date, for centres in `region`.
  void refresh(const Bounds& region);

  const Setting& setting() const { return setting_; }
  bool isEmpty() const { return count_ == 0; }
  bool covers(const Bounds& region) const { return complete_ && region_.contains(region); }
  bool hasMovers() const { return hasMovers_; }
  bool hasSensors() const { return hasSensors_; }
  bool hasOneSided() const { return hasOneSided_; }

  /// Visits at least the pieces that matter to centres in `region`, in no order. Where the gathered ones do
  /// not cover it, or there were too many to keep, they are read from the world afresh.
  template <class Visit>
  void forEach(const Bounds& region, Visit&& visit) {
    if (covers(region)) {
      for (std::size_t i = 0; i < count_; ++i) visit(static_cast<const Piece&>(pieces_[i]));
    } else {
      using Target = std::remove_reference_t<Visit>;
      stream(region,
             {&visit, [](void* target, const Piece& piece) { (*static_cast<Target*>(target))(piece); }});
    }
  }

  std::optional<DropLevel> dropLevel;

 private:
  struct Visitor {
    void* target;
    void (*call)(void* target, const Piece& piece);
  };
  class Reader;

  bool isSeenAhead(const Source& source) const;
  void stream(const Bounds& region, Visitor visitor);

  static constexpr std::size_t capacity = 64;

  const Setting& setting_;
  Bounds region_{{0, 0}, {0, 0}};
  std::size_t count_ = 0;
  Body carrier_{};
  bool complete_ = false;
  bool lookingAhead_ = false;
  bool hasMovers_ = false;
  bool hasSensors_ = false;
  bool hasOneSided_ = false;
  // Not cleared, which would cost more than a move. The last is scratch space for those that do not fit.
  std::array<Piece, capacity + 1> pieces_;
};

}  // namespace foothold::detail
