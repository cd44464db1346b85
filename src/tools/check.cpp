#include "tools/check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>

#include "assets/assets.hpp"
#include "assets/effect_loader.hpp"
#include "assets/image.hpp"
#include "base/text.hpp"
#include "builtins/library.hpp"
#include "engine/stock_handlers.hpp"
#include "files/disk.hpp"
#include "files/encoding.hpp"
#include "files/game_folder.hpp"
#include "files/game_root.hpp"
#include "formats/def_file.hpp"
#include "game/archives.hpp"
#include "game/script.hpp"
#include "game/script_info.hpp"
#include "game/sources.hpp"
#include "tamakaze/obj_tile_map.hpp"
#include "tamakaze/sprites.hpp"
#include "tools/script_survey.hpp"
#include "world/world.hpp"

namespace tamakaze {
namespace {

namespace fs = std::filesystem;
using Kind = FileUse::Kind;

constexpr std::size_t nowhere = std::string_view::npos;

struct Collector final : Reporter {
    explicit Collector(std::vector<Diagnostic>& into) : all(into) {}
    void report(const Diagnostic& diagnostic) override { all.push_back(diagnostic); }

    std::vector<Diagnostic>& all;
};

script::Audience audienceOf(ScriptType type) {
    if (type == ScriptType::Package) return audience::package;
    return type == ScriptType::Player ? audience::player : audience::of(ScriptKind::Stage);
}

/// It may quote scripts and sheets.
bool isDocument(std::string_view path) {
    const std::string name = foldCase(fileNameOf(path));
    return name.find("readme") != nowhere || name.ends_with(".md") || name.ends_with(".html") || name.ends_with(".htm");
}

bool hasEventBlock(std::string_view text) {
    return text.find("@MainLoop") != nowhere || text.find("@Initialize") != nowhere;
}

bool looksLikeGame(const std::string& folder) {
    return std::ranges::any_of(disk::list(folder), [](const disk::Entry& entry) {
        const std::string name = foldCase(entry.name);
        return name == "th_dnh.def" || name == "th_def" || name == "script" || name == "scripts" ||
               name == packedGameName;
    });
}

std::string rootOf(const std::string& path) {
    if (!disk::isFolder(path)) return gameRootOf(path);
    const std::string folder = disk::realFolder(path);
    return looksLikeGame(folder) ? folder
                                 : gameRootOf(folder + (foldCase(folder).ends_with("/th_def/") ? "any.def" : "any"));
}

/// The files of one game. Each is surveyed once for each use, and the findings of those asked for are told.
class GameCheck {
public:
    GameCheck(const std::string& root, const CheckOptions& options, const script::Library& library,
              const Handlers& handlers)
        : folder_(root, {}, options.dataDir), sources_(folder_, library), options_(options), handlers_(handlers) {
        openPackedGame(folder_);
        const fs::path near = fs::proximate(root);
        prefix_ = near == "." ? "" : (*near.begin() == ".." ? fs::path(root) : near) / "";
    }

    void ask(const std::string& diskPath) {
        const std::string path = folder_.admit(diskPath);
        named_.insert(folder_.key(path));
        const bool isFolder = disk::isFolder(diskPath);
        std::vector<FileUse> found = usesOf(isFolder ? authorsFilesIn(folder_, path) : std::vector{path}, loose_);
        if (!isFolder) std::erase_if(found, isOfUnknownKind);
        surveyAll(found);
        for (const FileUse& use : found) {
            if (!isFolder || !isUsedOtherwise(use)) want(use);
        }
        if (!isFolder && found.empty() && !isDefFileName(path)) askAboutFragment(path);
    }

    void tell(Findings& findings) {
        std::vector<Diagnostic> all = loose_;
        std::set<std::string> files;
        for (const Key& key : std::set(wanted_)) {
            const auto& [kind, path, audience] = key;
            if (folder_.isStandIn(path)) continue;
            if (guessed_.contains(key) && !loaded_.contains(key) && !named_.contains(path))
                doubtIfUnused(spellings_.at(path), surveys_.at(key));
            conclude(surveys_.at(key), all);
            findings.scripts += kind == Kind::Script;
            findings.sheets += kind == Kind::Shots || kind == Kind::Items;
            files.insert(spellings_.at(path));
            files.insert(surveys_.at(key).includes.begin(), surveys_.at(key).includes.end());
        }
        for (const std::string& path : options_.ph3 ? files : std::set<std::string>()) checkEncoding(path, all);
        for (Diagnostic& finding : all) {
            if (!finding.where.path.starts_with('/')) finding.where.path.insert(0, prefix_);
            findings.all.push_back(std::move(finding));
        }
    }

private:
    using Key = std::tuple<Kind, std::string, script::Audience>;

