#include "draw/painter.hpp"

#include <algorithm>

#include "assets/assets.hpp"
#include "base/text.hpp"
#include "draw/field_quads.hpp"
#include "draw/object_painter.hpp"
#include "world/field.hpp"
#include "world/scenery/scenery.hpp"

namespace tamakaze {
namespace {

constexpr PriorityRange allPriorities;

/// A world's objects by priority, each in order of creation.
class Layers {
public:
    void collect(const World* world) {
        world_ = world;
        for (std::vector<const Object*>& layer : layers_) layer.clear();
        if (!world) return;
        for (const Object* object : world->scene()) {
            if (!object || !object->visible || !object->active) continue;
            const auto* sprite = Sprite::holds(object->kind) ? static_cast<const Sprite*>(object) : nullptr;
            layers_[sprite ? sprite->drawnPriority() : object->priority].push_back(object);
        }
    }

    const Shader* shaderAt(int priority) const { return world_ ? world_->priorityShaders[priority].get() : nullptr; }

    void paint(int priority, ObjectPainter& painter) const {
        for (const Object* object : layers_[priority]) painter.paint(*world_, *object);
    }

private:
    const World* world_ = nullptr;
    std::array<std::vector<const Object*>, allPriorities.last + 1> layers_;
};

}  // namespace

class Painter::Parts {
public:
    explicit Parts(Assets& assets) : fonts(assets.fonts()), objects(batcher, fonts), fieldQuads_(assets) {}

    void start(Size screen, bool clearFirst) {
        batcher.start();
        objects.start();
        if (clearFirst) batcher.clear({0, 0, screen.width, screen.height}, Clear::ColorAndDepth);
    }

    void collect(const Scene& scene) {
        stage_.collect(scene.stage);
        package_.collect(scene.package);
        quads_ = &fieldQuads_.collect(scene.stage);
    }

    /// ph3 quirk: every pass starts outside the frame, and enters it at its first priority that is not below the
    /// frame's, even one above them. It drops the 2D camera only on passing the camera's last priority itself.
    void paintPass(const Scene& scene, PriorityRange range) {
        const View& view = scene.view;
        const Framings framings(view, scene.stage != nullptr);
        use(framings.beforeFrame());
        bool entered = false, left = false;
        for (int priority = std::max(range.first, 0); priority <= std::min(range.last, allPriorities.last);
             ++priority) {
            if (priority >= framings.framePriorities.first && !std::exchange(entered, true)) {
                if (scene.stage && view.invalidPriorities && priority < view.invalidPriorities->first) {
                    batcher.clear(framings.frame, Clear::ColorAndDepth);
                }
                use(framings.inFrame());
            }
            paintStage(priority);
            paintPackage(priority);

            if (priority == view.lastCameraPriority && entered && !left) use(framings.afterCamera());
            if (priority >= framings.framePriorities.last && !std::exchange(left, true)) use(framings.afterFrame());
        }
    }

    Fonts& fonts;
    Batcher batcher;
    ObjectPainter objects;

private:
    void use(const Framing& framing) { objects.setFraming(framing_ = framing); }

    void paintStage(int priority) {
        const Batcher::Shade shade(batcher, stage_.shaderAt(priority));
        quads_->paint(priority, framing_.shotCamera, framing_.viewport, batcher);
        stage_.paint(priority, objects);
    }

    void paintPackage(int priority) {
        const Batcher::Shade shade(batcher, package_.shaderAt(priority));
        package_.paint(priority, objects);
    }

    FieldQuads fieldQuads_;
    const QuadBins* quads_ = nullptr;
    Layers stage_, package_;
    Framing framing_;
};

Painter::Painter(Assets& assets) : parts_(std::make_unique<Parts>(assets)) {}

Painter::~Painter() = default;

const DrawList& Painter::paintScreen(const Scene& scene) {
    const std::optional<PriorityRange>& invalid = scene.view.invalidPriorities;
    if (!invalid) return paintPriorities(scene, allPriorities, true);
    parts_->start(scene.view.screen, true);
    parts_->collect(scene);
    parts_->paintPass(scene, {0, std::max(invalid->first, 0) - 1});
    parts_->paintPass(scene, {std::min(invalid->last, allPriorities.last) + 1, allPriorities.last});
    return parts_->batcher.finish();
}

const DrawList& Painter::paintPriorities(const Scene& scene, PriorityRange priorities, bool clearFirst) {
    parts_->start(scene.view.screen, clearFirst);
    parts_->collect(scene);
    parts_->paintPass(scene, priorities);
    return parts_->batcher.finish();
}

const DrawList& Painter::paintObject(const Scene& scene, const World& world, const Object& object, bool clearFirst) {
    parts_->start(scene.view.screen, clearFirst);
    parts_->objects.setFraming(Framings(scene.view, scene.stage != nullptr).beforeFrame());
    parts_->objects.paint(world, object);
    return parts_->batcher.finish();
}

const DrawList& Painter::paintSprites(const Scene& scene, const World& world, std::uint32_t mask, bool clearFirst) {
    parts_->start(scene.view.screen, clearFirst);
    parts_->objects.setFraming(Framings(scene.view, scene.stage != nullptr).beforeFrame());
    std::vector<const Sprite*> chosen;
    if (world.scenery) {
        std::ranges::copy_if(world.scenery->sprites.all(), std::back_inserter(chosen), [&](const Sprite* sprite) {
            return sprite && sprite->visible && matches(mask, sprite->type);
        });
    }
    std::ranges::stable_sort(chosen, {}, &Sprite::drawnPriority);
    for (const Sprite* sprite : chosen) parts_->objects.paint(world, *sprite);
    return parts_->batcher.finish();
}

const DrawList& Painter::paintMessage(std::string_view message, Size screen) {
    constexpr int margin = 12, rowsOfText = 30;
    const int size = std::max(screen.height / rowsOfText / 2 * 2, 14);
    const TextFormat format{.fontSize = size, .maxWidth = screen.width - 2 * margin, .readsTags = false};
    parts_->start(screen, true);
    parts_->objects.setFraming({.viewport = {0, 0, screen.width, screen.height}});

    std::u16string text = toUtf16(message);
    std::replace(text.begin(), text.end(), u'\t', u' ');
    TextLayout layout;
    Vec3f pen{margin, margin, 0};
    for (std::size_t start = 0, end = 0; start < text.size() && pen.y < screen.height; start = end + 1) {
        end = std::min(text.find(u'\n', start), text.size());
        layOutText(std::u16string_view(text).substr(start, end - start), format, parts_->fonts, layout);
        parts_->objects.paintGlyphs(layout, Border::None, {}, Transform::moving(pen));
        pen.y += std::max<std::size_t>(layout.lineLengths.size(), 1) * (size + format.linePitch);
    }
    return parts_->batcher.finish();
}

}  // namespace tamakaze
