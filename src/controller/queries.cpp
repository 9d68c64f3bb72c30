// The calls of Controller2D that look at the world without making a move.
#include <foothold/controller.hpp>

#include "controller/horizontal.hpp"
#include "controller/move.hpp"
#include "controller/vertical.hpp"

namespace foothold {

using namespace detail;

namespace {

Probe refusal(Status status) {
  Probe probe;
  probe.status = status;
  return probe;
}

Probe finding(const Traveller& box, const Hit& hit, double distance) {
  const Side side = box.slopes().isWalkable(hit.normal) ? Side::below : box.sideFacing(hit.normal);
  return {Status::ok, true, static_cast<float>(distance), box.contactWith(hit, side)};
}

// Checks the arguments, and hands `ask` a box with the body's origin at `position`, or where it is.
template <class Ask>
Probe query(const Controller2D& controller, Body body, std::optional<b2Vec2> position, b2Vec2 reach,
            const MoveOptions& options, Ask ask) {
  Status status = ControllerState::check(controller, body);
  if (status == Status::ok && position && !isFinite(*position)) status = Status::invalidArgument;
  if (status == Status::ok) status = checkDisplacement(controller.config(), reach);
  if (status != Status::ok) return refusal(status);
  const Vec origin = position ? widen(*position) : box2d::positionOf(body);
  const Setting setting =
      ControllerState::settingFor(controller, body, origin, largest(widen(reach)), 0, options);
  if (checkRange(setting) != Status::ok) return refusal(Status::outOfRange);
  MoveResult unused;
  Traveller box{setting, unused};
  return ask(box);
}

double gapOf(const Piece& piece, const Bounds& box) {
  double gap = -infinity;
  piece.forEachPlane([&](const Plane& plane) {
    gap = std::max(gap, piece.planeFacing(plane.normal, box.half()).gapAt(box.centre()));
  });
  return gap;
}

// The deepest overlap with a solid. With `smaller`, a box within this one, only what that is less deep in.
Probe deepestOverlap(Traveller& box, const std::optional<Bounds>& smaller) {
  const Setting& setting = box.setting;
  BestHit deepest;
  box.surroundings.forEach({box.at, box.at}, [&](const Piece& piece) {
    if (piece.source.role != Role::solid || !piece.isSolidFrom(smaller ? smaller->centre() : box.at)) return;
    const auto overlap = overlapDeeperThan(setting.tolerances.slop, piece, box.at, setting.half);
    if (!overlap) return;
    if (smaller && gapOf(piece, *smaller) <= overlap->gap + setting.tolerances.rounding) return;
    deepest.offer({overlap->gap, 0, 0, 0}, piece, {0, 0, overlap->normal, overlap->gap});
  });
  const auto hit = deepest.hit(setting);
  return hit ? finding(box, *hit, -hit->gap) : Probe{};
}

Probe castBox(Traveller& box, b2Vec2 translation) {
  const Path whole = pathBetween(box.at, box.setting.directionToLocal(translation));
  const int slices = sliceCount(whole.end(), box.setting.half);
  const double length = whole.length / slices;
  for (int i = 0; i < slices && length > 0; ++i) {
    box.surroundings.gather(Path{box.at, whole.direction, length}.bounds().grown(box.tolerances().skin));
    if (const auto hit = box.advance(whole.direction, length))
      return finding(box, *hit, i * length + hit->distance);
  }
  return {};
}

// The box falls only once its trailing side has passed the brink, so it walks its own width further.
Probe findLedge(Traveller& box, double distance) {
  const Vec half = box.setting.half;
  const double side = signOf(distance) * box.setting.handedness();
  const double furthest = std::abs(distance) + 2 * half.x + box.tolerances().pastVertex();
  settle(box, box.tolerances().skin);
  while (box.ground && side * box.at.x < furthest) {
    const double before = side * box.at.x;
    box.surroundings.gather(Bounds{box.at, box.at}.grown(half.x + box.tolerances().skin));
    if (const auto brink = walkToBrink(box, side * half.x)) {
      const double ahead = side * brink->pointAt(box.at).x - half.x;
      return ahead <= std::abs(distance) ? finding(box, *brink, std::max(ahead, 0.0)) : Probe{};
    }
    if (side * box.at.x - before <= box.tolerances().slop) break;
  }
  return {};
}

}  // namespace

bool Controller2D::fits(Body body, b2Vec2 position, const MoveOptions& options) const {
  const Probe overlap = overlapAt(body, position, options);
  return overlap.status == Status::ok && !overlap;
}

Probe Controller2D::overlapAt(Body body, b2Vec2 position, const MoveOptions& options) const {
  return query(*this, body, position, {0, 0}, options,
               [](Traveller& box) { return deepestOverlap(box, {}); });
}

Probe Controller2D::cast(Body body, b2Vec2 translation, const MoveOptions& options) const {
  return query(*this, body, {}, translation, options,
               [&](Traveller& box) { return castBox(box, translation); });
}

Probe Controller2D::castFrom(Body body, b2Vec2 position, b2Vec2 translation,
                             const MoveOptions& options) const {
  return query(*this, body, position, translation, options,
               [&](Traveller& box) { return castBox(box, translation); });
}

Probe Controller2D::ledgeAhead(Body body, float distance, const MoveOptions& options) const {
  Controller2D walker = *this;
  walker.config_.stickToGround = true;
  walker.config_.slopeSpeed = SlopeSpeed::constant;
  return query(walker, body, {}, {distance, 0}, options,
               [&](Traveller& box) { return findLedge(box, distance); });
}

Status Controller2D::resize(Body body, b2Vec2 halfExtents, const MoveOptions& options) {
  if (const Status status = ControllerState::check(*this, body); status != Status::ok) return status;
  const float growth = halfExtents.y - config_.halfExtents.y;
  Config config = config_;
  config.halfExtents = halfExtents;
  config.offset.y += growth;
  Controller2D resized = *this;
  if (resized.setConfig(config) != Status::ok) return Status::invalidArgument;

  const Bounds before = Bounds::around({0, -growth}, widen(config_.halfExtents));
  const Probe obstacle =
      query(resized, body, {}, {0, 0}, options, [&](Traveller& box) { return deepestOverlap(box, before); });
  if (obstacle.status != Status::ok) return obstacle.status;
  const bool grows = growth > 0 || halfExtents.x > config_.halfExtents.x;
  if (grows && obstacle) return Status::noRoom;
  *this = resized;
  return Status::ok;
}

}  // namespace foothold
