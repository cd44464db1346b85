#include <algorithm>

#include "base/text.hpp"
#include "builtins/areas.hpp"
#include "builtins/drawing.hpp"
#include "game/screen.hpp"
#include "world/world.hpp"

namespace tamakaze::builtins {
namespace {

void hold(Script& script, TextureRef texture) {
    std::vector<TextureRef>& held = script.heldTextures;
    if (texture && std::find(held.begin(), held.end(), texture) == held.end()) held.push_back(std::move(texture));
}

/// ph3 quirk: it gives true even for a file that cannot be loaded.
bool loadTexture(Script& script, std::u16string_view path) {
    const TextureRef texture = script.game.assets.texture(path);
    if (texture && script.game.screen) {
        script.game.onWork(toUtf8(path));
        texture->prepare();
    }
    hold(script, texture);
    return true;
}

void removeTexture(Script& script, Assets& assets, std::string_view path) {
    std::erase(script.heldTextures, assets.textureInUse(path));
}

/// ph3 quirk: a texture that nothing is using has no size.
template <int Size::*side>
int textureSide(Assets& assets, std::string_view path) {
    const TextureRef texture = assets.textureInUse(path);
    return texture ? texture->size().*side : 0;
}

bool createRenderTarget(Script& script, Assets& assets, std::string_view name) {
    hold(script, assets.renderTarget(name));
    return true;
}

void renderPriorities(Game& game, std::string_view name, int first, int last, bool clearFirst) {
    if (const TextureRef target = game.targetNamed(name)) {
        game.screen->draw(game.painter.paintPriorities(game.scene(), {first, last}, clearFirst), target.get());
    }
}

void renderObject(Game& game, std::string_view name, Obj object, bool clearFirst) {
    const TextureRef target = game.targetNamed(name);
    const auto* record = object.world().find<Renderable>(object.id());
    if (!target || !record) return;
    game.screen->draw(game.painter.paintObject(game.scene(), object.world(), *record, clearFirst), target.get());
}

/// ph3 quirk: despite its name, all that it does is clear the target.
void setRenderTarget(Game& game, std::string_view name) { renderPriorities(game, name, 0, -1, true); }

/// ph3 quirk: the file is a BMP whatever its name. The game plays on if it cannot be written.
void saveTarget(Game& game, std::string_view name, std::string_view path, IntRect area) {
    const TextureRef target = game.targetNamed(name);
    const Image image = target ? game.screen->read(target.get(), area) : Image();
    if (image.pixels.empty()) return;
    try {
        game.folder.write(path, encodeBmp(image));
        game.assets.forget(path);
    } catch (Fault& fault) {
        fault.diagnostic.severity = Severity::Warning;
        game.reporter.report(fault.diagnostic);
    }
}

/// ph3 quirk: it draws into the transition target, and so replaces the picture that the last stage left there.
void saveSnapshot(Game& game, std::string_view path, IntRect area) {
    renderPriorities(game, Assets::transitionTargetName, 0, 100, true);
    saveTarget(game, Assets::transitionTargetName, path, area);
}

void setInvalidPriorities(View& view, int first, int last) {
    view.invalidPriorities = first < 0 && last < 0 ? std::nullopt : std::optional(PriorityRange{first, last});
}

Fog& fogOf(Script& script) { return script.stage ? script.game.view.stageFog : script.game.view.packageFog; }

/// ph3 quirk: it also forgets the fog's range and colour, so turning fog on this way makes everything black.
void setFogEnabled(Script& script, bool on) { fogOf(script) = {on, {0, 0, 0}}; }

void setFog(Script& script, float start, float end, Color color) { fogOf(script) = {true, color, start, end}; }

}  // namespace

void bindRender(const Binder& api) {
    api.bind<[](View& view) { return view.screen.width; }>("GetScreenWidth()");
    api.bind<[](View& view) { return view.screen.height; }>("GetScreenHeight()");

    api.bind<loadTexture>("LoadTexture(path)");
    api.bind<loadTexture>("LoadTextureInLoadThread(path)");
    api.bind<removeTexture>("RemoveTexture(path)");
    api.bind<textureSide<&Size::width>>("GetTextureWidth(path)");
    api.bind<textureSide<&Size::height>>("GetTextureHeight(path)");

    api.bind<setFogEnabled>("SetFogEnable(on)");
    api.bind<setFog>("SetFogParam(start, end, red, green, blue)");

    api.bind<setInvalidPriorities>("SetInvalidRenderPriorityA1(first, last)");
    api.bind<[](View& view) { view.invalidPriorities.reset(); }>("ClearInvalidRenderPriority()");

    api.bind<createRenderTarget>("CreateRenderTarget(name)");
    api.bind<setRenderTarget>("SetRenderTarget(name)");
    api.bind<[] { return Assets::transitionTargetName; }>("GetTransitionRenderTargetName()");
    api.bind<Assets::reservedTargetName>("GetReservedRenderTargetName(index)");
    api.bind<renderPriorities>("RenderToTextureA1(name, first, last, clear)");
    api.bind<renderObject>("RenderToTextureB1(name, object, clear)");

    api.bind<[](Game& game, std::string_view name, std::string_view path) {
        saveTarget(game, name, path, game.view.screenRect());
    }>("SaveRenderedTextureA1(name, path)");
    api.bind<saveTarget>("SaveRenderedTextureA2(name, path, left, top, right, bottom)");
    api.bind<[](Game& game, std::string_view path) { saveSnapshot(game, path, game.view.screenRect()); }>(
        "SaveSnapShotA1(path)");
    api.bind<saveSnapshot>("SaveSnapShotA2(path, left, top, right, bottom)");
}

}  // namespace tamakaze::builtins
