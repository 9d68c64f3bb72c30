#include "tools/web/messages.hpp"

#include <fmt/format.h>

#include "level/roles.hpp"
#include "tools/play/dials.hpp"

namespace foothold::web {

using detail::Vec;

namespace {

Json pairOf(Vec point) { return Json::array({point.x, point.y}); }

std::string cssOf(drawing::Colour colour) {
  return fmt::format("#{:06x}", static_cast<std::uint32_t>(colour));
}

const char* controlFor(play::Unit unit) {
  return unit == play::Unit::flag ? "switch" : unit == play::Unit::choice ? "choice" : "slider";
}

}  // namespace

std::string textOf(const Json& message) {
  return message.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Vec pointIn(const Json& pair) { return {pair.at(0).get<double>(), pair.at(1).get<double>()}; }

Json dialsOf(const play::Session& session) {
  Json groups = Json::array();
  for (const play::DialGroup& group : play::dialGroups()) {
    Json& entry = groups.emplace_back();
    entry["name"] = group.name;
    for (const play::Dial& dial : group.dials) {
      const play::Range range = rangeOf(dial, session.metre());
      entry["dials"].push_back({{"field", dial.field},
                                {"label", dial.label},
                                {"help", dial.help},
                                {"control", controlFor(dial.unit)},
                                {"unit", symbolOf(dial.unit, session.metre())},
                                {"low", range.low},
                                {"high", range.high},
                                {"step", range.step},
                                {"choices", choicesOf(dial)},
                                {"value", valueOf(dial, session.settings())}});
    }
  }
  return groups;
}

Json layersOf(const std::vector<LevelLayer>& layers) {
  Json all = Json::array();
  for (const LevelLayer& layer : layers) {
    Json roles = Json::array();
    for (const auto& [role, count] : layer.counts)
      roles.push_back({{"role", detail::level::nameOf(role)}, {"count", count}});
    all.push_back({{"name", layer.name}, {"roles", roles}});
  }
  return all;
}

Json messageOf(const play::Findings& findings) {
  Json message{{"summary", findings.summary}, {"list", Json::array()}, {"shading", Json::array()}};
  for (const play::Finding& finding : findings.list) {
    message["list"].push_back({{"outcome", detail::nameOf(finding.outcome)},
                               {"name", finding.name},
                               {"remark", finding.remark},
                               {"point", pairOf(finding.point)},
                               {"viewpoint", pairOf(finding.viewpoint)}});
  }
  for (const drawing::Figure& figure : findings.shading) {
    Json& entry = message["shading"].emplace_back(Json::array({figure.colour}));
    for (const Vec point : figure.points) entry.push_back(pairOf(point));
  }
  return message;
}

play::Findings findingsIn(const Json& message) {
  play::Findings findings;
  constexpr auto outcomes = namesOf(play::Outcome{});
  for (const Json& finding : message.at("list")) {
    const auto* const outcome =
        std::find(outcomes.begin(), outcomes.end(), finding.at("outcome").get<std::string>());
    findings.list.push_back({static_cast<play::Outcome>(outcome - outcomes.begin()), "", "",
                             pointIn(finding.at("point")), pointIn(finding.at("viewpoint"))});
  }
  for (const Json& entry : message.at("shading")) {
    findings.shading.push_back({{}, drawing::Closure::open, entry.at(0).get<drawing::Colour>()});
    std::transform(entry.begin() + 1, entry.end(), std::back_inserter(findings.shading.back().points),
                   pointIn);
  }
  return findings;
}

Json messageOf(const play::DrawList& list, std::vector<float>& numbers) {
  constexpr std::array marks{"lines", "polygons", "outlines", "dots"};
  Json message{{"background", cssOf(drawing::Colour::background)},
               {"batches", Json::array()},
               {"captions", Json::array()}};
  numbers.clear();
  for (const auto& [brush, paths] : list.batches) {
    message["batches"].push_back({{"mark", marks.at(static_cast<std::size_t>(brush.mark))},
                                  {"colour", cssOf(brush.colour)},
                                  {"width", brush.width},
                                  {"opacity", brush.opacity},
                                  {"fillOpacity", brush.fillOpacity},
                                  {"paths", paths.size()}});
    for (const play::PixelPath& path : paths) {
      numbers.push_back(static_cast<float>(path.size()));
      for (const Vec point : path)
        numbers.insert(numbers.end(), {static_cast<float>(point.x), static_cast<float>(point.y)});
    }
  }
  for (const play::Caption& caption : list.captions)
    message["captions"].push_back(
        {{"at", pairOf(caption.at)}, {"text", caption.text}, {"colour", cssOf(caption.colour)}});
  message["address"] = reinterpret_cast<std::uintptr_t>(numbers.data());
  return message;
}

}  // namespace foothold::web
