#include "property/story.hpp"

namespace foothold::test {
namespace {

namespace box2d = detail::box2d;

constexpr std::uint64_t ghostBit = 16;

// Lists a character's report as numbers.
class Teller {
 public:
  Teller(const Units& units, std::vector<Fact>& facts) : units_(units), facts_(facts) {}

  void tell(const Character& character) {
    const MotorResult& result = character.result();
    who_ = character.id().index;
    tell(result.move);
    length("position", positionOf(character.body()));
    length("wanted", result.wanted);
    velocity("intended velocity", result.intendedVelocity);
    velocity("velocity", character.motor().velocity());
    count("state", result.state);
    side("facing", result.facing);
    speed("landing", result.events.landingSpeed);
    for (const Touch& touch : fromTheLeft(character.touches())) {
      meeting("touch", touch);
      speed("touch's speed", touch.closingSpeed);
      count("touch began", touch.began);
    }
    for (const Event& event : fromTheLeft(character.events())) {
      count("event's kind", event.kind);
      meeting("event", event);
      speed("event's speed", event.speed);
    }
  }

 private:
  void tell(const MoveResult& move) {
    length("displacement", move.displacement);
    length("recovery", move.recovery);
    length("ground's point", move.ground.point);
    velocity("ground's velocity", move.ground.velocity);
    velocity("knock", move.velocityChange);
    add("step's rise", move.stepRise / units_.metre);
    count("condition", move.condition);
    count("sensors", move.sensors.size());
    for (const Contact& contact : move.contacts) {
      meeting("contact", contact);
      velocity("contact's velocity", contact.velocity);
    }
  }

  // Those that are met at once are listed by their places in the world, which a mirror reverses.
  template <class Meeting>
  std::vector<Meeting> fromTheLeft(Span<const Meeting> meetings) const {
    std::vector<Meeting> sorted(meetings.begin(), meetings.end());
    const auto keyOf = [&](const Meeting& met) {
      const b2Vec2 point = units_.inMetres(met.point);
      return std::tuple{point.x, point.y, units_.inMetres(met.normal).x};
    };
    std::stable_sort(sorted.begin(), sorted.end(),
                     [&](const Meeting& a, const Meeting& b) { return keyOf(a) < keyOf(b); });
    return sorted;
  }

  void add(const char* topic, float value) { facts_.push_back({who_, topic, value}); }
  template <class T>
  void count(const char* topic, T value) {
    add(topic, static_cast<float>(static_cast<int>(value)));
  }
  void side(const char* topic, Side which) {
    const bool isSwapped = units_.mirror < 0 && (which == Side::left || which == Side::right);
    count(topic, isSwapped ? (which == Side::left ? Side::right : Side::left) : which);
  }
  void length(const char* topic, b2Vec2 v) {
    for (const float part : {units_.inMetres(v).x, units_.inMetres(v).y}) add(topic, part);
  }
  void velocity(const char* topic, b2Vec2 v) { length(topic, units_.second * v); }
  void speed(const char* topic, float value) { add(topic, value * units_.second / units_.metre); }
  template <class Meeting>
  void meeting(const char* topic, const Meeting& met) {
    length(topic, met.point);
    length(topic, units_.metre * met.normal);
    side(topic, met.side);
  }

