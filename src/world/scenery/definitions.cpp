// Reads patterns, tracks and bursts from JSON.
#include "world/scenery/definitions.hpp"

#include <fmt/core.h>

#include "assets/assets.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "files/game_folder.hpp"
#include "world/scenery/scenery.hpp"

namespace tamakaze {
namespace {

using Kind = JsonValue::Kind;

constexpr std::string_view blendNames[] = {"none",     "alpha",    "add_rgb", "add_argb",
                                           "multiply", "subtract", "shadow",  "inv_destrgb"};

Vec2 pointOf(const JsonValue& json) { return {json.elements(2)[0].number(), json.elements(2)[1].number()}; }

Vec2 pointOf(const JsonValue& object, std::string_view key) { return object.find(key) ? pointOf(object[key]) : Vec2{}; }

std::optional<double> numberIfAny(const JsonValue& object, std::string_view key) {
    return object.find(key) ? std::optional(object[key].number()) : std::nullopt;
}

/// Checks a whole file before it defines anything.
class Loader {
public:
    Loader(Catalog& catalog, Assets& assets, const JsonFile& file)
        : catalog_(catalog), assets_(assets), file_(file), nextId_(catalog.nextId()) {}

    void load() {
        const JsonValue& root = file_.root();
        root.allowOnly({"image", "patterns", "tracks", "bursts"});
        forEach("patterns", &Loader::readPattern);
        forEach("patterns", &Loader::readLink);
        forEach("tracks", &Loader::readTrack);
        forEach("bursts", &Loader::readBurst);

        for (const auto& [id, cel] : cels_) catalog_.define({&cel, 1});
        for (const auto& [name, id] : fresh_.patterns) catalog_.patterns.insert_or_assign(name, id);
        for (const auto& [name, track] : fresh_.tracks) catalog_.tracks.insert_or_assign(name, track);
        for (const auto& [name, burst] : fresh_.bursts) catalog_.bursts.insert_or_assign(name, burst);
    }

private:
    void forEach(std::string_view section, void (Loader::*read)(const std::string&, const JsonValue&)) {
        const JsonValue* entries = file_.root().find(section);
        for (std::size_t i = 0; entries && i < entries->keys().size(); ++i) {
            const JsonValue& entry = entries->values()[i];
            entry.placing([&] { (this->*read)(entries->keys()[i].text(), entry); });
        }
    }

    std::string imageOf(const JsonValue& pattern) const {
        const JsonValue& name =
            (pattern.find("image") || !file_.root().find("image") ? pattern : file_.root())["image"];
        const GameFolder& folder = assets_.folder();
        std::string path = folder.shortName(folder.resolve(name.text(), file_.path));
        name.placing([&] { loadSheet(assets_, path); });
        return path;
    }

    void readPattern(const std::string& name, const JsonValue& json) {
        json.allowOnly({"image", "id", "rect", "count", "wait", "once", "next", "origin", "hit_box", "hit_share",
                        "offset", "scales_offset", "blend", "alpha"});
        const auto rect = json["rect"].elements(4);
        SpritePattern pattern{
            .image = imageOf(json),
            .source = {rect[0].integer(0), rect[1].integer(0), rect[2].integer(0), rect[3].integer(0)},
            .count = json.integer("count", 1, 1),
            .wait = json.integer("wait", 0, 0),
            .once = json.boolean("once", false),
            .origin = pointOf(json, "origin"),
            .hitShare = json.number("hit_share", 1),
            .offset = pointOf(json, "offset"),
            .scalesOffset = json.boolean("scales_offset", true)};
        if (json.find("hit_box")) {
            const auto box = json["hit_box"].elements(4);
            pattern.hitBox = {box[0].number(), box[1].number(), box[2].number(), box[3].number()};
        }
        if (json.find("blend")) pattern.blend = static_cast<Blend>(json["blend"].oneOf(blendNames));
        if (json.find("alpha")) pattern.alpha = json["alpha"].integer(0, 255);

        const int id = json.integer("id", nextId_, 0);
        for (Cel& cel : Catalog::cut(assets_, pattern, id)) {
            if (cels_.contains(cel.id)) json.fail(fmt::format("pattern id {} is used twice in this file", cel.id));
            cels_.emplace(cel.id, std::move(cel));
        }
        fresh_.patterns[name] = id;
        nextId_ = std::max(nextId_, id + pattern.count);
    }

    void readLink(const std::string& name, const JsonValue& json) {
        if (json.find("next"))
            cels_[fresh_.patterns[name] + json.integer("count", 1, 1) - 1].next = patternOf(json["next"]);
    }

