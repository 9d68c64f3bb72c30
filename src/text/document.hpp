// The text of saves and settings: a first line that names the kind and the version, a line for each field,
// and "end". docs/saving.md describes it.
#pragma once

#include <foothold/status.hpp>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace foothold::detail {

inline constexpr int documentVersion = 1;

std::string firstLineOf(std::string_view kind);
inline constexpr std::string_view lastLine = "end\n";

struct Document {
  struct Field {
    int line;
    std::vector<std::string_view> words;
  };

  /// Whether a text may leave out both its first and its last line, as a typed one does.
  enum class Frame { needed, optional };

  /// It views `text`, which must outlive it.
  Document(std::string_view text, std::string_view kind, Frame frame);

  /// Takes a field out, so that those which are left are the unknown ones.
  std::optional<Field> take(const std::string& name);
  /// Keeps the first cause.
  void refuse(Status cause, std::string why);

  Status status = Status::ok;
  std::string error;
  std::map<std::string_view, Field> fields;

 private:
  void readFirstLine(const std::vector<std::string_view>& words, std::string_view kind);
  void readField(std::string_view text, int line);
};

/// In any locale. It reads "inf" and "nan" too.
std::optional<double> numberOf(std::string_view word);

}  // namespace foothold::detail