  const Units& units_;
  std::vector<Fact>& facts_;
  std::uint32_t who_ = 0;
};

}  // namespace

Story::Story(std::uint64_t seed, Units units, Props props) : course(seed, units), props_(props) {
  detail::Random& random = course.random;
  lift_ = course.addBody(BodyType::kinematic, boxShape({4, 0.2f}, {8, 0.5f}));
  liftVelocity_ = {random.between(-2, 2), random.between(0.5f, 2)};
  ram_ = course.addBody(BodyType::kinematic, boxShape({-1.5f, 0.05f}, {-0.5f, random.between(0.5f, 3)}));
  // More shapes than a move keeps.
  for (int i = 0; i < 16; ++i) {
    const float left = 1 + 0.0625f * static_cast<float>(i);
    course.addBody(BodyType::fixed, boxShape({left, -0.2f}, {left + 0.0625f, 0.05f}));
  }
  for (const b2Vec2 centre : {b2Vec2{1, 0.8f}, {2, 0.8f}, {1.5f, 2.3f}})
    join(centre, [](CharacterDef& /*def*/) {});
  join({2.9f, 0.8f}, [](CharacterDef& def) { def.config.carriesRiders = true; });
  join({0.5f, 3.9f}, [&](CharacterDef& def) {
    def.isSolid = seed % 2 == 0;
    def.config.category = def.config.passThroughMask = ghostBit;
  });
  if (props == Props::cratesAndMuddles) addCrates();
}

void Story::join(b2Vec2 centre, const std::function<void(CharacterDef&)>& change) {
  const CharacterDef usual = course.def;
  change(course.def);
  course.join(centre).motor().setFacing(course.units.mirror > 0 ? Side::right : Side::left);
  course.def = usual;
}

void Story::addCrates() {
  course.stage.setGravity({0, -10});
  for (const float density : {1.0f, 1.0f, 50.0f, 300.0f}) {
    const b2Vec2 low{course.random.between(0.5f, 3), course.random.between(5, 9)};
    ShapeDef crate = boxShape(low, low + b2Vec2{0.5f, 0.4f});
    crate.density = density;
    crates_.push_back(course.addBody(BodyType::dynamic, crate));
  }
}

void Story::press(Character& character) {
  detail::Random& random = course.random;
  const Units& units = course.units;
  MotorInput& input = character.input;
  input = {units.mirror * random.oneOf({-1.0f, -1.0f, 0.0f, 0.5f, 1.0f, 1.0f, 1.0f}), random.chance(0.4f),
           random.chance(0.15f), random.chance(0.15f), random.oneOf({0.0f, 0.0f, 1.0f, 1.0f, -1.0f})};
  const b2Vec2 anywhere{random.between(-1, 1), random.between(0, 1)};
  if (random.chance(0.1f)) input.wind = units.speed(3 * anywhere);
  if (random.chance(0.15f))
    input.rope = Rope{positionOf(character.body()) + units.length(3 * anywhere), 2 * units.metre};
  character.timeScale = random.oneOf({1.0f, 1.0f, 1.0f, 0.5f});
}

void Story::command(Character& character) {
  detail::Random& random = course.random;
  const Units& units = course.units;
  const b2Vec2 anywhere{random.between(-1, 1), random.between(0, 1)};
  if (random.chance(0.05f)) character.motor().launch(units.speed(20 * anywhere), 0.25f * units.second);
  if (random.chance(0.05f)) character.motor().addVelocity(units.speed(4 * anywhere));
  if (random.chance(0.05f)) character.move(units.length(0.7f * anywhere));
  if (props_ == Props::none) return;
  character.enabled = !random.chance(0.05f);
  if (random.chance(0.05f)) character.teleport(units.length({2, 1}));
}

void Story::prepare() {
  const Units& units = course.units;
  const float way = tick_++ / 60 % 2 == 0 ? 1 : -1;
  box2d::setLinearVelocity(lift_, units.speed(way * liftVelocity_));
  box2d::setLinearVelocity(ram_, units.speed({2 * way, 0}));
  for (const CharacterId id : course.characters.ids()) {
    if (!course.random.chance(0.06f)) continue;
    press(*course.characters.get(id));
    command(*course.characters.get(id));
  }
}

std::vector<Fact> Story::finish() {
  course.stage.step(course.dt);
  std::vector<Fact> facts;
  Teller teller{course.units, facts};
  for (const CharacterId id : course.characters.ids()) teller.tell(*course.characters.get(id));
  for (const Body crate : crates_) facts.push_back({0, "crate", positionOf(crate).x + positionOf(crate).y});
  return facts;
}

}  // namespace foothold::test
