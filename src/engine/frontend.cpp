#include "engine/frontend.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/hot_keys.hpp"
#include "engine/settings_screen.hpp"
#include "game/file_objects.hpp"
#include "tamakaze/obj_prim.hpp"
#include "tamakaze/obj_text.hpp"
#include "world/world.hpp"

namespace tamakaze {
namespace {

/// Ticks for each frame shown, while the skip key is held.
constexpr int skipRate = 20;
constexpr double announcementSeconds = 4;
/// A load is shown once it has taken the first of these, and then as often as the second.
constexpr double patienceSeconds = 0.3, progressSeconds = 0.1;

/// Lets a second game use a speaker, with voices that the first never names.
class GuestSpeaker final : public Speaker {
public:
    explicit GuestSpeaker(Speaker* host) : host_(host) {}

    void play(VoiceId voice, const Playback& playback) override { host_->play(~voice, playback); }
    void setGains(VoiceId voice, Gains gains) override { host_->setGains(~voice, gains); }
    void pause(VoiceId voice) override { host_->pause(~voice); }
    void remove(VoiceId voice) override { host_->remove(~voice); }

private:
    Speaker* host_;
};

void setVolumes(Sounds& sounds, const Settings& settings) {
    sounds.setDivisionVolume(SoundDivision::Music, settings.musicVolume);
    sounds.setDivisionVolume(SoundDivision::Effect, settings.effectsVolume);
    sounds.setDivisionVolume(SoundDivision::Speech, settings.effectsVolume);
}

}  // namespace

/// Draws the engine's own words, with nothing of the game's, which may be in the middle of a tick or gone.
class Frontend::Overlay {
public:
    Overlay(const Location& location, Reporter& reporter, Screen& screen)
        : screen_(screen),
          view_(location.setup.screen),
          assets_(*location.folder, reporter, view_.screen),
          painter_(assets_) {
        const double width = view_.screen.width, bottom = view_.screen.height, top = bottom - fontSize - 2 * margin;
        const auto strip = ObjPrim::create(world_, ObjectKind::Sprite2D).as<ObjSprite2D>();
        strip.setDestRect({0, top, width, bottom});
        strip.setColor(8, 10, 32);
        line_.emplace(ObjText::create(world_, assets_));
        line_->setReadsTags(false);
        line_->setFontSize(fontSize);
        line_->setColor(255, 246, 224);
        line_->setRenderPosition(2 * margin, top + margin, 0);
    }

    void drawLine(std::string_view text) {
        line_->setText(toUtf16(text));
        screen_.draw(painter_.paintPriorities({view_, &world_}, {0, 100}, false), nullptr);
    }

    void drawPage(std::string_view text) { screen_.draw(painter_.paintMessage(text, view_.screen), nullptr); }

private:
    static constexpr int fontSize = 16, margin = 4;

