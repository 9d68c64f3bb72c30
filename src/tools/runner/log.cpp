#include "tools/runner/log.hpp"

namespace foothold::runner {

using namespace detail;

namespace {

constexpr std::size_t mostContacts = 1'000'000;

drawing::Figure figureNow(const Game& game, const Game::Item& item) {
  return drawing::figureOf(item.shape, box2d::poseOf(item.body), drawing::colourOf(game, item));
}

Vec toVec(overlap::Point point) { return {point.real(), point.imag()}; }

// They would be drawn on top of each other, and a long run has millions.
bool isBesideLatest(const Contact& contact, const std::vector<Contact>& contacts, double spacing) {
  const auto latest =
      contacts.end() - std::min<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(contacts.size()), 32);
  return std::any_of(latest, contacts.end(), [&](const Contact& other) {
    return other.side == contact.side && largest(widen(other.point - contact.point)) < spacing;
  });
}

}  // namespace

RunLog beginLog(const Game& game) {
  RunLog log;
  log.startBox = game.box();
  for (const Game::Item& item : game.items()) log.level.push_back(figureNow(game, item));
  return log;
}

void logTick(const Game& game, RunLog& log) {
  const MoveResult& move = game.last().move;
  const std::vector<overlap::Point> corners = game.box().points;
  const double size = largest(widen(game.controller().config().halfExtents));
  const Vec before = log.ticks.empty() ? toVec(log.startBox.points[0]) : log.ticks.back().box[0];
  const drawing::Colour byFooting =
      move.collisions.below ? drawing::Colour::grounded : drawing::Colour::airborne;
  log.ticks.push_back({{toVec(corners[0]), toVec(corners[1]), toVec(corners[2]), toVec(corners[3])},
                       move.condition == Condition::free ? byFooting : drawing::Colour::failure,
                       largest(toVec(corners[0]) - before - widen(move.displacement)) > 4 * size});
  for (const Contact& contact : move.contacts) {
    if (log.contacts.size() < mostContacts && !isBesideLatest(contact, log.contacts, size / 8))
      log.contacts.push_back(contact);
  }
}

void endLog(const Game& game, RunLog& log) {
  for (const Game::Item& item : game.items()) {
    if (item.bodyData.type != box2d::BodyType::fixed) log.levelAtEnd.push_back(figureNow(game, item));
  }
}

}  // namespace foothold::runner
