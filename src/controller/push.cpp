// The forces that a character puts on dynamic bodies. load.hpp has the model.
#include "controller/push.hpp"

#include "controller/load.hpp"

namespace foothold {

using namespace detail;

namespace {

// A point of a body on which a force acts.
struct Grip {
  Body body;
  Vec point;
};

// Bounds the cost in a heap.
using Row = BoundedList<Grip, 12>;

bool isDynamic(Body body) { return box2d::typeOf(body) == box2d::BodyType::dynamic; }

// The bodies that a force along `direction` passes through, nearest first. Box2D could not pass a large force
// on through a light body, so each gets its part directly.
Row rowFrom(const Grip& first, Vec direction) {
  Row row;
  row.add(first);
  for (std::size_t i = 0; i < row.size() && !row.truncated(); ++i) {
    box2d::forEachTouching(row[i].body, [&](const box2d::Touching& contact) {
      const auto isListed = [&](const Grip& grip) { return same(grip.body, contact.other); };
      if (dot(contact.normal, direction) >= diagonalCosine && isDynamic(contact.other) &&
          std::none_of(row.begin(), row.end(), isListed))
        row.add({contact.other, contact.point});
    });
  }
  return row;
}

// Whether the level, or a character, is in its way.
bool isPinned(Body body, Vec direction) {
  bool isBlocked = false;
  box2d::forEachTouching(body, [&](const box2d::Touching& contact) {
    isBlocked = isBlocked || (dot(contact.normal, direction) >= diagonalCosine && !isDynamic(contact.other));
  });
  return isBlocked;
}

// The least mass that a force at the point meets, whichever way it acts.
double massAt(const Grip& grip) {
  const Vec arm = grip.point - box2d::centreOfMass(grip.body);
  const double inertia = box2d::inertiaOf(grip.body);
  const double mass = box2d::massOf(grip.body);
  return inertia > 0 ? mass / (1 + mass * dot(arm, arm) / inertia) : mass;
}

// What a body must lift in order to sink, such as the load on a lever's other end.
double counterweightOf(Body body, Vec up) {
  double mass = 0;
  box2d::forEachTouching(body, [&](const box2d::Touching& contact) {
    if (dot(contact.normal, up) >= diagonalCosine) mass += box2d::massOf(contact.other);
  });
  return mass;
}

class Loader {
 public:
  Loader(const MoveResult& result, const Push& push, double dt, FunctionRef<double(Body)> sharersOf)
      : result_(result),
        load_(result.load),
        push_(push),
        dt_(dt),
        braceSteps_(braceSteps(dt)),
        sharersOf_(sharersOf) {}

  void weighDown() const {
    const Body bearer = box2d::bodyOf(load_.shape);
    const Vec down = unit(widen(push_.weight));
    const double gravity = gravityFor(bearer, load_);
    const double mass = lengthOf(widen(push_.weight)) / gravity;
    const Vec lag = widen(load_.lag) / (braceSteps_ * dt_);
    // A character that has long stood still lets its ground sleep.
    const bool isSettled = load_.share > 0.9f && isZero(widen(result_.displacement));
    const auto apply = [&](const Grip& grip, Vec force) {
      box2d::applyForce(grip.body, narrow(force), narrow(grip.point),
                        isSettled ? box2d::Waking::letsSleep : box2d::Waking::wakes);
    };
    const double inertiaPerMass = braceSteps_ / sharersOf_(bearer);

    const Grip side{bearer, pushPointOf(bearer, widen(load_.point))};
    apply(side, alongSurface(lag, down) * std::min(mass, inertiaPerMass * massAt(side)));
    double massLeft = mass;
    for (const Grip& grip : rowFrom({bearer, widen(load_.point)}, down)) {
      const double mostInertia = inertiaPerMass * (massAt(grip) + box2d::massOverPulleys(grip.body));
      // A body that is loose could be squeezed out from under its load.
      const double lifted = 2 * counterweightOf(grip.body, -down);
      const double mostMass =
          mostInertia + (box2d::hasJoints(grip.body) ? lifted : std::min(lifted, 4 * mostInertia));
      const double borne = std::min(massLeft, mostMass);
      const double force = borne * gravity * load_.share + dot(lag, down) * std::min(borne, mostInertia);
      apply(grip, down * std::clamp(force, 0.0, mostMass * gravity));
      massLeft -= borne;
      if (massLeft <= 0) return;
    }
  }

