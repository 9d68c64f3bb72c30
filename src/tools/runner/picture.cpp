#include <fmt/format.h>

#include "tools/runner/log.hpp"

namespace foothold::runner {
namespace {

using namespace detail;
using drawing::Closure;
using drawing::Colour;
using drawing::Figure;

// In pixels.
constexpr double width = 1280;
constexpr double tallest = 900;
constexpr double border = 24;
constexpr double header = 64;
constexpr double lineHeight = 20;
constexpr double normalLength = 9;

std::string hex(Colour colour) { return fmt::format("#{:06x}", static_cast<std::uint32_t>(colour)); }

std::string escaped(const std::string& text) {
  std::string xml;
  for (const char c : printable(text))
    xml += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string(1, c);
  // The only other characters that JSON allows and XML does not.
  for (const char* banned : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
    for (std::size_t at = 0; (at = xml.find(banned, at)) != std::string::npos;) xml.replace(at, 3, " ");
  }
  return xml;
}

Vec startOf(const RunLog& log) {
  const overlap::Point centre = overlap::centreOf(log.startBox);
  return {centre.real(), centre.imag()};
}

Vec centreOf(const std::array<Vec, 4>& box) { return (box[0] + box[2]) / 2; }

Figure figureOf(const TickPicture& tick) {
  return {{tick.box.begin(), tick.box.end()}, Closure::filled, tick.colour};
}

// A run so short that every step is drawn, and drawn small.
bool isWorkedExample(const RunLog& log) {
  return !log.ticks.empty() && log.ticks.size() <= 12 && log.graph.empty();
}

Bounds viewOf(const RunLog& log, Framing framing) {
  const Vec start = startOf(log);
  const double boxSize = std::abs(log.startBox.points[2] - log.startBox.points[0]);
  Bounds path{start, start};
  for (const TickPicture& tick : log.ticks) path = path.including(centreOf(tick.box));
  for (const Vec goal : log.missed) path = path.including(goal);
  Bounds all = path.grown(isWorkedExample(log) ? boxSize / 2 : boxSize);
  const Bounds limit = path.grown(framing == Framing::level ? limits::coordinate
                                                            : std::max(10 * boxSize, largest(path.half())));
  for (const Figure& figure : log.level) {
    for (const Vec point : figure.points) all = all.including(limit.nearestTo(point));
  }
  return all;
}

class Picture {
 public:
  Picture(const ScenarioData& scenario, const RunLog& log, Framing framing)
      : scenario_(scenario),
        log_(log),
        view_(viewOf(log, framing)),
        scale_(std::min((width - 2 * border) / view_.half().x,
                        (isWorkedExample(log) ? tallest / 3 : tallest) / view_.half().y) /
               2),
        bottom_(header + 2 * view_.half().y * scale_) {}

  std::string draw() {
    const double height = bottom_ + border + lineHeight * static_cast<double>(log_.failures.size());
    add(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1:.0f}" viewBox="0 0 {0} {1:.0f}" )"
        R"(font-family="Helvetica, Arial, sans-serif" font-size="13" stroke-linejoin="round" stroke-linecap="round">)",
        width, height);
    add(R"(<rect width="100%" height="100%" fill="{}"/>)", hex(Colour::background));
    add(R"svg(<clipPath id="view"><rect y="{}" width="{}" height="{:.0f}"/></clipPath><g clip-path="url(#view)">)svg",
        header - 2, width, bottom_ - header + 4);
    for (const Figure& figure : log_.levelAtEnd)
      drawFigure(figure, 0, R"(stroke-dasharray="3 4" stroke-opacity="0.6")");
    for (const Figure& figure : log_.level) drawFigure(figure, 0.35);
    drawGraph();
    drawPath();
    drawContacts();
    drawRays();
    drawGoals();
    for (const Label& label : scenario_.labels)
      drawText(toPixels(widen(label.at)), label.text, Colour::text, R"(text-anchor="middle")");
    add("</g>");
    drawHeader();
    drawFailures();
    add("</svg>");
    return svg_;
  }