    /// By name or by id; it and those that follow it must be defined.
    int patternOf(const JsonValue& json, int count = 1) const {
        std::optional<int> id;
        if (json.kind() != Kind::Text) id = json.integer(0, limits::patternIds);
        for (const auto* names : {&fresh_.patterns, &std::as_const(catalog_).patterns}) {
            if (!id && names->contains(json.text())) id = names->at(json.text());
        }
        if (!id) json.fail(fmt::format("there is no pattern named \"{}\"", json.text()));
        for (int each = *id; each < *id + count; ++each) {
            if (!cels_.contains(each) && !catalog_.findCel(each))
                json.fail(fmt::format("pattern {} is not defined", each));
        }
        return *id;
    }

    void readTrack(const std::string& name, const JsonValue& json) {
        json.allowOnly({"target", "keys", "path", "easing", "loops", "relative", "deletes", "variable"});
        const auto target = static_cast<TrackTarget>(json["target"].oneOf(targetNames));
        TrackOptions options{json.integer("loops", 1, 0), json.boolean("relative", false),
                             json.boolean("deletes", false)};
        if (target == TrackTarget::Variable) {
            const JsonValue& variable = json["variable"];
            options.variable =
                variable.kind() == Kind::Text ? VariableName(toUtf16(variable.text())) : variable.integer();
        }
        if (json.find("path") && (json.find("keys") || json.find("easing") || target != TrackTarget::Position)) {
            json["path"].fail("a path is for a position track with no \"keys\" or \"easing\"");
        }
        const Track track = json.find("path") ? pathOf(json["path"]) : keysOf(json, target);
        if (options.loops == 0 && track.length() == 0) json.fail("an endless track needs a key whose time is not 0");
        fresh_.tracks.insert_or_assign(name, TrackDefinition{target, track, options});
    }

    Track keysOf(const JsonValue& track, TrackTarget target) const {
        const auto easingOf = [](const JsonValue& json) { return static_cast<Easing>(json.oneOf(easingNames)); };
        const Easing usual = track.find("easing") ? easingOf(track["easing"]) : Easing::Linear;
        const std::size_t count = 1 + valueCountOf(target);
        std::vector<Keyframe> keys;
        for (const JsonValue& json : track["keys"].elements()) {
            const auto parts = json.elements();
            if (parts.size() != count && parts.size() != count + 1) {
                json.fail(fmt::format("expected [time, {}], and perhaps an easing", count == 3 ? "x, y" : "value"));
            }
            const bool isName = target == TrackTarget::Pattern && parts[1].kind() == Kind::Text;
            const double value = target == TrackTarget::Color ? parts[1].color()
                                 : isName                     ? patternOf(parts[1])
                                                              : parts[1].number();
            keys.push_back({parts[0].integer(-limits::keyFrames, limits::keyFrames), value,
                            count == 3 ? parts[2].number() : 0, parts.size() > count ? easingOf(parts.back()) : usual});
        }
        return Track(keys);
    }

    static Track pathOf(const JsonValue& json) {
        json.allowOnly({"start", "time", "arcs"});
        PathBuilder path(pointOf(json, "start"), json["time"].integer());
        for (const JsonValue& arc : json["arcs"].elements()) {
            const auto parts = arc.elements(3);
            path.arc(parts[0].number(), parts[1].integer(), parts[2].integer());
        }
        return path.finish();
    }

    void readBurst(const std::string& name, const JsonValue& json) {
        json.allowOnly({"pattern", "variety", "pieces", "direction", "speed", "life", "front", "additive", "fades",
                        "collides", "falls", "grows", "spins", "scatters", "boost"});
        const auto has = [&](std::string_view option) { return json.boolean(option, false); };
        const int variety = json.integer("variety", 1, 1, limits::patternIds);
        fresh_.bursts[name] = {.pattern = patternOf(json["pattern"], variety),
                               .variety = variety,
                               .pieces = json.integer("pieces", 1, 1, limits::burstPieces),
                               .direction = numberIfAny(json, "direction"),
                               .speed = numberIfAny(json, "speed"),
                               .life = json.integer("life", Burst().life, 1),
                               .front = has("front"),
                               .additive = has("additive"),
                               .fades = has("fades"),
                               .collides = has("collides"),
                               .falls = has("falls"),
                               .grows = has("grows"),
                               .spins = has("spins"),
                               .scatters = has("scatters"),
                               .boost = has("boost")};
    }

    Catalog& catalog_;
    Assets& assets_;
    const JsonFile& file_;
    Catalog fresh_;
    std::map<int, Cel> cels_;
    int nextId_;
};

}  // namespace

std::unique_ptr<JsonFile> openJson(Assets& assets, std::string_view path) {
    return std::make_unique<JsonFile>(assets.folder().shortName(path), assets.definitions(path));
}

void Sprites::load(Assets& assets, std::string_view path) const {
    Scenery& scenery = sceneryOf(*world_);
    Loader(scenery.catalog, assets, *openJson(assets, path)).load();
    scenery.sprites.allMoved();
    scenery.sprites.wakeAll();
}

}  // namespace tamakaze
