// Reading a file, for the scenario and level libraries alike.
#pragma once

#include <fmt/format.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

namespace foothold::detail {

/// Its message is for the user. It never leaves a library's public calls.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline std::error_code lastError() { return {errno, std::generic_category()}; }

/// It stops soon after `limit` bytes, which is enough for a parser to refuse the text.
inline std::string readFile(const std::filesystem::path& file, std::size_t limit) {
  std::ifstream in{file, std::ios::binary};
  std::string content;
  std::vector<char> block(std::size_t{1} << 16U);
  while (in && content.size() <= limit) {
    in.read(block.data(), static_cast<std::streamsize>(block.size()));
    content.append(block.data(), static_cast<std::size_t>(in.gcount()));
  }
  if (!in.is_open() || in.bad())
    throw InputError{fmt::format("{}: cannot be read: {}", file.string(), lastError().message())};
  return content;
}

/// Without the control characters by which a name could command a terminal, those of Unicode's C1 range
/// included.
inline std::string printable(std::string_view text) {
  std::string shown;
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (code >= 0x80 && code < 0xA0 && !shown.empty() && shown.back() == '\xC2') {
      shown.back() = ' ';
    } else {
      shown += code < ' ' || code == 0x7F ? ' ' : letter;
    }
  }
  return shown;
}

}  // namespace foothold::detail
