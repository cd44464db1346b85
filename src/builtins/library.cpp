#include "builtins/library.hpp"

#include "builtins/areas.hpp"
#include "builtins/binder.hpp"

namespace tamakaze::builtins {

script::Library makeLibrary() {
    script::Library library;
    const Binder api(library);
    bindBossScenes(api);
    bindContacts(api);
    bindEnemies(api);
    bindInput(api);
    bindItems(api);
    bindLasers(api);
    bindMotion(api);
    bindObjects(api);
    bindPackage(api);
    bindPlayer(api);
    bindReplays(api);
    bindScripts(api);
    bindShots(api);
    bindSystem(api);
    return library;
}

}  // namespace tamakaze::builtins
