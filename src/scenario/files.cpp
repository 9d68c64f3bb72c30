#include "scenario/files.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <random>
#include <system_error>

namespace foothold::detail {
namespace {

struct Close {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, Close>;

std::error_code lastError() { return {errno, std::generic_category()}; }

std::error_code writeTo(const std::string& file, const char* mode, const std::string& content) {
  File out{std::fopen(file.c_str(), mode)};
  const bool isWritten = out && std::fwrite(content.data(), 1, content.size(), out.get()) == content.size() &&
                         std::fclose(out.release()) == 0;
  return isWritten ? std::error_code{} : lastError();
}

}  // namespace

std::string readFile(const std::string& file) {
  const File in{std::fopen(file.c_str(), "rb")};
  std::string content;
  std::vector<char> block(std::size_t{1} << 16U);
  // One block past the limit is enough for the parser to refuse it.
  while (in && content.size() <= limits::fileBytes) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), in.get());
    content.append(block.data(), count);
    if (count < block.size()) break;
  }
  if (!in || std::ferror(in.get()) != 0) {
    throw ScenarioError{fmt::format("{}: cannot be read: {}", file, lastError().message())};
  }
  return content;
}

void writeFile(const std::string& file, const std::string& content) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  std::error_code error;
  const fs::file_status existing = fs::status(file, ignored);
  if (fs::exists(existing) && !fs::is_regular_file(existing)) {
    error = writeTo(file, "wb", content);  // A pipe or a terminal cannot be replaced.
  } else {
    const std::string target = fs::exists(existing) ? fs::canonical(file, ignored).string() : file;
    const std::string partial = fmt::format("{}.{:08x}.part", target, std::random_device{}());
    error = writeTo(partial, "wbx", content);
    if (!error) fs::rename(partial, target, error);
    if (error) fs::remove(partial, ignored);
  }
  if (error) throw ScenarioError{fmt::format("{}: cannot be written: {}", file, error.message())};
}

}  // namespace foothold::detail
