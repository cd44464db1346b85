#include "world/sprites/sprite_search.hpp"

#include <algorithm>

#include "base/shapes.hpp"
#include "world/scenery/scenery.hpp"

namespace tamakaze {
namespace {

using Item = BoxTree::Item;

/// Building a tree costs about as much as this many passes over the sprites.
constexpr int queriesWithoutTree = 8;
/// A sprite may move this far and keep its place in a tree.
constexpr double slack = 4;
/// Every sprite has this bit in the trees, for the mask 0.
constexpr std::uint64_t anyType = std::uint64_t{1} << 32;

Vec2 screenPositionOf(const Scenery& scenery, const Sprite& sprite) {
    return positionOf(scenery.world, sprite) + scenery.sprites.offsetOf(sprite);
}

double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/// A sprite's hit box on the screen.
class HitShape {
public:
    HitShape(const Scenery& scenery, const Sprite& sprite, bool rotated) {
        const Vec2 position = screenPositionOf(scenery, sprite);
        upright_ = moved(scenery.solids.hitBoxOf(sprite), position);
        middle_ = middleOf(upright_);
        if (!rotated || sprite.rotation.z == 0) return;
        turned_ = true;
        right_ = math::direction(sprite.rotation.z);
        const Vec2 pivot = position + middleOf(sprite.cel->picture), arm = middle_ - pivot;
        middle_ = pivot + right_ * arm.x + down() * arm.y;
    }

    Rect bounds() const {
        if (!turned_) return upright_;
        const double x = reachAlong({1, 0}), y = reachAlong({0, 1});
        return moved({-x, -y, x, y}, middle_);
    }
    const Rect& upright() const { return upright_; }

    bool touches(const HitShape& other) const {
        if (!turned_ && !other.turned_) return intersect(upright_, other.upright_);
        return std::ranges::all_of(std::array{right_, down(), other.right_, other.down()}, [&](Vec2 axis) {
            return std::abs(dot(other.middle_ - middle_, axis)) < reachAlong(axis) + other.reachAlong(axis) - skin;
        });
    }

private:
    Vec2 down() const { return {-right_.y, right_.x}; }
    double reachAlong(Vec2 axis) const {
        return (std::abs(dot(right_, axis)) * upright_.width() + std::abs(dot(down(), axis)) * upright_.height()) / 2;
    }

