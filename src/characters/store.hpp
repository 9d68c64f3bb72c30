// All that a `Characters` keeps from step to step.
#pragma once

#include <foothold/characters.hpp>
#include <unordered_map>

#include "box2d/access.hpp"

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

/// A character's hold on its body. The handles are read only once the body is known to exist.
struct Attachment {
  Body body{};
  box2d::World world{};
  Shape shape{};
  box2d::Stamp stamp = 0;
  /// The body was destroyed, and is not looked for again.
  bool isLost = false;
  /// The filter of the `Config` that the shape was last brought up to date with.
  box2d::Filter configFilter{};

  /// Whether a body that Box2D has just reported is this one, and not a new one with the same handle.
  bool holds(Body reported, box2d::World reportedIn) const {
    return !isLost && same(reported, body) && box2d::keyOf(reportedIn) == box2d::keyOf(world) &&
           !same(box2d::stampedShapeOf(reported, shape, stamp), Shape{});
  }
};

/// The part of a character that the passes over all of them read. It is small, to stay in the cache.
struct Member {
  /// False for an empty slot.
  CharacterId id;
  Attachment attachment;
  bool isSolid = true;
  /// Whether the last step left its body standing still because it was disabled.
  bool isParked = false;
  /// It has not moved since `Character::load`, so it has no `visits`.
  bool wasLoaded = false;
  /// Where its box should be at the next step, with room for that step's move.
  Bounds expected{};
  /// How far beyond its box it looked in the last step.
  double reach = 0;
  /// The sum of the calls to `Character::move`.
  Vec requested{0, 0};
  /// How fast it was pushed in the last step.
  Vec pushVelocity{0, 0};
  b2Vec2 lastMove{0, 0};
  /// Of its body, which a pause stops. A save is the same during one as before it.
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
  /// Copies all but the workspace, into the characters that are here already where it can.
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
  /// For a call between steps. It asks the world, which on Box2D 2.4 costs a query.
  Status checkBody(Index index) const;
  Character& characterAt(Index index) const { return *characters_[index]; }

  /// By `CharacterId::index`.
  std::vector<Member> members;
  /// In the order added.
  std::vector<CharacterId> ids;
  std::vector<Touch> touches;
  std::vector<Visit> visits;
  std::vector<Event> events;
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

/// Where a character whose body is at `position` may look in its next step, if that is about `reach` beyond
/// its box.
Bounds reserveFor(const Controller2D& controller, Vec position, double reach);

}  // namespace foothold::detail
