#include "platform/offscreen.hpp"

#include <epoxy/egl.h>

#include <array>

#include "platform/renderer.hpp"

namespace tamakaze {
namespace {

class EglContext final : public GlContext {
public:
    EglContext() {
        // libepoxy aborts on a call that no library provides, so ask first.
        if (epoxy_has_egl() && epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
            display_ = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
        }
        if (display_ == EGL_NO_DISPLAY || !eglInitialize(display_, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API)) {
            throw DisplayError(
                "drawing with no display needs Mesa's EGL (Debian's libegl1, libegl-mesa0 and libgl1-mesa-dri)");
        }
        // clang-format off
        const std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_NONE};
        // clang-format on
        context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
        if (context_ == EGL_NO_CONTEXT) throw DisplayError("drawing needs OpenGL 3.3, which the EGL driver lacks");
    }
    EglContext(const EglContext&) = delete;
    EglContext& operator=(const EglContext&) = delete;

    /// The display is the process's, and other screens may be using it, so it is not terminated.
    ~EglContext() override {
        if (isCurrent()) eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display_, context_);
    }

    void makeCurrent() override {
        if (isCurrent() || eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_)) return;
        throw DisplayError("the EGL driver cannot draw without a window");
    }

private:
    bool isCurrent() const { return eglGetCurrentContext() == context_; }

    EGLDisplay display_ = EGL_NO_DISPLAY;
    EGLContext context_ = EGL_NO_CONTEXT;
};

}  // namespace

std::unique_ptr<Screen> openOffscreen(Size size) {
    return std::make_unique<Renderer>(std::make_unique<EglContext>(), size);
}

}  // namespace tamakaze
