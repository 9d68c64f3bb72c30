// All that a `Characters` keeps from step to step.
#pragma once

#include <foothold/characters.hpp>
#include <unordered_map>

#include "box2d/access.hpp"
#include "characters/saved_touches.hpp"

namespace foothold::detail {

using Index = std::uint32_t;

/// A stretch of one of the store's shared lists.
struct Range {
  Index first = 0;
  Index count = 0;

  bool has(Index index) const { return index - first < count; }
  template <class T>
  Span<const T> in(const std::vector<T>& list) const {
    return {list.data() + first, count};
  }
};

/// A character's link to its body. The handles are used only once the body is known to exist.
struct Attachment {
  Body body{};
  box2d::World world{};
  Shape shape{};
  box2d::Stamp stamp = 0;
  /// The body was destroyed, and is not looked for again.
  bool isLost = false;
  /// The filter that `Config` gave when the shape's filter was last updated.
  box2d::Filter configFilter{};

  /// Whether a body that Box2D has just reported is this one, and not a new one with the same handle.
  bool holds(Body reported, box2d::World reportedIn) const {
    return !isLost && same(reported, body) && box2d::keyOf(reportedIn) == box2d::keyOf(world) &&
           !same(box2d::stampedShapeOf(reported, shape, stamp), Shape{});
  }
};

/// The hot part of a character, which the loops over all characters read. It is small, to stay in the cache.
struct Member {
  /// False for an empty slot.
  CharacterId id;
  Attachment attachment;
  bool isSolid = true;
  /// Whether the last step stopped the body because the character was disabled.
  bool isParked = false;
  /// The character has not moved since `Character::load`, so `Store::loadedTouches` stands for `visits`.
  bool wasLoaded = false;
  /// The bounds that the box should have in the next step, with room for that step's move.
  Bounds predictedBounds{};
  /// How far beyond the box the last step's queries reached.
  double reach = 0;
  /// The sum of the calls to `Character::move`.
  Vec requested{0, 0};
  /// How fast solids and neighbours pushed the box in the last step.
  Vec pushVelocity{0, 0};
  /// A pause zeroes the body's velocity. This keeps it, so that a save during the pause equals one before it.
  std::optional<b2Vec2> velocityBeforePause;
  Range touches;
  Range visits;
  Range events;
};

struct Workspace;

class Store {
 public:
  Store();
  ~Store();
  Store(const Store&) = delete;
  /// Copies all but the workspace. A `Character` that exists in both is assigned to, not allocated again.
  Store& operator=(const Store& other);

  static Store& of(const Characters& characters) { return *characters.store_; }
  static Status checkBodyOf(const Character& character) {
    return character.store_->checkBody(character.id_.index);
  }
  static MotorResult& resultOf(Character& character) { return character.result_; }

  CharacterId add(Body body, const CharacterDef& def);
  void remove(CharacterId id);
  Status moveToBody(Index index, Body body);

  bool has(CharacterId id) const { return id && id.index < members.size() && members[id.index].id == id; }
  /// The member of a body that Box2D has just reported, or null.
  const Member* memberOf(Body body, box2d::World world) const;
  /// Whether the body still exists and can be moved. For use between steps: on Box2D 2.4 it costs a query.
  Status checkBody(Index index) const;
  Character& characterAt(Index index) const { return *characters_[index]; }

  /// By `CharacterId::index`.
  std::vector<Member> members;
  /// In the order added.
  std::vector<CharacterId> ids;
  std::vector<Touch> touches;
  std::vector<Visit> visits;
  std::vector<Event> events;
  /// By `CharacterId::index`, and only as far as the last member that was loaded. See `Member::wasLoaded`.
  std::vector<std::vector<SavedTouch>> loadedTouches;
  /// Whether the workspace's list of members is out of date.
  bool haveMembersChanged = true;
  std::unique_ptr<Workspace> workspace;

 private:
  Status checkNewBody(Body body) const;
  void attach(Index index, Body body);
  void stopBody(Index index) const;
  void detach(Index index);

  std::vector<std::unique_ptr<Character>> characters_;
  std::vector<Index> freeSlots_;
  std::unordered_map<std::uint64_t, Index> indexByBody_;
  std::uint32_t lastSerial_ = 0;
  box2d::Stamp lastStamp_ = 0;
};

/// Whether the character's `Motor` takes part in its steps.
inline bool isMotorDriven(const Character& character) {
  return character.drive == Drive::buttons && character.controller().config().mode == Mode::platformer;
}

/// The margin of a character's fat bounds. It covers most changes of speed; more would merge more islands.
inline double fatMarginFor(Vec half) { return std::min(half.x, half.y) / 2; }

/// The bounds that a character at `position` is likely to query next: its box, plus `reach` and a margin.
Bounds fatBoundsFor(const Controller2D& controller, Vec position, double reach);

}  // namespace foothold::detail