 private:
  template <class... Values>
  void add(fmt::format_string<Values...> format, Values&&... values) {
    svg_ += fmt::format(format, std::forward<Values>(values)...) + "\n";
  }

  Vec toPixels(Vec point) const {
    const Vec offset = (point - view_.centre()) * scale_;
    return {width / 2 + offset.x, (header + bottom_) / 2 - offset.y * drawing::upOnScreen(scenario_)};
  }

  std::string at(Vec point) const {
    const Vec pixel = toPixels(point);
    return fmt::format("{:.1f},{:.1f} ", pixel.x, pixel.y);
  }

  void drawText(Vec pixel, const std::string& text, Colour colour, const char* style = "") {
    add(R"(<text x="{:.1f}" y="{:.1f}" fill="{}" {}>{}</text>)", pixel.x, pixel.y, hex(colour), style,
        escaped(text));
  }

  void drawFigure(const Figure& figure, double fill, const char* style = "") {
    std::string points;
    for (const Vec point : figure.points) points += at(point);
    add(R"(<{0} points="{1}" fill="{2}" fill-opacity="{3}" stroke="{2}" stroke-width="{4}" {5}/>)",
        figure.closure == Closure::open ? "polyline" : "polygon", points, hex(figure.colour),
        figure.closure == Closure::open ? 0 : fill, figure.closure == Closure::open ? 2 : 1.2, style);
  }

  void drawPath() {
    Figure stretch{{startOf(log_)}, Closure::open, Colour::airborne};
    Vec lastBox = stretch.points[0];
    for (const TickPicture& tick : log_.ticks) {
      const Vec centre = centreOf(tick.box);
      if (tick.colour != stretch.colour || tick.wasTeleported) {
        drawFigure(stretch, 0);
        stretch = {{tick.wasTeleported ? centre : stretch.points.back()}, Closure::open, tick.colour};
      }
      if (lengthOf(centre - stretch.points.back()) * scale_ >= 1) stretch.points.push_back(centre);
      if (!isWorkedExample(log_) && lengthOf(centre - lastBox) < 1.5 * lengthOf(tick.box[2] - tick.box[0]))
        continue;
      drawFigure(figureOf(tick), 0.06, R"(stroke-opacity="0.35")");
      lastBox = centre;
    }
    drawFigure(stretch, 0);
    drawFigure(drawing::figureOf(log_.startBox, Colour::text), 0.15);
    if (!log_.ticks.empty()) drawFigure(figureOf(log_.ticks.back()), isWorkedExample(log_) ? 0.2 : 0.7);
  }

  void drawGraph() {
    const double placeWidth = std::max(4.0, 0.75 * scenario_.character.config.halfExtents.x * scale_);
    for (const Colour colour : {Colour::airborne, Colour::reachable, Colour::trap}) {
      std::string lines;
      for (const Figure& figure : log_.graph) {
        for (std::size_t i = 0; figure.colour == colour && i < figure.points.size(); ++i)
          lines += (i == 0 ? "M" : "L") + at(figure.points[i]);
      }
      const bool isLink = colour == Colour::airborne;
      if (!lines.empty())
        add(R"(<path d="{}" fill="none" stroke="{}" stroke-opacity="{}" stroke-width="{:.1f}"/>)", lines,
            hex(colour), isLink ? 0.22 : 0.8, isLink ? 1.0 : placeWidth);
    }
  }

  void drawRing(Vec point, double radius, Colour colour) {
    const Vec pixel = toPixels(point);
    add(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" fill="none" stroke="{}" stroke-width="2.5"/>)", pixel.x,
        pixel.y, radius, hex(colour));
  }

  void drawRays() {
    for (const Ray& ray : log_.rays) {
      drawFigure({{widen(ray.from), widen(ray.to)}, Closure::open, Colour::sensor}, 0);
      drawRing(widen(ray.from), 1.5, Colour::sensor);
      if (ray.hit) drawRing(widen(ray.point), 3, Colour::failure);
    }
  }

