#include "tools/drawing/graph.hpp"

namespace foothold::drawing {

std::vector<Figure> figuresOf(const detail::Survey& survey) {
  std::vector<Figure> figures;
  figures.reserve(survey.links.size() + survey.places.size());
  for (const auto& [from, to] : survey.links)
    figures.push_back({{from, to}, Closure::open, Colour::airborne});
  for (const detail::SurveyedPlace& place : survey.places) {
    figures.push_back({place.points, Closure::open, place.isTrap ? Colour::trap : Colour::reachable});
    if (place.points.size() == 1) figures.back().points.push_back(place.points[0]);
  }
  return figures;
}

}  // namespace foothold::drawing