    Key keyOf(const FileUse& use) const { return {use.kind, folder_.key(use.path), use.audience}; }

    /// The scripts with a header or an `@` block, the sheets, and what def files start.
    std::vector<FileUse> usesOf(const std::vector<std::string>& paths, std::vector<Diagnostic>& findings) {
        std::vector<FileUse> uses;
        for (const std::string& path : paths) {
            try {
                if (mayBeScript(path) && !isDocument(path)) glance(path, uses, findings);
            } catch (const Fault& fault) {
                findings.push_back(fault.diagnostic);
            }
        }
        return uses;
    }

    /// Finding a file's encoding takes as long as compiling it, so most files are only searched for words in ASCII.
    void glance(const std::string& path, std::vector<FileUse>& uses, std::vector<Diagnostic>& findings) {
        const std::string bytes = folder_.read(path).value_or("");
        if (bytes.size() > limits::textFileBytes) return;
        std::string letters = bytes;
        std::erase(letters, '\0');
        const auto has = [&](std::string_view word) { return letters.find(word) != nowhere; };
        const auto hasJapaneseHeader = [&](Encoding as) { return bytes.find(encode("#東方弾幕風", as)) != nowhere; };
        if (isDefFileName(path) || std::ranges::any_of(std::array{"#Touhou", "anmakufu", "_image", "#User"}, has) ||
            std::ranges::any_of(std::array{Encoding::Cp932, Encoding::Utf8, Encoding::Utf16Le}, hasJapaneseHeader)) {
            classify(path, decodeText(bytes), uses, findings);
        } else if (hasEventBlock(letters)) {
            uses.push_back({Kind::Script, path});
        }
        allText_ += letters;
    }

    void classify(const std::string& path, std::string_view text, std::vector<FileUse>& uses,
                  std::vector<Diagnostic>& findings) {
        const auto has = [&](std::string_view word) { return text.find(word) != nowhere; };
        const std::string name = folder_.shortName(path);
        if (isDefFileName(path)) return readDefFile(name, text, uses, findings);
        if (has("TouhouDanmakufu") || has("東方弾幕風")) {
            if (const ScriptType type = parseScriptHeader(name, text).type; type != ScriptType::Unknown) {
                uses.push_back({Kind::Script, path, audienceOf(type)});
                if (headed_.insert(keyOf(uses.back())).second) surveyHeader(path, text, folder_, survey(uses.back()));
                return;
            }
        }
        surveyLostHeader(name, text, findings);
        if (hasEventBlock(text)) return uses.push_back({Kind::Script, path});
        const bool isSheet = (has("ShotData") || has("ItemData")) &&
                             (has("shot_image") || has("item_image") || text.starts_with("#User"));
        if (const std::optional<SheetKind> kind = isSheet ? sheetKindOf(text) : std::nullopt) {
            uses.push_back({kind == SheetKind::Shot ? Kind::Shots : Kind::Items, path});
        }
    }

    void readDefFile(const std::string& name, std::string_view text, std::vector<FileUse>& uses,
                     std::vector<Diagnostic>& findings) {
        Collector collector(findings);
        const DefFile def = parseDefFile(name, text, collector);
        if (def.mainScript.empty()) return;
        if (!folder_.exists(def.mainScript)) {
            throw Fault({.where = def.mainScriptPlace, .message = "cannot find the script " + def.mainScript});
        }
        const std::string main = folder_.resolve(def.mainScript);
        const std::size_t before = uses.size();
        if (!isDefFileName(main)) classify(main, folder_.readText(main).value_or(""), uses, findings);
        if (uses.size() > before && isOfUnknownKind(uses.back())) uses.pop_back();
        if (uses.size() == before) uses.push_back({Kind::Script, main, audience::package});
    }

    static bool isOfUnknownKind(const FileUse& use) { return use.kind == Kind::Script && use.audience == 0; }

    /// Gives each script of unknown kind the one that suits it, unless another turns out to load or include it.
    void surveyAll(std::vector<FileUse>& uses) {
        for (const FileUse& use : uses) {
            if (!isOfUnknownKind(use)) survey(use);
        }
        for (FileUse& use : uses) {
            if (isOfUnknownKind(use) && !isUsedOtherwise(use)) use = likeliestUse(use.path);
        }
    }

