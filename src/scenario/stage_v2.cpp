#include "scenario/stage.hpp"

namespace foothold::detail::box2d {
namespace {

Shape attach(Body body, const b2Shape& shape, const ShapeDef& def) {
  b2FixtureDef fixture;
  fixture.shape = &shape;
  fixture.density = def.density;
  fixture.friction = def.friction;
  fixture.isSensor = def.sensor;
  fixture.filter.categoryBits = static_cast<uint16>(def.filter.category);
  fixture.filter.maskBits = static_cast<uint16>(def.filter.mask);
  fixture.filter.groupIndex = static_cast<int16>(def.filter.group);
  return body->CreateFixture(&fixture);
}

Shape attachPolygon(Body body, const std::vector<b2Vec2>& points, const ShapeDef& def) {
  b2PolygonShape polygon;
  polygon.m_count = static_cast<int32>(points.size());
  fillPolygon(points, polygon.m_vertices, polygon.m_normals, polygon.m_centroid);
  return attach(body, polygon, def);
}

// The same solid as a rounded form: a circle on each vertex, and a bar along each side.
std::vector<Shape> attachRounded(Body body, const ShapeDef& def) {
  std::vector<Shape> shapes;
  const std::size_t count = def.points.size();
  const std::size_t sides = count > 2 ? count : count - 1;
  for (const b2Vec2 point : def.points) {
    b2CircleShape circle;
    circle.m_p = point;
    circle.m_radius = def.radius;
    shapes.push_back(attach(body, circle, def));
  }
  for (std::size_t i = 0; i < sides; ++i) {
    const b2Vec2 a = def.points[i];
    const b2Vec2 b = def.points[(i + 1) % count];
    const b2Vec2 out = narrow(unit(tangentOf(widen(b) - widen(a))) * def.radius);
    shapes.push_back(attachPolygon(body, {a + out, b + out, b - out, a - out}, def));
  }
  if (count > 2) shapes.push_back(attachPolygon(body, def.points, def));
  return shapes;
}

}  // namespace

const int Stage::categoryBits = 16;

struct Stage::Impl {
  b2World world;
  explicit Impl(b2Vec2 gravity) : world(gravity) {}
};

Stage::Stage(b2Vec2 gravity) : impl_(std::make_unique<Impl>(gravity)) {}
Stage::~Stage() = default;

World Stage::world() const { return &impl_->world; }

Body Stage::addBody(BodyType type, b2Vec2 position, float angle) {
  b2BodyDef def;
  def.type = static_cast<b2BodyType>(type);
  def.position = position;
  def.angle = angle;
  return impl_->world.CreateBody(&def);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): a shape is added to this stage
std::vector<Shape> Stage::addShape(Body body, const ShapeDef& def) {
  if (def.radius > 0) return attachRounded(body, def);
  if (def.form == Form::polygon) return {attachPolygon(body, def.points, def)};
  if (def.form == Form::edge) {
    b2EdgeShape edge;
    edge.SetTwoSided(def.points[0], def.points[1]);
    return {attach(body, edge, def)};
  }
  const std::vector<b2Vec2> points = withGhosts(def);
  b2ChainShape chain;
  chain.CreateChain(&points[1], static_cast<int32>(points.size() - 2), points.front(), points.back());
  return {attach(body, chain, def)};
}

void Stage::pin(Body body, b2Vec2 point, Body to) {
  b2RevoluteJointDef joint;
  joint.Initialize(exists(to) ? to : addBody(BodyType::fixed, point), body, point);
  impl_->world.CreateJoint(&joint);
}

void Stage::setPose(Body body, b2Vec2 position, float angle) { body->SetTransform(position, angle); }

void Stage::setMass(Body body, float mass) {
  const b2MassData data{mass, {0, 0}, 0};
  body->SetMassData(&data);
}

bool Stage::isAwake(Body body) { return body->IsAwake(); }
void Stage::disable(Body body) { body->SetEnabled(false); }
void Stage::destroy(Body body) { impl_->world.DestroyBody(body); }
void Stage::destroy(Shape shape) { shape->GetBody()->DestroyFixture(shape); }
void Stage::setGravity(b2Vec2 gravity) { impl_->world.SetGravity(gravity); }

void Stage::allowSpeed(float /*speed*/) {}

void Stage::step(float dt, int /*subSteps*/) { impl_->world.Step(dt, 8, 3); }

std::vector<BodyState> Stage::save() const {
  std::vector<BodyState> states;
  for (Body body = impl_->world.GetBodyList(); body != nullptr; body = body->GetNext()) {
    if (typeOf(body) != BodyType::fixed)
      states.push_back({body, body->GetTransform(), body->GetAngle(), velocityOf(body)});
  }
  return states;
}

void Stage::restore(const std::vector<BodyState>& states) {
  for (const BodyState& state : states) {
    state.body->SetTransform(state.transform.p, state.angle);
    state.body->SetAwake(true);
    setVelocity(state.body, state.velocity);
  }
}

}  // namespace foothold::detail::box2d