    Rect upright_;
    Vec2 middle_, right_{1, 0};
    bool turned_ = false;
};

/// The box holds its position and its hit box, turned or not.
Item itemOf(const Scenery& scenery, const Sprite& sprite) {
    const HitShape shape(scenery, sprite, true);
    const Rect point = moved({}, screenPositionOf(scenery, sprite));
    return {united(united(shape.bounds(), shape.upright()), point), sprite.type | anyType, sprite.index};
}

double squaredDistance(Vec2 point, const Rect& box) {
    return math::squaredLength({std::max({box.left - point.x, point.x - box.right, 0.0}),
                                std::max({box.top - point.y, point.y - box.bottom, 0.0})});
}

}  // namespace

bool SpriteSearch::isCurrent(const Item& item) const {
    return entries_[item.key].version == item.tag && scenery_.sprites.all()[item.key];
}

void SpriteSearch::enter(const Sprite& sprite, BoxTree& tree) {
    const Item item = itemOf(scenery_, sprite);
    Entry& entry = entries_[sprite.index];
    const bool fits = !isOutside({item.box.left, item.box.top}, entry.box) &&
                      !isOutside({item.box.right, item.box.bottom}, entry.box);
    if (entry.mask == item.mask && fits && std::isfinite(entry.box.width() + entry.box.height())) return;
    entry = {widened(item.box, slack), item.mask, entry.version + 1};
    tree.items.push_back({entry.box, entry.mask, item.key, entry.version});
}

void SpriteSearch::refresh() {
    const std::span<Sprite* const> sprites = scenery_.sprites.all();
    const bool anew = !std::exchange(indexed_, true);
    if (anew) {
        treeCount_ = 0;
        entries_.clear();
        changed_.clear();
    } else if (changed_.empty()) {
        return;
    }
    entries_.resize(sprites.size());
    if (trees_.size() == treeCount_) trees_.emplace_back();
    BoxTree* tree = &trees_[treeCount_];
    tree->items.clear();

    for (const Sprite* sprite : anew ? sprites : sprites.first(0)) {
        if (sprite) enter(*sprite, *tree);
    }
    while (!changed_.empty()) {
        const Object* object = scenery_.world.find(changed_.back());
        changed_.pop_back();
        if (!object) continue;
        if (Sprite::holds(object->kind)) enter(static_cast<const Sprite&>(*object), *tree);
        for (const Sprite* child = scenery_.findRig(*object)->firstChild; child; child = child->nextSibling) {
            changed_.push_back(child->id);
        }
    }
    if (tree->items.empty()) return;

    for (; treeCount_ > 0 && tree[-1].items.size() <= 2 * tree->items.size(); --treeCount_, --tree) {
        std::vector<Item>& older = tree[-1].items;
        older.insert(older.end(), tree->items.begin(), tree->items.end());
        std::erase_if(older, [&](const Item& item) { return !isCurrent(item); });
    }
    tree->build();
    ++treeCount_;
}

template <class Wanted, class Rank, class Visit>
void SpriteSearch::search(const Sprite& asker, std::uint32_t mask, Wanted wanted, Rank rank, Visit visit) {
    const std::span<Sprite* const> sprites = scenery_.sprites.all();
    if (!indexed_ && ++queries_ <= queriesWithoutTree) {
        for (const Sprite* sprite : sprites) {
            if (sprite && sprite != &asker && matches(mask, sprite->type)) visit(*sprite);
        }
        return;
    }
    refresh();
    const std::uint64_t bits = mask == 0 ? anyType : mask;
    for (const BoxTree& tree : std::span(trees_).first(treeCount_)) {
        tree.search([&](const Item& item) { return (item.mask & bits) != 0 && wanted(item); }, rank,
                    [&](const Item& item) {
                        if (item.key != asker.index && isCurrent(item)) visit(*sprites[item.key]);
                    });
    }
}

const Sprite* SpriteSearch::oldestTouching(const Sprite& sprite, std::uint32_t mask, bool rotated) {
    const HitShape shape(scenery_, sprite, rotated);
    const Rect bounds = shape.bounds();
    const Sprite* oldest = nullptr;
    std::uint32_t limit = UINT32_MAX;
    search(
        sprite, mask, [&](const Item& item) { return item.key < limit && overlap(item.box, bounds); },
        [](const Item& item) { return item.key; },
        [&](const Sprite& other) {
            if (other.index >= limit || !shape.touches({scenery_, other, rotated})) return;
            oldest = &other;
            limit = other.index;
        });
    return oldest;
}

std::vector<const Sprite*> SpriteSearch::allTouching(const Sprite& sprite, std::uint32_t mask, bool rotated) {
    const HitShape shape(scenery_, sprite, rotated);
    const Rect bounds = shape.bounds();
    std::vector<const Sprite*> found;
    search(
        sprite, mask, [&](const Item& item) { return overlap(item.box, bounds); }, [](const Item&) { return 0; },
        [&](const Sprite& other) {
            if (shape.touches({scenery_, other, rotated})) found.push_back(&other);
        });
    std::ranges::sort(found, {}, &Sprite::index);
    return found;
}

const Sprite* SpriteSearch::nearest(const Sprite& sprite, std::uint32_t mask, double range) {
    const Vec2 position = screenPositionOf(scenery_, sprite);
    const Sprite* found = nullptr;
    // Of two that are as near, the older wins.
    std::pair<double, std::uint32_t> best{range > 0 ? range * range : 0, 0};
    const auto rank = [&](const Item& item) { return std::pair(squaredDistance(position, item.box), item.key); };
    search(
        sprite, mask, [&](const Item& item) { return rank(item) < best; }, rank,
        [&](const Sprite& other) {
            const std::pair own(math::squaredLength(screenPositionOf(scenery_, other) - position), other.index);
            if (!(own < best)) return;
            best = own;
            found = &other;
        });
    return found;
}

}  // namespace tamakaze
