#include "tools/sheet_viewer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "assets/assets.hpp"
#include "base/shapes.hpp"
#include "draw/sheet_picture.hpp"
#include "engine/clocks.hpp"
#include "files/disk.hpp"
#include "files/game_folder.hpp"
#include "files/game_root.hpp"
#include "platform/file_watch.hpp"
#include "platform/offscreen.hpp"
#include "platform/window.hpp"
#include "tools/key_pushes.hpp"
#include "tools/sketch.hpp"

namespace tamakaze {
namespace {

constexpr Color hitColor{0, 255, 90}, markColor{255, 200, 40}, faultColor{150, 20, 30};
constexpr int padding = 6, line = Sketch::lineHeight;

struct Palette {
    Color ground, cell, ink, faint;
};
constexpr Palette dark{{16, 16, 24}, {36, 38, 52}, {240, 240, 240}, {160, 165, 185}};
constexpr Palette light{{235, 235, 240}, {196, 200, 210}, {10, 10, 20}, {70, 75, 95}};

Rect toRect(const auto& box) { return {1.0 * box.left, 1.0 * box.top, 1.0 * box.right, 1.0 * box.bottom}; }
Vec2 centreOf(const Rect& box) { return {(box.left + box.right) / 2, (box.top + box.bottom) / 2}; }

/// A sheet as it was last read without an error, and the way that it is shown.
class Exhibit : private Reporter {
public:
    Exhibit(const SheetOptions& options, Reporter& reporter)
        : zoom(options.zoom),
          isLight(options.light),
          folder(options.root.empty() ? gameRootOf(options.file) : options.root, {}, options.dataDir),
          path(folder.admit(options.file)),
          reporter_(reporter),
          assets_(folder, reporter, {1, 1}) {}

    /// A sheet with errors leaves the last one in view.
    void read() {
        findings.clear();
        folder.refresh();
        const std::string name = folder.shortName(path), text = folder.readText(path).value_or("");
        const std::optional<SheetKind> kind = sheetKindOf(text);
        if (!kind) return report({.where = {name}, .message = "this is not a shot or item sheet"});
        const auto measure = [&](const std::string& picture) {
            const std::optional<std::string> bytes = folder.read(picture);
            if (!bytes) throw Fault("there is no such file");
            return decodeImage(*bytes).size;
        };
        ShotSheet fresh = reviewSheet(*kind, name, text, measure, *this);
        if (firstError()) return;
        sheet = std::move(fresh);
        image = {};
        assets_.forget(sheet.image);
        image = assets_.texture(sheet.image);
    }

    const Diagnostic* firstError() const {
        const auto found = std::ranges::find(findings, Severity::Error, &Diagnostic::severity);
        return found == findings.end() ? nullptr : &*found;
    }

    /// A cell for each entry, in rows of that width.
    std::vector<Rect> layOut(int width) const {
        constexpr double least = 40, most = 256;
        std::vector<Rect> cells;
        Vec2 pen{padding, padding};
        double bottom = 0;
        for (const ShotData& entry : sheet.entries) {
            const Rect picture = toRect(entry.firstRect());
            const auto fit = [&](double length) {
                return std::max(least, std::min(std::abs(length), most) * zoom) + 2 * padding;
            };
            const Vec2 size{fit(picture.width()) + glowRoom, fit(picture.height()) + 2 * line};
            if (pen.x + size.x > width && pen.x > padding) pen = {padding, bottom + 2};
            cells.push_back({pen.x, pen.y, pen.x + size.x, pen.y + size.y});
            pen.x += size.x + 2;
            bottom = std::max(bottom, cells.back().bottom);
        }
        return cells;
    }

