#include "tools/sandbox/file_watch.hpp"

#include <utility>

namespace foothold::sandbox {

FileWatch::Times FileWatch::times() const {
  Times all;
  std::error_code ignored;
  for (const std::string& file : files_)
    all.emplace_back(std::filesystem::last_write_time(file, ignored),
                     std::filesystem::file_size(file, ignored));
  return all;
}

bool FileWatch::hasChanged() {
  const Times now = times();
  if (std::exchange(seen_, now) != now) return false;
  return std::exchange(known_, now) != now;
}

}  // namespace foothold::sandbox
