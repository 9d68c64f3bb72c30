#include "collision/forecast.hpp"

#include "collision/hit.hpp"
#include "collision/reader.hpp"

namespace foothold::detail {
namespace {

struct Character {
  Body body;
  Bounds bounds;
};

// What is on one side of a character.
struct Beside {
  /// How far the solids there let it go that way by the end of the step. Negative if they push it back.
  double room = infinity;
  /// What it touches, if that is no character.
  Maybe<Vec> carry;
  /// The nearest other character.
  Maybe<Character> next;
  double gapToNext = infinity;
};

class SideReader {
 public:
  static constexpr bool forecasts = false;

  SideReader(const Context& context, const Path& path) : context_(context), path_(path) {
    scratch_.isKept = false;
  }

  static bool wants(const ShapeInfo& info) {
    return info.role != Role::sensor && info.timing != Timing::afterStep &&
           info.mobility != Mobility::characterAhead;
  }
  Obstacle& slot() { return scratch_; }

  void take(const Obstacle& obstacle) {
    const ShapeInfo& info = obstacle.info;
    const auto impact = impactOn(obstacle, path_, context_.half, context_.tolerances);
    if (!impact || !info.isFront(impact->normal) || !obstacle.isSolidFrom(path_.from)) return;
    if (obstacle.isPassable() && -impact->gap > context_.tolerances.skin) return;
    const double gap = impact->distance;
    if (info.mobility == Mobility::character) {
      nearest_.offer(gap, obstacle, true);
      return;
    }
    const Vec motion =
        info.motion.of(path_.from - impact->normal * dot(absolute(impact->normal), context_.half));
    // A crate gives way, and may not go where its velocity says.
    if (info.mobility == Mobility::dynamic) return;
    if (std::abs(impact->gap) <= context_.tolerances.skin) touched_.offer(gap, obstacle, motion);
    // A character goes along a slope that it is pushed against.
    const bool isSlope =
        context_.isPlatformer() && path_.direction.y == 0 && context_.slopes.isWalkable(impact->normal);
    if (isSlope) return;
    // A face that is more along this way than across it pushes along the other axis.
    const double squareness = -dot(path_.direction, impact->normal);
    const bool pushes = info.moves && squareness >= diagonalCosine;
    room_ = std::min(room_, pushes ? gap - impact->sunk - dot(motion, impact->normal) / squareness : gap);
  }

  Beside result() const {
    Beside side{room_, {}, {}};
    if (touched_) side.carry = touched_.value();
    if (nearest_)
      side.next = Character{nearest_.obstacle().info.body, nearest_.obstacle().bounds(context_.half)};
    if (nearest_) side.gapToNext = nearest_.rank();
    return side;
  }

 private:
  const Context& context_;
  Path path_;
  double room_ = infinity;
  Best<double, Vec> touched_;
  Best<double, bool> nearest_;
  Obstacle scratch_;
};

Beside sideOf(Context context, const Character& character, Vec direction, double reach) {
  context.caller = context.self;
  context.self = character.body;
  context.half = character.bounds.half();
  const Path path{character.bounds.centre(), direction, reach};
  SideReader sink{context, path};
  ObstacleReader{context, path.bounds()}.readAll(sink);
  return sink.result();
}

// The room at the far end of the row of characters on that side, with the gaps between them. And what carries
// the last of those that touch.
Beside endOfRow(const Context& context, Character character, Vec direction) {
  const double reach = 2 * context.half.x;  // A solid that comes further in one step is not foreseen.
  Beside row;
  double gaps = 0;
  for (int count = 0; count < maxCharactersInRow && gaps < reach; ++count) {
    const Beside side = sideOf(context, character, direction, reach - gaps);
    row.room = std::min(row.room, gaps + side.room);
    if (!row.carry && gaps <= context.tolerances.skin) row.carry = side.carry;
    if (!side.next) break;
    character = *side.next;
    gaps += side.gapToNext;
  }
  return row;
}

// Squeezed from both sides, it stays out of the side that comes least.
Vec within(const Bounds& room, Vec carry) {
  const auto along = [](double wanted, double least, double most) {
    return least <= most ? std::clamp(wanted, least, most) : std::clamp(0.0, most, least);
  };
  return {along(carry.x, room.low.x, room.high.x), along(carry.y, room.low.y, room.high.y)};
}

}  // namespace

Forecast forecastOf(const Context& context, Body character, const Bounds& bounds) {
  const auto row = [&](Vec direction) { return endOfRow(context, {character, bounds}, direction); };
  const Beside below = row(downward);
  const Bounds room{{-row({-1, 0}).room, -below.room}, {row({1, 0}).room, row(upward).room}};
  const Vec carry = context.isPlatformer() && below.carry ? *below.carry : Vec{0, 0};
  const Vec shift = within(room, carry);
  const auto significant = [&](Vec by) {
    return narrow(largest(by) > context.tolerances.rounding ? by : Vec{0, 0});
  };
  return {significant(shift), significant(within(room, {0, 0})),
          static_cast<float>(std::max(room.high.y - shift.y, 0.0))};
}

}  // namespace foothold::detail
