#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace foothold::sandbox {

/// Tells when any of some files has been saved.
class FileWatch {
 public:
  explicit FileWatch(std::vector<std::string> files = {})
      : files_(std::move(files)), known_(times()), seen_(known_) {}

  /// True once for each change, when the files have been the same for two calls, so that none is half
  /// written.
  bool hasChanged();

 private:
  using Times = std::vector<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

  Times times() const;

  std::vector<std::string> files_;
  Times known_;
  Times seen_;
};

}  // namespace foothold::sandbox
