#include "scenario/stage.hpp"

namespace foothold::detail::box2d {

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
  const Body body = makeBody(world(), type, position, angle);
  if (type != BodyType::fixed) impl_->movable.push_back(body);
  return body;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): a shape is added to this stage
std::vector<Shape> Stage::addShape(Body body, const ShapeDef& def) { return makeShape(body, def); }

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

void Stage::setPose(Body body, b2Vec2 position, float angle) { box2d::setPose(body, position, angle); }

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
