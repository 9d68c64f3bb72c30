#pragma once

#include <fmt/format.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace foothold::runner {

/// A line that a terminal shows while something takes long. Nothing is written to a file or a pipe.
class Progress {
 public:
  void show(const char* doing, long long done, const char* units) const {
    if (isTerminal_) fmt::print(stderr, "\r{}: {} {}\033[K", doing, done, units);
  }

  void clear() const {
    if (isTerminal_) fmt::print(stderr, "\r\033[K");
  }

  auto ofSearch() const {
    return [this](std::int64_t steps) { show("searching", steps, "steps"); };
  }

 private:
  bool isTerminal_ = isatty(fileno(stderr)) != 0;
};

}  // namespace foothold::runner
