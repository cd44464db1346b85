#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "assets/texture.hpp"

namespace tamakaze {

class Fonts;
class GameFolder;
class Reporter;
class Sound;
struct EffectInUse;
struct Mesh;

/// A game's textures, meshes, effects, sounds and fonts, each loaded once and shared. It must outlive all that it hands
/// out.
class Assets {
public:
    static constexpr int reservedTargetCount = 3;
    static constexpr std::string_view transitionTargetName = "__RENDERTARGET_TRANSITION__";
    static std::string reservedTargetName(int index);

    Assets(GameFolder& folder, Reporter& reporter, Size screen);
    ~Assets();

    /// The render target of that name, or else that image file. A file that is missing or is no image gives null,
    /// and a warning the first time. Its pixels are decoded only when they are first drawn.
    TextureRef texture(std::string_view path);
    /// The same for a script's string. Neither allocates when asked again for a texture in use.
    TextureRef texture(std::u16string_view path);

    /// As `texture`, but a file's pixels are kept as they are, whatever its size.
    TextureRef exactTexture(std::string_view path);

    const GameFolder& folder() const;

    /// The texture of that name or path if something is using it. Loads nothing.
    TextureRef textureInUse(std::string_view path);

    /// The render target of that name, which is made if there is none.
    TextureRef renderTarget(std::string_view name);

    /// Receives the screen when a stage ends.
    const Texture& transitionTarget() const;

    /// Makes the next use of an image file read it again, after the game has written to it.
    void forget(std::string_view path);

    /// Makes the next use of each file that could not be loaded try again, since an archive may bring it.
    void forgetMissing();

    enum class Reload {
        Unused,
        Done,
        NeedsRestart,  ///< What uses the file depends on the old one's size or names, or did not get it at all.
    };
    /// Puts a changed image or effect file in place of the one in use. Throws a Fault, and keeps that, if it is wrong.
    Reload reload(std::string_view path);

    /// With their paths or names.
    std::vector<std::pair<std::string, TextureRef>> texturesInUse() const;

    /// Null, with a warning, for a file that is missing or is no mesh.
    std::shared_ptr<const Mesh> mesh(std::string_view path);

    /// Compiled once. Its values start anew when nothing is using it. Throws a Fault if it is missing or wrong.
    std::shared_ptr<EffectInUse> effect(std::string_view path);

    /// Null, with a warning the first time, for a file that is missing or is no sound.
    std::shared_ptr<const Sound> sound(std::string_view path);

    /// The text of a file of definitions, a tile map or a tile set. Throws a Fault if it is missing.
    std::string definitions(std::string_view path);

    Fonts& fonts();

    /// Makes the fonts in a file available by their names. False, with a warning, if it holds none.
    bool installFont(std::string_view path);

private:
    struct Store;
    std::unique_ptr<Store> store_;
};

}  // namespace tamakaze