    /// Games load many scripts by paths that they compute, and those need no header.
    FileUse likeliestUse(const std::string& path) {
        Survey bestSurvey;
        std::pair<std::ptrdiff_t, script::Audience> best{PTRDIFF_MAX, 0};
        for (const script::Audience kind :
             {audience::of(ScriptKind::Stage), audience::package, audience::player, audience::item, audience::shot}) {
            Survey trial = surveyScript({Kind::Script, path, kind}, folder_, sources_);
            const auto errors = std::ranges::count(trial.findings, Severity::Error, &Diagnostic::severity);
            if (errors >= best.first) continue;
            best = {errors, kind};
            bestSurvey = std::move(trial);
            if (errors == 0) break;
        }
        // What it loads as its own kind gets a guess of its own, since this one may be only one of several that fit.
        std::erase_if(bestSurvey.needs, [&](const Survey::Need& need) {
            return need.file.audience == best.second && folder_.exists(need.file.path);
        });
        FileUse use{Kind::Script, path, best.second};
        guessed_.insert(keyOf(use));
        survey(use, &bestSurvey);
        return use;
    }

    /// It surveys what that needs, too.
    Survey& survey(const FileUse& use, Survey* ofScript = nullptr) {
        const auto [entry, isNew] = surveys_.try_emplace(keyOf(use));
        Survey& own = entry->second;
        if (!isNew) return own;
        spellings_.emplace(folder_.key(use.path), use.path);
        try {
            if (use.kind == Kind::Script) own = ofScript ? std::move(*ofScript) : surveyScript(use, folder_, sources_);
            if (use.kind == Kind::Shots) surveySheet(SheetKind::Shot, use.path, own);
            if (use.kind == Kind::Items) surveySheet(SheetKind::Item, use.path, own);
            if (use.kind == Kind::Definitions) Sprites(world_).load(assets_, use.path);
            if (use.kind == Kind::Map) ObjTileMap::load(world_, assets_, use.path).remove();
            if (use.kind == Kind::Shader) {
                const Effect effect = loadEffect(folder_.shortName(use.path), *folder_.readText(use.path));
                if (effect.warning) own.findings.push_back(*effect.warning);
            }
        } catch (const Fault& fault) {
            own.findings.push_back(fault.diagnostic);
            if (fault.diagnostic.where.path.empty()) own.findings.back().where.path = folder_.shortName(use.path);
        }
        for (const std::string& include : own.includes) included_.insert(folder_.key(include));
        for (const Survey::Need& need : std::vector(own.needs)) {
            if (need.file.kind == Kind::Other || !folder_.exists(need.file.path)) continue;
            loaded_.insert(keyOf(need.file));
            survey(need.file);
        }
        return own;
    }

    void surveySheet(SheetKind kind, const std::string& path, Survey& own) {
        const auto measure = [&](const std::string& image) {
            const std::optional<std::string> bytes = folder_.read(image);
            if (!bytes)
                throw Fault(
                    Diagnostic{.message = "there is no file " + folder_.shortName(image), .notes = likelyFile(image)});
            return measureImage(*bytes);
        };
        Collector collector(own.findings);
        const ShotSheet sheet = reviewSheet(kind, folder_.shortName(path), *folder_.readText(path), measure, collector);
        // Most games carry a copy of ph3's sheet, which is not their authors' to mend.
        if (foldCase(fileNameOf(path)) == "default_shotdata.txt") {
            std::erase_if(own.findings, [](const Diagnostic& one) { return one.message.starts_with("an animation"); });
        }
        if (sheet.entries.empty() && !own.findings.empty()) hasUnreadSheet_ = true;

        std::vector<std::string_view> names;
        for (const Handlers::Entry& handler : handlers_.entries()) names.push_back(handler.name);
        for (const ShotData& entry : sheet.entries) {
            graphics_.emplace(kind, entry.id);
            if (entry.handler.empty()) continue;
            own.notInPh3.push_back({Severity::Warning, entry.handlerPlace, "ph3 has no handlers, and skips this"});
            if (std::ranges::count(names, entry.handler) > 0) continue;
            const std::string_view likely = closestName(entry.handler, names);
            own.findings.push_back(
                {.where = entry.handlerPlace,
                 .message = fmt::format("there is no handler '{}'", entry.handler),
                 .notes = {likely.empty() ? "for a handler in C++, check with the program that has it"
                                          : fmt::format("did you mean '{}'?", likely)}});
        }
    }

