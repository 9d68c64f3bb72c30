#include "scenario/files.hpp"

#include <fmt/format.h>

#include <random>

namespace foothold::detail {

namespace fs = std::filesystem;

std::string readFile(const std::string& file) { return readFile(file, limits::fileBytes); }

const char* levelFormatOf(const std::string& text) {
  if (const std::size_t first = text.find_first_of("<{[/"); first != std::string::npos && text[first] == '<')
    return "Tiled";
  // No scenario has these keys, and inside a string their quotes would be escaped.
  const auto hasKey = [&](const char* key) {
    const std::string quoted = fmt::format("\"{}\"", key);
    for (std::size_t at = 0; (at = text.find(quoted, at)) != std::string::npos; at += quoted.size()) {
      const std::size_t next = text.find_first_not_of(" \t\r\n", at + quoted.size());
      if (next != std::string::npos && text[next] == ':') return true;
    }
    return false;
  };
  if (hasKey("__header__") || hasKey("jsonVersion") || hasKey("layerInstances")) return "LDtk";
  return hasKey("tilewidth") || hasKey("layers") || hasKey("maps") || hasKey("patterns") || hasKey("object")
             ? "Tiled"
             : nullptr;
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
  if (error) throw InputError{fmt::format("{}: cannot be written: {}", name_, error.message())};
  partial_.clear();
}

void OutputFile::check(bool isDone) const {
  if (!isDone) throw InputError{fmt::format("{}: cannot be written: {}", name_, lastError().message())};
}

void writeFile(const std::string& file, const std::string& content) {
  OutputFile out{file};
  out.write(content);
  out.finish();
}

}  // namespace foothold::detail