  void drawGoals() {
    for (const Vec goal : log_.reached) drawRing(goal, 10, Colour::grounded);
    for (const Vec goal : log_.missed) drawRing(goal, 10, Colour::failure);
  }

  // No closer together than a normal is long, or the ground would be one white band.
  void drawContacts() {
    std::array<Vec, 4> lastBySide{};
    std::string marks;
    for (const Contact& contact : log_.contacts) {
      const Vec point = widen(contact.point);
      Vec& last = lastBySide.at(static_cast<std::size_t>(contact.side));
      if (lengthOf(toPixels(point) - last) < 1.5 * normalLength) continue;
      last = toPixels(point);
      marks += "M" + at(point) + "L" + at(point + widen(contact.normal) * (normalLength / scale_));
    }
    add(R"(<path d="{}" stroke="{}" stroke-opacity="0.55" fill="none"/>)", marks, hex(Colour::contact));
  }

  void drawHeader() {
    drawText({border, 28}, scenario_.name, Colour::contact, R"(font-size="18" font-weight="bold")");
    drawText({width - border, 28}, log_.verdict,
             log_.failures.empty() && log_.missed.empty() ? Colour::grounded : Colour::failure,
             R"(text-anchor="end")");
    double x = border;
    const auto addKey = [&](Colour colour, const std::string& name) {
      add(R"(<rect x="{}" y="41" width="10" height="10" rx="2" fill="{}"/>)", x, hex(colour));
      drawText({x + 15, 50}, name, Colour::text, R"(font-size="12")");
      x += 36 + 5.8 * static_cast<double>(name.size());
    };
    addKey(Colour::grounded, "on the ground");
    addKey(Colour::airborne, "in the air");
    addKey(Colour::contact, "contact normal");
    if (!log_.rays.empty()) addKey(Colour::sensor, "ray");
    if (!log_.graph.empty()) addKey(Colour::reachable, "can be stood on");
    const auto isTrap = [](const Figure& figure) { return figure.colour == Colour::trap; };
    if (std::any_of(log_.graph.begin(), log_.graph.end(), isTrap)) addKey(Colour::trap, "trap");
    for (const auto& [colour, name] : {std::pair{Colour::solid, "solid"},
                                       {Colour::oneWay, "one-way"},
                                       {Colour::moving, "moving"},
                                       {Colour::dynamic, "dynamic"},
                                       {Colour::character, "other character"},
                                       {Colour::conveyor, "conveyor"},
                                       {Colour::ladder, "ladder"},
                                       {Colour::water, "water"},
                                       {Colour::hazard, "hazard"},
                                       {Colour::goal, "goal"},
                                       {Colour::sensor, "sensor"}}) {
      const auto hasIt = [wanted = colour](const Figure& figure) { return figure.colour == wanted; };
      if (std::any_of(log_.level.begin(), log_.level.end(), hasIt)) addKey(colour, name);
    }
  }

  void drawFailures() {
    int number = 0;
    for (const Failure& failure : log_.failures) {
      const Vec pixel = toPixels(widen(failure.position));
      add(R"(<circle cx="{:.1f}" cy="{:.1f}" r="11" fill="{}" stroke="white"/>)", pixel.x, pixel.y,
          hex(Colour::failure));
      drawText(pixel + Vec{0, 4.5}, std::to_string(++number), Colour::contact,
               R"(text-anchor="middle" font-weight="bold")");
      drawText({border, bottom_ + 4 + lineHeight * number}, fmt::format("{}. {}", number, failure.message),
               Colour::failure);
    }
  }

  const ScenarioData& scenario_;
  const RunLog& log_;
  Bounds view_;
  double scale_;
  double bottom_;
  std::string svg_;
};

}  // namespace

std::string pictureSvg(const ScenarioData& scenario, const RunLog& log, Framing framing) {
  return Picture{scenario, log, framing}.draw();
}

}  // namespace foothold::runner