    /// A header is no proof that a file stands alone: authors leave them in fragments and in menus.
    bool isUsedOtherwise(const FileUse& use) const {
        const std::string path = folder_.key(use.path);
        const auto loaded = loaded_.lower_bound({use.kind, path, 0});
        const bool isLoaded = loaded != loaded_.end() && std::get<std::string>(*loaded) == path;
        return (isLoaded || included_.contains(path)) && !loaded_.contains(keyOf(use));
    }

    void want(const FileUse& use) {
        if (use.kind == Kind::Other || !folder_.exists(use.path) || !wanted_.insert(keyOf(use)).second) return;
        for (const Survey::Need& need : std::vector(survey(use).needs)) want(need.file);
    }

    /// For what one file cannot tell: who includes it, and which graphics there are.
    void surveyWholeGame() {
        if (std::exchange(surveyedAll_, true)) return;
        std::vector<Diagnostic> ignored;
        const bool isGame = !options_.root.empty() || looksLikeGame(folder_.root());
        std::vector<FileUse> found = usesOf(isGame ? authorsFilesIn(folder_, "") : folder_.listFiles(""), ignored);
        surveyAll(found);
    }

    void askAboutFragment(const std::string& path) {
        const std::string key = folder_.key(path);
        if (!mayBeScript(path)) {
            return loose_.push_back(
                {.where = {folder_.shortName(path)}, .message = "this is not a script, a sheet, a def file or JSON"});
        }
        surveyWholeGame();
        bool isUsed = false;
        for (const auto& [use, own] : surveys_) {
            const auto isIt = [&](const std::string& file) { return folder_.key(file) == key; };
            if (std::get<std::string>(use) == key) wanted_.insert(use);
            if (std::get<std::string>(use) != key && std::ranges::none_of(own.includes, isIt)) continue;
            isUsed = true;
            std::vector<Diagnostic> all;
            conclude(own, all);
            std::ranges::copy_if(all, std::back_inserter(loose_),
                                 [&](const Diagnostic& one) { return isIt(one.where.path); });
        }
        if (isUsed) return;
        if (key.ends_with(".json") || key.ends_with(".tmj"))
            return want({key.ends_with(".tmj") ? Kind::Map : Kind::Definitions, path});
        const bool isShader = key.ends_with(".hlsl") || key.ends_with(".fx");
        want(isShader ? FileUse{Kind::Shader, path} : likeliestUse(path));
    }

    /// A script that no other names is most often an old copy, whose faults stop nothing.
    void doubtIfUnused(const std::string& path, Survey& own) const {
        if (allText_.find(std::string(fileNameOf(path)) + '"') != nowhere) return;
        own.needs.clear();
        own.graphics.clear();
        for (Diagnostic& finding : own.findings) {
            finding.severity = Severity::Warning;
            finding.notes.push_back(
                fmt::format("no script names {}; the game stops if it loads that", fileNameOf(path)));
        }
    }

    void conclude(const Survey& own, std::vector<Diagnostic>& all) {
        all.insert(all.end(), own.findings.begin(), own.findings.end());
        if (options_.ph3) all.insert(all.end(), own.notInPh3.begin(), own.notInPh3.end());
        for (const auto& [file, ifMissing] : own.needs) {
            if (folder_.exists(file.path)) continue;
            if (ifMissing.severity == Severity::Warning && !toldMissing_.insert(folder_.key(file.path)).second)
                continue;
            all.push_back(ifMissing);
            std::ranges::move(likelyFile(file.path), std::back_inserter(all.back().notes));
        }
        for (const auto& [kind, id, site] : own.graphics) {
            if (!graphics_.contains({kind, id})) surveyWholeGame();
            if (hasUnreadSheet_ || !graphics_.emplace(kind, id).second) continue;
            all.push_back(asWarning(site.diagnose(
                fmt::format("no {} sheet of this game has the id {}", kind == SheetKind::Shot ? "shot" : "item", id))));
        }
    }

    /// A note, if a file in the same folder has a similar name.
    std::vector<std::string> likelyFile(const std::string& path) const {
        const std::vector<std::string> files = folder_.listFiles(folderOf(path));
        std::vector<std::string_view> names;
        std::ranges::transform(files, std::back_inserter(names), fileNameOf);
        const std::string_view likely = closestName(fileNameOf(path), names);
        if (likely.empty()) return {};
        return {fmt::format("did you mean {}?", likely)};
    }

