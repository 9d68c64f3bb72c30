#include "text/document.hpp"

#include <fmt/format.h>

#include <limits>
#include <locale>
#include <sstream>

namespace foothold::detail {
namespace {

std::vector<std::string_view> wordsOf(std::string_view text) {
  constexpr std::string_view blanks = " \t\r";
  std::vector<std::string_view> words;
  for (auto start = text.find_first_not_of(blanks); start != std::string_view::npos;) {
    const auto end = text.find_first_of(blanks, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(blanks, end);
  }
  return words;
}

struct TextLine {
  int number;
  std::string_view text;
};

// Without comments, and without those that are then blank.
std::vector<TextLine> linesOf(std::string_view text) {
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  if (text.substr(0, byteOrderMark.size()) == byteOrderMark) text.remove_prefix(byteOrderMark.size());
  std::vector<TextLine> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::string_view content = line.substr(0, line.find('#'));
    if (!wordsOf(content).empty()) lines.push_back({number, content});
  }
  return lines;
}

}  // namespace

std::string firstLineOf(std::string_view kind) {
  return fmt::format("foothold {} {}\n", kind, documentVersion);
}

Document::Document(std::string_view text, std::string_view kind, Frame frame) {
  std::vector<TextLine> lines = linesOf(text);
  const std::string first = firstLineOf(kind);
  if (text.find('\0') != std::string_view::npos) {
    refuse(Status::foreignText, "the text has zero bytes in it; save it as UTF-8");
  } else if (lines.empty() && !text.empty() && frame == Frame::optional) {
    return;  // All of it is commented out.
  } else if (lines.empty() || (lines.size() == 1 && first.compare(0, text.size(), text) == 0)) {
    refuse(Status::cutOffText, "the text is empty or cut off");
  } else if (frame == Frame::needed || wordsOf(lines.front().text).front() == "foothold") {
    readFirstLine(wordsOf(lines.front().text), kind);
    if (wordsOf(lines.back().text) != std::vector<std::string_view>{"end"})
      refuse(Status::cutOffText, "the text is cut off: its last line is not \"end\"");
    if (status == Status::ok) lines = {lines.begin() + 1, lines.end() - 1};
  }
  for (const TextLine& line : lines) {
    if (status == Status::ok) readField(line.text, line.number);
  }
}

void Document::readFirstLine(const std::vector<std::string_view>& words, std::string_view kind) {
  const auto version =
      words.size() == 3 && words[0] == "foothold" && words[1] == kind ? numberOf(words[2]) : std::nullopt;
  if (version > documentVersion) {
    refuse(Status::newerText, fmt::format("the text has version {}, and this release reads up to {}",
                                          *version, documentVersion));
  } else if (version != documentVersion) {
    refuse(Status::foreignText,
           fmt::format("the text does not begin with \"foothold {}\" and a version", kind));
  }
}

void Document::readField(std::string_view text, int line) {
  const auto equals = text.find('=');
  const std::vector<std::string_view> name = wordsOf(text.substr(0, equals));
  if (equals == std::string_view::npos || name.size() != 1)
    return refuse(Status::damagedText, fmt::format("line {}: expected a name, \"=\" and a value", line));
  const auto [field, isNew] = fields.emplace(name[0], Field{line, wordsOf(text.substr(equals + 1))});
  if (!isNew)
    refuse(Status::damagedText,
           fmt::format("line {}: {} was set on line {} already", line, name[0], field->second.line));
}

std::optional<Document::Field> Document::take(const std::string& name) {
  auto node = fields.extract(name);
  return node ? std::optional{std::move(node.mapped())} : std::nullopt;
}

void Document::refuse(Status cause, std::string why) {
  if (status != Status::ok) return;
  status = cause;
  error = std::move(why);
}

std::optional<double> numberOf(std::string_view word) {
  using Limits = std::numeric_limits<double>;
  if (word == "inf" || word == "-inf") return word == "inf" ? Limits::infinity() : -Limits::infinity();
  if (word == "nan" || word == "-nan") return Limits::quiet_NaN();
  std::istringstream stream{std::string{word}};
  stream.imbue(std::locale::classic());
  double number = 0;
  return stream >> number && stream.eof() ? std::optional{number} : std::nullopt;
}

}  // namespace foothold::detail
