// A level's shapes in a world, on one static body for each role.
#include "box2d/making.hpp"
#include "level/shapes.hpp"

namespace foothold {

struct detail::LevelIndex {
  struct ByHandle {
    bool operator()(Shape a, Shape b) const { return box2d::precedes(a, b); }
  };

  Body bodyOf(LevelRole role) const { return bodies[static_cast<std::size_t>(role)]; }
  bool has(LevelRole role) const { return !same(bodyOf(role), Body{}); }
  bool is(LevelRole role, Shape shape) const { return has(role) && same(box2d::bodyOf(shape), bodyOf(role)); }

  std::array<Body, static_cast<std::size_t>(LevelRole::nothing)> bodies{};
  std::map<Shape, std::size_t, ByHandle> objects;
};

namespace {

namespace box2d = detail::box2d;

Status checkBuild(box2d::World world, const Level& level, const LevelBuild& build) {
  if (box2d::keyOf(world) == 0 || !box2d::mayExist(world)) return Status::invalidArgument;
  if (box2d::isLocked(world)) return Status::worldLocked;
  if (!level.error.empty() || !detail::isFinite(build.origin) ||
      !detail::isFiniteAndNotNegative(build.friction) || !box2d::canHold({build.category, 0, 0}) ||
      !std::all_of(level.shapes.begin(), level.shapes.end(), detail::level::isBuildable))
    return Status::invalidArgument;
  for (const LevelShape& shape : level.shapes) {
    for (const b2Vec2 point : shape.points) {
      if (largest(detail::widen(point)) + largest(detail::widen(build.origin)) + shape.radius >
          box2d::furthestShape())
        return Status::outOfRange;
    }
  }
  return Status::ok;
}

box2d::ShapeDef defOf(const LevelShape& shape, const LevelBuild& build) {
  constexpr std::array forms{box2d::Form::loop, box2d::Form::polygon, box2d::Form::edge, box2d::Form::circle};
  box2d::ShapeDef def{forms.at(static_cast<std::size_t>(shape.form)), shape.points,
                      shape.form == LevelShape::Form::circle ? shape.radius : 0};
  def.filter.category = build.category;
  def.sensor = shape.role != LevelRole::solid && shape.role != LevelRole::oneWay;
  def.density = 0;
  def.friction = build.friction;
  return def;
}

}  // namespace

BuiltLevel buildLevel(detail::WorldHandle world, const Level& level, const LevelBuild& build) {
  BuiltLevel built;
  built.status_ = checkBuild(world, level, build);
  if (built.status_ != Status::ok) return built;
  auto index = std::make_shared<detail::LevelIndex>();
  for (const LevelShape& shape : level.shapes) {
    Body& body = index->bodies[static_cast<std::size_t>(shape.role)];
    if (!index->has(shape.role)) body = box2d::makeBody(world, box2d::BodyType::fixed, build.origin, 0);
    for (const Shape made : box2d::makeShape(body, defOf(shape, build))) {
      if (shape.object) index->objects[made] = *shape.object;
    }
  }
  built.index_ = std::move(index);
  return built;
}

std::vector<Body> BuiltLevel::bodies() const {
  std::vector<Body> all;
  if (index_)
    std::copy_if(index_->bodies.begin(), index_->bodies.end(), std::back_inserter(all),
                 [](Body body) { return !same(body, Body{}); });
  return all;
}

// A callback costs time in every step, so there is none for what the level does not have.
MoveOptions BuiltLevel::options(const MoveOptions& others) const {
  MoveOptions options = others;
  if (index_ && index_->has(LevelRole::oneWay)) {
    options.classify = [index = index_, last = others.classify](Shape shape, Surface usual) {
      if (index->is(LevelRole::oneWay, shape)) usual.kind = SurfaceKind::oneWay;
      return last ? last(shape, usual) : usual;
    };
  }
  if (index_ && (index_->has(LevelRole::ladder) || index_->has(LevelRole::water))) {
    options.classifySensor = [index = index_, last = others.classifySensor](Shape sensor, Zone usual) {
      if (index->is(LevelRole::ladder, sensor)) usual = Zone::ladder;
      if (index->is(LevelRole::water, sensor)) usual = Zone::water;
      return last ? last(sensor, usual) : usual;
    };
  }
  return options;
}

LevelRole BuiltLevel::roleOf(Shape shape) const {
  for (std::size_t i = 0; index_ && box2d::exists(shape) && i < index_->bodies.size(); ++i) {
    if (index_->is(static_cast<LevelRole>(i), shape)) return static_cast<LevelRole>(i);
  }
  return LevelRole::nothing;
}

std::optional<std::size_t> BuiltLevel::objectOf(Shape shape) const {
  // On Box2D 2.4, a shape of the game's may have the address of a pickup that it destroyed.
  if (roleOf(shape) == LevelRole::nothing) return std::nullopt;
  const auto found = index_->objects.find(shape);
  return found != index_->objects.end() ? std::optional{found->second} : std::nullopt;
}

}  // namespace foothold