    void checkEncoding(const std::string& path, std::vector<Diagnostic>& all) const {
        const std::string bytes = folder_.read(path).value_or("");
        const auto wide =
            std::ranges::find_if(bytes, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; });
        if (wide == bytes.end() || folder_.isStandIn(path) || encodingOf(bytes) != Encoding::Utf8) return;
        const bool isMarked = bytes.starts_with(byteOrderMark);
        Diagnostic& finding = all.emplace_back(
            diagnosticAt(folder_.shortName(path), decodeText(bytes), wide - bytes.begin(),
                         isMarked ? "ph3 cannot read a file that starts with UTF-8's mark"
                                  : "ph3 reads UTF-8 as Shift-JIS, which garbles this and can swallow the next line"));
        finding.severity = isMarked ? Severity::Error : Severity::Warning;
        finding.notes.emplace_back("save it as UTF-16 LE with a byte order mark");
    }

    GameFolder folder_;
    Sources sources_;
    const CheckOptions& options_;
    const Handlers& handlers_;
    std::string prefix_;

    std::vector<Diagnostic> ofAssets_;  ///< Not told: whatever needed the asset fails too.
    Collector assetsReporter_{ofAssets_};
    Assets assets_{folder_, assetsReporter_, {1, 1}};
    World world_;  ///< Definitions may use those that were loaded before.

    std::map<Key, Survey> surveys_;
    std::map<std::string, std::string> spellings_;
    std::set<Key> headed_, guessed_, loaded_, wanted_;
    std::string allText_;
    std::set<std::string> included_, named_, toldMissing_;
    std::set<std::pair<SheetKind, int>> graphics_;  ///< Defined, or told of.
    std::vector<Diagnostic> loose_;                 ///< Of no survey.
    bool surveyedAll_ = false, hasUnreadSheet_ = false;
};

}  // namespace

std::vector<std::string> authorsFilesIn(const GameFolder& folder, const std::string& inner) {
    std::vector<std::string> files = folder.listFiles(inner);
    std::erase_if(files, [&](const std::string& path) {
        return fileNameOf(path).starts_with('.') || path.ends_with('~') || folder.isStandIn(path);
    });
    for (const std::string& below : folder.listFolders(inner)) {
        const bool isHidden = fileNameOf(std::string_view(below).substr(0, below.size() - 1)).starts_with('.');
        const bool isMade =
            folder.exists(below + "CMakeCache.txt") || folder.exists(below + "game/" + std::string(packedGameName));
        if (!isHidden && !isMade) std::ranges::move(authorsFilesIn(folder, below), std::back_inserter(files));
    }
    return files;
}

Findings check(const CheckOptions& options, const Handlers& handlers) {
    const script::Library library = builtins::makeLibrary();
    const Handlers allHandlers = withStockHandlers(handlers);
    std::map<std::string, GameCheck> games;
    Findings findings;
    for (const std::string& path : options.paths) {
        if (!disk::isFile(path) && !disk::isFolder(path)) {
            findings.all.push_back({.where = {path}, .message = "there is no such file or folder"});
            continue;
        }
        const std::string root = options.root.empty() ? rootOf(path) : disk::realFolder(options.root);
        games.try_emplace(root, root, options, library, allHandlers).first->second.ask(path);
    }
    for (auto& [root, game] : games) game.tell(findings);

    const auto identity = [](const Diagnostic& one) {
        return std::tie(one.where.path, one.where.line, one.where.column, one.message);
    };
    std::ranges::sort(findings.all, {}, [&](const Diagnostic& one) { return std::pair(identity(one), one.severity); });
    const auto repeats = std::ranges::unique(findings.all, {}, identity);
    findings.all.erase(repeats.begin(), repeats.end());
    return findings;
}

int Findings::count(Severity severity) const {
    return static_cast<int>(std::ranges::count(all, severity, &Diagnostic::severity));
}

std::string summaryOf(const Findings& findings) {
    const auto counted = [](int count, const char* noun) {
        return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
    };
    return fmt::format("{} and {}: {}, {}\n", counted(findings.scripts, "script"), counted(findings.sheets, "sheet"),
                       counted(findings.count(Severity::Error), "error"),
                       counted(findings.count(Severity::Warning), "warning"));
}

}  // namespace tamakaze