    Screen& screen_;
    View view_;
    Assets assets_;
    Painter painter_;
    World world_;
    std::optional<ObjText> line_;
};

Frontend::Frontend(const RunOptions& options, const Location& location, const script::Library& library,
                   Reporter& reporter)
    : options_(options),
      location_(location),
      library_(library),
      reporter_(reporter),
      settings_(loadSettings(settingsPath(), reporter)),
      window_(location.title, location.setup.screen),
      sound_(options.mute ? nullptr : SoundDevice::open()),
      overlay_(std::make_unique<Overlay>(location, reporter, window_.screen())),
      workIsShownAt_(stopwatchSeconds() + patienceSeconds) {
    location.folder->onFailedWrite([this](const Diagnostic& cause) {
        announce(fmt::format("Not saved: {}: {}", fileNameOf(cause.where.path), cause.message));
        failedWrite_ = cause;
    });
}

Frontend::~Frontend() { location_.folder->onFailedWrite({}); }

bool Frontend::isClosed() const { return window_.closeRequested() || options_.isInterrupted(); }

void Frontend::applySettings(Game& game) {
    window_.setFullScreen(settings_.fullScreen);
    window_.setWholeNumberScaling(settings_.wholeNumberScaling);
    if (sound_) sound_->setVolume(settings_.volume);
    setVolumes(game.sounds, settings_);
    game.input.usePlayersBindings(settings_.bindings);
}

void Frontend::storeSettings() {
    if (!saveSettings(settingsPath(), settings_, reporter_)) announce("Not saved: " + settingsPath());
}

void Frontend::pollWindow() {
    keysBefore_ = now_.keys;
    now_ = window_.poll();
}

RawInput Frontend::poll(Game& game) {
    pollWindow();
    obeyHotKeys(game);
    if (std::exchange(game.wantsSettings, false) || isPushed(hot_key::settings)) openSettings(game);
    if (settings_.pausesInBackground && !options_.unthrottled && !options_.watch && options_.input.empty())
        waitForFocus(game);
    filesLoaded_ = 0;
    workIsShownAt_ = stopwatchSeconds() + patienceSeconds;
    return now_;
}

void Frontend::obeyHotKeys(Game& game) {
    if (isPushed(hot_key::screenshot)) takeScreenshot(game);
    if (isPushed(hot_key::fullScreen)) {
        window_.setFullScreen(settings_.fullScreen = !settings_.fullScreen);
        storeSettings();
    }
}

void Frontend::takeScreenshot(Game& game) {
    const ReplayDate now = makeWallClock()->date();
    const std::string stem = fmt::format("snapshot/{:04}-{:02}-{:02}_{:02}-{:02}-{:02}", now.year, now.month, now.day,
                                         now.hour, now.minute, now.second);
    std::string path = stem + ".png";
    for (int n = 2; game.folder.exists(path); ++n) path = fmt::format("{}_{}.png", stem, n);
    game.draw();
    const std::string png = encodePng(window_.screen().read(nullptr, game.view.screenRect()));
    if (tryWriting(game.folder, reporter_, path, png)) announce("Saved " + path);
}

void Frontend::waitForFocus(Game& game) {
    if (!window_.isInBackground()) return;
    constexpr int looksASecond = 20;
    if (sound_) sound_->setPaused(true);
    game.draw();
    overlay_->drawLine("Paused");
    for (; window_.isInBackground() && !isClosed(); pollWindow()) {
        window_.present();
        pacer_.wait(looksASecond);
    }
    if (sound_) sound_->setPaused(false);
}

void Frontend::openSettings(Game& game) {
    const std::unique_ptr<Clock> clock = makeTickClock();
    GuestSpeaker guest(speaker());
    // It keeps the default keys, so that no binding can lock the player out of it.
    Game list(library_, {*location_.folder, reporter_, *clock, &window_.screen(), speaker() ? &guest : nullptr},
              {.mainScript = listScript, .screen = location_.setup.screen});
    list.start();
    setVolumes(list.sounds, settings_);

    const Settings atFirst = settings_;
    Settings applied = settings_;
    for (SettingsScreen page(list, settings_); !isClosed(); pacer_.wait(ticksPerSecond)) {
        pollWindow();
        obeyHotKeys(list);
        if (isPushed(hot_key::settings) || !page.tick(now_)) break;
        if (std::exchange(applied, settings_) != settings_) {
            applySettings(game);
            setVolumes(list.sounds, settings_);
        }
        list.draw();
        present();
    }
    if (settings_ != atFirst) storeSettings();
}

bool Frontend::pace(const Game& game, std::int64_t frame) {
    if (options_.unthrottled) return true;
    if (isDown(game.input.key(game.skipKey)) && frame % skipRate != 0) return false;
    constexpr int mostDropped = 3;
    dropped_ = pacer_.wait(game.tickRate()) || dropped_ == mostDropped ? 0 : dropped_ + 1;
    return dropped_ == 0;
}

void Frontend::present() {
    if (stopwatchSeconds() < announcedUntil_) overlay_->drawLine(announcement_);
    window_.present();
}

void Frontend::announce(std::string text) {
    announcement_ = std::move(text);
    failedWrite_.reset();
    announcedUntil_ = stopwatchSeconds() + announcementSeconds;
}

void Frontend::showWork(std::string_view file) {
    if (!file.empty()) {
        ++filesLoaded_;
        loading_ = fileNameOf(file);
    }
    const double now = stopwatchSeconds();
    if (now < workIsShownAt_) return;
    workIsShownAt_ = now + progressSeconds;
    window_.keepAlive();
    if (filesLoaded_ > 0) overlay_->drawLine(fmt::format("Loading file {}: {}", filesLoaded_, loading_));
    window_.present();
}

void Frontend::showLastFailedWrite() {
    if (failedWrite_ && stopwatchSeconds() < announcedUntil_) showFault(*failedWrite_);
}

void Frontend::showFault(const Diagnostic& fault) {
    if (options_.unthrottled || options_.frames || !options_.input.empty()) return;
    overlay_->drawPage(describe(fault) + "\nPress Esc.");
    const auto isLeaving = [&] { return now_.keys[hot_key::escape] || (now_.pad >> padDirections).any(); };
    // It takes a whole press, so that neither a key held in the game nor this one does something else.
    for (const bool awaited : {false, true, false}) {
        for (; isLeaving() != awaited && !isClosed(); pacer_.wait(ticksPerSecond)) {
            pollWindow();
            window_.present();
        }
    }
}

}  // namespace tamakaze
