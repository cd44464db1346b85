#include "match.hpp"

#include <algorithm>
#include <cmath>

namespace versus {
namespace {

constexpr double width = 640, height = 480, horizon = 410, barLength = 280, mostScroll = 240;
constexpr const char* help =
    "Blue: arrows, Z X fire, C beam, V barrier, Shift super[r]"
    "Red: J I L K, Y U fire, O beam, P barrier, H super[r]"
    "Hold down to guard";

/// A bar grows from the middle of the screen towards its fighter's side.
Rect barOf(Side side, double share, double top, double bottom) {
    const double outwards = side == Side::Player ? -1 : 1, start = width / 2 + 20 * outwards;
    return {start, top, start + outwards * barLength * share, bottom};
}

}  // namespace

Match::Match(Engine& engine)
    : engine_(engine),
      field_(engine.field()),
      sky_(engine.createSprite("resource/tamakaze/img/dawn.png", {})),
      ground_(engine.createSprite("resource/tamakaze/img/waves.png", {})),
      shade_(makePanel({0, 0, width, height}, {0, 0, 30, 170}, 30)),
      fighters_{Fighter(engine, Side::Player), Fighter(engine, Side::Enemy)},
      bars_{makeBars(Side::Player), makeBars(Side::Enemy)},
      banner_(engine.createText("")) {
    sky_.setDestRect({0, 0, width, horizon});
    sky_.setRenderLevel(10);
    ground_.setDestRect({0, horizon, width, height});
    ground_.setColor(70, 50, 110);
    ground_.setRenderLevel(10);

    const ObjText keys = engine.createText(help);
    keys.setFontSize(14);
    keys.setRenderPosition(0, height - 60, 0);
    banner_.setFontSize(36);
    banner_.setRenderPosition(0, 150, 0);
    for (const ObjText& text : {keys, banner_}) {
        text.setMaxWidth(width);
        text.setAlignment(Alignment::Center);
        text.setBorder(Border::Full);
        text.setBorderWidth(2);
        text.setBorderColor({20, 10, 40});
        text.setRenderLevel(90);
    }
    restart();
}

ObjSprite2D Match::makePanel(const Rect& area, Color color, int level) {
    const ObjSprite2D panel = engine_.createSprite("", {0, 0, 1, 1});
    panel.setDestRect(area);
    panel.setColor(color.r, color.g, color.b);
    panel.setAlpha(color.a);
    panel.setRenderLevel(level);
    return panel;
}

Match::Bars Match::makeBars(Side side) {
    makePanel(barOf(side, 1, 20, 46), {10, 5, 30, 190}, 80);
    return {makePanel({}, {255, 220, 110}, 81), makePanel({}, colorOf(side), 81)};
}

void Match::restart() {
    for (const Side side : {Side::Player, Side::Enemy}) {
        for (const ObjShot shot : field_.shots(side)) shot.remove();
    }
    fighters_[0].reset(width / 4);
    fighters_[1].reset(width * 3 / 4);
}

int Match::winner() const { return fighters_[1].life() <= 0 ? 1 : fighters_[0].life() <= 0 ? 2 : 0; }

bool Match::step(const std::array<std::optional<Orders>, 2>& orders) {
    for (int i = 0; i < 2 && field_.freezeLeft() == 0; ++i) {
        const Fighter& opponent = fighters_[1 - i];
        fighters_[i].act(winner() ? Orders() : orders[i] ? *orders[i] : fighters_[i].think(opponent), opponent);
    }
    scroll();
    showStatus();
    if (!engine_.step()) return false;
    for (int i = 0; i < 2; ++i) fighters_[i].takeHits(fighters_[1 - i]);
    return true;
}

void Match::scroll() {
    const double offCentre = (fighters_[0].x() + fighters_[1].x() - width) / 2;
    const double by = std::clamp(scrolled_ + std::trunc(offCentre / 12), -mostScroll, mostScroll) - scrolled_;
    scrolled_ += by;
    for (Fighter& fighter : fighters_) fighter.shift(-by);
    field_.scroll({-by, 0});

    const double skyLeft = 80 + scrolled_ / 4;
    sky_.setSourceRect({skyLeft, 110, skyLeft + 480, 470});
    ground_.setSourceRect({scrolled_, 0, scrolled_ + width, height - horizon});
}

void Match::showStatus() {
    shade_.setVisible(field_.freezeLeft() > 0);
    for (int i = 0; i < 2; ++i) {
        const Side side = i == 0 ? Side::Player : Side::Enemy;
        bars_[i].life.setDestRect(barOf(side, fighters_[i].life() / Fighter::fullLife, 22, 36));
        bars_[i].gauge.setDestRect(barOf(side, fighters_[i].gauge() / Fighter::fullGauge, 39, 44));
    }
    const std::u16string_view results[] = {u"", u"Blue wins[r]Enter: again", u"Red wins[r]Enter: again"};
    banner_.setText(results[winner()]);
}

}  // namespace versus