    void paintEntry(const ShotData& entry, Vec2 at, double scale, double angle, Age age) {
        const auto alpha = static_cast<std::uint8_t>(std::clamp(entry.alpha, 0, 255));
        const Color tint = entry.render == Blend::AddRgb ? Color{alpha, alpha, alpha} : Color{255, 255, 255, alpha};
        sketch.stamp({*image, toRect(pictureAt(entry, age)), at, scale, angle, tint, entry.render});
        for (const Circle& circle : showsCircles ? entry.collision : std::vector<Circle>()) {
            sketch.ring({at + circle.centre * scale, circle.radius * scale}, hitColor);
        }
    }

    void paintGlow(const ShotData& entry, Vec2 at, double scale) {
        if (entry.delayRect.left < 0) return;
        sketch.stamp({*image, toRect(entry.delayRect), at, scale, 0, entry.delayColor, entry.delayRender});
    }

    void paintCells(const std::vector<Rect>& cells, double scroll, IntRect area, Age age) {
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const Rect cell = moved(cells[i], {0, area.top - scroll});
            if (!overlap(cell, toRect(area))) continue;
            sketch.clipTo({math::toInt(cell.left), std::max(area.top, math::toInt(cell.top)),
                           std::min(area.right, math::toInt(cell.right)),
                           std::min(area.bottom, math::toInt(cell.bottom))});
            paintCell(sheet.entries[i], cell, age);
        }
        sketch.clipTo(area);
    }

    const Palette& palette() const { return isLight ? light : dark; }

    int zoom;
    bool isLight, showsCircles = true;
    GameFolder folder;
    const std::string path;
    std::vector<Diagnostic> findings;
    ShotSheet sheet;

private:
    static constexpr double glowRoom = 24;

    void report(const Diagnostic& diagnostic) override {
        findings.push_back(diagnostic);
        reporter_.report(diagnostic);
    }

    void paintCell(const ShotData& entry, const Rect& cell, Age age) {
        sketch.fill(cell, palette().cell);
        const Vec2 centre =
            math::truncated(centreOf({cell.left, cell.top + line, cell.right - glowRoom, cell.bottom - line}));
        paintEntry(entry, centre, zoom, entry.maxSpin * age, age);
        const Rect glow = toRect(entry.delayRect);
        paintGlow(entry, {cell.right - glowRoom / 2 - 2, centre.y},
                  glowRoom / std::max({glowRoom, glow.width(), glow.height()}));

        const double used = sketch.write({cell.left + 3, cell.top + 1}, std::to_string(entry.id), palette().ink);
        std::string facts = entry.collision.empty() ? "" : fmt::format("r{}", entry.collision[0].radius);
        if (!entry.animation.empty()) facts += fmt::format(" x{}", entry.animation.size());
        sketch.write({cell.left + used + 8, cell.top + 1}, facts, palette().faint);
        sketch.write({cell.left + 3, cell.bottom - line - 1}, sheetNameOf(entry.render), palette().faint);
    }

    Reporter& reporter_;
    Assets assets_;

public:  // After the assets, which must outlive them.
    TextureRef image;
    Sketch sketch;
};

void writeContactSheet(Exhibit& exhibit, const std::string& out) {
    constexpr Size page{1400, 1024};
    const std::vector<Rect> cells = exhibit.layOut(page.width);
    double height = line;
    for (const Rect& cell : cells) height = std::max(height, cell.bottom + padding);
    if (height * page.width > limits::imagePixels)
        throw Fault({.where = {out}, .message = "the contact sheet would be too large"});

    const std::unique_ptr<Screen> screen = openOffscreen(page);
    Image whole({page.width, 0}, {});
    for (int top = 0; top < height; top += page.height) {
        exhibit.sketch.begin(page, exhibit.palette().ground);
        exhibit.paintCells(cells, top, {0, 0, page.width, page.height}, 0);
        screen->draw(exhibit.sketch.list(), nullptr);
        const Image part = screen->read(nullptr, {0, 0, page.width, std::min(page.height, math::toInt(height) - top)});
        whole.pixels.insert(whole.pixels.end(), part.pixels.begin(), part.pixels.end());
        whole.size.height += part.size.height;
    }
    try {
        disk::write(out, encodePng(whole));
    } catch (Fault& fault) {
        fault.diagnostic.where = {out};
        throw;
    }
}

/// The cells on the left. On the right, the chosen entry's place in the image, and a ring of it in flight.
class Viewer {
public:
    explicit Viewer(Exhibit& exhibit)
        : exhibit_(exhibit), sketch_(exhibit.sketch), window_(fileNameOf(exhibit.path), size) {}

