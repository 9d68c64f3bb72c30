#include "tools/sandbox/view.hpp"

#include <foothold/format.hpp>

namespace foothold::sandbox {

using namespace detail;
using drawing::Closure;
using drawing::Colour;

namespace {

constexpr double boxesPerScreen = 11;
constexpr double followRate = 7;
constexpr double normalPixels = 22;

ImU32 packed(Colour colour, float opacity = 1) {
  const auto rgb = static_cast<std::uint32_t>(colour);
  return IM_COL32(rgb >> 16U, (rgb >> 8U) & 255U, rgb & 255U, static_cast<std::uint32_t>(255 * opacity));
}

ImDrawList& canvas() { return *ImGui::GetBackgroundDrawList(); }

void drawCentred(ImVec2 at, const std::string& text, ImU32 colour) {
  const ImVec2 size = ImGui::CalcTextSize(text.c_str());
  canvas().AddText({std::round(at.x - size.x / 2), std::round(at.y - size.y)}, colour, text.c_str());
}

}  // namespace

void View::draw(const Session& session, float fraction, float seconds, float coveredWidth) {
  const Game& game = session.game;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const Vec position = session.poseAt(game.character(), fraction).position;
  middle_ = {(screen.x - coveredWidth) / 2, screen.y * 0.58f};
  upOnScreen_ = drawing::upOnScreen(session.scenario);
  follow(position, 2 * largest(widen(session.scenario.character.config.halfExtents)), seconds);

  canvas().AddRectFilled({0, 0}, screen, packed(Colour::background));
  const auto& touched = game.last().move.sensors;
  for (const Game::Item& item : game.items()) {
    if (game.isAbsent(item.shape)) continue;
    const bool isLit = std::any_of(touched.begin(), touched.end(),
                                   [&](Shape sensor) { return &game.itemOf(sensor) == &item; });
    drawFigure(
        drawing::figureOf(item.shape, session.poseAt(item.body, fraction), drawing::colourOf(game, item)),
        isLit ? 0.6f : 0.35f);
  }
  for (const drawing::Figure& figure : session.graph())
    drawFigure(figure, 0, figure.colour == Colour::airborne ? 0.2f : 1);
  for (const Label& label : session.scenario.labels)
    drawCentred(toScreen(widen(label.at)), label.text, packed(Colour::text));
  drawCharacter(session, position - widen(game.position()));
  for (const Vec point : session.jumpArc())
    canvas().AddCircleFilled(toScreen(point), 2, packed(Colour::airborne, 0.6f));
  if (showsOverlay) drawOverlay(session);
}

std::optional<b2Vec2> View::clickedPoint() const {
  const ImGuiIO& io = ImGui::GetIO();
  if (io.WantCaptureMouse || !ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return std::nullopt;
  return narrow(*centre_ +
                Vec{io.MousePos.x - middle_.x, (middle_.y - io.MousePos.y) * upOnScreen_} / scale_);
}

void View::follow(Vec target, double boxHeight, float seconds) {
  const ImGuiIO& io = ImGui::GetIO();
  if (!io.WantCaptureMouse) zoom_ = std::clamp(zoom_ * std::pow(1.15, io.MouseWheel), 0.2, 20.0);
  scale_ = zoom_ * std::max(1.0f, io.DisplaySize.y) / (boxesPerScreen * boxHeight);
  const Vec from = centre_.value_or(target);
  centre_ = from + (target - from) * (1 - std::exp(-followRate * seconds));
}

ImVec2 View::toScreen(Vec point) const {
  const Vec offset = (point - *centre_) * scale_;
  return {middle_.x + static_cast<float>(offset.x), middle_.y - static_cast<float>(offset.y * upOnScreen_)};
}

void View::drawFigure(const drawing::Figure& figure, float fill, float opacity) const {
  std::vector<ImVec2> points;
  Bounds bounds{{infinity, infinity}, {-infinity, -infinity}};
  for (const Vec point : figure.points) {
    points.push_back(toScreen(point));
    bounds = bounds.including(Vec{points.back().x, points.back().y});
  }
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  if (!bounds.overlaps({{0, 0}, {screen.x, screen.y}})) return;
  const auto count = static_cast<int>(points.size());
  if (figure.closure == Closure::filled)
    canvas().AddConvexPolyFilled(points.data(), count, packed(figure.colour, fill));
  // Line by line, because one long chain would overflow ImGui's 16-bit indices.
  for (std::size_t i = figure.closure == Closure::open ? 1 : 0; i < points.size(); ++i) {
    canvas().AddLine(points[(i + points.size() - 1) % points.size()], points[i],
                     packed(figure.colour, opacity), 2);
  }
}

void View::drawCharacter(const Session& session, Vec shift) const {
  const MoveResult& move = session.game.last().move;
  const Colour byFooting = move.collisions.below ? Colour::grounded : Colour::airborne;
  drawing::Figure box =
      drawing::figureOf(session.game.box(), move.condition == Condition::free ? byFooting : Colour::failure);
  for (Vec& corner : box.points) corner += shift;
  if (const auto rope = drawing::ropeOf(session.game, shift)) drawFigure(*rope, 0);
  drawFigure(box, 0.55f);

  const Vec across = box.points[2] - box.points[3];
  const Vec brow =
      box.points[3] + across * 0.5 - widen(session.game.controller().up()) * (0.35 * lengthOf(across));
  const double facing = session.game.last().facing == Side::left ? -1 : 1;
  for (const double eye : {0.02, 0.28}) {
    canvas().AddCircleFilled(toScreen(brow + across * (facing * eye)),
                             static_cast<float>(0.08 * lengthOf(across) * scale_), packed(Colour::contact));
  }
}

void View::drawOverlay(const Session& session) const {
  const MotorResult& last = session.game.last();
  for (const Ray& ray : session.rays()) {
    canvas().AddLine(toScreen(widen(ray.from)), toScreen(widen(ray.to)), packed(Colour::sensor), 2);
    canvas().AddCircleFilled(toScreen(widen(ray.hit ? ray.point : ray.to)), 3,
                             packed(ray.hit ? Colour::failure : Colour::sensor));
  }
  for (const Contact& contact : last.move.contacts) {
    const Vec point = widen(contact.point);
    canvas().AddLine(toScreen(point), toScreen(point + widen(contact.normal) * (normalPixels / scale_)),
                     packed(Colour::contact), 2);
  }
  const b2Vec2 at = session.game.position();
  const b2Vec2 velocity = session.game.motor().velocity();
  const std::string facts = fmt::format(
      "{}, {}\ntouching: {}\nat {:.2f}, {:.2f}\nvelocity {:.1f}, {:.1f}\nrays: {}", last.state,
      last.move.condition, last.move.collisions, at.x, at.y, velocity.x, velocity.y, session.rays().size());
  const ImVec2 size = ImGui::CalcTextSize(facts.c_str());
  canvas().AddRectFilled({8, 8}, {std::max(size.x, 230.0f) + 28, size.y + 24}, IM_COL32(15, 18, 26, 220), 4);
  canvas().AddText({18, 16}, packed(Colour::text), facts.c_str());
}

}  // namespace foothold::sandbox
