#pragma once

#include <map>

#include "assets/texture.hpp"
#include "tamakaze/sprites.hpp"

namespace tamakaze {

/// One picture of a pattern. Its boxes are around the sprite's position.
struct Cel {
    int id = 0;
    int wait = 0, next = 0;
    Rect picture, hitBox;
    TextureRef texture;
    IntRect source;
    Vec2 offset;
    bool scalesOffset = true;
    std::optional<Blend> blend;
    std::optional<int> alpha;
};

/// What is defined in a world.
class Catalog {
public:
    template <class T>
    using ByName = std::map<std::string, T, std::less<>>;

    /// A cel stays where it is, even if its id is defined again.
    Cel* findCel(std::int64_t id) const {
        return id >= 0 && static_cast<std::size_t>(id) < cels_.size() ? cels_[id].get() : nullptr;
    }
    /// Throws if there is none.
    Cel& cel(int id) const;

    /// The id after the highest in use.
    int nextId() const { return static_cast<int>(cels_.size()); }

    /// Checks a pattern and gives its cels, without defining them.
    static std::vector<Cel> cut(Assets& assets, const SpritePattern& pattern, int firstId);
    void define(std::span<const Cel> cels);

    /// No picture or hit box that was ever defined reaches further from its origin, on either axis.
    double extent() const { return extent_; }

    ByName<int> patterns;
    ByName<Burst> bursts;
    ByName<TrackDefinition> tracks;

private:
    std::vector<std::unique_ptr<Cel>> cels_;
    double extent_ = 0;
};

/// Throws unless there is such an image. Its pixels are never resampled, so that tiles meet without seams.
TextureRef loadSheet(Assets& assets, std::string_view path);

}  // namespace tamakaze
