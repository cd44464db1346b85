#include "draw/field_quads.hpp"

#include <algorithm>
#include <charconv>

#include "assets/assets.hpp"
#include "base/math.hpp"
#include "draw/sheet_picture.hpp"
#include "world/field.hpp"

namespace tamakaze {
namespace {

std::uint8_t scaled(std::uint8_t channel, double factor) { return std::clamp(math::toInt(channel * factor), 0, 255); }

Color withAlphaScaled(Color color, double factor) { return {color.r, color.g, color.b, scaled(color.a, factor)}; }

Color withAllScaled(Color color, double factor) {
    return {scaled(color.r, factor), scaled(color.g, factor), scaled(color.b, factor), scaled(color.a, factor)};
}

/// Where the blend ignores alpha, only a darker colour can fade.
Color faded(Color color, double opacity, Blend blend) {
    if (opacity == 1) return color;
    const bool usesAlpha = blend == Blend::Alpha || blend == Blend::AddArgb || blend == Blend::Subtract;
    return usesAlpha ? withAlphaScaled(color, opacity) : withAllScaled(color, opacity);
}

Blend orElse(Blend chosen, Blend otherwise) { return chosen == Blend::None ? otherwise : chosen; }

class ShotPainter {
public:
    ShotPainter(QuadBins& bins, const Shot& shot, const Rows& rows, Row row)
        : bins_(bins), shot_(shot), look_(*shot.look), rows_(rows), row_(row), age_(rows.age[row]) {}

    void paint() const {
        if (StraightLaser::holds(shot_.kind)) return paintBeam(static_cast<const StraightLaser&>(shot_));
        if (shot_.delayAt(age_) > 0) return paintGlow();
        if (LooseLaser::holds(shot_.kind)) return paintStreak(static_cast<const LooseLaser&>(shot_));
        if (CurvedLaser::holds(shot_.kind)) return paintTrail(static_cast<const CurvedLaser&>(shot_));

        // ph3 quirk: a blend type that the script set always fades by alpha.
        const Color color = faded(shot_.color, opacity(), shot_.blend == Blend::None ? look_.render : Blend::Alpha);
        const FloatRect picture = pictureAt(look_, age_);
        add(orElse(shot_.blend, look_.render), placed(shot_.scale, rotation()), centred(picture), picture, color);
    }

private:
    double opacity() const {
        return shot_.isFading() ? 1.0 * (shot_.fadeEnd - age_) / Shot::fadeLength : look_.alpha / 255.0;
    }

    static Vec3f turn(double degrees) { return {0, 0, static_cast<float>(degrees)}; }

    /// Pictures point up, and the angle 0 points right.
    Vec3f facing() const { return turn(rows_.heading(row_) + 90); }

    Vec3f rotation() const { return look_.fixedAngle ? shot_.rotationAt(age_) : shot_.rotationAt(age_) + facing(); }

    Transform placed(Vec3f scale, Vec3f angles) const {
        return Transform::placing(scale, angles, toVec3f(rows_.position(row_)));
    }

    std::vector<Quad>& binFor(Blend blend) const {
        return bins_.bin({shot_.priority, false, QuadBins::rankOf(blend), shot_.side == Side::Enemy, look_.imageOrder},
                         *look_.texture);
    }

    void add(Blend blend, const Transform& transform, const FloatRect& dest, const FloatRect& picture,
             Color color) const {
        binFor(blend).push_back(flatQuad(transform, dest, fractionsOf(*look_.texture, picture), color));
    }

    void paintGlow() const {
        const bool isLaser = shot_.isLaser();
        const float size = std::min(0.5F + shot_.delayAt(age_) / 15.0F, isLaser ? 3.5F : 2);
        const FloatRect picture = toFloats(look_.delayRect);
        add(orElse(shot_.sourceBlend, isLaser ? Blend::AddArgb : look_.delayRender),
            placed({size, size, 1}, isLaser ? facing() : rotation()), centred(picture), picture, look_.delayColor);
    }

