#include "assets/assets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <functional>
#include <unordered_map>
#include <unordered_set>

#include "assets/effect_loader.hpp"
#include "assets/fonts.hpp"
#include "assets/image.hpp"
#include "assets/mesh.hpp"
#include "assets/shader.hpp"
#include "assets/sound.hpp"
#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "base/workers.hpp"
#include "files/encoding.hpp"
#include "files/game_folder.hpp"

namespace tamakaze {
namespace {

std::string readFile(const GameFolder& folder, std::string_view path) {
    std::optional<std::string> bytes = folder.read(path);
    if (!bytes) throw Fault("there is no such file");
    return std::move(*bytes);
}

/// Whatever goes wrong in `load` becomes a warning about the file, and false.
template <class Load>
bool attempt(const GameFolder& folder, Reporter& reporter, std::string_view what, std::string_view path, Load load) {
    try {
        load();
        return true;
    } catch (Fault& fault) {
        Diagnostic& warning = fault.diagnostic;
        warning.severity = Severity::Warning;
        warning.where.path = folder.shortName(path);
        warning.message = fmt::format("cannot load this {}: {}", what, warning.message);
        reporter.report(warning);
        return false;
    }
}

/// Attempts to call `use` with a file's bytes.
template <class Use>
bool tryLoading(const GameFolder& folder, Reporter& reporter, std::string_view what, std::string_view path, Use use) {
    return attempt(folder, reporter, what, path, [&] { use(readFile(folder, path)); });
}

/// What is known of an image file or a render target's name. It outlasts the texture, so that an effect which comes
/// and goes costs no reading until it is drawn.
struct Slot {
    std::string path;
    bool blackIsClear = false;
    bool isExact = false;
    bool measured = false;
    Size size;  ///< Empty if the file cannot be loaded.
    Texture* inUse = nullptr;
    Workers::Pending<Image> pixels;  ///< Of the texture in use, from `prepare` until it is first drawn.
};

class SlotTexture : public Texture {
public:
    explicit SlotTexture(Slot& home) : Texture(home.size), slot(home) { slot.inUse = this; }
    ~SlotTexture() override {
        slot.inUse = nullptr;
        slot.pixels = nullptr;
    }

protected:
    Slot& slot;
};

class RenderTarget final : public SlotTexture {
public:
    using SlotTexture::SlotTexture;

    bool isRenderTarget() const override { return true; }
    const Image& pixels(Image& scratch) const override { return scratch = Image(size(), {0, 0, 0, 0}); }
};

/// Keeps no pixels: the renderer asks once, and has its own copy from then on.
class FileTexture final : public SlotTexture {
public:
    FileTexture(Slot& home, const GameFolder& folder, Reporter& reporter, Workers& workers)
        : SlotTexture(home), folder_(folder), reporter_(reporter), workers_(workers) {}

    void prepare() const override {
        if (copy() || slot.pixels) return;
        attempt(folder_, reporter_, "image", slot.path, [&] { slot.pixels = workers_.start(decoder()); });
    }

    const Image& pixels(Image& scratch) const override {
        scratch = Image({1, 1}, {});
        const Workers::Pending<Image> prepared = std::exchange(slot.pixels, nullptr);
        attempt(folder_, reporter_, "image", slot.path, [&] { scratch = prepared ? prepared->finish() : decoder()(); });
        return scratch;
    }

private:
    /// Reads the file, and leaves the rest to a function that any thread may call.
    std::function<Image()> decoder() const {
        return [bytes = readFile(folder_, slot.path), blackIsClear = slot.blackIsClear, isExact = slot.isExact] {
            Image image = decodeImage(bytes);
            if (blackIsClear) std::ranges::replace(image.pixels, Color{0, 0, 0, 255}, Color{0, 0, 0, 0});
            return isExact ? std::move(image) : resampledToPowersOfTwo(std::move(image));
        };
    }

    const GameFolder& folder_;
    Reporter& reporter_;
    Workers& workers_;
};

/// A map that is searched by a view of its key, with no copy.
template <class Char, class Value>
struct NameMap {
    struct Hash : std::hash<std::basic_string_view<Char>> {
        using is_transparent = void;  // NOLINT(readability-identifier-naming)
    };
    using Type = std::unordered_map<std::basic_string<Char>, Value, Hash, std::equal_to<>>;
};

/// Whether shaders that were set up for one effect suit the other.
bool haveSameNames(const Effect& a, const Effect& b) {
    const auto shape = [](const EffectParameter& one) {
        return std::tie(one.name, one.first, one.count, one.rows, one.columns);
    };
    return a.textures == b.textures && std::ranges::equal(a.parameters, b.parameters, {}, shape, shape) &&
           std::ranges::equal(a.techniques, b.techniques, {}, &Technique::name, &Technique::name);
}

int powerOfTwoAbove(int length) { return static_cast<int>(std::bit_ceil(static_cast<unsigned>(length) + 1)); }

}  // namespace

struct Assets::Store {
    /// A name as it was spelt, and the two things that it may mean.
    struct Meaning {
        const Slot* target;
        Slot* file;
    };

