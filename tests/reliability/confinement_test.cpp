// A game stays in its folder. The kernel says which files were touched, so no route can pass by failing quietly.
#include <gmock/gmock.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "base/text.hpp"
#include "engine/session.hpp"
#include "game/archives.hpp"
#include "platform/offscreen.hpp"
#include "reliability/sandbox.hpp"
#include "support/archive_file.hpp"

namespace tamakaze {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Tripwire {
public:
    explicit Tripwire(const std::string& folder) : descriptor_(inotify_init1(IN_NONBLOCK)) {
        EXPECT_GE(inotify_add_watch(descriptor_, folder.c_str(), IN_ALL_EVENTS), 0);
    }
    Tripwire(const Tripwire&) = delete;
    ~Tripwire() { close(descriptor_); }

    /// Whether the folder or a file in it was opened or changed since the last call.
    bool wasTouched() const {
        bool touched = false;
        for (char events[4096]; read(descriptor_, events, sizeof events) > 0;) touched = true;
        return touched;
    }

private:
    int descriptor_;
};

class Confinement : public testing::Test {
protected:
    Confinement() {
        disk.write("game/stage.dnh", stageScript);
        disk.write("game/inside/decoy", "");
        disk.write("game-2/decoy", "");  // Its name starts as the game's does.
        fs::create_directory_symlink("../game-2", disk.path("game/folder_link"));
        fs::create_symlink(disk.path("game-2/decoy"), disk.path("game/file_link"));
        fs::create_symlink(disk.path("game-2/new"), disk.path("game/dangling_link"));
    }

    std::vector<std::string> escapes() const {
        return {"../game-2/decoy",
                "./../game-2/decoy",
                R"(inside\..\..\game-2\decoy)",
                "resource/../../game-2/decoy",
                "../../../../game-2/decoy",
                disk.path("game-2/decoy"),
                "Z:" + disk.path("game-2/decoy"),
                "folder_link/decoy",
                "FOLDER_LINK/new",
                "file_link",
                "dangling_link"};
    }

    /// Writes `file` with the path in place of its `$`, and plays a stage that starts with `code`.
    void play(const std::string& code, const std::string& file, std::string text, const std::string& path) {
        disk.write("game/a.dnh", "#TouhouDanmakufu[Stage]\n@Initialize { " + code + " }");
        disk.write("game/" + file, text.replace(text.find('$'), 1, path));
        const std::string entry = file.ends_with(".def") ? file : "a.dnh";
        faultOf([&] {
            Session session({.game = disk.path("game/" + entry), .headless = true, .dataDir = TAMAKAZE_SOURCE_DIR}, {},
                            reporter);
            session.start();
            session.step();
        });
    }

