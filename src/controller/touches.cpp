#include "controller/touches.hpp"

#include <tuple>

#include "sweep/rays.hpp"

namespace foothold::detail {
namespace {

// Where on the path the box first touches a piece, if it does.
std::optional<double> firstTouch(const Piece& piece, const Path& path, const Setting& setting) {
  if (overlapDeeperThan(setting.tolerances.slop, piece, path.from, setting.half)) return 0;
  const auto impact = impactOn(piece, path, setting.half, setting.tolerances);
  if (!impact || impact->urgency > path.length) return std::nullopt;
  return impact->distance;
}

bool isListed(const MoveResult& result, Shape sensor) {
  return std::any_of(result.sensors.begin(), result.sensors.end(),
                     [&](Shape listed) { return same(listed, sensor); });
}

void castRaysFrom(Traveller& box, Vec outward, int count) {
  const Setting& setting = box.setting;
  const double skin = setting.tolerances.skin;
  const Vec along = absolute(tangentOf(outward));
  const double halfSpan = dot(along, setting.half) - skin;
  const Vec middle = box.at + outward * (dot(absolute(outward), setting.half) - skin);
  for (int i = 0; i < count; ++i) {
    const Vec from = middle + along * (halfSpan * (2.0 * i / (count - 1) - 1));
    std::optional<std::tuple<float, PieceOrder>> nearest;
    Contact contact;
    castRay(box.surroundings, Bounds{box.at, box.at}.grown(skin), {from, from + outward * (2 * skin)},
            [&](const Piece& piece, const box2d::RayHit& hit) {
              const bool faces = piece.source.role == Role::solid || outward.y < 0;
              if (!faces || piece.source.mobility != Mobility::fixed || !piece.isSolidFrom(box.at)) return;
              const std::tuple rank{hit.fraction, PieceOrder{piece}};
              if (nearest && *nearest < rank) return;
              nearest = rank;
              contact = {piece.source.part.shape, hit.point, hit.normal, {0, 0}, box.sideFacing(-outward)};
            });
    if (nearest) box.result.contacts.add(contact);
  }
}

}  // namespace

// Each round picks the earliest sensor that is not listed yet, which sorts them without any storage.
void collectSensors(Traveller& box, Vec from, Timing timing) {
  while (box.surroundings.hasSensors() && !box.result.sensors.truncated()) {
    std::optional<std::tuple<double, PieceOrder>> earliest;
    box.surroundings.forEach(Bounds{from, from}.including(box.at), [&](const Piece& piece) {
      if (piece.source.role != Role::sensor || isListed(box.result, piece.source.part.shape)) return;
      const bool runsAlong = timing == Timing::duringStep && piece.source.mobility == Mobility::driven;
      const Vec start = runsAlong ? from + piece.source.motion.of(from) : from;
      const auto distance = firstTouch(piece, pathBetween(start, box.at), box.setting);
      if (!distance) return;
      const std::tuple rank{*distance, PieceOrder{piece}};
      if (!earliest || rank < *earliest) earliest = rank;
    });
    if (!earliest) return;
    box.result.sensors.add(std::get<PieceOrder>(*earliest).part.shape);
  }
}

void castSideRays(Traveller& box) {
  const Config& config = box.config();
  const CollisionInfo& touching = box.result.collisions;
  const Vec right{box.setting.handedness(), 0};
  if (config.verticalRayCount > 2) {
    if (touching.below) castRaysFrom(box, downward, config.verticalRayCount);
    if (touching.above) castRaysFrom(box, upward, config.verticalRayCount);
  }
  if (config.horizontalRayCount > 2) {
    if (touching.left) castRaysFrom(box, -right, config.horizontalRayCount);
    if (touching.right) castRaysFrom(box, right, config.horizontalRayCount);
  }
}

}  // namespace foothold::detail
