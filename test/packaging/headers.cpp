// Every public header, for compiling under other standards and after a platform's own headers.
#include <foothold/foothold.hpp>
#include <foothold/format.hpp>
#include <foothold/level.hpp>
#include <foothold/navigation.hpp>
#include <foothold/route.hpp>
#include <foothold/scenario.hpp>

std::string describeAMove(foothold::Body body) {
  using Outcome = decltype(foothold::MoveResult::status);  // Xlib has taken the name.
  const foothold::MoveResult result = foothold::Controller2D{}.move(body, {0, 0}, 0);
  return result.status == Outcome::ok ? fmt::format("{}", result) : "refused";
}
