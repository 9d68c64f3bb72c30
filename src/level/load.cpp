// Tells a file's format by what it holds, and hands it to its reader.
#include "level/readers.hpp"
#include "level/roles.hpp"

namespace foothold {
namespace detail::level {
namespace {

// A level in a file of its own lacks the project's names, which are in a file beside its folder.
Level readLdtkLevel(const Document& level, Documents& documents, LevelOptions options) {
  const Item item = level.item().inside(level.root, "its project");
  std::error_code ignored;
  FilePath project = std::filesystem::absolute(level.path, ignored).lexically_normal().parent_path();
  options.level = item.text("identifier");
  Level read = readLdtkProject(documents.open(project += ".ldtk", &item), documents, options);
  read.names = {read.name};
  return read;
}

Level refusalOf(Level level, const Item& file) {
  Level refused;
  refused.error =
      fmt::format("{}: {}{}", file.place(),
                  level.names.size() > 1 ? fmt::format("level {}: ", quote(level.name)) : "", level.error);
  refused.layers = std::move(level.layers);
  refused.names = std::move(level.names);
  return refused;
}

Level readLevel(const std::string& file, const LevelOptions& options) {
  if (!(options.tileSize >= 0.05f && options.tileSize <= 1000))
    throw InputError{fmt::format("{}: the tile size is {}, but must be from 0.05 to 1000", printable(file),
                                 options.tileSize)};
  for (const LevelRule& rule : options.rules) {
    if (rule.role < LevelRole::solid || rule.role > LevelRole::nothing ||
        !std::all_of(rule.form.begin(), rule.form.end(), [](b2Vec2 point) { return isFinite(point); }))
      throw InputError{
          fmt::format("{}: the rule for {} has no valid role or form", printable(file), quote(rule.text))};
  }
  Documents documents;
  const Document& document = documents.open(pathOf(file));
  const Item root = document.item();
  const std::string type = root.text("type");
  Level level;
  if (root.has("defs")) {
    level = readLdtkProject(document, documents, options);
  } else if (root.has("layerInstances")) {
    level = readLdtkLevel(document, documents, options);
  } else if (type == "world" || root.has("maps") || root.has("patterns")) {
    level = readTiledWorld(document, documents, options);
  } else if (type == "map" || (type.empty() && root.has("layers"))) {
    const std::vector names{utf8Of(document.path.filename())};
    pickLevel(root, names, options.level);
    level = readTiledMap(document, documents, options);
    level.name = names[0];
    level.names = names;
  } else {
    root.fail(type == "tileset" || type == "template"
                  ? fmt::format("it is a Tiled {}; open a map that uses it", type)
                  : "it is no Tiled map or world, and no LDtk project");
  }
  if (!level.error.empty()) return refusalOf(std::move(level), root);
  level.files = documents.files();
  return level;
}

}  // namespace

std::size_t pickLevel(const Item& file, const std::vector<std::string>& names, const std::string& wanted) {
  if (names.empty()) file.fail("it has no levels");
  if (wanted.empty()) return 0;
  const auto whole = [](const std::string& name) { return name; };
  const auto lastPart = [](const std::string& name) { return name.substr(name.find_last_of("/\\") + 1); };
  const auto stem = [](const std::string& name) { return name.substr(0, name.rfind('.')); };
  const auto lastStem = [&](const std::string& name) { return stem(lastPart(name)); };
  for (const auto& shorten : std::initializer_list<std::function<std::string(const std::string&)>>{
           whole, stem, lastPart, lastStem}) {
    const auto isIt = [&](const std::string& name) { return lowerCase(shorten(name)) == lowerCase(wanted); };
    const auto found = std::find_if(names.begin(), names.end(), isIt);
    if (found == names.end()) continue;
    if (const auto other = std::find_if(found + 1, names.end(), isIt); other != names.end())
      file.fail(fmt::format("the level {} could be {} or {}", quote(wanted), quote(*found), quote(*other)));
    return static_cast<std::size_t>(found - names.begin());
  }
  constexpr std::size_t mostListed = 40;
  std::string all;
  for (std::size_t i = 0; i < std::min(names.size(), mostListed); ++i)
    all += (i > 0 ? ", " : "") + quote(names[i]);
  file.fail(fmt::format("it has no level {}; it has {}{}", quote(wanted), all,
                        names.size() > mostListed ? " and more" : ""));
}

}  // namespace detail::level

Level loadLevel(const std::string& file, const LevelOptions& options) {
  Level unread;
  try {
    return detail::level::readLevel(file, options);
  } catch (const detail::level::MissingFile& error) {
    unread.error = error.what();
    unread.missingFile = error.file;
  } catch (const detail::InputError& error) {
    unread.error = error.what();
  } catch (const std::exception& error) {
    unread.error = fmt::format("{}: cannot be loaded: {}", detail::printable(file), error.what());
  }
  return unread;
}

}  // namespace foothold
