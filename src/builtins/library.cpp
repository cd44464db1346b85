#include "builtins/library.hpp"

#include "builtins/areas.hpp"
#include "builtins/binder.hpp"

namespace tamakaze::builtins {

script::Library makeLibrary() {
    script::Library library;
    const Binder api(library);
    bindBossScenes(api);
    bindCommonData(api);
    bindContacts(api);
    bindEnemies(api);
    bindFiles(api);
    bindInput(api);
    bindItems(api);
    bindLasers(api);
    bindMotion(api);
    bindObjects(api);
    bindPackage(api);
    bindPaths(api);
    bindPlayer(api);
    bindReplays(api);
    bindScriptInfo(api);
    bindScripts(api);
    bindShots(api);
    bindSound(api);
    bindSystem(api);
    return library;
}

}  // namespace tamakaze::builtins
