#include "scenario/stage.hpp"

namespace foothold::detail::box2d {

const int Stage::categoryBits = 16;

struct Stage::Impl {
  b2World world;
  explicit Impl(b2Vec2 gravity) : world(gravity) {}
};

Stage::Stage(b2Vec2 gravity) : impl_(std::make_unique<Impl>(gravity)) {}
Stage::~Stage() = default;

World Stage::world() const { return &impl_->world; }

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the world
Body Stage::addBody(BodyType type, b2Vec2 position, float angle) {
  return makeBody(world(), type, position, angle);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): a shape is added to this stage
std::vector<Shape> Stage::addShape(Body body, const ShapeDef& def) { return makeShape(body, def); }

void Stage::pin(Body body, b2Vec2 point, Body to) {
  b2RevoluteJointDef joint;
  joint.Initialize(exists(to) ? to : addBody(BodyType::fixed, point), body, point);
  impl_->world.CreateJoint(&joint);
}

void Stage::setPose(Body body, b2Vec2 position, float angle) { box2d::setPose(body, position, angle); }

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
