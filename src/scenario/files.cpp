#include "scenario/files.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <random>
#include <system_error>

namespace foothold::detail {
namespace {

namespace fs = std::filesystem;

struct Close {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, Close>;

std::error_code lastError() { return {errno, std::generic_category()}; }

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

OutputFile::OutputFile(std::string file) : name_(std::move(file)), target_(name_) {
  std::error_code ignored;
  const fs::file_status existing = fs::status(target_, ignored);
  // A pipe or a terminal cannot be replaced.
  if (fs::is_regular_file(existing)) target_ = fs::canonical(target_, ignored);
  if (fs::is_regular_file(existing) || !fs::exists(existing))
    partial_ = target_.parent_path() / fmt::format(".foothold-{:08x}.part", std::random_device{}());
  out_.open(partial_.empty() ? target_ : partial_, std::ios::binary);
  check(out_.is_open());
  if (fs::is_regular_file(existing)) fs::permissions(partial_, existing.permissions(), ignored);
}

OutputFile::~OutputFile() {
  out_.close();
  std::error_code ignored;
  if (!partial_.empty()) fs::remove(partial_, ignored);
}

void OutputFile::write(const std::string& text) { check((out_ << text).good()); }

void OutputFile::finish() {
  out_.close();
  check(out_.good());
  std::error_code error;
  if (!partial_.empty()) fs::rename(partial_, target_, error);
  if (error) throw ScenarioError{fmt::format("{}: cannot be written: {}", name_, error.message())};
  partial_.clear();
}

void OutputFile::check(bool isDone) const {
  if (!isDone) throw ScenarioError{fmt::format("{}: cannot be written: {}", name_, lastError().message())};
}

void writeFile(const std::string& file, const std::string& content) {
  OutputFile out{file};
  out.write(content);
  out.finish();
}

}  // namespace foothold::detail
