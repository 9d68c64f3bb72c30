#include "scenario/read_world.hpp"

#include <fmt/format.h>

#include <map>

#include "geometry/tolerances.hpp"

namespace foothold::detail {
namespace {

using box2d::BodyType;
using box2d::Form;
using box2d::ShapeDef;

constexpr float largestAngle = 1e6f;
constexpr float largestMass = 1e12f;
constexpr float largestRadius = 1e4f;
// A simulated body must have a mass and an inertia that floats can hold.
constexpr float largestDynamicShape = 100;
constexpr float smallestDynamicShape = 0.02f;

using BodyIndex = std::map<std::string, std::size_t>;

bool isSimulated(const BodyData& body) { return body.type == BodyType::dynamic && body.frames.empty(); }

Vec sideOf(const std::vector<b2Vec2>& points, std::size_t index) {
  return widen(points[(index + 1) % points.size()]) - widen(points[index % points.size()]);
}

double areaOf(const std::vector<b2Vec2>& points) {
  double twice = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    twice += dot(tangentOf(sideOf(points, i)), widen(points[i]) - widen(points[0]));
  }
  return twice / 2;
}

void checkSides(const Node& node, const ShapeDef& def) {
  const bool isClosed = def.form == Form::polygon || def.form == Form::loop;
  // Box2D 2.4 has no rounded polygons, and stands a bar along each of their sides.
  const bool isSharpPolygon = def.form == Form::polygon && def.radius == 0;
  const double shortest = isSharpPolygon ? 0 : 1.01 * limits::shortestSegment;
  for (std::size_t i = 0; i + (isClosed ? 0 : 1) < def.points.size(); ++i) {
    if (lengthOf(sideOf(def.points, i)) > shortest) continue;
    node.fail(fmt::format(
        "degenerate: points {} and {} are {}", i, (i + 1) % def.points.size(),
        isSharpPolygon ? "the same" : fmt::format("within {} of each other", limits::shortestSegment)));
  }
}

void checkPolygon(const Node& node, std::vector<b2Vec2>& points) {
  const double area = areaOf(points);
  double extent = 0;
  for (const b2Vec2 point : points) extent = std::max(extent, largest(widen(point) - widen(points[0])));
  if (std::abs(area) < limits::smallestArea * std::max(1.0, extent * extent))
    node.fail("degenerate: the polygon has no area");
  for (std::size_t side = 0; side < points.size(); ++side) {
    const Vec outward = unit(tangentOf(sideOf(points, side))) * signOf(area);
    for (const b2Vec2 point : points) {
      if (dot(outward, widen(point) - widen(points[side])) <= parallelSine * extent) continue;
      node.fail(fmt::format(
          "the polygon is concave or crosses itself at the side from point {}; split it, or use a \"loop\"",
          side));
    }
  }
  if (area < 0) std::reverse(points.begin(), points.end());
}

void readPoints(const Node& node, ShapeDef& def) {
  for (const Node& point : node.items()) def.points.push_back(point.pair(limits::coordinate));
  const bool isPair = def.form == Form::edge || def.form == Form::capsule;
  const std::size_t fewest = isPair || def.form == Form::chain ? 2 : 3;
  const std::size_t most = isPair ? 2 : def.form == Form::polygon ? maxVertices : limits::itemsInOne;
  if (def.points.size() < fewest || def.points.size() > most) {
    node.fail(fmt::format("a shape of type \"{}\" has {} points, but this has {}", nameOf(def.form),
                          isPair ? "2" : fmt::format("{} to {}", fewest, most), def.points.size()));
  }
  checkSides(node, def);
  if (def.form == Form::polygon) checkPolygon(node, def.points);
}

void readGeometry(const Node& node, ShapeDef& def) {
  node.require("type").read(def.form);
  const bool needsRadius = def.form == Form::circle || def.form == Form::capsule;
  if (const auto radius = needsRadius ? node.require("radius") : node.find("radius")) {
    def.radius = radius->number(0, largestRadius);
    if (!needsRadius && def.form != Form::polygon)
      radius->fail("only circles, capsules and polygons have a radius");
    if ((needsRadius || def.radius > 0) && def.radius < 1e-3f)
      radius->fail("degenerate: the radius is under 0.001");
  }
  if (const auto unused = node.find(def.form == Form::circle ? "points" : "center")) {
    unused->fail(R"(a circle has a "center", and other shapes have "points")");
  }
  if (def.form == Form::circle) {
    def.points = {node.require("center").pair(limits::coordinate)};
  } else {
    readPoints(node.require("points"), def);
  }
}

void readFilter(const Node& node, ShapeDef& def) {
  node.read("category", def.filter.category);
  node.read("mask", def.filter.mask);
  if (const auto group = node.find("group")) def.filter.group = group->integer(-32768, 32767);
  if (box2d::Stage::categoryBits < 64 &&
      (def.filter.category >> static_cast<unsigned>(box2d::Stage::categoryBits)) != 0) {
    node.require("category").fail("Box2D 2.4 has only 16 category bits");
  }
}

void checkSimulated(const Node& node, const ShapeDef& def) {
  if (def.form == Form::chain || def.form == Form::loop || def.form == Form::edge) {
    node.fail("a dynamic body needs shapes that have an area");
  }
  const double size = def.form == Form::polygon ? std::sqrt(areaOf(def.points)) : def.radius;
  double reach = 0;
  for (const b2Vec2 point : def.points) reach = std::max(reach, largest(widen(point)) + def.radius);
  if (size < smallestDynamicShape || reach > largestDynamicShape || reach > 100 * size) {
    node.fail(
        fmt::format("a dynamic body's shape must be at least {} across, and within {} and 100 times its own "
                    "size of the body's origin",
                    smallestDynamicShape, largestDynamicShape));
  }
}

void readSurface(const Node& node, Surface& surface) {
  forEachField(surface, [&](const char* name, auto field) { node.read(name, surface.*field); });
  if (const auto speed = node.find("surfaceSpeed")) speed->number(-limits::speed, limits::speed);
  if (const std::string problem = validate(surface); !problem.empty()) node.fail(problem);
}

void readEffects(const Node& node, ShapeData& shape) {
  for (const char* key : {"role", "zone", "wind", "spring", "ropeAnchor"}) {
    if (const auto effect = node.find(key); effect && !shape.def.sensor)
      effect->fail(R"(it needs "sensor": true)");
  }
  node.read("role", shape.purpose);
  node.read("zone", shape.zone);
  node.read("wind", shape.wind);
  node.read("spring", shape.spring);
  node.read("ropeAnchor", shape.ropeAnchor);
}

ShapeData readShape(const Node& node, const BodyData& body) {
  node.allowKeys({"type",    "name",         "points", "center",   "radius",     "oneWay",
                  "surface", "surfaceSpeed", "sensor", "category", "mask",       "group",
                  "density", "friction",     "absent", "facing",   "grip",       "canWallJump",
                  "canGrab", "zone",         "wind",   "spring",   "ropeAnchor", "role"});
  ShapeData shape;
  ShapeDef& def = shape.def;
  readGeometry(node, def);
  readFilter(node, def);
  node.read("name", shape.name);
  node.read("sensor", def.sensor);
  if (def.sensor && (def.form == Form::chain || def.form == Form::loop))
    node.fail("a chain cannot be a sensor");

  bool oneWay = false;
  node.read("oneWay", oneWay);
  node.read("surface", shape.kind);
  if (oneWay && shape.kind) node.fail(R"(give "oneWay" or "surface", not both)");
  if (oneWay) shape.kind = SurfaceKind::oneWay;
  readSurface(node, shape.surface);
  readEffects(node, shape);
  if (const auto density = node.find("density")) def.density = density->number(1e-3f, 1e6f);
  if (const auto friction = node.find("friction")) def.friction = friction->number(0, 100);
  for (const Node& range : node.itemsOf("absent")) shape.absent.push_back(readTickRange(range));

  // Box2D must not move a body whose every step is given.
  if (!isSimulated(body)) {
    def.density = 0;
  } else {
    checkSimulated(node, def);
  }
  return shape;
}

void readMotion(const Node& node, BodyFrame& frame) {
  node.read("position", frame.position);
  if (const auto angle = node.find("angle")) frame.angle = angle->number(-largestAngle, largestAngle);
  if (const auto velocity = node.find("velocity")) frame.velocity = velocity->pair(limits::speed);
  if (const auto rate = node.find("angularVelocity"))
    frame.angularVelocity = rate->number(-limits::speed, limits::speed);
}

void readPath(const Node& node, BodyData& body) {
  for (const Node& item : node.itemsOf("path")) {
    if (body.type != BodyType::kinematic) item.fail("only a kinematic body follows a path");
    item.allowKeys({"time", "position", "angle"});
    BodyFrame pose = body.start;
    readMotion(item, pose);
    const float time = item.require("time").number(0, limits::ticks);
    if (time <= (body.path.empty() ? 0 : body.path.back().time))
      item.fail("each time must be later than the last, and than 0");
    body.path.push_back({time, pose.position, pose.angle});
  }
}

void readFrames(const Node& node, BodyData& body) {
  for (const Node& item : node.itemsOf("frames")) {
    item.allowKeys({"tick", "position", "angle", "velocity", "angularVelocity"});
    BodyFrame frame;
    frame.tick =
        item.require("tick").integer(body.frames.empty() ? 1 : body.frames.back().tick + 1, limits::ticks);
    readMotion(item, frame);
    body.frames.push_back(frame);
  }
  if (!body.frames.empty() && !body.path.empty()) node.fail(R"(give "path" or "frames", not both)");
}

void readMass(const Node& node, BodyData& body) {
  const auto mass = node.find("mass");
  if (!mass) return;
  if (body.type != BodyType::dynamic || body.frames.empty())
    mass->fail(R"(it needs a dynamic body with "frames"; give any other its shapes' "density")");
  body.mass = mass->number(0, largestMass);
}

void readHinges(const Node& node, const BodyIndex& earlier, BodyData& body) {
  std::optional<b2Vec2> pin;
  node.read("pin", pin);
  if (pin) body.hinges.push_back({*pin, std::nullopt});
  for (const Node& item : node.itemsOf("hinges")) {
    item.allowKeys({"at", "to"});
    std::string name;
    item.require("to").read(name);
    const auto other = earlier.find(name);
    if (other == earlier.end()) item.require("to").fail("no earlier dynamic body has that name");
    body.hinges.push_back({item.require("at").pair(limits::coordinate), other->second});
  }
  for (const Hinge& hinge : body.hinges) {
    if (!isSimulated(body)) node.fail("only a simulated dynamic body can be pinned");
    if (largest(widen(hinge.at - body.start.position)) > largestDynamicShape)
      node.fail(fmt::format("the pin must be within {} of the body", largestDynamicShape));
  }
}

void readPatrol(const Node& node, BodyData& body) {
  const auto patrol = node.find("patrol");
  if (!patrol) return;
  body.patrol = patrol->number(-1, 1);
  const ShapeDef& shape = body.shapes.front().def;
  const bool isDriven =
      !body.path.empty() || !body.frames.empty() || body.start.angle != 0 || body.start.angularVelocity != 0;
  if (body.type != BodyType::kinematic || isDriven || body.shapes.size() > 1 || shape.form != Form::polygon ||
      shape.sensor)
    patrol->fail("it needs an upright kinematic body with one solid polygon, and no path or frames");
}

BodyData readBody(const Node& node, const BodyIndex& earlier, int lastCharacter) {
  node.allowKeys({"name", "type", "position", "angle", "velocity", "angularVelocity", "pin", "path", "frames",
                  "shapes", "hinges", "patrol", "mass", "seenBy"});
  BodyData body;
  node.read("name", body.name);
  node.read("type", body.type);
  readMotion(node, body.start);
  readPath(node, body);
  readFrames(node, body);
  readMass(node, body);
  if (const auto number = node.find("seenBy")) body.seenBy = number->integer(0, lastCharacter);
  readHinges(node, earlier, body);
  const bool hasVelocity = !isZero(widen(body.start.velocity)) || body.start.angularVelocity != 0;
  if (body.type == BodyType::fixed && hasVelocity)
    node.fail(R"(a static body has no velocity; give it "type": "kinematic")");
  for (const Node& shape : node.require("shapes").items()) body.shapes.push_back(readShape(shape, body));
  if (body.shapes.empty()) node.fail("a body needs at least one shape");
  readPatrol(node, body);
  return body;
}

}  // namespace

TickRange readTickRange(const Node& node) {
  const std::vector<Node> ends = node.items();
  if (ends.size() != 2) node.fail("expected the first and the last tick");
  const int first = ends[0].integer(1, limits::ticks);
  return {first, ends[1].integer(first, limits::ticks)};
}

void readWorld(const Node& root, ScenarioData& scenario) {
  BodyData& level = scenario.bodies.front();
  for (const Node& shape : root.itemsOf("shapes")) level.shapes.push_back(readShape(shape, level));
  BodyIndex simulated;
  const auto lastCharacter = static_cast<int>(root.itemsOf("others").size());
  for (const Node& node : root.itemsOf("bodies")) {
    const BodyData& body = scenario.bodies.emplace_back(readBody(node, simulated, lastCharacter));
    if (isSimulated(body) && !body.name.empty()) simulated[body.name] = scenario.bodies.size() - 1;
  }
}

}  // namespace foothold::detail