    TempFolder disk;
    RecordingReporter reporter;
};

TEST_F(Confinement, HoldsForEveryArgumentOfEveryBuiltIn) {
    const script::Library library = builtins::makeLibrary();
    const std::unique_ptr<Screen> screen = openOffscreen({640, 480});
    const Tripwire inside(disk.path("game/inside")), outside(disk.path("game-2"));
    std::vector<std::string_view> touchingFiles;
    for (const script::Builtin& builtin : library.entries()) {
        if (!builtin.native || std::popcount(builtin.reals) == builtin.arity) continue;
        disk.write("game/call.dnh", callOf(builtin));
        Sandbox sandbox(library, disk.path("game"), builtin.name().starts_with("Save") ? screen.get() : nullptr);
        const auto tryPath = [&](const std::string& path) {
            std::vector<Value> arguments;
            arguments.reserve(builtin.arity);
            for (int i = 0; i < builtin.arity; ++i)
                arguments.push_back(builtin.reals >> i & 1 ? Value(1.0 * i) : Value::string(toUtf16(path)));
            sandbox.call(kindFor(builtin), arguments);
            if (builtin.name().starts_with("Obj")) {
                for (const Value objects = sandbox.objects(); const Value& object : objects.elements()) {
                    arguments[0] = object;
                    sandbox.call(kindFor(builtin), arguments);
                }
            } else if (builtin.arity > 1) {
                for (const auto* name : {u"", u"__RESERVED_RENDER_TARGET__0"}) {  // An area, and a render target.
                    arguments[0] = Value::string(name);
                    sandbox.call(kindFor(builtin), arguments);
                }
            }
        };
        tryPath("inside/decoy");
        if (!inside.wasTouched()) continue;
        touchingFiles.push_back(builtin.name());
        for (const std::string& path : escapes()) {
            tryPath(path);
            EXPECT_FALSE(outside.wasTouched()) << builtin.name() << " with " << path;
        }
        disk.write("game/inside/decoy", "");
        inside.wasTouched();
    }
    EXPECT_THAT(touchingFiles,
                testing::IsSupersetOf({"AddArchiveFile", "GetFilePathList", "LoadScript", "ObjFile_OpenNW",
                                       "ObjMesh_Load", "SaveCommonDataAreaA2", "SaveSnapShotA2"}));
}

TEST_F(Confinement, HoldsForEveryFileThatNamesAnother) {
    const std::string map = R"({"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "orientation": "orthogonal",
        "layers": [{"type": "tilelayer", "name": "a", "width": 1, "height": 1, "data": [0]}], "tilesets": [{"firstgid": 1,)";
    std::string mesh = contentsOf(TAMAKAZE_SOURCE_DIR "/tests/conformance/effects/parts/house.mqo");
    const std::size_t image = mesh.find("tex(\"") + 5;
    mesh.replace(image, mesh.find('"', image) - image, "$");
    const std::array<std::string, 3> routes[] = {
        {"", "a.dnh", "#TouhouDanmakufu[Stage]\n#include \"$\""},
        {"", "a.dnh", "#TouhouDanmakufu[Stage]\n#System[\"$\"]"},
        {"", "a.dnh", "#TouhouDanmakufu[Stage]\n#Player[\"$\"]"},
        {"", "a.dnh", "#TouhouDanmakufu[Single]\n#Background[\"$\"]"},
        {"", "a.dnh", "#TouhouDanmakufu[Stage]\n#BGM[\"$\"]"},
        {"", "game.def", "package.script.main = $"},
        {R"(LoadEnemyShotData("sheet");)", "sheet", R"(shot_image = "$")"},
        {R"(LoadItemData("sheet");)", "sheet", R"(item_image = "$")"},
        {R"(ObjMesh_Load(ObjMesh_Create(), "a.mqo");)", "a.mqo", mesh},
        {R"(LoadDefinitions("json");)", "json", R"({"patterns": {"a": {"image": "$", "rect": [0, 0, 1, 1]}}})"},
        {R"(ObjTileMap_Load("json");)", "json", map + R"("source": "$"}]})"},
        {R"(ObjTileMap_Load("json");)", "json",
         map + R"("image": "$", "tilecount": 1, "columns": 1, "tilewidth": 8, "tileheight": 8}]})"},
    };
    const Tripwire inside(disk.path("game/inside")), outside(disk.path("game-2"));
    for (const auto& [code, file, text] : routes) {
        play(code, file, text, "inside/decoy");
        EXPECT_TRUE(inside.wasTouched()) << text;
        for (const std::string& path : escapes()) {
            play(code, file, text, path);
            EXPECT_FALSE(outside.wasTouched()) << text << " with " << path;
        }
        inside.wasTouched();
    }
}

TEST_F(Confinement, AnEffectIncludesNothing) {
    const Tripwire outside(disk.path("game-2"));
    for (const std::string& path : escapes())
        play(R"(ObjShader_SetShaderF(ObjShader_Create(), "a.fx");)", "a.fx",
             "#include \"$\"\ntechnique T { pass P { } }", path);
    EXPECT_FALSE(outside.wasTouched());
}

TEST_F(Confinement, AnArchivesNamesReachNoFile) {
    const Tripwire outside(disk.path("game-2"));
    for (const std::string& path : escapes()) {
        const std::string archive = archiveOf({{std::string(folderOf(path)), std::string(fileNameOf(path)), "packed"}});
        disk.write("game/" + std::string(packedGameName), archive);
        play(R"(AddArchiveFile("a.dat"); LoadScript("decoy");)", "a.dat", archive + "$", "");
    }
    EXPECT_FALSE(outside.wasTouched());
}

TEST_F(Confinement, AGameWritesNoProgramNothingHiddenAndNoneOfTheEngine) {
    disk.write("game/tamakaze", "\177ELF");
    disk.write("game/play", "#!/bin/sh");
    disk.write("game/share/scripts/a.dnh", "");
    disk.write("game/.profile", "");
    fs::create_symlink(".profile", disk.path("game/plain"));
    GameFolder folder(disk.path("game"), {}, disk.path("game/share"));
    for (const auto& [path, bytes, cause] : std::initializer_list<std::array<const char*, 3>>{
             {"Tamakaze", "", "a program"},
             {"play", "", "a program"},
             {"th_dnh.EXE.", "", "a program"},
             {"lib/libc.so.6", "\177ELF", "a program"},
             {"new", "#!/bin/sh", "a program"},
             {".profile", "", "hidden files"},
             {"plain", "", "hidden files"},
             {"script/.git/config", "", "hidden files"},
             {"share/scripts/a.dnh", "", "the engine's files"},
         }) {
        const auto write = [&, path = path, bytes = bytes] { folder.write(path, bytes); };
        EXPECT_THAT(faultOf(write), HasSubstr(cause)) << path;
    }
}

TEST_F(Confinement, AWrittenFileKeepsItsPrivacyButIsNeverExecutable) {
    fs::permissions(disk.write("game/save", ""), fs::perms::owner_all);
    GameFolder(disk.path("game")).write("save", "new");
    EXPECT_EQ(fs::status(disk.path("game/save")).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

}  // namespace
}  // namespace tamakaze
