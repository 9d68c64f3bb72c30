#include "characters/store.hpp"
#include "controller/shape.hpp"
#include "motor/arbiter.hpp"
#include "text/state_fields.hpp"

namespace foothold {
namespace detail {

/// All that a save of a character holds.
struct CharacterState {
  b2Vec2 position;
  b2Vec2 bodyVelocity;
  MotorInput input;
  float timeScale;
  bool enabled;
  Vec requested;
  Vec pushVelocity;
  std::vector<SavedTouch> touches;
  /// Of which the next step reads a part.
  MotorResult result;
  Controller2D controller;
  Motor motor;
};

namespace {

void listInput(MotorInput& input, GroupedFields& field) {
  field.beginGroup("input");
  field("run", input.run);
  field("jump", input.jump);
  field("down", input.down);
  field("dash", input.dash);
  field("climb", input.climb);
  field("wind", input.wind);
  field("velocity", input.velocity);
  std::optional<Vector> anchor = input.rope ? std::optional{input.rope->anchor} : std::nullopt;
  float length = input.rope ? input.rope->length : 0;
  field("ropeAnchor", anchor);
  field("ropeLength", length);
  input.rope = anchor ? std::optional{Rope{*anchor, length}} : std::nullopt;
  field("gravityScale", input.gravityScale);
  std::uint8_t extra = 0;
  for (std::size_t i = 0; i < input.extra.size(); ++i)
    extra |= static_cast<std::uint8_t>(input.extra[i] ? 1U << i : 0U);
  field("extra", extra);
  for (std::size_t i = 0; i < input.extra.size(); ++i) input.extra[i] = ((extra >> i) & 1) != 0;
}

void listResult(MotorResult& result, GroupedFields& field) {
  field.beginGroup("result");
  field.named("state", result.state);
  field.named("facing", result.facing);
  field.named("condition", result.move.condition);
  field("below", result.move.collisions.below);
  field("groundVelocity", result.move.ground.velocity);
  field("groundNormal", result.move.ground.normal);
}

void listTouches(std::vector<SavedTouch>& touches, GroupedFields& field) {
  auto count = static_cast<std::uint16_t>(touches.size());
  field("touches", count);
  touches.resize(count);
  for (std::size_t i = 0; i < touches.size(); ++i) {
    const std::string number = std::to_string(i);
    field.beginGroup("touch", number.c_str());
    field("centre", touches[i].centre);
    field("halfExtents", touches[i].halfExtents);
    field("isSensor", touches[i].isSensor);
    field("isEntered", touches[i].isEntered);
    field.named("side", touches[i].side);
  }
}

std::vector<SavedTouch> touchesOf(const Character& character, const Store& store) {
  const Member& member = store.members[character.id().index];
  if (member.wasLoaded) return store.loadedTouches[member.id.index];
  const Visitor visitor{member.attachment.world, box2d::positionOf(member.attachment.body), {0, 0}};
  return saveTouches(member.visits.in(store.visits), visitor,
                     fatBoundsFor(character.controller(), visitor.position, member.reach));
}

CharacterState stateOf(const Character& character, const Store& store) {
  const Member& member = store.members[character.id().index];
  const Body body = character.body();
  // Box2D does not keep the sign of a zero.
  return {narrow(box2d::positionOf(body) + Vec{0, 0}),
          member.velocityBeforePause.value_or(narrow(box2d::velocityOf(body).linear)),
          character.input,
          character.timeScale,
          character.enabled,
          member.requested,
          member.pushVelocity,
          touchesOf(character, store),
          character.result(),
          character.controller(),
          character.motor()};
}

}  // namespace

bool listFields(CharacterState& state, GroupedFields& field) {
  field.beginGroup("character");
  field("position", state.position);
  field("bodyVelocity", state.bodyVelocity);
  field("timeScale", state.timeScale);
  field("enabled", state.enabled);
  field("requestedMove", state.requested);
  field("pushVelocity", state.pushVelocity);
  listTouches(state.touches, field);
  listInput(state.input, field);
  listResult(state.result, field);
  const bool isControllerSound = listFields(state.controller, field);
  const bool isMotorSound = listFields(state.motor, field);
  return isControllerSound && isMotorSound;
}

}  // namespace detail

using namespace detail;

std::string Character::save() const {
  if (store_->checkBody(id_.index) != Status::ok) return {};
  return savedText(stateOf(*this, *store_), "character");
}

Status Character::load(std::string_view text) {
  Status status = store_->checkBody(id_.index);
  if (status != Status::ok) return status;
  Member& member = store_->members[id_.index];
  CharacterState state = stateOf(*this, *store_);
  state.result = {};
  MotorAccess::memoryOf(state.motor).roster.running = 0;
  status = readText(state, text, "character");
  if (status == Status::ok) status = controller_.teleport(body(), state.position);
  if (status != Status::ok) return status;

  box2d::setLinearVelocity(body(), state.bodyVelocity);
  input = state.input;
  timeScale = state.timeScale;
  enabled = state.enabled;
  controller_ = state.controller;
  motor_ = state.motor;
  result_ = state.result;
  if (result_.state == MotorState::custom) result_.animation = animationOf(motor_);
  member.requested = state.requested;
  member.pushVelocity = state.pushVelocity;
  store_->loadedTouches.resize(std::max<std::size_t>(store_->loadedTouches.size(), id_.index + 1));
  store_->loadedTouches[id_.index] = std::move(state.touches);
  member.predictedBounds = fatBoundsFor(controller_, widen(state.position), 0);
  member.isParked = false;
  member.velocityBeforePause.reset();
  member.wasLoaded = true;
  member.touches = member.visits = member.events = {};
  if (needsRefit(member.attachment.shape, controller_) && isInShapeRange(widen(state.position)))
    refit(member.attachment.shape, controller_);
  return Status::ok;
}

std::uint64_t Character::hash() const {
  return store_->checkBody(id_.index) == Status::ok ? hashOf(stateOf(*this, *store_)) : 0;
}

}  // namespace foothold
