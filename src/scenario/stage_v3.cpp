#include "scenario/stage.hpp"

namespace foothold::detail::box2d {
namespace {

b2Rot toRot(Rotation rotation) {
  return {static_cast<float>(rotation.cosine), static_cast<float>(rotation.sine)};
}

std::vector<Shape> attachChain(Body body, const ShapeDef& def, const b2ShapeDef& shape) {
  const std::vector<b2Vec2> points = withGhosts(def);
  b2ChainDef chain = b2DefaultChainDef();
  chain.points = points.data();
  chain.count = static_cast<int>(points.size());
  chain.filter = shape.filter;
  chain.materials = &shape.material;
  std::vector<Shape> segments(points.size() - 3);
  b2Chain_GetSegments(b2CreateChain(body, &chain), segments.data(), static_cast<int>(segments.size()));
  return segments;
}

}  // namespace

const int Stage::categoryBits = 64;

struct Stage::Impl {
  World world;
  std::vector<Body> movable;  // Box2D 3.1 cannot list its bodies.
};

Stage::Stage(b2Vec2 gravity) {
  b2WorldDef def = b2DefaultWorldDef();
  def.gravity = gravity;
  impl_ = std::make_unique<Impl>(Impl{b2CreateWorld(&def), {}});
}

Stage::~Stage() { b2DestroyWorld(impl_->world); }

World Stage::world() const { return impl_->world; }

Body Stage::addBody(BodyType type, b2Vec2 position, float angle) {
  b2BodyDef def = b2DefaultBodyDef();
  def.type = static_cast<b2BodyType>(type);
  def.position = position;
  def.rotation = toRot(Rotation::by(angle));
  const Body body = b2CreateBody(impl_->world, &def);
  if (type != BodyType::fixed) impl_->movable.push_back(body);
  return body;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): a shape is added to this stage
std::vector<Shape> Stage::addShape(Body body, const ShapeDef& def) {
  b2ShapeDef shape = b2DefaultShapeDef();
  shape.density = def.density;
  shape.material.friction = def.friction;
  shape.isSensor = def.sensor;
  shape.invokeContactCreation = def.search == ContactSearch::onCreation;
  shape.filter = {def.filter.category, def.filter.mask, def.filter.group};
  // Otherwise each shape of a large level would have the whole body's mass worked out again.
  shape.updateBodyMass = typeOf(body) != BodyType::fixed;
  if (def.form == Form::polygon) {
    b2Polygon polygon{};
    polygon.count = static_cast<int>(def.points.size());
    polygon.radius = def.radius;
    fillPolygon(def.points, polygon.vertices, polygon.normals, polygon.centroid);
    return {b2CreatePolygonShape(body, &shape, &polygon)};
  }
  if (def.form == Form::circle) {
    const b2Circle circle{def.points[0], def.radius};
    return {b2CreateCircleShape(body, &shape, &circle)};
  }
  if (def.form == Form::capsule) {
    const b2Capsule capsule{def.points[0], def.points[1], def.radius};
    return {b2CreateCapsuleShape(body, &shape, &capsule)};
  }
  if (def.form == Form::edge) {
    const b2Segment segment{def.points[0], def.points[1]};
    return {b2CreateSegmentShape(body, &shape, &segment)};
  }
  return attachChain(body, def, shape);
}

void Stage::pin(Body body, b2Vec2 point, Body to) {
  b2RevoluteJointDef joint = b2DefaultRevoluteJointDef();
  const Body other = exists(to) ? to : addBody(BodyType::fixed, point);
#ifdef FOOTHOLD_BOX2D_3_2
  joint.base.bodyIdA = other;
  joint.base.bodyIdB = body;
  joint.base.localFrameA.p = b2Body_GetLocalPoint(other, point);
  joint.base.localFrameB.p = b2Body_GetLocalPoint(body, point);
#else
  joint.bodyIdA = other;
  joint.bodyIdB = body;
  joint.localAnchorA = b2Body_GetLocalPoint(other, point);
  joint.localAnchorB = b2Body_GetLocalPoint(body, point);
#endif
  b2CreateRevoluteJoint(impl_->world, &joint);
}

void Stage::setPose(Body body, b2Vec2 position, float angle) {
  b2Body_SetTransform(body, position, toRot(Rotation::by(angle)));
}

void Stage::setMass(Body body, float mass) { b2Body_SetMassData(body, {mass, {0, 0}, 0}); }

bool Stage::isAwake(Body body) { return b2Body_IsAwake(body); }
void Stage::disable(Body body) { b2Body_Disable(body); }

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): Box2D 2.4 needs the world
void Stage::destroy(Body body) { b2DestroyBody(body); }
void Stage::destroy(Shape shape) { b2DestroyShape(shape, true); }
void Stage::setGravity(b2Vec2 gravity) { b2World_SetGravity(impl_->world, gravity); }

void Stage::allowSpeed(float speed) {
  if (speed > b2World_GetMaximumLinearSpeed(impl_->world)) b2World_SetMaximumLinearSpeed(impl_->world, speed);
}

void Stage::step(float dt, int subSteps) { b2World_Step(impl_->world, dt, subSteps); }

std::vector<BodyState> Stage::save() const {
  std::vector<BodyState> states;
  for (const Body body : impl_->movable) {
    if (exists(body)) states.push_back({body, b2Body_GetTransform(body), 0, velocityOf(body)});
  }
  return states;
}

void Stage::restore(const std::vector<BodyState>& states) {
  for (const BodyState& state : states) {
    b2Body_SetTransform(state.body, state.transform.p, state.transform.q);
    b2Body_SetAwake(state.body, true);
    setVelocity(state.body, state.velocity);
  }
}

}  // namespace foothold::detail::box2d
