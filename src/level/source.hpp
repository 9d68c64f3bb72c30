// The files of a level, and values in them that know their place. Tiled's XML is turned into its JSON first.
#pragma once

#include <foothold/level.hpp>

#include "files/json.hpp"
#include "level/limits.hpp"

namespace foothold::detail::level {

using Json = nlohmann::json;
using FilePath = std::filesystem::path;

/// In quotes, cut short, and safe for a terminal.
std::string quote(std::string_view name);
std::string utf8Of(const FilePath& path);
FilePath pathOf(std::string_view utf8);

/// One whose message begins with its file and its place.
class PlacedError : public InputError {
 public:
  using InputError::InputError;
};

class MissingFile : public PlacedError {
 public:
  MissingFile(const std::string& message, const FilePath& path) : PlacedError(message), file(utf8Of(path)) {}

  std::string file;
};

/// An object of a file. A key that is missing or null has the fallback, and XML's numbers are text.
class Item {
 public:
  Item(const Json& value, std::string place);

  [[noreturn]] void fail(const std::string& cause) const;
  /// The same value, or one inside it, at a place that has one more part.
  Item inside(const Json& value, const std::string& part) const { return {value, place_ + ": " + part}; }

  /// Another value, at the same place.
  Item as(const Json& value) const { return {value, place_}; }

  const Json* find(const char* key) const;
  bool has(const char* key) const { return find(key) != nullptr; }
  std::string text(const char* key) const;
  bool flag(const char* key) const;
  double number(const char* key, std::optional<double> fallback = 0) const;
  std::int64_t integer(const char* key, std::int64_t least, std::int64_t most,
                       std::optional<std::int64_t> fallback = 0) const;
  /// Empty if there is none.
  const Json& list(const char* key) const;
  double numberIn(const Json& value, const char* what) const;

  const Json& json() const { return *value_; }
  const std::string& place() const { return place_; }

 private:
  const Json* value_;
  std::string place_;
};

struct Document {
  FilePath path;
  Json root;

  Item item() const { return {root, printable(utf8Of(path))}; }
  /// The file that this one names, perhaps with Windows' separators.
  FilePath beside(std::string name) const;
};

/// Reads each file once, and keeps all of them within the limits.
class Documents {
 public:
  /// `referrer` is what names the file, for the message if it cannot be read.
  const Document& open(const FilePath& path, const Item* referrer = nullptr);
  std::vector<std::string> files() const;

 private:
  Json parse(const std::string& text);

  std::map<FilePath, Document> documents_;
  std::size_t bytes_ = 0;
  std::size_t nodes_ = 0;
};

/// A map, a tileset or a template.
Json jsonOfTiledXml(const std::string& text);

/// A value as `LevelProperties` holds it, with an entry for each part of a class or a list.
void addProperty(const std::string& name, const Json& value, LevelProperties& properties);

}  // namespace foothold::detail::level
