#pragma once

#include <exception>
#include <memory>
#include <string>

#include "tamakaze/data_dir.hpp"
#include "tamakaze/handlers.hpp"
#include "tamakaze/keys.hpp"
#include "tamakaze/obj_prim.hpp"
#include "tamakaze/obj_text.hpp"

namespace tamakaze {

enum class Display {
    None,       ///< Nothing is drawn.
    Offscreen,  ///< It draws only for a screenshot, and needs no display.
    Window,     ///< With sound and the keyboard, at 60 ticks a second.
};

struct EngineOptions {
    /// A folder, a def file, a script or a bundled game's name. If empty, it is a bare stage with no scripts to
    /// write: its frame is the whole screen, and its player has no shape, picture or speed.
    std::string game;
    std::string root;     ///< The game's folder. For a bare stage it is by default the current one.
    std::string saveDir;  ///< Takes saves and replays, in place of the game's folder.
    std::uint32_t seed = 0;
    Display display = Display::None;
    std::string title;  ///< Of the window, if not the game's own.
    std::string dataDir = TAMAKAZE_DATA_DIR;
};

/// A game whose loop the program owns. A fault in the game or in a handler is thrown as a `std::exception`, whose
/// `what` gives the cause; after that, the engine can only be destroyed.
class Engine {
public:
    explicit Engine(const EngineOptions& options = {}, const Handlers& handlers = {});
    ~Engine();

    /// Holds a key down, or lets it go, from the next tick on. The keyboard counts too.
    void setKey(vk::Key key, bool held);
    /// In the last tick.
    bool isHeld(vk::Key key) const;
    bool isPushed(vk::Key key) const;
    /// The same for a key of the keyboard, by the number of its KEY_ constant.
    bool isKeyHeld(int scanCode) const;

    /// Runs one tick. In a window it also draws, and waits for the tick's time.
    /// Returns false, and does nothing, once the game is over or its window is closed.
    bool step();
    std::int64_t frame() const;

    bool hasStage() const;
    /// False in a package's menus, before and after a stage or while it is paused.
    bool isPlayingStage() const;
    /// The stage that is being played, or else the last one. Throws before the first.
    Playfield field() const;

    /// These three add to that stage. Paths start at the game's folder.
    void loadShotSheet(Side side, std::string_view path);
    /// A part of an image, centred on its position. With no image, a white rectangle.
    ObjSprite2D createSprite(std::string_view image, const Rect& source);
    ObjText createText(std::string_view text);

    /// For `Sprites` and `ObjTileMap`, which load images.
    Assets& assets() const;

    /// Puts a point of the stage in the middle of its frame. It changes only the picture.
    void setCamera(Vec2 focus, double zoom = 1);
    /// Draws the stage's sprites that match a mask into a render target now. From then on its name is an image's.
    void drawSprites(std::string_view target, std::uint32_t mask, bool clearFirst = true);

    /// Draws the present frame, and saves it as a PNG. Needs a display other than `None`.
    void saveScreenshot(const std::string& path);

    /// A digest of the stage as it is now. One seed and one series of calls always give the same.
    std::uint64_t stateHash() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace tamakaze
