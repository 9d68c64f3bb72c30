#include "sweep/surroundings.hpp"

#include "sweep/filter.hpp"

namespace foothold::detail {
namespace {

using box2d::BodyType;

// A body in the box's frame.
struct BodyView {
  Owner owner;
  Pose pose{};
  Motion motion = Motion::none();

  void read(Body next, const Setting& setting) {
    const Rotation toLocal = setting.frame.rotation.inverse();
    const Pose inWorld = box2d::poseOf(next);
    owner = Owner::of(next);
    pose = {setting.frame.toLocal(inWorld.position), toLocal.after(inWorld.rotation)};
    motion = owner.type == BodyType::fixed ? Motion::none() : box2d::motionOf(next, setting.dt);
    if (!motion.isStill())
      motion = {toLocal(motion.translation), setting.frame.toLocal(motion.pivot), motion.turn};
  }

  Pose nextPose() const {
    return {pose.position + motion.of(pose.position), motion.turn.after(pose.rotation)};
  }

  Mobility mobility(SurfaceKind kind) const {
    if (owner.type == BodyType::dynamic) return Mobility::dynamic;
    if (kind == SurfaceKind::character) return Mobility::character;
    return motion.isStill() ? Mobility::fixed : Mobility::driven;
  }
};

// Fills in what a shape is to this character, or returns false if it is nothing.
bool classify(box2d::Part part, const BodyView& view, const Setting& setting, Source& source) {
  const auto treatment = treatmentOf(part.shape, view.owner, setting.config, setting.options);
  if (!treatment) return false;
  const Surface& surface = treatment->surface;
  const Role blocking = surface.kind == SurfaceKind::oneWay ? Role::oneWay : Role::solid;
  source = {part,
            view.owner.body,
            treatment->isSensor ? Role::sensor : blocking,
            view.mobility(surface.kind),
            surface.speed * setting.handedness(),
            view.motion};
  return true;
}

// Generous: it holds whether the piece is placed before the step or after it.
Bounds reachDuringStep(const Piece& piece) {
  const Motion& motion = piece.source.motion;
  if (motion.turn.sine == 0) return piece.reach.grown(largest(motion.translation));
  double travel = 0;
  for (std::size_t i = 0; i < piece.vertexCount; ++i)
    travel = std::max(travel, lengthOf(motion.of(piece.vertices[i])));
  return piece.reach.grown(travel * (1 + std::abs(motion.turn.sine)));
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
                         if (!same(body, view_.owner.body)) view_.read(body, setting_);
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

  bool build(Piece& piece, const box2d::Outline& outline) {
    const Source& source = piece.source;
    const Pose pose = owner_.isSeenAhead(source) ? view_.nextPose() : view_.pose;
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
                             [&](Piece& piece) {
                               piece.isKept = true;
                               complete_ = count_ < capacity;
                               if (complete_) ++count_;
                             });
}

// Most platforms only slide, and then shifting their pieces spares a second query.
void Surroundings::refresh(const Bounds& region) {
  const auto onlySlides = [&](const Piece& piece) {
    const Source& source = piece.source;
    if (source.mobility == Mobility::driven) return source.motion.turn.sine == 0;
    return source.motion.isStill() || (source.mobility == Mobility::dynamic && !isSeenAhead(source));
  };
  if (!covers(region) || !std::all_of(pieces_.data(), pieces_.data() + count_, onlySlides))
    return gather(region);
  for (std::size_t i = 0; i < count_; ++i) {
    if (isSeenAhead(pieces_[i].source)) pieces_[i].shift(pieces_[i].source.motion.translation);
  }
}

bool Surroundings::isSeenAhead(const Source& source) const {
  if (!lookingAhead_) return false;
  if (source.mobility == Mobility::dynamic) return same(source.body, carrier_);
  return source.mobility == Mobility::driven || source.mobility == Mobility::intent;
}

void Surroundings::stream(const Bounds& region, Visitor visitor) {
  Piece scratch;
  Reader{*this, region}.read([&]() -> Piece& { return scratch; },
                             [&](Piece& piece) {
                               piece.isKept = false;
                               piece.found = true;  // It is gone before a ray could come back to it.
                               visitor.call(visitor.target, piece);
                             });
}

}  // namespace foothold::detail
