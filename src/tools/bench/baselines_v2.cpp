#include "tools/bench/baselines.hpp"

namespace foothold::bench {

float closestHit(const Request& request, b2Vec2 from, b2Vec2 translation) {
  struct Closest final : b2RayCastCallback {
    Body self = nullptr;
    float nearest = 1;
    float ReportFixture(b2Fixture* fixture, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
                        float fraction) override {
      if (fixture->GetBody() == self || fixture->IsSensor()) return -1;
      return nearest = fraction;
    }
  } closest;
  closest.self = request.body;
  request.world->RayCast(&closest, from, from + translation);
  return closest.nearest;
}

float bareQuery(const Request& request) {
  struct Counter final : b2QueryCallback {
    float count = 0;
    bool ReportFixture(b2Fixture* /*fixture*/) override {
      ++count;
      return true;
    }
  } counter;
  request.world->QueryAABB(&counter, sweptBox(request));
  return counter.count;
}

const std::optional<float (*)(const Request&)> box2dMover;

}  // namespace foothold::bench
