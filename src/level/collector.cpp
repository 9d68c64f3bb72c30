#include "level/collector.hpp"

#include "level/source.hpp"

namespace foothold::detail::level {
namespace {

bool isListed(LevelRole role) { return role == LevelRole::start || role == LevelRole::pickup; }

std::size_t bytesOf(const LevelObject& object) {
  constexpr std::size_t perProperty = 112;
  std::size_t bytes =
      object.name.size() + object.type.size() + object.layer.size() + object.points.size() * sizeof(b2Vec2);
  for (const auto& [name, value] : object.properties) bytes += perProperty + name.size() + value.size();
  return bytes;
}

}  // namespace

void Stamp::add(Piece piece) {
  if (piece.role == LevelRole::nothing) return;
  const auto box = isListed(piece.role) || isListed(verdict.role) ? std::nullopt : piece.figure.box();
  box ? void(boxes.emplace_back(piece.role, *box)) : pieces.push_back(std::move(piece));
}

std::optional<Figure> formOf(const Verdict& verdict, Vec size) {
  if (verdict.form == nullptr || verdict.form->empty()) return std::nullopt;
  Figure figure;
  for (const b2Vec2 point : *verdict.form)
    figure.points.push_back({point.x * size.x, (1 - point.y) * size.y});
  return figure;
}

void Collector::beginLayer(const std::string& name) {
  layers_.push_back({name, {}});
  level_.layers.push_back({name, {}});
}

void Collector::countCells(std::size_t count) {
  if (count > limits::cells || (cells_ += count) > limits::cells)
    throw InputError{fmt::format("the level's layers have more than {} cells", limits::cells)};
}

void Collector::countTileKind() {
  if (++tileKinds_ > limits::tileKinds)
    throw InputError{fmt::format("the level's layers use more than {} kinds of tile", limits::tileKinds)};
}

void Collector::countBytes(const LevelObject& object) {
  if (level_.objects.size() == limits::objects || (objectBytes_ += bytesOf(object)) > limits::objectBytes)
    throw InputError{fmt::format("a level may have {} objects, of {} MiB in all", limits::objects,
                                 limits::objectBytes >> 20U)};
}

void Collector::addTile(Stamp& stamp, Vec corner) {
  if (isListed(stamp.verdict.role) && !stamp.pieces.empty()) {
    std::vector<Piece> pieces = stamp.pieces;
    for (Piece& piece : pieces) piece.figure = piece.figure.placed(Affine::shift(corner));
    LevelObject object;
    object.type = stamp.type;
    object.properties = stamp.properties;
    return addObject(std::move(object), stamp.verdict, pieces.front().figure, pieces);
  }
  ++stamp.uses;
  for (const auto& [role, box] : stamp.boxes) shapes_.addTileBox(role, {box.low + corner, box.high + corner});
  for (const Piece& piece : stamp.pieces)
    shapes_.add(piece.role, piece.figure.placed(Affine::shift(corner)), std::nullopt);
}

void Collector::report(const Stamp& stamp) {
  if (stamp.uses > 0) tally(stamp.verdict, "tile", stamp.type, stamp.uses);
}

void Collector::addObject(LevelObject object, const Verdict& verdict, const Figure& outline,
                          const std::vector<Piece>& pieces) {
  const std::size_t index = level_.objects.size();
  object.role = verdict.role;
  object.layer = layers_.back().name;
  const Bounds bounds = outline.bounds();
  const Bounds inWorld =
      Bounds::between(widen(shapes_.toWorld(bounds.low)), widen(shapes_.toWorld(bounds.high)));
  object.low = narrow(inWorld.low);
  object.high = narrow(inWorld.high);
  for (const Vec point : outline.straightened(shapes_.tolerance()).points)
    object.points.push_back(shapes_.toWorld(point));
  countBytes(object);
  for (const Piece& piece : pieces) shapes_.add(piece.role, piece.figure, index);
  if (verdict.role == LevelRole::start && (!level_.start || verdict.tier < startTier_)) {
    level_.start = index;
    startTier_ = verdict.tier;
  }
  const std::string& label = object.type.empty() ? object.name : object.type;
  tally(verdict, "object", label, 1);
  level_.objects.push_back(std::move(object));
}

void Collector::tally(const Verdict& verdict, const std::string& noun, const std::string& label,
                      std::size_t count) {
  const std::string remark = verdict ? fmt::format("as {}, by {}", nameOf(verdict.role), verdict.cause)
                                     : (label.empty() ? "" : quote(label) + " ") + "matched nothing";
  layers_.back().counts[{noun, remark}] += count;
  level_.layers.back().counts[verdict.role] += count;
  if (!verdict) layers_.back().unmatched += count;
}

std::string Collector::reportText() const {
  std::string text;
  for (const LayerReport& layer : layers_) {
    text += fmt::format("layer {}{}\n", quote(layer.name), layer.counts.empty() ? " is empty" : "");
    for (const auto& [line, count] : layer.counts)
      text += fmt::format("  {:>6} {}{} {}\n", count, line.first, count == 1 ? "" : "s", line.second);
  }
  return text + judge.reportUnusedRules();
}

std::string Collector::nothingSolidMessage() const {
  constexpr std::size_t mostListed = 40;
  std::string names;
  for (std::size_t i = 0; i < std::min(layers_.size(), mostListed); ++i)
    names += (i > 0 ? ", " : "") + quote(layers_[i].name);
  const auto used =
      std::max_element(layers_.begin(), layers_.end(),
                       [](const LayerReport& a, const LayerReport& b) { return a.unmatched < b.unmatched; });
  std::string unused = judge.reportUnusedRules();
  std::replace(unused.begin(), unused.end(), '\n', ';');
  return fmt::format(
      "nothing in it is solid;{}{} its layers are {}. Say which is with a rule, such as --as solid={}",
      unused.empty() ? "" : " ", unused, layers_.empty() ? "none" : names,
      used != layers_.end() ? quote(used->name) : "NAME");
}

Level Collector::finish(Vec size, Vec placeInWorld) {
  level_.shapes = shapes_.finish();
  if (level_.shapes.empty() || level_.shapes.front().role > LevelRole::oneWay)
    level_.error = nothingSolidMessage();
  level_.size = narrow(absolute(widen(shapes_.toWorld(size))));
  level_.placeInWorld = shapes_.toWorld(placeInWorld);
  level_.report = reportText();
  return std::move(level_);
}

}  // namespace foothold::detail::level
