#pragma once

#include <array>
#include <initializer_list>
#include <span>
#include <string_view>

#include "tamakaze/obj_body.hpp"

namespace tamakaze {

class Playfield;
struct HandlerType;

enum class ShotState : std::uint8_t {
    Null,    ///< Deleted.
    Valid,   ///< In play.
    Vanish,  ///< Still moved and drawn, to play its ending, but it does not collide.
};

enum class ShotType : std::uint8_t {
    Phantom,  ///< Never collides.
    Bullet,
    Shield,  ///< A bullet that cannot be guarded.
};

enum class Facing : std::int8_t { Left = -1, Right = 1 };

/// 1 for right and -1 for left.
constexpr double signOf(Facing facing) { return static_cast<double>(facing); }

/// The numbers that a shot starts with.
class Arguments {
public:
    static constexpr std::size_t most = 8;

    Arguments() = default;
    Arguments(std::initializer_list<double> numbers) : Arguments(std::span(numbers)) {}
    /// More than `most` stop the game.
    explicit Arguments(std::span<const double> numbers);

    std::size_t size() const { return size_; }
    double get(std::size_t index, double otherwise = 0) const { return index < size_ ? numbers_[index] : otherwise; }

private:
    std::array<double, most> numbers_{};
    std::size_t size_ = 0;
};

/// Something for `disp` to draw: a graphic of the shot's sheet, or else a part of an image.
struct Picture {
    int graphic = 0;
    std::string_view image;  ///< A path in the game's folder. If set, `source` is drawn in place of the graphic.
    Rect source;
    Vec2 offset;  ///< Of its centre, from the shot's position.
    double angle = 0;
    Vec2 scale{1, 1};  ///< A negative one flips it.
    Color tint;
    Blend blend = Blend::None;  ///< `None` leaves it to the sheet, and is `Alpha` for an image.
};

/// What `disp` draws on.
class Canvas {
public:
    virtual ~Canvas() = default;

    /// The shot as it would look with no `disp`.
    virtual void drawShot() = 0;
    virtual void draw(const Picture& picture) = 0;
};

/// A shot with a handler. On any other, the members of this class do nothing, and its state is `Null`.
class Projectile : public ObjShot {
public:
    using ObjShot::ObjShot;

    /// Defined in tamakaze/playfield.hpp.
    inline Playfield field() const;

    /// Gives the shot a handler, in place of any that it has, and sends it `init`.
    void attach(std::string_view handler, const Arguments& arguments = {}, ObjectId owner = noObject) const;
    /// Makes it a plain shot, even if its graphic names a handler.
    void detach() const;
    std::string_view handlerName() const;
    /// Null unless its handler is a `Handler`. It lasts until the end of the tick. Defined in tamakaze/handlers.hpp.
    template <class Handler>
    Handler* handler() const;

    ObjectId owner() const;
    Side side() const;
    /// Tells apart the shots of one owner and handler.
    int subKey() const;

    ShotState state() const;
    /// `Null` deletes it.
    void setState(ShotState state) const;
    ShotType type() const;
    void setType(ShotType type) const;

    /// The hits that it has left: its penetration, which only `decrease` lowers.
    double multi() const { return penetration().value_or(0); }
    void setMulti(double hits) const { setPenetration(hits); }

    Facing facing() const;
    void setFacing(Facing facing) const;
    /// Facing left, its shape is mirrored within this width, from its position. With 0, it is mirrored about that.
    void setWidth(double width) const;

    /// Each replaces the sheet's circles with a shape that is measured from the position, facing right.
    /// A box is swept along the tick's motion, and misses what it only touches.
    void setHitBox(const Rect& box) const;
    void setHitCircle(const Circle& circle) const;
    void setHitLine(const Line& line) const;
    /// Where its box is now, if it has one.
    std::optional<Rect> hitBox() const;

    HitInfo hitInfo() const;
    void setHitInfo(const HitInfo& info) const;
    /// Ticks until it can hit the same thing again; at first 1.
    void setRehitInterval(int ticks) const;
    /// Whether it goes on during a super freeze. This works on a plain shot too.
    void setIgnoresFreeze(bool ignores) const;

    /// One move by its own motion, as it would make with no `move`.
    void advance() const;
    /// The hit's sound, or its guard sound.
    void playSound(const BodyHit& hit) const;

    // Each sends a message at once, to the handler or its default. `remove` sends `null`.
    void sendInit(const Arguments& arguments = {}) const;
    void sendMove() const;
    void sendDisp(Canvas& canvas) const;
    void sendHitShot(Projectile other) const;
    void sendHitBody(const BodyHit& hit) const;
    void sendChangeAct(ObjBody victim, HitInfo& info) const;
    void sendDecrease() const;
    void sendVanish() const;
    void sendBackScroll(Vec2 by) const;

private:
    void* stateIf(const HandlerType& type) const;
};

/// A projectile as `disp` gets it: drawing must change nothing.
class ProjectileView {
public:
    explicit ProjectileView(Projectile shot) : shot_(shot) {}

    ObjectId id() const { return shot_.id(); }
    Vec2 position() const { return shot_.position(); }
    double speed() const { return shot_.speed(); }
    double angle() const { return shot_.angle(); }
    int graphic() const { return shot_.graphic().value_or(0); }
    Side side() const { return shot_.side(); }
    int subKey() const { return shot_.subKey(); }
    ShotState state() const { return shot_.state(); }
    Facing facing() const { return shot_.facing(); }
    double multi() const { return shot_.multi(); }

private:
    Projectile shot_;
};

}  // namespace tamakaze
