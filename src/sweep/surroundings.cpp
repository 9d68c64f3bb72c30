#include "sweep/surroundings.hpp"

namespace foothold::detail {
namespace {

using box2d::BodyType;

bool passesFilter(const box2d::Filter& filter, std::uint64_t mask, const Config& config) {
  if (config.group != 0 && filter.group == config.group) return config.group > 0;
  return (filter.category & mask) != 0 && (filter.mask & config.category) != 0;
}

// What the shapes of one body share, in the box's frame.
struct BodyView {
  Body body{};
  BodyType type = BodyType::fixed;
  bool isCharacter = false;
  Pose pose{};
  Motion motion = Motion::none();

  void read(Body next, const Setting& setting) {
    const Rotation toLocal = setting.frame.rotation.inverse();
    const Pose inWorld = box2d::poseOf(next);
    body = next;
    type = box2d::typeOf(next);
    isCharacter = type == BodyType::kinematic && box2d::isCharacter(next);
    pose = {setting.frame.toLocal(inWorld.position), toLocal.after(inWorld.rotation)};
    motion = type == BodyType::fixed ? Motion::none() : box2d::motionOf(next, setting.dt);
    if (!motion.isStill())
      motion = {toLocal(motion.translation), setting.frame.toLocal(motion.pivot), motion.turn};
  }

  Pose nextPose() const {
    return {pose.position + motion.of(pose.position), motion.turn.after(pose.rotation)};
  }

  Mobility mobility(SurfaceKind kind) const {
    if (type == BodyType::dynamic) return Mobility::dynamic;
    if (kind == SurfaceKind::character) return Mobility::character;
    return motion.isStill() ? Mobility::fixed : Mobility::driven;
  }
};

// Fills in what a shape is to this character, or returns false if it is nothing.
bool classify(box2d::Part part, const BodyView& view, const Setting& setting, Source& source) {
  const Config& config = setting.config;
  const box2d::Filter filter = box2d::filterOf(part.shape);
  const bool isSensor = box2d::isSensor(part.shape);
  if (!passesFilter(filter, isSensor ? config.sensorMask : config.collisionMask, config)) return false;

  Surface surface;
  Role role = Role::sensor;
  if (!isSensor) {
    if (view.isCharacter) surface.kind = SurfaceKind::character;
    if ((filter.category & config.oneWayMask) != 0) surface.kind = SurfaceKind::oneWay;
    if (view.type == BodyType::dynamic && box2d::massOf(view.body) < config.minBlockingMass) {
      surface.kind = SurfaceKind::ignored;
    }
    if (setting.options.classify) surface = setting.options.classify(part.shape, surface);
    if (surface.kind == SurfaceKind::ignored) return false;
    role = surface.kind == SurfaceKind::oneWay ? Role::oneWay : Role::solid;
  }
  const double speed = std::isfinite(surface.speed) ? surface.speed * setting.handedness() : 0;
  source = {part, view.body, role, view.mobility(surface.kind), speed, view.motion};
  return true;
}

// Generous: it holds whether the piece is placed before the step or after it.
Bounds reachDuringStep(const Piece& piece) {
  double travel = 0;
  for (std::size_t i = 0; i < piece.vertexCount; ++i) {
    travel = std::max(travel, lengthOf(piece.source.motion.of(piece.vertices[i])));
  }
  return piece.reach.grown(travel * (1 + std::abs(piece.source.motion.turn.sine)));
}

}  // namespace

// Turns what the broad phase reports into pieces. Each is built in `slot()` and then handed to `keep`.
class Surroundings::Reader {
 public:
  Reader(Surroundings& owner, const Bounds& region)
      : owner_(owner), setting_(owner.setting_), region_(region.grown(setting_.tolerances.slop)) {}

  template <class Slot, class Keep>
  void read(Slot&& slot, Keep&& keep) {
    box2d::forEachPart(setting_.world, setting_.self, regionInWorld(), setting_.dt,
                       [&](box2d::Part part, Body body) {
                         if (!same(body, view_.body)) view_.read(body, setting_);
                         Piece& piece = slot();
                         if (!classify(part, view_, setting_, piece.source)) return;
                         box2d::withOutline(part, [&](const box2d::Outline& outline) {
                           const bool hasIntent = piece.source.mobility == Mobility::character &&
                                                  owner_.lookingAhead_ && !view_.motion.isStill();
                           if (build(piece, outline)) keep(piece);
                           if (!hasIntent) return;
                           Piece& intent = slot();
                           intent.source = piece.source;
                           intent.source.mobility = Mobility::intent;
                           if (build(intent, outline)) keep(intent);
                         });
                       });
  }

 private:
  Bounds regionInWorld() const {
    const Vec half = region_.half() + setting_.half;
    const Vec axis = absolute({setting_.frame.rotation.cosine, setting_.frame.rotation.sine});
    return Bounds::around(setting_.frame(region_.centre()), {dot(axis, half), dot({axis.y, axis.x}, half)});
  }

  bool isSeenAhead(const Source& source) const {
    if (!owner_.lookingAhead_) return false;
    if (source.mobility == Mobility::dynamic) return same(source.body, owner_.carrier_);
    return source.mobility == Mobility::driven || source.mobility == Mobility::intent;
  }

  bool build(Piece& piece, const box2d::Outline& outline) {
    const Source& source = piece.source;
    const Pose pose = isSeenAhead(source) ? view_.nextPose() : view_.pose;
    const bool isCrate = source.mobility == Mobility::dynamic && source.role != Role::sensor;
    piece.margin = isCrate ? box2d::solverMargin(setting_.self, source.part.shape) : 0;
    piece.place(outline, pose, setting_.half);

    const bool moves = source.mobility != Mobility::dynamic && !source.motion.isStill();
    if (!(moves ? reachDuringStep(piece) : piece.reach).overlaps(region_)) return false;
    piece.addSlants(outline, pose.rotation, setting_.half);
    // Rays see a body where it is now, and a curve only roughly.
    piece.found = source.mobility != Mobility::fixed || piece.radius > 0;
    owner_.hasMovers_ |= moves;
    owner_.hasSensors_ |= source.role == Role::sensor;
    owner_.hasOneSided_ |= piece.oneSided;
    return true;
  }

  Surroundings& owner_;
  const Setting& setting_;
  Bounds region_;
  BodyView view_;
};

void Surroundings::gather(const Bounds& region) {
  region_ = region;
  count_ = 0;
  complete_ = true;
  Reader{*this, region}.read([&]() -> Piece& { return pieces_[count_]; },
                             [&](const Piece& /*piece*/) {
                               complete_ = count_ < capacity;
                               if (complete_) ++count_;
                             });
}

void Surroundings::stream(const Bounds& region, Visitor visitor) {
  Piece scratch;  // NOLINT(cppcoreguidelines-pro-type-member-init): the reader fills it in
  Reader{*this, region}.read([&]() -> Piece& { return scratch; },
                             [&](const Piece& piece) {
                               piece.found = true;  // It is gone before a ray could come back to it.
                               visitor.call(visitor.target, piece);
                             });
}

}  // namespace foothold::detail
