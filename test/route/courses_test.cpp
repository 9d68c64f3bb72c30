// Graphs, followers and searches on random courses.
#include <foothold/navigation.hpp>
#include <foothold/route.hpp>

#include "property/course.hpp"

namespace foothold::test {
namespace {

struct Explored : Course {
  Explored(std::uint64_t seed, Units chosen) : Course(seed, chosen) { graph.build(hero.body()); }

  std::string at(b2Vec2 point) const {
    return fmt::format(" {:.3f},{:.3f}", units.inMetres(point).x, units.inMetres(point).y);
  }

  /// The middle of a piece of ground.
  b2Vec2 randomGoal() {
    const std::vector<GraphPlace> places = graph.places();
    for (;;) {
      const GraphPlace& place =
          places[static_cast<std::size_t>(random.wholeBetween(0, static_cast<int>(places.size()) - 1))];
      if (place.kind == PlaceKind::ground) return place.points[place.points.size() / 2];
    }
  }

  /// Until it has arrived, or has no way, or half a minute is up.
  Pursuit goTo(b2Vec2 goal, std::string& path) {
    Follower follower;
    Pursuit pursuit = Pursuit::following;
    for (int tick = 0;
         static_cast<float>(tick) * dt < 30 && pursuit != Pursuit::arrived && pursuit != Pursuit::noWay;
         ++tick) {
      pursuit = follower.steer(graph, hero, goal).pursuit;
      step();
      path += at(positionOf(hero.body()));
    }
    return pursuit;
  }

  Character& hero = join({1, 0.7f});
  NavigationGraph graph{hero, dt};
};

std::vector<std::string> storyOf(std::uint64_t seed, Units units) {
  Explored course{seed, units};
  std::vector<std::string> story;
  for (const GraphPlace& place : course.graph.places())
    story.push_back(fmt::format("place {}{}{}", static_cast<int>(place.kind), course.at(place.points.front()),
                                course.at(place.points.back())));
  for (const GraphLink& link : course.graph.links())
    story.push_back(fmt::format("link {}{}{} in {}", static_cast<int>(link.kind), course.at(link.from),
                                course.at(link.to), link.seconds));
  for (int trip = 0; trip < 4; ++trip) {
    const b2Vec2 goal = course.randomGoal();
    RouteSearch search{
        course.hero.motor(), course.hero.controller(), positionOf(course.hero.body()), course.dt, {goal}};
    story.push_back(fmt::format("search of {} steps", search.advance(course.hero.body(), 5000).steps));
    course.hero.motor().launch(units.speed({course.random.between(-9, 9), 8}));
    course.goTo(goal, story.emplace_back());
  }
  return story;
}

TEST(Courses, NavigationDoesNotDependOnTheUnitOfLength) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const std::vector<std::string> usual = storyOf(seed, {});
    const std::vector<std::string> other = storyOf(seed, {2});
    for (std::size_t line = 0; line < usual.size(); ++line)
      ASSERT_EQ(other.at(line), usual[line]) << "seed " << seed;
  }
}

TEST(Courses, AFollowerFinishesEveryTripThatItIsOffered) {
  int arrivals = 0;
  for (std::uint64_t seed = 10; seed < 16; ++seed) {
    Explored course{seed, {1, 1, seed % 2 == 0 ? 1.0f : -1.0f}};
    for (int trip = 0; trip < 15; ++trip) {
      std::string path;
      const b2Vec2 goal = course.randomGoal();
      const Pursuit pursuit = course.goTo(goal, path);
      if (pursuit == Pursuit::noWay) continue;
      ++arrivals;
      ASSERT_EQ(pursuit, Pursuit::arrived) << "seed " << seed << ", to" << course.at(goal) << ", at"
                                           << course.at(positionOf(course.hero.body()));
      ASSERT_LT(std::abs(positionOf(course.hero.body()).x - goal.x), 0.6f);
    }
  }
  EXPECT_GT(arrivals, 45);
}

}  // namespace
}  // namespace foothold::test
