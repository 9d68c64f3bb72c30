#include "scenario/crowding.hpp"

#include <fmt/format.h>

#include "scenario/files.hpp"
#include "scenario/game.hpp"

namespace foothold::detail {
namespace {

// A contact takes as much memory as this many pairs of other shapes.
constexpr std::size_t pairsPerContact = 30;

std::size_t partCount(const box2d::ShapeDef& def) {
  if (def.form == box2d::Form::chain || def.form == box2d::Form::loop) return def.points.size();
  return def.radius > 0 ? 2 * def.points.size() - 1 : 1;  // Box2D 2.4 builds it from circles and bars.
}

}  // namespace

void checkCrowding(const ScenarioData& scenario) {
  std::size_t parts = 0;
  for (const BodyData& body : scenario.bodies) {
    for (const ShapeData& shape : body.shapes) parts += partCount(shape.def);
  }
  if (parts > limits::parts)
    throw InputError{fmt::format("the world has more than {} shapes and segments", limits::parts)};
  if (std::uint64_t{parts} * parts / 2 <= limits::overlappingPairs / pairsPerContact) return;

  const Game game{scenario};
  std::size_t pairsSeenTwice = 0;
  for (const Game::Item& item : game.items()) {
    const std::size_t weight = (item.bodyData.type == box2d::BodyType::dynamic ? pairsPerContact : 1) *
                               (item.shape.def.radius > 0 ? partCount(item.shape.def) : 1);
    for (const overlap::Convex& part : overlap::partsOf(item.shape.def, item.body)) {
      box2d::forEachPart(
          box2d::worldOf(item.body), game.character(), overlap::boundsOf(part).grown(part.radius), {},
          [&](box2d::Part /*other*/, Body /*body*/, const auto& /*sweep*/) { pairsSeenTwice += weight; });
      if (pairsSeenTwice / 2 > limits::overlappingPairs)
        throw InputError{
            fmt::format("more than {} pairs of shapes lie on each other", limits::overlappingPairs)};
    }
  }
}

}  // namespace foothold::detail
