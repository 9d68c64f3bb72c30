#include "tools/play/view.hpp"

#include <foothold/format.hpp>

#include "tools/play/dials.hpp"

namespace foothold::play {

using namespace detail;
using drawing::Closure;
using drawing::Colour;
using drawing::Figure;

namespace {

// Loops that enclose their solid side can be filled. A lone loop round a room has its solid outside.
bool areLoopsFillable(const Game& game) {
  double area = 0;
  for (const Game::Item& item : game.items()) {
    const std::vector<b2Vec2>& points = item.shape.def.points;
    for (std::size_t i = 0; item.shape.def.form == box2d::Form::loop && i < points.size(); ++i)
      area += dot(widen(points[i]), tangentOf(widen(points[(i + 1) % points.size()])));
  }
  return area > 0;
}

class Frame {
 public:
  Frame(const Session& session, const Camera& camera, Vec pixels)
      : list(pixels), session_(session), game_(session.game), camera_(camera) {}

  void drawGrid() {
    constexpr double closestPixels = 18;
    double spacing = session_.metre();
    while (spacing * camera_.scale() < closestPixels) spacing *= 5;
    const Bounds area = camera_.visible();
    const Brush brush{Mark::lines, Colour::grid, 1};
    for (int line = 0; line * spacing <= 2 * largest(area.half()); ++line) {
      const double x = (std::ceil(area.low.x / spacing) + line) * spacing;
      const double y = (std::ceil(area.low.y / spacing) + line) * spacing;
      add(brush, {{x, area.low.y}, {x, area.high.y}});
      add(brush, {{area.low.x, y}, {area.high.x, y}});
    }
  }

  void drawLevel() {
    constexpr float usualFill = 0.35f;
    const float loopFill = areLoopsFillable(game_) ? usualFill : 0;
    const auto& touched = game_.last().move.sensors;
    for (const Game::Item& item : game_.items()) {
      if (game_.isAbsent(item.shape)) continue;
      const bool isLit = std::any_of(touched.begin(), touched.end(),
                                     [&](Shape sensor) { return &game_.itemOf(sensor) == &item; });
      const Figure figure =
          drawing::figureOf(item.shape, session_.poseOf(item.body), drawing::colourOf(game_, item));
      add(figure, figure.closure == Closure::hollow ? loopFill : isLit ? 0.6f : usualFill);
    }
    if (!isCloseUp()) return;
    for (const Label& label : session_.scenario.labels)
      list.add({camera_.toPixels(widen(label.at)), label.text, Colour::text});
  }

  void drawFindings() {
    const float width = isCloseUp() ? 4 : 2;
    for (const Colour colour : {Colour::reachable, Colour::trap}) {
      if (isCloseUp()) drawShading({Mark::lines, colour, 3.5f * width, 0.16f});
      drawShading({Mark::lines, colour, width});
    }
    for (const Finding& finding : session_.findings.list) {
      if (finding.outcome == Outcome::stranded) drawHalo(finding.point, Colour::failure);
      if (finding.outcome == Outcome::undecided) drawHalo(finding.point, Colour::trap);
    }
  }

  void drawCharacter() {
    const Vec shift = session_.poseOf(game_.character()).position - widen(game_.position());
    const MoveResult& move = game_.last().move;
    const Colour byFooting = move.collisions.below ? Colour::grounded : Colour::airborne;
    Figure box =
        drawing::figureOf(game_.box(), move.condition == Condition::free ? byFooting : Colour::failure);
    for (Vec& corner : box.points) corner += shift;
    if (const auto rope = drawing::ropeOf(game_, shift)) add(*rope, 0);
    add(box, 1);

    const Vec across = box.points[2] - box.points[3];
    const Vec brow =
        box.points[3] + across * 0.5 - widen(game_.controller().up()) * (0.35 * lengthOf(across));
    const double facing = game_.last().facing == Side::left ? -1 : 1;
    add({Mark::dots, Colour::background, static_cast<float>(0.17 * lengthOf(across) * camera_.scale())},
        {brow + across * (facing * 0.02), brow + across * (facing * 0.28)});
  }

