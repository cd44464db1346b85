#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "tamakaze/obj.hpp"
#include "tamakaze/track.hpp"

namespace tamakaze {

/// The property that a track drives.
enum class TrackTarget : std::uint8_t {
    Position,
    Depth,         ///< The z of a 3D object or a mesh; the render priority, 0 to 100, of any other.
    SourceCorner,  ///< Where a sprite's picture is cut from its image; the scroll of a tile map.
    Pattern,       ///< Of a sprite, an enemy or the player; the graphic of a shot.
    Angle,
    Scale,
    Color,
    Variable,
    Alpha,
};

constexpr unsigned bitOf(TrackTarget target) { return 1U << static_cast<unsigned>(target); }

/// The name of one of an object's variables. The number 0 and the text "0" are different names.
struct VariableName {
    VariableName(int number);
    VariableName(std::u16string_view name) : text(name) {}
    VariableName(const char16_t* name) : text(name) {}

    std::u16string text;
};

class ObjAnim;

struct TrackOptions {
    int loops = 1;                       ///< 0 is endless.
    bool relative = false;               ///< Values are added to what the property is at the call.
    bool deletes = false;                ///< The object goes once the last frame has been shown.
    VariableName variable = u"";         ///< For `TrackTarget::Variable`.
    std::function<void(ObjAnim)> onEnd;  ///< Called in the last frame, unless the track is stopped first.
};

/// The tracks and variables of anything that is drawn.
class ObjAnim : public ObjRender {
public:
    using ObjRender::ObjRender;

    /// Replaces the target's track, from the next update on. Throws if the object is deleted or lacks the property.
    void play(TrackTarget target, const Track& track, const TrackOptions& options = {}) const;
    /// The same for a track of one key, and faster.
    void tween(TrackTarget target, const Keyframe& key, const TrackOptions& options = {}) const;
    /// The property stays as it is. Setting it by hand stops its track too.
    void stop(TrackTarget target) const;
    /// Applies to all of the object's tracks, and to later ones.
    void setPaused(bool paused) const;

    /// `bitOf` each target that has a track.
    unsigned status() const;
    bool isPlaying(TrackTarget target) const { return (status() & bitOf(target)) != 0; }

    /// These are the values that scripts reach with Obj_SetValue. One that is not set reads 0.
    double variable(const VariableName& name) const;
    void setVariable(const VariableName& name, double value) const;
    void eraseVariable(const VariableName& name) const;
};

}  // namespace tamakaze
