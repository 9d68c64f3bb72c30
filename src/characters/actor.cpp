#include "characters/actor.hpp"

#include "characters/workspace.hpp"
#include "collision/filter.hpp"
#include "controller/recognise.hpp"
#include "controller/shape.hpp"
#include "motor/config.hpp"

namespace foothold::detail {

bool Actor::IsMemberShape::operator()(Shape shape, Body body) const {
  return box2d::typeOf(body) == box2d::BodyType::kinematic &&
         isMemberShape(store->memberOf(body, world), shape);
}

const Patch& Actor::patch() const { return step_->work.patches[turn->patch]; }
const Undo& Actor::before() const { return step_->work.undos[index]; }

void Actor::enter(const StepContext& step, Index memberIndex) {
  step_ = &step;
  index = memberIndex;
  character = &step.store.characterAt(index);
  turn = &step.work.turns[index];
  Undo& undo = step.work.undos[index];
  if (turn->hasRun) {
    character->controller() = undo.controller;
    MotorAccess::restore(character->motor(), undo.motor);
  } else {
    const MotorResult& last = character->result();
    undo.controller = character->controller();
    undo.motor = MotorAccess::backUp(character->motor());
    undo.last = {
        last.move.ground.velocity,  last.move.ground.normal, last.move.condition, last.state, last.facing,
        last.move.collisions.below, last.animation};
  }
  turn->hasRun = true;

  body = member().attachment.body;
  shape = member().attachment.shape;
  moved = carried = askedVelocity = followed = forced = {0, 0};
  carrier = nullptr;
  fitBox();
  isMemberShape_ = {&step.store, member().attachment.world};
  const Span<const GatheredPart> parts = patch().parts.in(step.work.jobs[patch().job].parts);
  surroundings = {patch().area, parts, isMemberShape_, {}, {pose.position, pose.position}};
  own_ = OwnBody::of(body, member().isSolid ? shape : Shape{}, turn->filter);
  kicks.clear();
  move.reset();
  arbiter_.reset();
  partingSpeed = 0;
  status_ = checkInput();
}

void Actor::fitBox() {
  pose = ControllerCall::frameOf(character->controller(), turn->position);
  half = widen(config().halfExtents);
}

Status Actor::checkInput() const {
  if (!ControllerCall::isValid(character->controller()) || !MotorAccess::isValid(character->motor()))
    return Status::invalidConfig;
  const bool isInRange = isFiniteAndNotNegative(character->timeScale) &&
                         isFiniteAndNotNegative(character->strength.value_or(0)) &&
                         isFiniteAndNotNegative(character->weight.value_or(0)) &&
                         isFinite(character->timeScale * step_->dt);
  return isInRange && (character->drive != Drive::buttons || isValid(character->input))
             ? Status::ok
             : Status::invalidArgument;
}

std::optional<Neighbour> Actor::regard(Actor& other) {
  if (!other.member().isSolid || !mayMeet(own_, body, other.shape)) return std::nullopt;
  const SurfaceKind usual = usualKindOf(*other.turn, other.config(), *turn, config());
  const Surface surface = classified(other.shape, {usual}, character->options);
  if (!isValid(surface)) status_ = Status::invalidSurface;
  if (surface.kind == SurfaceKind::ignored || !isValid(surface)) return std::nullopt;
  const auto handedness = static_cast<float>(handednessOf(config(), toWorld(upward)));
  const b2Vec2 facing = surface.facing ? narrow(unit(toOwn(widen(*surface.facing)))) : b2Vec2{0, 1};
  return Neighbour{&other, roleOf(surface.kind), false, surface.speed * handedness, facing};
}

MoveRequest Actor::requestWithoutMotor() {
  const float dt = step_->dt;
  const Controller2D& controller = character->controller();
  if (character->drive != Drive::buttons)
    return plainRequest(MemoryAccess::of(controller), {0, 0}, dt, character->options);
  const Vec velocity =
      hasMotor() ? inheritedVelocity(MotorAccess::memoryOf(character->motor()))
                 : steerFreely(character->motor(), controller, character->input, dt * character->timeScale) *
                       character->timeScale;
  return {narrow(velocity * dt), character->options.dropThrough};
}

bool Actor::isPaused() const { return step_->dt == 0 && hasMotor() && isZero(member().requested); }

// The last result stands, without its motion, its events and its handles, which the game may have destroyed.
void Actor::reportPause() const {
  MotorResult& result = Store::resultOf(*character);
  const CollisionInfo collisions = result.move.collisions;
  const LastResult& last = before().last;
  reportNoMove(*character, Status::ok, last);
  result.move.collisions = collisions;
  result.move.condition = last.condition;
  result.move.ground.velocity = last.groundVelocity;
  result.move.ground.normal = last.groundNormal;
}

void Actor::propose(Room room) {
  if (status_ != Status::ok) return refuse(status_);
  if (isPaused()) return reportPause();
  const float dt = step_->dt;
  const float ownDt = dt * character->timeScale;
  Controller2D& controller = character->controller();
  const Site site{body,  turn->position, own_, ControllerCall::lastPosesOf(controller, turn->position, dt),
                  false, &surroundings};
  recogniseAfterLoad(controller, site, character->options);
  if (hasMotor() && ownDt > 0) {
    setClock(MotorAccess::memoryOf(character->motor()), character->timeScale);
    request_ =
        arbiter_.emplace(character->motor(), controller, site, character->input, ownDt, character->options)
            .propose();
  } else {
    request_ = requestWithoutMotor();
  }
  request_.wanted += narrow(member().requested * character->timeScale);
  if (const Status status = checkDisplacement(config(), request_.wanted); status != Status::ok)
    return refuse(status);
  context.emplaceResultOf([&] {
    return ControllerCall::contextFor(controller, site, largest(widen(request_.wanted)), dt,
                                      character->options);
  });
  if (const Status status = checkRange(*context); status != Status::ok) return refuse(status);

  fitBox();
  askedVelocity = widen(before().last.groundVelocity) + (dt > 0 ? widen(request_.wanted) / dt : Vec{0, 0});
  if (patch().hasLooseBodies) kickDebris();
  MotorResult& result = *new (&Store::resultOf(*character)) MotorResult;
  move.emplace(*context, request_, MemoryAccess::of(controller), result.move, room);
}

void Actor::kickDebris() {
  if (character->strength == 0.0f || step_->dt == 0) return;
  const LastResult& last = before().last;
  const Body ground = MemoryAccess::of(before().controller).contacts.ground;
  // A body that is left out of the move must not be met further on, where others have taken the box.
  if (last.condition != Condition::free || !isZero(member().pushVelocity) || surroundings.isNeighbour(ground))
    return;
  kicks = findKicks(*context, {context->directionToLocal(request_.wanted),
                               context->directionToLocal(last.groundVelocity) * step_->dt,
                               context->directionToLocal(last.groundNormal), ground,
                               MemoryAccess::bearingOf(character->controller()).wasPressing});
  surroundings.kicks = {kicks.begin(), kicks.size()};
}

Vec Actor::approachVelocity() const {
  if (isZero(member().pushVelocity)) return askedVelocity;
  const Vec asked = toOwn(askedVelocity);
  const Vec pushed = toOwn(member().pushVelocity);
  return toWorld(pushed + Vec{lessPush(asked.x, pushed.x), lessPush(asked.y, pushed.y)});
}

void Actor::refuse(Status status) {
  character->controller() = before().controller;
  MotorAccess::restore(character->motor(), before().motor);
  reportNoMove(*character, status, before().last);
  move.reset();
  kicks.clear();
}

void Actor::publish() {
  moved = toWorld(move->at());
  pose.position = context->frame.position + moved;
}

void Actor::finish() {
  turn->displacement = {0, 0};
  turn->pushVelocity = isPaused() ? member().pushVelocity : Vec{0, 0};
  turn->pushesBodies = turn->needsShape = turn->isNearCrates = false;
  turn->hasMoved = false;
  turn->isPaused = isPaused();
  turn->isByMotorAlone = hasMotor() && isZero(member().requested);
  if (!move) return;
  move->finish();
  MotorResult& result = Store::resultOf(*character);
  if (result.move.status != Status::ok) return refuse(result.move.status);
  concludeMove(character->controller(), *move, turn->position, result.move);
  publish();
  MemoryAccess::of(character->controller()).partingSpeed = partingSpeed;
  result.wanted = request_.wanted;
  if (arbiter_) {
    arbiter_->conclude(result);
  } else {
    describeMoveWithoutMotor(result);
  }
  turn->hasMoved = true;
  turn->displacement = result.move.displacement;
  // What lifts a platformer's box is its ground, whose velocity is counted already.
  const Vec pushed{move->pushed().x, context->isPlatformer() ? 0 : move->pushed().y};
  if (!isZero(pushed) && step_->dt > 0) turn->pushVelocity = toWorld(pushed) / step_->dt;
  turn->needsShape = needsRefit(shape, character->controller());
  turn->isNearCrates =
      member().isSolid && (move->nearby().hasCrates() || !kicks.empty() || sliceCount(move->at(), half) > 1);
  turn->pushesBodies = !same(result.move.load.shape, Shape{}) ||
                       MemoryAccess::bearingOf(character->controller()).wasPressing || !kicks.empty();
}

void Actor::describeMoveWithoutMotor(MotorResult& result) const {
  const LastResult& last = before().last;
  result.intendedVelocity = narrow(askedVelocity);
  result.facing = last.facing;
  result.state = last.state;
  result.animation = last.animation;
  if (step_->dt * character->timeScale == 0) return;

  result.animation = "";
  const Vec wanted = withoutNoise(toOwn(widen(result.wanted)));
  if (wanted.x != 0) result.facing = goSameWay(wanted.x, context->handedness) ? Side::right : Side::left;
  const bool isOnGround = result.move.collisions.below;
  if (!context->isPlatformer()) {
    result.state = isZero(wanted) ? MotorState::idle : MotorState::running;
  } else if (isOnGround) {
    result.state = wanted.x == 0 ? MotorState::idle : MotorState::running;
    result.events.landed = !last.wasOnGround && MemoryAccess::of(before().controller).hasMoved;
    const double closing = toOwn(widen(result.move.ground.velocity) - askedVelocity).y;
    if (result.events.landed) result.events.landingSpeed = static_cast<float>(std::max(0.0, closing));
  } else {
    result.state = wanted.y > 0 ? MotorState::rising : MotorState::falling;
  }
}

std::optional<Meeting> Actor::meet(const Neighbour& neighbour, Vec from, Vec to) const {
  if (neighbour.isHidden || neighbour.role != Role::solid) return std::nullopt;
  const Tolerances& tolerances = context->tolerances;
  const Path path = pathBetween(from, to);
  if (!mayStop(neighbour.reachFor(*context), path, path.bounds(), tolerances.slop)) return std::nullopt;
  Obstacle obstacle;
  neighbour.build(*context, obstacle);
  const auto impact = impactOn(obstacle, path, half, tolerances);
  if (!impact) return std::nullopt;
  const double depth = -obstacle.planeFacing(impact->normal, half).gapAt(to);
  if (depth <= tolerances.rounding) return std::nullopt;
  return Meeting{toWorld(impact->normal), depth, path.length > 0 ? impact->distance / path.length : 0};
}

bool Actor::isClearAt(Vec place) const {
  CharacterBox there = *this;  // NOLINT(cppcoreguidelines-slicing): only the box is wanted
  there.pose.position = context->frame(place);
  return std::none_of(neighbours().begin(), neighbours().end(), [&](const Neighbour& neighbour) {
    return !neighbour.isHidden && neighbour.role == Role::solid &&
           depthBetween(there, *neighbour.box) > context->tolerances.slop;
  });
}

void reportNoMove(Character& character, Status status, const LastResult& last) {
  MotorResult& result = Store::resultOf(character) = {};
  result.move.status = status;
  result.state = last.state;
  result.animation = last.animation;
  result.facing = last.facing;
}

}  // namespace foothold::detail
