#pragma once

#include "tamakaze/obj_anim.hpp"
#include "tamakaze/obj_sprite.hpp"

namespace tamakaze {

/// Pictures cut from an image, from left to right. They get consecutive ids.
struct SpritePattern {
    std::string image;
    IntRect source;  ///< Of the first picture.
    int count = 1;
    int wait = 0;                ///< Frames until the next id follows. With 0 the pattern stays.
    bool once = false;           ///< After the last picture the sprite is deleted, where several would else loop.
    Vec2 origin;                 ///< The point of the picture that is at the sprite's position.
    std::optional<Rect> hitBox;  ///< From the picture's corner. Without one, `hitShare` of each side, centred.
    double hitShare = 1;
    Vec2 offset;  ///< Shifts only the drawing.
    bool scalesOffset = true;
    std::optional<Blend> blend;
    std::optional<int> alpha;
};

/// A recipe for sprites that fly apart and vanish. Their type is 0.
struct Burst {
    int pattern = 0;
    int variety = 1;  ///< Each piece takes one of this many patterns, from `pattern` on.
    int pieces = 1;
    std::optional<double> direction;  ///< Of the first piece; the rest are spread evenly. Without it each is random.
    std::optional<double> speed;      ///< Without it each is random, from 0.5 to 2.
    int life = 30;
    bool front = false, additive = false, fades = false;
    bool collides = false, falls = false;  ///< Whether pieces keep the default map collision, and gravity.
    bool grows = false, spins = false;
    bool scatters = false;  ///< Each starts at a random angle.
    bool boost = false;     ///< Doubles the speed.
};

/// What new sprites start with.
struct SpriteDefaults {
    Vec2 gravity;
    double restitution = 0.5;
    Axes bounceAxes = Axes::None;
    ObjectId map = noObject;  ///< Their parent.
    bool collides = false;    ///< With that map.
    unsigned options = 0;     ///< `physics::` bits.
};

/// A track with a name.
struct TrackDefinition {
    TrackTarget target;
    Track track;
    TrackOptions options;
};

/// The sprites of a world as a whole, and the patterns, bursts and tracks that are defined there.
/// What is asked for by a name or an id that is not defined throws.
class Sprites {
public:
    static constexpr int firstFree = -1;

    explicit Sprites(World& world) : world_(&world) {}

    /// Reads patterns, tracks and bursts from a JSON file. After a fault, nothing of the file is defined.
    void load(Assets& assets, std::string_view path) const;

    /// Gives the first id. Throws if a picture overruns the image.
    int definePattern(Assets& assets, const SpritePattern& pattern, int id = firstFree) const;
    /// Chooses what follows a pattern. Below 0, the sprite is deleted.
    void linkPattern(int pattern, int next) const;
    void namePattern(std::string_view name, int pattern) const;
    int pattern(std::string_view name) const;

    void defineBurst(std::string_view name, const Burst& burst) const;
    const Burst& burst(std::string_view name) const;
    /// The position is relative to the default map, if there is one.
    std::vector<ObjSprite> fireBurst(std::string_view name, Vec2 position, ScriptId owner = noScript) const;

    void defineTrack(std::string_view name, TrackDefinition definition) const;
    const TrackDefinition& track(std::string_view name) const;
    void playTrack(ObjAnim object, std::string_view name) const;

    /// A sprite of type 0 that is seen in the next frame only, and takes no defaults.
    ObjSprite stamp(Vec2 position, int pattern, ScriptId owner = noScript) const;

    SpriteDefaults& defaults() const;
    /// Sprites whose position leaves it are deleted. At first it is the view, grown by 128.
    void setArea(const Rect& area) const;
    /// Where falling sprites with no parent or map stop. At first it is the view's far corner.
    void setFloor(Vec2 corner) const;
    /// Sets both as they would be for a view of that size.
    void setView(Size size) const;

    /// Oldest first.
    std::vector<ObjSprite> find(std::uint32_t mask) const;
    void remove(std::uint32_t mask) const;
    void setHolds(std::uint32_t mask, unsigned holds) const;
    void add(std::uint32_t mask, SpriteVector what, Vec2 amount) const;
    /// Runs that many ticks of them now: see `ObjSprite::advance`.
    void advance(std::uint32_t mask, int ticks) const;

    /// Deletes all sprites and tile maps, and forgets every definition and setting.
    void reset() const;

private:
    World* world_;
};

}  // namespace tamakaze