    void run() {
        watchFolders();
        for (Pacer pacer; !window_.closeRequested() && !keys_.pushed("ESCAPE"); pacer.wait(ticksPerSecond), ++age_) {
            if (std::ranges::any_of(watch_.takeSaved(), [&](const std::string& file) { return concerns(file); })) {
                exhibit_.read();
                watchFolders();
            }
            cells_ = exhibit_.layOut(grid.width());
            react(window_.poll());
            paint();
            window_.screen().draw(sketch_.list(), nullptr);
            window_.present();
        }
    }

private:
    static constexpr Size size{1100, 720};
    static constexpr IntRect grid{0, 0, 750, 700}, source{756, 22, 1094, 350}, range{756, 362, 1094, 700};

    void watchFolders() {
        watch_.add(std::string(folderOf(exhibit_.path)));
        if (exhibit_.image) watch_.add(std::string(folderOf(exhibit_.folder.resolve(exhibit_.sheet.image))));
    }

    bool concerns(const std::string& file) const {
        const GameFolder& folder = exhibit_.folder;
        return exhibit_.firstError() || folder.key(file) == folder.key(exhibit_.path) ||
               folder.key(file) == folder.key(exhibit_.sheet.image);
    }

    void react(const RawInput& input) {
        keys_.update(input);
        exhibit_.isLight ^= keys_.pushed("G");
        exhibit_.showsCircles ^= keys_.pushed("H");
        exhibit_.zoom =
            std::clamp(exhibit_.zoom + keys_.pushed("EQUALS") - keys_.pushed("MINUS"), 1, SheetOptions::mostZoom);
        if (cells_.empty()) return;

        const int step = keys_.pushed("RIGHT") - keys_.pushed("LEFT");
        chosen_ = std::clamp<int>(chosen_ + step, 0, static_cast<int>(cells_.size()) - 1);
        if (step != 0)
            scroll_ = std::min(std::max(scroll_, cells_[chosen_].bottom - grid.height()), cells_[chosen_].top);
        scroll_ += 12 * (keys_.held("DOWN") - keys_.held("UP")) - input.wheel / 2.0;
        const double lowest = std::ranges::max(cells_, {}, &Rect::bottom).bottom + padding;
        scroll_ = std::clamp(scroll_, 0.0, std::max(0.0, lowest - grid.height()));
        if (!input.mouseButtons[0] || isOutside(input.mouse, toRect(grid))) return;
        for (std::size_t i = 0; i < cells_.size(); ++i) {
            if (!isOutside(input.mouse + Vec2{0, scroll_}, cells_[i])) chosen_ = static_cast<int>(i);
        }
    }

    void paint() {
        const Palette& palette = exhibit_.palette();
        sketch_.begin(size, palette.ground);
        sketch_.write({padding, grid.bottom + 3},
                      "click or Left, Right: choose    wheel or Up, Down: scroll    - =: zoom    G: ground    H: hit "
                      "circles    Esc: close",
                      palette.faint);
        if (!cells_.empty()) {
            const ShotData& entry = exhibit_.sheet.entries[chosen_];
            const auto [left, top, right, bottom] = entry.firstRect();
            sketch_.write({source.left, 4},
                          fmt::format("id {}    rect ({}, {}, {}, {})", entry.id, left, top, right, bottom),
                          palette.ink);
            exhibit_.paintCells(cells_, scroll_, grid, age_);
            sketch_.frame(moved(cells_[chosen_], {0, -scroll_}), markColor);
            paintSource(entry);
            paintRing(entry);
        }
        paintFindings();
    }

