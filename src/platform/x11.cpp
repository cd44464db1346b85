#include "platform/x11.hpp"

#include <X11/XKBlib.h>
#include <X11/keysym.h>
#include <epoxy/glx.h>
#include <fmt/core.h>

#include "platform/display_error.hpp"

namespace tamakaze {
namespace {

/// Up to F12, an X key code is the PC scan code plus 8, as DirectInput's is plus 0.
constexpr unsigned keyCodeOffset = 8, lastPlainScanCode = 88;

struct ExtendedKey {
    KeySym symbol;
    int scanCode;
};

/// The codes of the other keys differ between servers, but their symbols do not differ between layouts.
constexpr ExtendedKey extendedKeys[] = {
    {XK_F13, 100},       {XK_F14, 101},      {XK_F15, 102},       {XK_Hiragana_Katakana, 112},
    {XK_Henkan, 121},    {XK_Muhenkan, 123}, {XK_yen, 125},       {XK_KP_Equal, 141},
    {XK_Kanji, 148},     {XK_KP_Enter, 156}, {XK_Control_R, 157}, {XK_KP_Separator, 179},
    {XK_KP_Divide, 181}, {XK_Print, 183},    {XK_Alt_R, 184},     {XK_ISO_Level3_Shift, 184},
    {XK_Pause, 197},     {XK_Home, 199},     {XK_Up, 200},        {XK_Prior, 201},
    {XK_Left, 203},      {XK_Right, 205},    {XK_End, 207},       {XK_Down, 208},
    {XK_Next, 209},      {XK_Insert, 210},   {XK_Delete, 211},    {XK_Super_L, 219},
    {XK_Super_R, 220},   {XK_Menu, 221},
};

/// 0 for a key that ph3 has no name for.
int scanCodeOf(XKeyEvent& event) {
    if (event.keycode - keyCodeOffset <= lastPlainScanCode) return static_cast<int>(event.keycode - keyCodeOffset);
    const KeySym symbol = XLookupKeysym(&event, 0);
    for (const ExtendedKey& key : extendedKeys) {
        if (key.symbol == symbol) return key.scanCode;
    }
    return 0;
}

bool offersOpenGl(Display* display) {
    if (!epoxy_has_glx(display)) return false;
    int wanted[] = {GLX_RGBA, GLX_DOUBLEBUFFER, None};
    XVisualInfo* visual = glXChooseVisual(display, DefaultScreen(display), wanted);
    if (visual) XFree(visual);
    return visual != nullptr;
}

}  // namespace

X11Connection::X11Connection() : display_(XOpenDisplay(nullptr)) {
    const char* name = XDisplayName(nullptr);
    if (!display_) {
        throw DisplayError(*name ? fmt::format("cannot open the display {}", name)
                                 : "there is no display for a window: DISPLAY is not set");
    }
    if (offersOpenGl(display_)) return;
    XCloseDisplay(display_);
    throw DisplayError(
        fmt::format("the display {} has no OpenGL; is a graphics driver, such as Mesa, installed?", name));
}

X11Connection::~X11Connection() { XCloseDisplay(display_); }

void X11Connection::listenTo(unsigned long window) {
    XkbSetDetectableAutoRepeat(display_, True, nullptr);  // Else a held key would keep being released.
    XSelectInput(display_, window, KeyPressMask | KeyReleaseMask | FocusChangeMask);
    XSync(display_, False);
}

/// As the Extended Window Manager Hints lay down for _NET_WM_STATE.
void X11Connection::askForFullScreen(unsigned long window, bool on) {
    constexpr long fromApplication = 1;
    const auto atom = [&](const char* name) { return XInternAtom(display_, name, False); };
    XEvent event{};
    event.xclient = {
        .type = ClientMessage,
        .window = window,
        .message_type = atom("_NET_WM_STATE"),
        .format = 32,
        .data = {.l = {on ? 1 : 0, static_cast<long>(atom("_NET_WM_STATE_FULLSCREEN")), 0, fromApplication}}};
    XSendEvent(display_, DefaultRootWindow(display_), False, SubstructureRedirectMask | SubstructureNotifyMask, &event);
    XFlush(display_);
}

std::bitset<256> X11Connection::pollKeys() {
    while (XPending(display_) > 0) {
        XEvent event;
        XNextEvent(display_, &event);
        if (event.type == FocusOut) keys_.releaseAll();
        if (event.type == MappingNotify) XRefreshKeyboardMapping(&event.xmapping);
        if (event.type != KeyPress && event.type != KeyRelease) continue;
        if (const int code = scanCodeOf(event.xkey)) keys_.set(code, event.type == KeyPress);
    }
    return keys_.take();
}

}  // namespace tamakaze