  void drawJumpArc() {
    const std::vector<Vec> arc = session_.jumpArc();
    const bool isStill = game_.last().state == MotorState::idle;
    add({Mark::dots, Colour::airborne, isCloseUp() ? 3.5f : 2, isStill ? 0.9f : 0.3f}, arc);
    if (arc.empty() || !isStill || !isCloseUp()) return;
    const Vec up = widen(game_.controller().up());
    const Vec apex =
        *std::max_element(arc.begin(), arc.end(), [&](Vec a, Vec b) { return dot(a, up) < dot(b, up); });
    list.add({camera_.toPixels(apex) - Vec{0, 10},
              fmt::format("{0:.1f} {2} high, {1:.1f} {2} far", dot(apex - arc[0], up),
                          std::abs(dot(arc.back() - arc[0], tangentOf(up))),
                          symbolOf(Unit::length, session_.metre())),
              Colour::airborne});
  }

  void drawOverlay() {
    constexpr double normalPixels = 22;
    drawShading({Mark::lines, Colour::airborne, 1, 0.15f});
    for (const Ray& ray : session_.rays()) {
      add({Mark::lines, Colour::sensor}, {widen(ray.from), widen(ray.to)});
      add({Mark::dots, ray.hit ? Colour::failure : Colour::sensor, 6}, {widen(ray.hit ? ray.point : ray.to)});
    }
    for (const Contact& contact : game_.last().move.contacts) {
      const Vec point = widen(contact.point);
      add({Mark::lines, Colour::contact},
          {point, point + widen(contact.normal) * (normalPixels / camera_.scale())});
    }
  }

  DrawList list;

 private:
  // Further out, captions would run into each other.
  bool isCloseUp() const { return camera_.scale() * session_.metre() > 18; }

  void add(const Brush& brush, const std::vector<Vec>& points) {
    path_.clear();
    for (const Vec point : points) path_.push_back(camera_.toPixels(point));
    list.add(brush, path_);
  }

  void add(const Figure& figure, float fillOpacity) {
    constexpr std::array marks{Mark::lines, Mark::polygons, Mark::outlines};
    add({marks.at(static_cast<std::size_t>(figure.closure)), figure.colour, isCloseUp() ? 1.5f : 1, 1,
         figure.closure == Closure::open ? 0 : fillOpacity},
        figure.points);
  }

  void drawShading(const Brush& brush) {
    for (const Figure& figure : session_.findings.shading) {
      if (figure.colour == brush.colour) add(brush, figure.points);
    }
  }

  void drawHalo(Vec centre, Colour colour) {
    add({Mark::dots, colour, static_cast<float>(std::max(1.6 * session_.metre() * camera_.scale(), 14.0)),
         0.4f},
        {centre});
  }

  const Session& session_;
  const Game& game_;
  const Camera& camera_;
  PixelPath path_;
};

}  // namespace

DrawList View::draw(const Session& session, Vec pixels, float seconds) {
  camera.follow(session, pixels, seconds);
  Frame frame{session, camera, pixels};
  frame.drawGrid();
  frame.drawLevel();
  frame.list.beginLayer();
  frame.drawFindings();
  frame.drawJumpArc();
  frame.list.beginLayer();
  frame.drawCharacter();
  if (showsOverlay) frame.drawOverlay();
  return std::move(frame.list);
}

std::string overlayText(const Session& session) {
  const MotorResult& last = session.game.last();
  const b2Vec2 at = session.game.position();
  const b2Vec2 velocity = session.game.motor().velocity();
  return fmt::format("{}, {}\ntouching: {}\nat {:.2f}, {:.2f}\nvelocity {:.1f}, {:.1f}\nrays: {}", last.state,
                     last.move.condition, last.move.collisions, at.x, at.y, velocity.x, velocity.y,
                     session.rays().size());
}

}  // namespace foothold::play