    void paintStreak(const LooseLaser& laser) const {
        const float half = wholeHalf(laser.renderWidth);
        const float length = math::toInt(math::length(laser.tail - rows_.position(row_)));
        // ph3 quirk: a loose laser is faded twice.
        const Color color = withAllScaled(withAllScaled(laser.color, opacity()), opacity());
        add(orElse(laser.blend, Blend::AddArgb), placed({1, 1, 1}, facing()), {-half, 0, half, length},
            pictureAt(look_, age_), color);
    }

    void paintBeam(const StraightLaser& laser) const {
        const Blend blend = orElse(laser.blend, Blend::AddArgb);
        const Vec3f angles = turn(laser.beamAngle + 270);
        const float half = wholeHalf(laser.renderWidth);
        add(blend, placed({static_cast<float>(laser.widthScale), 1, 1}, angles), {-half, 1.0F * laser.length, half, 0},
            pictureAt(look_, age_), faded(laser.color, opacity(), blend));

        if (!laser.showsSource || laser.isFading() || blend == Blend::Shadow) return;
        const float reach = math::toInt(laser.renderWidth * 2.0 / 3);
        add(orElse(laser.sourceBlend, blend), placed({1, 1, 1}, angles), {-reach, -reach, reach, reach},
            toFloats(look_.delayRect), look_.delayColor);
    }

    void paintTrail(const CurvedLaser& laser) const {
        const Trail& trail = *laser.trail;
        const int count = trail.size() - 1, middle = count / 2;
        if (count < 1) return;
        const Color color = withAllScaled(laser.color, opacity());
        const float half = wholeHalf(laser.renderWidth);
        FloatRect slice = fractionsOf(*look_.texture, pictureAt(look_, age_));
        const float top = slice.top, sliceHeight = slice.height() / trail.size();

        std::vector<Quad>& quads = binFor(orElse(laser.blend, Blend::AddArgb));
        double strength = color.a;
        for (int i = 0; i < count; ++i) {
            if (i < middle) strength = std::floor(256.0 * i / middle) + 255 * (1 - laser.tipFade);
            if (i > middle) strength -= 2 * laser.tipFade * color.a / count;
            strength = std::max(strength, 0.0);

            // ph3 quirk: each piece reaches from its node away from the next, towards the head.
            const Vec2 step = trail[i + 1] - trail[i];
            const double length = math::length(step);
            const Vec3f along = length > 0 ? toVec3f(step * (1 / length)) : Vec3f{1, 0, 0};
            const Transform transform{{-along.y, along.x, 0}, along * -1, {}, toVec3f(trail[i])};
            slice.top = top + sliceHeight * i;
            slice.bottom = slice.top + sliceHeight;
            Quad quad = flatQuad(transform, {-half, static_cast<float>(length), half, 0}, slice,
                                 withAllScaled(color, strength / 255));
            if (i > 0) std::copy_n(quads.back().begin() + 2, 2, quad.begin());
            quads.push_back(quad);
        }
    }

