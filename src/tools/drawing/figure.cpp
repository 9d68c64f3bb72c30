#include "tools/drawing/figure.hpp"

namespace foothold::drawing {

using namespace detail;

namespace {

std::vector<Vec> roundedOutline(const std::vector<Vec>& core, double radius) {
  constexpr double anglePerPoint = pi / 24;
  const std::size_t count = core.size();
  const auto normalAngle = [&](std::size_t side) {
    const Vec normal = tangentOf(core[(side + 1) % count] - core[side % count]);
    return std::atan2(normal.y, normal.x);
  };
  std::vector<Vec> outline;
  for (std::size_t i = 0; i < count; ++i) {
    const double from = normalAngle(i + count - 1);
    const double turn =
        count == 1 ? 2 * pi - anglePerPoint : std::fmod(normalAngle(i) - from + 2 * pi, 2 * pi);
    const int steps = 1 + static_cast<int>(turn / anglePerPoint);
    for (int step = 0; step <= steps; ++step)
      outline.push_back(core[i] + Rotation::by(from + turn * step / steps)({radius, 0}));
  }
  return outline;
}

Colour colourOfSensor(const ShapeData& sensor, const MotorConfig& motor) {
  const std::uint64_t category = sensor.def.filter.category;
  if (sensor.zone == Zone::ladder || (category & motor.ladderMask) != 0 || sensor.ropeAnchor)
    return Colour::ladder;
  if (sensor.zone == Zone::water || (category & motor.waterMask) != 0) return Colour::water;
  if (sensor.purpose == Purpose::hazard) return Colour::hazard;
  if (sensor.purpose == Purpose::goal) return Colour::goal;
  if (sensor.spring) return Colour::spring;
  return isZero(widen(sensor.wind)) ? Colour::sensor : Colour::wind;
}

}  // namespace

Colour colourOf(const Game& game, const Game::Item& item) {
  if (item.shape.def.sensor) return colourOfSensor(item.shape, game.motor().config());
  if (item.bodyData.patrol || item.bodyData.character) return Colour::character;
  if (item.shape.surface.grip < 1) return Colour::ice;
  if (item.shape.surface.speed != 0) return Colour::conveyor;
  if (game.kindOf(item) == SurfaceKind::oneWay || item.shape.kind == SurfaceKind::oneWay)
    return Colour::oneWay;
  if (item.bodyData.type == box2d::BodyType::dynamic) return Colour::dynamic;
  return item.bodyData.type == box2d::BodyType::kinematic ? Colour::moving : Colour::solid;
}

Figure figureOf(const ShapeData& shape, const Pose& pose, Colour colour) {
  const box2d::ShapeDef& def = shape.def;
  Figure figure{{}, Closure::filled, colour};
  for (const b2Vec2 point : def.points) figure.points.push_back(pose(widen(point)));
  if (def.radius > 0) figure.points = roundedOutline(figure.points, def.radius);
  if (def.form == box2d::Form::edge || def.form == box2d::Form::chain) figure.closure = Closure::open;
  if (def.form == box2d::Form::loop) figure.closure = Closure::hollow;
  return figure;
}

Figure figureOf(const overlap::Convex& box, Colour colour) {
  Figure figure{{}, Closure::filled, colour};
  for (const overlap::Point corner : box.points) figure.points.push_back({corner.real(), corner.imag()});
  return figure;
}

std::optional<Figure> ropeOf(const Game& game, Vec shift) {
  if (!game.state.heldRope) return std::nullopt;
  return Figure{
      {widen(game.state.heldRope->rope.anchor), game.centre() + shift}, Closure::open, Colour::ladder};
}

}  // namespace foothold::drawing
