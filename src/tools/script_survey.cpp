#include "tools/script_survey.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/math.hpp"
#include "base/text.hpp"
#include "files/game_folder.hpp"
#include "game/archives.hpp"
#include "game/script.hpp"
#include "game/script_info.hpp"
#include "game/sources.hpp"
#include "script/examiner.hpp"
#include "script/program.hpp"

namespace tamakaze {
namespace {

using Kind = FileUse::Kind;

constexpr script::Audience callers = 0, stage = audience::of(ScriptKind::Stage);

struct Loader {
    std::string_view name;
    Kind kind = Kind::Other;
    script::Audience audience = callers;
};

/// The built-ins that need a file to be there. Those that play or remove what these load would only say it again.
constexpr Loader loaders[] = {
    {"LoadScript", Kind::Script},
    {"LoadScriptInThread", Kind::Script},
    {"ObjEnemyBossScene_Add", Kind::Script, stage},
    {"SetStageMainScript", Kind::Script, stage},
    {"SetStagePlayerScript", Kind::Script, audience::player},
    {"StartShotScript", Kind::Script, audience::shot},
    {"StartItemScript", Kind::Script, audience::item},
    {"SetPauseScriptPath", Kind::Script, audience::package},
    {"SetEndSceneScriptPath", Kind::Script, audience::package},
    {"SetReplaySaveSceneScriptPath", Kind::Script, audience::package},
    {"LoadEnemyShotData", Kind::Shots},
    {"ReloadEnemyShotData", Kind::Shots},
    {"LoadPlayerShotData", Kind::Shots},
    {"ReloadPlayerShotData", Kind::Shots},
    {"LoadItemData", Kind::Items},
    {"ReloadItemData", Kind::Items},
    {"ObjShader_SetShaderF", Kind::Shader},
    {"LoadTexture"},
    {"LoadTextureInLoadThread"},
    {"ObjPrim_SetTexture"},
    {"ObjShader_SetTexture"},
    {"ObjMesh_Load"},
    {"LoadDefinitions", Kind::Definitions},
    {"ObjTileMap_Load", Kind::Map},
    {"ObjTileMap_SetImage"},
    {"LoadSound"},
    {"ObjSound_Load"},
    {"InstallFont"},
    {"AddArchiveFile"},
};

/// The place of a parameter in a built-in's signature, or past the last.
std::size_t indexOf(std::string_view parameter, const script::Builtin& builtin) {
    const std::string_view list = std::string_view(builtin.signature).substr(builtin.name().size());
    const std::size_t at = list.find(parameter);
    return at == std::string_view::npos ? at : std::ranges::count(list.substr(0, at), ',');
}

Diagnostic missing(Diagnostic place, const GameFolder& folder, const std::string& path) {
    place.message = "there is no file " + folder.shortName(path);
    return place;
}

class Surveyor final : public script::Examiner, public Reporter {
public:
    Surveyor(GameFolder& folder, script::Audience audience) : folder_(folder), audience_(audience) {}

    void error(const Diagnostic& diagnostic) override { survey.findings.push_back(diagnostic); }
    void report(const Diagnostic& diagnostic) override { survey.findings.push_back(diagnostic); }
    void includes(const script::SourceFile& file) override { survey.includes.insert(file.path); }

    void declaresUnknownEvent(std::string_view name, script::Site site) override {
        const std::string_view likely = closestName(name, script::eventNames);
        if (likely.empty()) return;
        report(asWarning(site.diagnose(fmt::format("@{} never runs; did you mean @{}?", name, likely))));
    }

    void uses(const script::Builtin& builtin, script::Site site) override {
        if (builtin.givesWay) survey.notInPh3.push_back(site.diagnose(fmt::format("ph3 has no '{}'", builtin.name())));
    }

    std::optional<Value> resultOf(const script::Builtin& native, const script::SourceFile& file) override {
        if (native.name() == "GetCurrentScriptDirectory") return Value::string(toUtf16(folderOf(file.path)));
        if (native.name() == "GetModuleDirectory") return Value::string(toUtf16(folder_.root()));
        return std::nullopt;
    }

    void calls(const script::Builtin& native, std::span<const Argument> arguments) override {
        const auto known = [&](std::string_view parameter) {
            const std::size_t index = indexOf(parameter, native);
            return index < arguments.size() && arguments[index].value ? &arguments[index] : nullptr;
        };
        if (const Argument* graphic = known("graphic")) noteGraphic(native.name(), *graphic);
        if (const Argument* path = known("path"); path && path->value->isText()) notePath(native.name(), *path);
    }

    Survey survey;

private:
    void noteGraphic(std::string_view callee, const Argument& graphic) {
        // Authors use 0 for a shot that is not meant to be seen, and NO_CHANGE is negative.
        const int id = graphic.value->isReal() ? math::toInt(graphic.value->real()) : 0;
        const SheetKind kind = callee.find("Item") == std::string_view::npos ? SheetKind::Shot : SheetKind::Item;
        if (id > 0) survey.graphics.push_back({kind, id, graphic.site});
    }

