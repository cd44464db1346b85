#include "draw/projectile_quads.hpp"

#include "assets/assets.hpp"
#include "draw/sheet_picture.hpp"
#include "world/field.hpp"

namespace tamakaze {
namespace {

constexpr std::string_view sparkArt = "resource/tamakaze/img/glow.png";
/// Images come after those of the sheets.
constexpr int firstImageOrder = 1 << 20;

Transform placed(Vec2 position, double angle, Vec2 scale) {
    return Transform::placing(toVec3f(scale, 1), {0, 0, static_cast<float>(angle)}, toVec3f(position));
}

}  // namespace

class ProjectileQuads::ShotCanvas final : public Canvas {
public:
    ShotCanvas(ProjectileQuads& quads, const Field& field, const Shot& shot, PaintPlainly paintPlainly)
        : quads_(quads), field_(field), shot_(shot), paintPlainly_(paintPlainly) {}

    void drawShot() override { paintPlainly_(quads_.bins_, field_, shot_); }

    void draw(const Picture& picture) override {
        const Row row = field_.rowOf(shot_);
        const Texture* texture = nullptr;
        std::vector<Quad>* bin = nullptr;
        FloatRect source;
        if (!picture.image.empty()) {
            const auto [left, top, right, bottom] = picture.source;
            source = {static_cast<float>(left), static_cast<float>(top), static_cast<float>(right),
                      static_cast<float>(bottom)};
            bin = quads_.binFor(picture.image, shot_.priority,
                                picture.blend == Blend::None ? Blend::Alpha : picture.blend, texture);
        } else if (const ShotLook* look = field_.shots.looks(shot_.side).find(picture.graphic); look && look->texture) {
            source = pictureAt(*look, field_.rows.age[row]);
            texture = look->texture.get();
            const std::uint8_t rank = QuadBins::rankOf(picture.blend == Blend::None ? look->render : picture.blend);
            bin =
                &quads_.bins_.bin({shot_.priority, false, rank, shot_.side == Side::Enemy, look->imageOrder}, *texture);
        }
        if (!bin) return;
        bin->push_back(flatQuad(placed(field_.rows.position(row) + picture.offset, picture.angle, picture.scale),
                                centred(source), fractionsOf(*texture, source), picture.tint));
    }

private:
    ProjectileQuads& quads_;
    const Field& field_;
    const Shot& shot_;
    PaintPlainly paintPlainly_;
};

std::vector<Quad>* ProjectileQuads::binFor(std::string_view image, int priority, Blend blend, const Texture*& texture) {
    const TextureRef found = assets_.texture(image);
    if (!found) return nullptr;
    const auto index = std::find(images_.begin(), images_.end(), found) - images_.begin();
    if (index == std::ssize(images_)) images_.push_back(found);
    texture = found.get();
    const int order = firstImageOrder + static_cast<int>(index);
    return &bins_.bin({static_cast<std::uint8_t>(priority), false, QuadBins::rankOf(blend), true, order}, *texture);
}

bool ProjectileQuads::paintByHandler(const Field& field, const Shot& shot, PaintPlainly paintPlainly) {
    if (!shot.handled->kind->type->disp || shot.delayAt(field.rows.age[field.rowOf(shot)]) > 0) return false;
    ShotCanvas canvas(*this, field, shot, paintPlainly);
    // A handle needs a world that can change, but `disp` gets only a view of it.
    if (shot.visible) Projectile(const_cast<Field&>(field), shot.id).sendDisp(canvas);
    return true;
}

/// A mark is a flash, and rays that fly out of it.
void ProjectileQuads::paintMarks(const Field& field) {
    constexpr Color colors[] = {{255, 230, 120}, {255, 140, 70}, {110, 200, 255}};  // By kind.
    constexpr int rays = 7;
    constexpr FloatRect unit{-16, -16, 16, 16}, whole{0, 0, 1, 1};
    if (field.projectiles.marks.empty()) return;
    const Texture* texture = nullptr;
    std::vector<Quad>* bin = binFor(sparkArt, std::clamp(field.view.shotPriority + 1, 0, 100), Blend::AddArgb, texture);
    if (!bin) return;
    for (const HitMark& mark : field.projectiles.marks) {
        const double left = 1 - 1.0 * mark.age / HitMark::ticks;
        Color color = colors[static_cast<int>(mark.kind)];
        color.a = static_cast<std::uint8_t>(255 * left);
        bin->push_back(flatQuad(placed(mark.position, 0, Vec2{3, 3} * left), unit, whole, color));
        for (int ray = 0; ray < rays; ++ray) {
            const double angle = 360.0 * ray / rays + mark.position.x * 7;
            const Vec2 centre = mark.position + math::direction(angle) * (44 * (1 - left * left) + 8);
            bin->push_back(flatQuad(placed(centre, angle, {1.4 * left + 0.2, 0.25}), unit, whole, color));
        }
    }
}

}  // namespace tamakaze
