#include "assets/effect_loader.hpp"

#include "base/diagnostic.hpp"
#include "files/trial.hpp"

namespace tamakaze {

Effect loadEffect(const std::string& path, std::string_view text) {
    if (survivesTrial([&] { compileEffect(path, text); })) return compileEffect(path, text);
    throw Fault({.where = {path},
                 .message = "the shader compiler crashes or hangs on this effect",
                 .notes = {"look for a mistake in an initial value, or a macro that grows without end"}});
}

}  // namespace tamakaze