  void pushAt(const Contact& contact) {
    const Body body = box2d::bodyOf(contact.shape);
    if (isPushed(body)) return;
    const Vec floor = widen(result_.ground.normal);
    const Vec into = -widen(contact.normal);
    // A walker pushes along its ground, and keeps its speed on a slope.
    const bool walks =
        !isZero(floor) && std::abs(dot(into, floor)) < diagonalCosine && contact.side != Side::above;
    const Vec direction = walks ? unit(alongSurface(into, floor)) : into;
    Row row;
    double mass = 0;
    double lightestPinned = infinity;
    for (const Grip& touched : rowFrom({body, widen(contact.point)}, direction)) {
      if (isPushed(touched.body)) continue;
      pushed_.add(touched.body);
      const Grip grip{touched.body, pushPointOf(touched.body, touched.point)};
      row.add(grip);
      mass += massAt(grip);
      if (isPinned(grip.body, direction)) lightestPinned = std::min(lightestPinned, massAt(grip));
    }
    // A pinned body bears all that the row is given, and more than its own share would drive it into the
    // wall.
    const double massMet = std::min(mass, lightestPinned);
    // Running into the row shares momentum with it, as far as the character's strength can brace.
    const double present = speedOf(row[0], direction);
    const double closing = std::max(0.0, dot(widen(load_.impactVelocity), direction) - present);
    const double impact = std::min(closing * massMet * load_.impactMass / (massMet + load_.impactMass),
                                   push_.strength * braceSeconds);
    // On a train, it may walk into a body while going the other way in the world.
    const Vec carried = widen(result_.ground.velocity);
    const Vec own = widen(push_.velocity) - carried;
    const Vec sideways = tangentOf(unit(widen(load_.usualGravity)));
    const Vec ahead = walks ? sideways * signOf(dot(sideways, direction)) : direction;
    const double wanted = dot(carried, direction) + dot(own, ahead);
    const bool pushes = wanted > std::min(0.0, dot(carried, direction));
    if (mass == 0 || (!pushes && impact == 0)) return;

    const double speed =
        std::max(pushes ? wanted : -infinity, impact > 0 ? present + impact / mass : -infinity);
    const double steady =
        std::min<double>(push_.strength, massMet * heaviestLoad * tractionFor(body, load_)) * dt_;
    bringUpTo(speed, row, direction, impact + steady);
  }

 private:
  // A force changes no velocity until the world's step, so a second push would add the same speed again.
  bool isPushed(Body body) const {
    return pushed_.truncated() ||
           std::any_of(pushed_.begin(), pushed_.end(), [&](Body each) { return same(each, body); });
  }

  static double speedOf(const Grip& grip, Vec direction) {
    return dot(box2d::velocityAt(grip.body, grip.point), direction);
  }

  // No body is made faster than `speed`, and together they get no more than `momentum`.
  void bringUpTo(double speed, const Row& row, Vec direction, double momentum) const {
    const auto lackOf = [&](const Grip& grip) {
      return massAt(grip) * std::max(0.0, speed - speedOf(grip, direction));
    };
    double lacking = 0;
    for (const Grip& grip : row) lacking += lackOf(grip);
    for (const Grip& grip : row) {
      if (lackOf(grip) == 0) continue;
      const double given = lackOf(grip) * std::min(1 / sharersOf_(row[0].body), momentum / lacking);
      box2d::applyForce(grip.body, narrow(direction * (given / dt_)), narrow(grip.point),
                        box2d::Waking::wakes);
    }
  }

  const MoveResult& result_;
  const Load& load_;
  const Push& push_;
  double dt_;
  double braceSteps_;
  FunctionRef<double(Body)> sharersOf_;
  BoundedList<Body, 4 * Row::capacity> pushed_;
};

}  // namespace

double detail::gravityFor(Body body, const Load& load) {
  const double gravity = lengthOf(box2d::gravityOf(box2d::worldOf(body)));
  return gravity > 0 ? gravity : lengthOf(widen(load.usualGravity));
}

double detail::tractionFor(Body body, const Load& load) {
  return std::max(gravityFor(body, load), lengthOf(widen(load.usualGravity)));
}

void detail::applyLoad(const MoveResult& result, const Push& push, double dt,
                       FunctionRef<double(Body)> sharersOf) {
  Loader loader{result, push, dt, sharersOf};
  Body bearer{};
  if (box2d::isDynamic(result.load.shape)) {
    bearer = box2d::bodyOf(result.load.shape);
    if (!isZero(widen(push.weight))) loader.weighDown();
  }
  for (const Contact& contact : result.contacts) {
    if (push.strength == 0 || !box2d::isDynamic(contact.shape)) continue;
    const Body body = box2d::bodyOf(contact.shape);
    if (!same(body, result.ground.body) && !same(body, bearer)) loader.pushAt(contact);
  }
}

Status pushBodies(const MoveResult& result, const Push& push, float dt) {
  if (!isFiniteAndNotNegative(dt)) return Status::invalidTimeStep;
  if (!isFinite(push.velocity) || !isFinite(push.weight) || !isFiniteAndNotNegative(push.strength))
    return Status::invalidArgument;
  const Shape any = result.contacts.empty() ? result.load.shape : result.contacts[0].shape;
  if (box2d::exists(any) && box2d::isLocked(box2d::worldOf(box2d::bodyOf(any)))) return Status::worldLocked;
  const auto alone = [](Body /*body*/) { return 1.0; };
  if (dt > 0) applyLoad(result, push, dt, alone);
  return Status::ok;
}

}  // namespace foothold
