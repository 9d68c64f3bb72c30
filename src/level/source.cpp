#include "level/source.hpp"

#include <cmath>

namespace foothold::detail::level {

std::string quote(std::string_view name) {
  constexpr std::size_t longest = 60;
  std::size_t end = std::min(name.size(), longest);
  while (end > 0 && end < name.size() && (static_cast<unsigned char>(name[end]) & 0xC0U) == 0x80U) --end;
  return fmt::format("\"{}{}\"", printable(name.substr(0, end)), end < name.size() ? "..." : "");
}

std::string utf8Of(const FilePath& path) {
  const auto text = path.generic_u8string();
  return {text.begin(), text.end()};
}

FilePath pathOf(std::string_view utf8) { return std::filesystem::u8path(utf8.begin(), utf8.end()); }

Item::Item(const Json& value, std::string place) : value_(&value), place_(std::move(place)) {
  if (!value.is_object()) fail(fmt::format("expected an object, but found {}", value.type_name()));
}

void Item::fail(const std::string& cause) const { throw PlacedError{place_ + ": " + cause}; }

const Json* Item::find(const char* key) const {
  const auto found = value_->find(key);
  return found != value_->end() && !found->is_null() ? &*found : nullptr;
}

std::string Item::text(const char* key) const {
  const Json* const value = find(key);
  if (value == nullptr) return {};
  if (value->is_structured()) fail(fmt::format("{} must be text", key));
  return value->is_string() ? value->get<std::string>() : value->dump();
}

bool Item::flag(const char* key) const { return text(key) == "true" || text(key) == "1"; }

double Item::numberIn(const Json& value, const char* what) const {
  const bool isShortText = value.is_string() && value.get_ref<const std::string&>().size() < 64;
  const Json parsed = isShortText ? Json::parse(value.get_ref<const std::string&>(), nullptr, false) : Json{};
  const Json& number = isShortText ? parsed : value;
  constexpr double largest = 1e12;
  if (!number.is_number() || std::abs(number.get<double>()) > largest)
    fail(fmt::format("{} must be a number within {:g} of 0, but is {}", what, largest,
                     value.is_structured() ? value.type_name() : shown(value)));
  return number.get<double>();
}

double Item::number(const char* key, std::optional<double> fallback) const {
  const Json* const value = find(key);
  if (value == nullptr && !fallback) fail(fmt::format("{} is missing", key));
  return value != nullptr ? numberIn(*value, key) : *fallback;
}

std::int64_t Item::integer(const char* key, std::int64_t least, std::int64_t most,
                           std::optional<std::int64_t> fallback) const {
  if (!has(key) && fallback) return *fallback;
  const double value = number(key, std::nullopt);
  if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most))
    fail(fmt::format("{} must be a whole number from {} to {}, but is {}", key, least, most, value));
  return static_cast<std::int64_t>(value);
}

const Json& Item::list(const char* key) const {
  static const Json none = Json::array();
  const Json* const value = find(key);
  if (value != nullptr && !value->is_array()) fail(fmt::format("{} must be a list", key));
  return value != nullptr ? *value : none;
}

FilePath Document::beside(std::string name) const {
  std::replace(name.begin(), name.end(), '\\', '/');
  return (path.parent_path() / pathOf(name)).lexically_normal();
}

const Document& Documents::open(const FilePath& path, const Item* referrer) {
  if (const auto known = documents_.find(path); known != documents_.end()) return known->second;
  const std::string name = printable(utf8Of(path));
  std::error_code error;
  // A pipe or a device might never end.
  if (!std::filesystem::is_regular_file(path, error)) {
    const std::string cause =
        fmt::format("{}: cannot be read: {}", name, error ? error.message() : "it is no ordinary file");
    throw MissingFile{referrer != nullptr ? referrer->place() + ": " + cause : cause, path};
  }
  const std::string text = readFile(path, limits::fileBytes);
  try {
    return documents_.emplace(path, Document{path, parse(text)}).first->second;
  } catch (const InputError& problem) {
    throw PlacedError{fmt::format("{}: {}", name, problem.what())};
  }
}

Json Documents::parse(const std::string& text) {
  if (text.size() > limits::fileBytes)
    throw InputError{fmt::format("larger than the limit of {} MiB", limits::fileBytes >> 20U)};
  if ((bytes_ += text.size()) > limits::allFileBytes || documents_.size() == limits::files)
    throw InputError{fmt::format("a level may have {} files, of {} MiB in all", limits::files,
                                 limits::allFileBytes >> 20U)};
  const std::size_t first = text.find_first_of("<{[");
  const bool isXml = first != std::string::npos && text[first] == '<';
  // Counting the marks that begin them costs no memory.
  for (const char mark : std::string_view{isXml ? "<=" : "{[:"})
    nodes_ += static_cast<std::size_t>(std::count(text.begin(), text.end(), mark));
  if (nodes_ > limits::nodes)
    throw InputError{fmt::format("a level's files may have {} elements and attributes", limits::nodes)};
  return isXml ? jsonOfTiledXml(text)
               : parseJson(text,
                           {limits::fileBytes, 2 * limits::nesting + 16, limits::cells / 4, limits::nodes});
}

std::vector<std::string> Documents::files() const {
  std::vector<std::string> all;
  all.reserve(documents_.size());
  for (const auto& [path, document] : documents_) all.push_back(utf8Of(path));
  return all;
}

// NOLINTNEXTLINE(misc-no-recursion): the file's nesting is limited
void addProperty(const std::string& name, const Json& value, LevelProperties& properties) {
  // Each part repeats the name, so a long one would multiply the file's size.
  constexpr std::size_t longestName = 256;
  constexpr std::size_t most = 100'000;
  if (name.size() > longestName || properties.size() > most)
    throw InputError{fmt::format("property {}: a name may have {} bytes, and one thing {} properties",
                                 quote(name), longestName, most)};
  if (value.is_structured()) {
    for (const auto& [key, part] : value.items())
      addProperty(fmt::format("{}.{}", name, key), part, properties);
  } else if (!value.is_null()) {
    properties[name] = value.is_string() ? value.get<std::string>() : value.dump();
  }
}

}  // namespace foothold::detail::level
