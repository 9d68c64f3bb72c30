// A graph as text, with a line for each place and each link. docs/routes.md describes it.
#include <fmt/format.h>

#include "geometry/tolerances.hpp"
#include "navigation/builder.hpp"
#include "text/document.hpp"

namespace foothold {
namespace detail {
namespace {

constexpr std::string_view graphKind = "graph";

std::string settingsOf(const Navigator& navigator) {
  return fmt::format("{:x}", mixed(navigator.settings, bitsOf(navigator.graph.gait.dt)));
}

std::string lineOf(const NavPlace& place) {
  std::string line =
      fmt::format("{} {} {} {} {}", static_cast<int>(place.kind), place.side, static_cast<int>(place.ends[0]),
                  static_cast<int>(place.ends[1]), place.stretch);
  for (const Vec corner : {place.explored.low, place.explored.high})
    line += fmt::format(" {} {}", corner.x, corner.y);
  for (const Vec point : place.points) line += fmt::format(" {} {}", point.x, point.y);
  return line;
}

std::string lineOf(const NavLink& link) {
  std::string line = fmt::to_string(static_cast<int>(link.kind));
  for (const Spot& spot : {link.from, link.to})
    line += fmt::format(" {} {} {}", spot.place, spot.position.x, spot.position.y);
  line += fmt::format(" {} {} {} {} {} {}", link.seconds, link.earliestEnd, link.joinTick, link.joinX,
                      link.phase, link.period);
  for (const Stroke& stroke : link.strokes)
    line += fmt::format(" {} {} {} {}", stroke.ticks, stroke.run, stroke.climb, stroke.buttons);
  return line;
}

// Once any is missing or out of range, the rest are the least allowed.
class Numbers {
 public:
  explicit Numbers(std::vector<std::string_view> words) : words_(std::move(words)) {}

  double next(double least = -furthestCoordinate, double most = furthestCoordinate) {
    const auto number = hasMore() ? numberOf(words_[used_++]) : std::nullopt;
    isSound = isSound && number >= least && number <= most;
    return isSound ? *number : least;
  }
  template <class Whole>
  Whole whole(double least, double most) {
    return static_cast<Whole>(static_cast<std::int64_t>(next(least, most)));
  }
  Vec point() { return {next(), next()}; }
  bool hasMore() const { return isSound && used_ < words_.size(); }

  bool isSound = true;

 private:
  std::vector<std::string_view> words_;
  std::size_t used_ = 0;
};

bool readPlace(Numbers numbers, Graph& graph) {
  NavPlace place;
  place.kind = numbers.whole<PlaceKind>(0, static_cast<double>(PlaceKind::water));
  place.side = numbers.next(-1, 1);
  for (NavPlace::End& end : place.ends) end = numbers.whole<NavPlace::End>(0, 2);
  place.stretch = numbers.whole<PlaceId>(0, static_cast<double>(graph.places.size()));
  place.explored = {numbers.point(), numbers.point()};
  while (numbers.hasMore()) {
    const Vec point = numbers.point();
    if (!place.points.empty() && !(alongOf(place.kind, point - place.points.back()) > 0)) return false;
    place.points.push_back(point);
  }
  // No piece is that large, and indexing one would take for ever.
  if (!numbers.isSound || place.points.empty() ||
      largest(place.bounds().half()) > 1000 * largest(graph.gait.size))
    return false;
  graph.add(std::move(place));
  return true;
}

bool readLink(Numbers numbers, Graph& graph) {
  NavLink link;
  link.kind = numbers.whole<LinkKind>(0, static_cast<double>(LinkKind::ride));
  for (Spot* spot : {&link.from, &link.to})
    *spot = {numbers.whole<PlaceId>(0, static_cast<double>(graph.places.size()) - 1), numbers.point()};
  link.seconds = numbers.next(0);
  link.earliestEnd = numbers.whole<int>(0, Manoeuvre::never);
  link.joinTick = numbers.whole<int>(0, Manoeuvre::never);
  link.joinX = numbers.next();
  link.phase = numbers.next(0);
  link.period = numbers.next(0);
  while (numbers.hasMore())
    link.strokes.push_back({numbers.whole<std::uint16_t>(1, 0xFFFF), numbers.whole<std::int8_t>(-1, 1),
                            numbers.whole<std::int8_t>(-1, 1), numbers.whole<std::uint16_t>(0, 0xFFFF)});
  if (!numbers.isSound || link.strokes.size() > decltype(FollowerMemory::strokes)::capacity) return false;
  graph.add(std::move(link));
  return true;
}

}  // namespace
}  // namespace detail

using namespace detail;

std::string NavigationGraph::save(Body body) const {
  if (!navigator_->isComplete() || navigator_->check(body) != Status::ok) return {};
  const Graph& graph = navigator_->graph;
  std::string text = firstLineOf(graphKind) +
                     fmt::format("settings = {}\nlevel = {:x}\ncounts = {} {}\n", settingsOf(*navigator_),
                                 hashOfLevel(*navigator_, body), graph.places.size(), graph.links.size());
  for (std::size_t i = 0; i < graph.places.size(); ++i)
    text += fmt::format("place.{} = {}\n", i, lineOf(graph.places[i]));
  for (std::size_t i = 0; i < graph.links.size(); ++i)
    text += fmt::format("link.{} = {}\n", i, lineOf(graph.links[i]));
  return text + std::string{lastLine};
}

Status NavigationGraph::load(Body body, std::string_view text) {
  if (const Status status = navigator_->check(body); status != Status::ok) return status;
  Document document{text, graphKind, Document::Frame::needed};
  if (document.status != Status::ok) return document.status;
  const auto wordsOf = [&](const std::string& name) {
    return document.take(name).value_or(Document::Field{}).words;
  };
  const auto settings = wordsOf("settings");
  const auto level = wordsOf("level");
  if (settings.size() != 1 || level.size() != 1) return Status::damagedText;
  if (settings[0] != settingsOf(*navigator_)) return Status::otherSettings;
  if (level[0] != fmt::format("{:x}", hashOfLevel(*navigator_, body))) return Status::otherLevel;

  Graph graph{navigator_->graph.gait};
  graph.revision = navigator_->graph.revision + 1;
  Numbers counts{wordsOf("counts")};
  bool isSound = true;
  for (const auto& [name, read] : {std::pair{"place", &readPlace}, {"link", &readLink}}) {
    const auto count = counts.whole<std::size_t>(0, furthestCoordinate);
    for (std::size_t i = 0; isSound && i < count; ++i)
      isSound = read(Numbers{wordsOf(fmt::format("{}.{}", name, i))}, graph);
  }
  if (!isSound || !counts.isSound || !document.fields.empty()) return Status::damagedText;
  navigator_->graph = std::move(graph);
  navigator_->level = levelBounds(body, Bounds::around({0, 0}, {furthestCoordinate, furthestCoordinate}),
                                  {{infinity, infinity}, {-infinity, -infinity}});
  navigator_->regionsToSeed.clear();
  navigator_->placesToPlan.clear();
  navigator_->tasks.clear();
  return Status::ok;
}

}  // namespace foothold