    void notePath(std::string_view callee, const Argument& argument) {
        const Loader* const loader = std::ranges::find(loaders, callee, &Loader::name);
        const std::string written = toUtf8(argument.value->text());
        // A name with no extension is a render target's, or a blank that stands for no picture.
        if (loader == std::end(loaders) || fileNameOf(written).find('.') == std::string_view::npos) return;
        const std::string path = folder_.resolve(written);
        if (callee == "AddArchiveFile") addArchive(folder_, path, *this);

        Survey::Need need{{loader->kind, path}};
        if (loader->kind == Kind::Script)
            need.file.audience = loader->audience == callers ? audience_ : loader->audience;
        if (!folder_.exists(path)) {
            need.ifMissing = asWarning(missing(argument.site.diagnose(), folder_, path));
            if (loader->kind != Kind::Other) need.ifMissing.notes.emplace_back("the game stops if it gets here");
            if (written.starts_with("./")) {
                need.ifMissing.notes.emplace_back(
                    "here ./ is the game's folder: put GetCurrentScriptDirectory() ~ before it");
            }
        } else if (folder_.shortName(path).starts_with("resource/tamakaze/") &&
                   !folder_.isStandIn(argument.site.file->path)) {
            survey.notInPh3.push_back(
                asWarning(argument.site.diagnose("ph3 does not have " + folder_.shortName(path))));
        }
        survey.needs.push_back(std::move(need));
    }

    GameFolder& folder_;
    script::Audience audience_;
};

/// The first `#Word[` at the start of a line, for which the test holds.
template <class Test>
std::string_view headerWord(std::string_view text, Test test) {
    for (std::size_t sharp = text.find('#'); sharp != std::string_view::npos; sharp = text.find('#', sharp + 1)) {
        const std::size_t before = text.substr(0, sharp).find_last_not_of(" \t");
        if (before != std::string_view::npos && text[before] != '\n') continue;
        const std::string_view word = text.substr(sharp + 1, text.find_first_of("[\r\n", sharp) - sharp - 1);
        if (text.substr(sharp + 1 + word.size()).starts_with('[') && test(word)) return word;
    }
    return text.substr(0, 0);
}

}  // namespace

Survey surveyScript(const FileUse& script, GameFolder& folder, Sources& sources) {
    Surveyor surveyor(folder, script.audience);
    sources.examine(script.path, script.audience, surveyor);
    return std::move(surveyor.survey);
}

void surveyHeader(const std::string& path, std::string_view text, const GameFolder& folder, Survey& survey) {
    const std::string name = folder.shortName(path);
    const ScriptHeader header = parseScriptHeader(name, text);
    const auto wordFor = [&](std::string_view key) {
        return headerWord(text, [&](std::string_view word) { return word == key; });
    };
    const auto at = [&](std::string_view word) { return diagnosticAt(name, text, word.data() - text.data(), {}); };
    const auto need = [&](std::string_view key, const std::string& written, script::Audience audience,
                          Severity severity) {
        if (written.empty() || written == "DEFAULT") return;
        const std::string file = folder.resolve(written, path);
        Diagnostic ifMissing = missing(at(wordFor(key)), folder, file);
        ifMissing.severity = severity;
        survey.needs.push_back({{audience ? Kind::Script : Kind::Other, file, audience}, ifMissing});
    };

    if (const std::string_view word = wordFor("TouhouDanmakufu"); !word.empty() && header.type == ScriptType::Single) {
        const std::string_view rest = text.substr(word.end() + 1 - text.begin());
        const std::string_view kind = rest.substr(0, rest.find(']'));
        if (kind.find("Single") == std::string_view::npos) {
            Diagnostic odd = asWarning(at(kind));
            odd.message = "this counts as Single: the kinds are Single, Plural, Stage, Package and Player";
            survey.findings.push_back(odd);
        }
    }
    need("Image", header.image, 0, Severity::Warning);
    if (header.type == ScriptType::Player) return;
    for (const std::string& player : header.players) need("Player", player, audience::player, Severity::Warning);
    if (header.type == ScriptType::Package) return;
    need("System", header.system, stage, Severity::Error);
    need("Background", header.background, stage, Severity::Error);
    need("BGM", header.bgm, 0, Severity::Warning);
}

void surveyLostHeader(const std::string& name, std::string_view text, std::vector<Diagnostic>& findings) {
    static constexpr std::string_view right[] = {"TouhouDanmakufu"};
    const std::string_view word =
        headerWord(text, [](std::string_view one) { return one != right[0] && !closestName(one, right).empty(); });
    if (word.empty()) return;
    findings.push_back(asWarning(diagnosticAt(name, text, word.data() - text.data(),
                                              "no menu lists this script; did you mean #TouhouDanmakufu?")));
}

}  // namespace tamakaze
