#include "builtins/library.hpp"

#include "builtins/areas.hpp"
#include "builtins/binder.hpp"

namespace tamakaze::builtins {

script::Library makeLibrary() {
    script::Library library;
    const Binder api(library);
    bindBossScenes(api);
    bindCameras(api);
    bindCommonData(api);
    bindContacts(api);
    bindEnemies(api);
    bindFiles(api);
    bindHandlers(api);
    bindInput(api);
    bindItems(api);
    bindKeyframes(api);
    bindLanguage(api);
    bindLasers(api);
    bindMaths(api);
    bindMeshes(api);
    bindMotion(api);
    bindObjects(api);
    bindPackage(api);
    bindPaths(api);
    bindPatternSprites(api);
    bindPlayer(api);
    bindPrimitives(api);
    bindRender(api);
    bindRenderObjects(api);
    bindReplays(api);
    bindScriptInfo(api);
    bindScripts(api);
    bindShaders(api);
    bindShots(api);
    bindSound(api);
    bindSprites(api);
    bindStrings(api);
    bindSystem(api);
    bindTextObjects(api);
    bindTileMaps(api);
    return library;
}

}  // namespace tamakaze::builtins