    /// As much of the image as fits, with the entry's rectangle in the middle.
    void paintSource(const ShotData& entry) {
        const Rect picture = toRect(pictureAt(entry, age_)), room = toRect(source);
        const Rect whole{0, 0, 1.0 * exhibit_.image->size().width, 1.0 * exhibit_.image->size().height};
        const double zoom = exhibit_.zoom;
        const Vec2 origin = math::truncated(centreOf(room) - centreOf(toRect(entry.firstRect())) * zoom);
        sketch_.clipTo(source);
        sketch_.fill(room, exhibit_.palette().cell);
        sketch_.stamp({*exhibit_.image, whole, origin + centreOf(whole) * zoom, zoom});
        const auto mark = [&](const Rect& box, Color color) {
            sketch_.frame(moved({box.left * zoom, box.top * zoom, box.right * zoom, box.bottom * zoom}, origin), color);
        };
        mark(whole, exhibit_.palette().faint);
        mark(picture, markColor);
    }

    void paintRing(const ShotData& entry) {
        constexpr int spokes = 12, delay = 20, period = 45, waves = 3;
        constexpr double speed = 1.6, start = 30;
        sketch_.clipTo(range);
        sketch_.fill(toRect(range), exhibit_.palette().cell);
        for (int wave = waves - 1; wave >= 0; --wave) {
            const int age = age_ % period + wave * period, flown = std::max(age - delay, 0);
            for (int spoke = 0; spoke < spokes; ++spoke) {
                const double heading = 360.0 * spoke / spokes;
                const Vec2 at = centreOf(toRect(range)) + math::direction(heading) * (start + speed * flown);
                if (age < delay && !entry.collision.empty()) {
                    exhibit_.paintGlow(entry, at, std::min(0.5 + (delay - age) / 15.0, 2.0));
                    continue;
                }
                const bool turns = !entry.fixedAngle && !entry.collision.empty();  // An item has no circle.
                const double spin = std::lerp(entry.minSpin, entry.maxSpin, spoke * 5 % spokes / (spokes - 1.0));
                exhibit_.paintEntry(entry, at, 1, (turns ? heading + 90 : 0) + spin * flown, age);
            }
        }
    }

    void paintFindings() {
        if (exhibit_.findings.empty()) return;
        const Diagnostic* const error = exhibit_.firstError();
        std::string text = describe(error ? *error : exhibit_.findings.front());
        if (!error) text = fmt::format("{} [1 of {}]\n", text.substr(0, text.find('\n')), exhibit_.findings.size());
        Vec2 pen{padding, 1.0 * grid.bottom - line * static_cast<double>(std::ranges::count(text, '\n')) - padding};
        sketch_.clipTo({0, 0, size.width, size.height});
        sketch_.fill({0, pen.y - padding, size.width, grid.bottom}, error ? faultColor : Color{100, 75, 10});
        for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1, pen.y += line) {
            end = text.find('\n', start);
            sketch_.write(pen, text.substr(start, end - start), {});
        }
    }

    Exhibit& exhibit_;
    Sketch& sketch_;
    Window window_;
    FileWatch watch_;
    KeyPushes keys_;
    std::vector<Rect> cells_;
    int chosen_ = 0;
    double scroll_ = 0;
    Age age_ = 0;
};

}  // namespace

void showSheet(const SheetOptions& options, Reporter& reporter) {
    if (!disk::isFile(options.file)) throw Fault({.where = {options.file}, .message = "there is no such file"});
    Exhibit exhibit(options, reporter);
    exhibit.read();
    if (options.out.empty()) return Viewer(exhibit).run();
    if (exhibit.firstError())
        throw Fault({.where = {options.out}, .message = "not written, since the sheet has errors"});
    writeContactSheet(exhibit, options.out);
}

}  // namespace tamakaze