    struct SoundFile {
        std::weak_ptr<const Sound> inUse;
        std::shared_ptr<const Sound> kept;  ///< If it is short: games load and drop an effect each time they play it.
        bool failed = false;
    };

    struct EffectFile {
        Effect compiled;
        std::weak_ptr<EffectInUse> inUse;
    };

    Slot& fileSlot(std::string_view path) {
        // ph3 quirk: the colour key goes by `.bmp` anywhere in the path, in lower case only.
        const bool blackIsClear = folder.shortName(path).find(".bmp") != std::string::npos;
        return files[blackIsClear].try_emplace(folder.key(path), Slot{std::string(path), blackIsClear}).first->second;
    }

    Meaning meaningOf(std::string_view name) {
        if (const auto known = spellings.find(name); known != spellings.end()) return known->second;
        return spellings[std::string(name)] = {&targets[std::string(name)], &fileSlot(name)};
    }

    Meaning meaningOf(std::u16string_view name) {
        if (const auto known = scriptSpellings.find(name); known != scriptSpellings.end()) return known->second;
        return scriptSpellings[std::u16string(name)] = meaningOf(toUtf8(name));
    }

    static Texture* inUse(Meaning meaning) {
        return meaning.target->inUse ? meaning.target->inUse : meaning.file->inUse;
    }

    TextureRef load(Meaning meaning) {
        if (Texture* texture = inUse(meaning)) return TextureRef(texture);
        Slot& slot = *meaning.file;
        if (!std::exchange(slot.measured, true)) {
            slot.size = {};
            tryLoading(folder, reporter, "image", slot.path,
                       [&](const std::string& bytes) { slot.size = measureImage(bytes); });
        }
        return slot.size == Size{} ? TextureRef() : TextureRef(new FileTexture(slot, folder, reporter, workers));
    }

    Reload reload(Slot& slot) const {
        try {
            if (decodeImage(folder.read(slot.path).value_or("")).size != slot.size) return Reload::NeedsRestart;
        } catch (const Fault& fault) {
            throw Fault({.where = {folder.shortName(slot.path)},
                         .message = fmt::format("cannot load this image: {}", fault.what())});
        }
        if (slot.inUse) slot.inUse->copy().reset();
        slot.pixels = nullptr;
        return Reload::Done;
    }

    Reload reload(EffectFile& file, std::string_view path) const {
        const Effect fresh = loadEffect(folder.shortName(path), folder.readText(path).value_or(""));
        if (!haveSameNames(fresh, file.compiled)) return Reload::NeedsRestart;
        std::ranges::copy(fresh.techniques, file.compiled.techniques.begin());  // Shaders point at them.
        file.compiled.initialValues = fresh.initialValues;
        if (const auto shared = file.inUse.lock()) shared->values = fresh.initialValues;
        return Reload::Done;
    }