    QuadBins& bins_;
    const Shot& shot_;
    const ShotLook& look_;
    const Rows& rows_;
    Row row_;
    Age age_;
};

void paintPlainly(QuadBins& bins, const Field& field, const Shot& shot) {
    if (shot.visible && shot.look && shot.look->texture) ShotPainter(bins, shot, field.rows, field.rowOf(shot)).paint();
}

void paintUserItem(QuadBins& bins, const Item& item, const ItemLook& look, Vec3f position, Age age) {
    FloatRect picture = pictureAt(look, age);
    Transform transform = Transform::placing(item.scale, item.rotation, position);
    if (position.y + wholeHalf(picture.height()) <= 0) {
        picture = toFloats(look.out);
        transform = Transform::moving({position.x, wholeHalf(picture.height()), 0});
    }
    const Blend blend = look.render == Blend::AddArgb || look.render == Blend::AddRgb ? look.render : Blend::Alpha;
    const Color color = faded(item.color, look.alpha / 255.0, item.blend == Blend::AddRgb ? item.blend : Blend::Alpha);
    bins.bin({item.priority, true, QuadBins::rankOf(blend), false, 1 + look.imageOrder}, *look.texture)
        .push_back(flatQuad(transform, centred(picture), fractionsOf(*look.texture, picture), color));
}

/// A cell of the item art.
FloatRect artCell(int column, int row, float width) {
    constexpr float artWidth = 256, rows = 2;
    return {column * width / artWidth, row / rows, (column + 1) * width / artWidth, (row + 1) / rows};
}

void paintScore(QuadBins& bins, const Item& item, const Texture& art, Vec3f position) {
    constexpr float width = 7, height = 14;
    std::vector<Quad>& quads = bins.bin({item.priority, true, QuadBins::rankOf(Blend::AddArgb)}, art);
    std::array<char, 20> digits{};
    const char* end = std::to_chars(digits.begin(), digits.end(), item.score).ptr;
    position = toVec3f(math::truncated({position.x, position.y}));
    for (const char digit : std::string_view(digits.data(), end)) {
        if (digit == '-') continue;
        quads.push_back(
            flatQuad(Transform::moving(position), {0, 0, width, height}, artCell(digit - '0', 1, 16), item.color));
        position.x += width;
    }
}

void paintBuiltInItem(QuadBins& bins, const Item& item, const Texture& art, Vec3f position) {
    constexpr int bonusColumn = 4, arrowColumn = 5;
    constexpr std::array<Color, 4> arrowColors{{{236, 0, 236}, {0, 160, 0}, {209, 0, 0}, {0, 0, 160}}};
    constexpr float arrowY = 6;

    // Each of the four kinds is followed by its small form.
    const int index = static_cast<int>(item.itemKind) - static_cast<int>(ItemKind::Life);
    const bool isBonus = item.itemKind == ItemKind::Bonus;
    const float half = isBonus || index % 2 == 1 ? 6 : 8;
    int column = isBonus ? bonusColumn : index / 2;
    Color color;
    if (position.y <= 0 && !isBonus) {
        color = arrowColors.at(std::exchange(column, arrowColumn));
        position.y = arrowY;
    }
    bins.bin({item.priority, true, QuadBins::rankOf(Blend::Alpha)}, art)
        .push_back(flatQuad(Transform::moving(position), {-half, -half, half, half}, artCell(column, 0, 32), color));
}

}  // namespace

const QuadBins& FieldQuads::collect(const Field* field) {
    bins_.clear();
    if (!field) return bins_;
    projectiles_.paintMarks(*field);
    const Rows& rows = field->rows;
    for (Row row = 0; row < rows.size(); ++row) {
        if (!rows.has(row, flag::active)) continue;
        if (rows.has(row, flag::anyShot)) {
            const auto& shot = field->at<Shot>(row);
            const bool drawsItself = shot.handled && projectiles_.paintByHandler(*field, shot, paintPlainly);
            if (!drawsItself) paintPlainly(bins_, *field, shot);
        }
        if (!rows.has(row, flag::item)) continue;

        const auto& item = field->at<Item>(row);
        const Vec3f position = toVec3f(rows.position(row));
        if (item.itemKind == ItemKind::User) {
            const ItemLook* look = field->items.looks.find(item.graphic);
            if (item.visible && look && look->texture) paintUserItem(bins_, item, *look, position, rows.age[row]);
            continue;
        }
        // ph3 quirk: a built-in item cannot be hidden.
        if (!itemArt_) itemArt_ = assets_.texture(itemArtPath);
        if (!itemArt_) continue;
        (item.itemKind == ItemKind::ScoreNumber ? paintScore : paintBuiltInItem)(bins_, item, *itemArt_, position);
    }
    return bins_;
}

}  // namespace tamakaze
