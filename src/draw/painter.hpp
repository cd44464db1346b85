#pragma once

#include <memory>
#include <string_view>

#include "draw/draw_list.hpp"
#include "world/view.hpp"

namespace tamakaze {

class Assets;
class Field;
class World;
struct Object;

/// All that there is to see.
struct Scene {
    const View& view;
    const World* package = nullptr;
    const Field* stage = nullptr;  ///< Null also while the stage is paused: ph3 does not draw it then.
};

/// Turns worlds into draw lists. It reuses its memory, so a list lasts until the next call.
class Painter {
public:
    explicit Painter(Assets& assets);
    ~Painter();

    /// What the player sees: a cleared screen, then every priority but the invalid ones.
    const DrawList& paintScreen(const Scene& scene);

    const DrawList& paintPriorities(const Scene& scene, PriorityRange priorities, bool clearFirst);

    /// One object of `world`, visible or not, with no frame or 2D camera.
    const DrawList& paintObject(const Scene& scene, const World& world, const Object& object, bool clearFirst);

    /// The visible sprites of `world` that match a mask, by priority, with no frame or 2D camera.
    const DrawList& paintSprites(const Scene& scene, const World& world, std::uint32_t mask, bool clearFirst);

    /// A page of text on a cleared screen, for showing a fault.
    const DrawList& paintMessage(std::string_view message, Size screen);

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace tamakaze