    GameFolder& folder;
    Reporter& reporter;
    Size targetSize;
    std::unordered_map<std::string, Slot> targets;
    std::unordered_map<std::string, Slot> files[3];  ///< Without and with the colour key, and exact.
    NameMap<char, Meaning>::Type spellings;
    NameMap<char16_t, Meaning>::Type scriptSpellings;
    std::vector<TextureRef> standingTargets;  ///< The transition target, then the reserved ones.
    std::unordered_map<std::string, std::weak_ptr<const Mesh>> meshes;
    std::unordered_map<std::string, EffectFile> effects;
    std::unordered_map<std::string, SoundFile> sounds;
    std::unordered_map<std::string, bool> fontFiles;  ///< Whether each could be installed.
    std::unordered_set<std::string> definitionFiles;
    Fonts fonts;
    Workers workers;
};

std::string Assets::reservedTargetName(int index) { return fmt::format("__RESERVED_RENDER_TARGET__{}", index); }

Assets::Assets(GameFolder& folder, Reporter& reporter, Size screen)
    : store_(new Store{folder, reporter, {powerOfTwoAbove(screen.width), powerOfTwoAbove(screen.height)}}) {
    store_->standingTargets.push_back(renderTarget(transitionTargetName));
    for (int i = 0; i < reservedTargetCount; ++i)
        store_->standingTargets.push_back(renderTarget(reservedTargetName(i)));
}

Assets::~Assets() = default;

TextureRef Assets::texture(std::string_view path) { return store_->load(store_->meaningOf(path)); }

TextureRef Assets::texture(std::u16string_view path) { return store_->load(store_->meaningOf(path)); }

TextureRef Assets::exactTexture(std::string_view path) {
    const Slot exact{.path = std::string(path), .isExact = true};
    Slot& slot = store_->files[2].try_emplace(store_->folder.key(path), exact).first->second;
    return store_->load({store_->meaningOf(path).target, &slot});
}

const GameFolder& Assets::folder() const { return store_->folder; }

TextureRef Assets::textureInUse(std::string_view path) { return TextureRef(Store::inUse(store_->meaningOf(path))); }

TextureRef Assets::renderTarget(std::string_view name) {
    Slot& slot = store_->targets[std::string(name)];
    slot.size = store_->targetSize;
    return TextureRef(slot.inUse ? slot.inUse : new RenderTarget(slot));
}

const Texture& Assets::transitionTarget() const { return *store_->standingTargets.front(); }

void Assets::forget(std::string_view path) {
    for (auto& files : store_->files) {
        if (const auto slot = files.find(store_->folder.key(path)); slot != files.end()) slot->second.measured = false;
    }
}

void Assets::forgetMissing() {
    for (auto& files : store_->files) {
        for (auto& [key, slot] : files) slot.measured &= slot.size != Size{};
    }
    for (auto& [key, file] : store_->sounds) file.failed = false;
    std::erase_if(store_->fontFiles, [](const auto& file) { return !file.second; });
}

Assets::Reload Assets::reload(std::string_view path) {
    const std::string key = store_->folder.key(path);
    if (const auto file = store_->effects.find(key); file != store_->effects.end())
        return store_->reload(file->second, path);
    if (store_->meshes.contains(key) || store_->definitionFiles.contains(key)) return Reload::NeedsRestart;
    Reload outcome = Reload::Unused;
    for (auto& files : store_->files) {
        const auto slot = files.find(key);
        if (slot != files.end() && slot->second.measured) outcome = std::max(outcome, store_->reload(slot->second));
    }
    return outcome;
}

std::vector<std::pair<std::string, TextureRef>> Assets::texturesInUse() const {
    std::vector<std::pair<std::string, TextureRef>> all;
    for (const auto* slots : {&store_->targets, &store_->files[0], &store_->files[1]}) {
        for (const auto& [name, slot] : *slots) {
            if (slot.inUse)
                all.emplace_back(slot.path.empty() ? name : store_->folder.shortName(slot.path), slot.inUse);
        }
    }
    return all;
}

std::shared_ptr<const Mesh> Assets::mesh(std::string_view path) {
    const GameFolder& folder = store_->folder;
    const std::string key = folder.key(path);
    if (auto shared = store_->meshes[key].lock()) return shared;

    auto mesh = std::make_shared<Mesh>();
    const auto add = [&](auto shapes, auto& to) {
        for (auto& shape : shapes) {
            const std::string& image = shape.material.texture;
            TextureRef loadedImage = image.empty() ? TextureRef() : texture(std::string(folderOf(path)) + image);
            to.push_back({std::move(shape), std::move(loadedImage)});
        }
    };
    const bool loaded = tryLoading(folder, store_->reporter, "mesh", path, [&](const std::string& bytes) {
        if (key.ends_with(".mqo")) return add(parseMqo(folder.shortName(path), decodeText(bytes)), mesh->parts);
        if (!key.ends_with(".elem")) throw Fault("its name must end in .mqo or .elem");
        ElemModel model = parseElem(folder.shortName(path), decodeText(bytes));
        mesh->skeleton = std::move(model.skeleton);
        add(std::move(model.skins), mesh->skins);
    });
    if (!loaded) return nullptr;
    store_->meshes[key] = mesh;
    return mesh;
}

std::shared_ptr<EffectInUse> Assets::effect(std::string_view path) {
    const GameFolder& folder = store_->folder;
    Store::EffectFile& file = store_->effects[folder.key(path)];
    if (auto shared = file.inUse.lock()) return shared;
    if (file.compiled.techniques.empty()) {
        const std::optional<std::string> text = folder.readText(path);
        if (!text) throw Fault(fmt::format("there is no shader file {}", folder.shortName(path)));
        file.compiled = loadEffect(folder.shortName(path), *text);
        if (file.compiled.warning) store_->reporter.report(*file.compiled.warning);
    }
    auto shared = std::make_shared<EffectInUse>(file.compiled);
    file.inUse = shared;
    return shared;
}

std::shared_ptr<const Sound> Assets::sound(std::string_view path) {
    Store::SoundFile& file = store_->sounds[store_->folder.key(path)];
    std::shared_ptr<const Sound> shared = file.inUse.lock();
    if (shared || file.failed) return shared;
    file.failed = !tryLoading(store_->folder, store_->reporter, "sound", path, [&](std::string bytes) {
        file.inUse = shared = std::make_shared<const Sound>(std::move(bytes));
        if (shared->isShort()) file.kept = shared;
    });
    return shared;
}

std::string Assets::definitions(std::string_view path) {
    const GameFolder& folder = store_->folder;
    std::optional<std::string> text = folder.readText(path);
    if (!text) throw Fault(fmt::format("there is no file {}", folder.shortName(path)));
    store_->definitionFiles.insert(folder.key(path));
    return std::move(*text);
}

Fonts& Assets::fonts() { return store_->fonts; }

bool Assets::installFont(std::string_view path) {
    const auto [file, isNew] = store_->fontFiles.try_emplace(store_->folder.key(path));
    if (isNew) {
        file->second = tryLoading(store_->folder, store_->reporter, "font", path,
                                  [&](std::string bytes) { store_->fonts.install(std::move(bytes)); });
    }
    return file->second;
}

}  // namespace tamakaze
