#pragma once

// Each area of the script library adds its functions and constants to the table. See library.cpp for the list.
namespace tamakaze::builtins {

class Binder;

void bindBossScenes(const Binder& api);
void bindCameras(const Binder& api);
void bindCommonData(const Binder& api);
void bindContacts(const Binder& api);
void bindEnemies(const Binder& api);
void bindFiles(const Binder& api);
void bindHandlers(const Binder& api);
void bindInput(const Binder& api);
void bindItems(const Binder& api);
void bindKeyframes(const Binder& api);
void bindLanguage(const Binder& api);
void bindLasers(const Binder& api);
void bindMaths(const Binder& api);
void bindMeshes(const Binder& api);
void bindMotion(const Binder& api);
void bindObjects(const Binder& api);
void bindPackage(const Binder& api);
void bindPaths(const Binder& api);
void bindPatternSprites(const Binder& api);
void bindPlayer(const Binder& api);
void bindPrimitives(const Binder& api);
void bindRender(const Binder& api);
void bindRenderObjects(const Binder& api);
void bindReplays(const Binder& api);
void bindScriptInfo(const Binder& api);
void bindScripts(const Binder& api);
void bindShaders(const Binder& api);
void bindShots(const Binder& api);
void bindSound(const Binder& api);
void bindSprites(const Binder& api);
void bindStrings(const Binder& api);
void bindSystem(const Binder& api);
void bindTextObjects(const Binder& api);
void bindTileMaps(const Binder& api);

}  // namespace tamakaze::builtins
