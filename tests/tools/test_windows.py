# mypy: allow-untyped-defs, allow-untyped-calls, no-check-untyped-defs
"""The sheet viewer, --watch and the inspector, on a display of their own."""

import json
import os
import struct
import subprocess
import sys
import time
import unittest

from game_case import ENGINE, GameCase

# Only a hang fails a test. With -v, it prints how long each change took to show.
PATIENCE = 30
MAGENTA, YELLOW, CYAN = (255, 0, 255), (255, 255, 0), (0, 255, 255)
BANNER = "banner"

STILL_LIFE = """#TouhouDanmakufu[Stage]
@Initialize {
    let here = GetCurrentScriptDirectory();
    LoadEnemyShotData(here ~ "plain.txt");
    CreateShotA1(100, 300, 0, 0, 1, 0);
    let card = ObjPrim_Create(OBJ_SPRITE_2D);
    ObjPrim_SetTexture(card, here ~ "plain.png");
    ObjSprite2D_SetDestRect(card, 200, 280, 240, 320);
    ObjShader_SetShaderF(card, here ~ "tint.hlsl");
    ObjShader_SetTechnique(card, "Tint");
}
@MainLoop { if (GetStageTimeF() % 30 == 29) { WriteLog("frame " ~ itoa(GetStageTimeF() + 1) ~ "."); } }
"""
TINT = """float4 Paint() : COLOR { return float4(1, 0, 1, 1); }
technique Tint { pass P0 { PixelShader = compile ps_2_0 Paint(); } }
"""
SHOT, CARD = (132, 316), (250, 316)


class WindowCase(GameCase):
    def setUp(self):
        super().setUp()
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-fbdir", self.home],
                                  stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.enterContext(server)
        self.addCleanup(server.terminate)
        self.environment["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        (self.game / "script/still.dnh").write_text(STILL_LIFE)
        (self.game / "script/tint.hlsl").write_text(TINT)
        (self.game / "script/plain.txt").write_text(
            'shot_image = "./plain.png"\nShotData { id = 1 rect = (4, 4, 28, 28) }\n'
            "ShotData { id = 2 rect = (36, 4, 60, 28) }\n")
        self.paint("#ff00ff")

    def paint(self, left, height=32):
        self.call("convert", "-size", f"32x{height}", f"xc:{left}", "xc:#ffff00", "+append", "PNG32:draft")
        (self.home / "draft").rename(self.game / "script/plain.png")

    def open(self, *arguments):
        log = self.enterContext(open(self.home / "log", "w"))
        self.program = self.enterContext(subprocess.Popen([ENGINE, *arguments], env=self.environment, stderr=log))
        self.addCleanup(self.program.kill)
        self.window = self.call("xdotool", "search", "--sync", "--onlyvisible", "--name", ".").split()[0]
        self.call("xdotool", "windowmove", self.window, "0", "0", "windowfocus", "--sync", self.window)

    def log(self):
        return (self.home / "log").read_text()

    def press(self, key):
        self.call("xdotool", "keydown", key, "sleep", "0.15", "keyup", key, "sleep", "0.15")

    def click(self, x, y):
        self.call("xdotool", "mousemove", str(x), str(y), "sleep", "0.2", "mousedown", "1", "sleep", "0.2",
                  "mouseup", "1", "sleep", "0.2")

    def pixel(self, x, y):
        with open(self.home / "Xvfb_screen0", "rb") as dump:
            header = struct.unpack(">25I", dump.read(100))
            dump.seek(header[0] + 12 * header[19] + y * header[12] + 4 * x)
            blue, green, red = dump.read(3)
        return BANNER if 90 < red < 170 and green < 90 and blue < 50 else (red, green, blue)

    def expect(self, what, condition):
        start = time.monotonic()
        while not condition():
            self.assertIsNone(self.program.poll(), self.log())
            self.assertLess(time.monotonic() - start, PATIENCE, f"{what}\n{self.log()}")
            time.sleep(0.005)
        if "-v" in sys.argv:
            print(f"{time.monotonic() - start:6.3f} s  {what}")

    def see(self, what, place, colour):
        self.expect(what, lambda: self.pixel(*place) == colour)


class Additions(WindowCase):
    def test_a_package_opens_the_settings_and_learns_what_a_frame_costs(self):
        (self.game / "script/package.dnh").write_text("""#TouhouDanmakufu[Package]
            @Initialize { Play(); }
            @MainLoop { yield; }
            task Play {
                while (GetFrameCost() == 0) { yield; }
                OpenSettings();
                yield;
                yield;
                ClosePackage();
            }""")
        self.open("run", "--mute", self.game / "script/package.dnh")
        self.expect("the settings", lambda: self.pixel(300, 58) != (0, 0, 0))
        self.press("F10")
        self.assertEqual(self.program.wait(PATIENCE), 0)
        self.assertIn("9 frames", self.tamakaze("run", self.game / "script/package.dnh", "--headless", "--frames=9"))


class Watch(WindowCase):
    def watch(self, *options):
        self.open("run", "--watch", "--mute", self.game / "script/still.dnh", *options)
        self.see("the start", SHOT, MAGENTA)

    def test_sheets_images_and_shaders_change_without_a_restart(self):
        self.watch()
        self.expect("half a second", lambda: "frame 30." in self.log())
        for by_rename in False, True:
            self.change("plain.txt", "1 rect = (4, 4, 28", "1 rect = (36, 4, 60", by_rename)
            self.see("a saved sheet", SHOT, YELLOW)
            self.change("plain.txt", "1 rect = (36, 4, 60", "1 rect = (4, 4, 28", by_rename)
            self.see("a saved sheet", SHOT, MAGENTA)
        self.paint("#00ffff")
        self.see("a saved image", SHOT, CYAN)
        self.change("tint.hlsl", "1, 0, 1, 1", "0, 1, 1, 1")
        self.see("a saved shader", CARD, CYAN)
        self.expect("two seconds", lambda: "frame 120." in self.log())
        self.assertEqual(self.log().count("frame 30."), 1)
        self.paint("#ff00ff", height=64)
        self.see("an image of another size", SHOT, MAGENTA)

    def test_a_saved_script_restarts_and_a_faulty_one_waits(self):
        self.watch()
        self.expect("half a second", lambda: "frame 30." in self.log())
        self.change("still.dnh", "0, 1, 0)", "0, 2, 0)", by_rename=True)
        self.see("a saved script", SHOT, YELLOW)
        self.expect("the restart", lambda: self.log().count("frame 30.") == 2)
        self.change("still.dnh", "0, 2, 0)", "0, two, 0)")
        self.see("a faulty script", (636, 4), BANNER)
        self.assertIn("still.dnh:5:34: error: 'two' is not declared", self.log())
        self.change("still.dnh", "0, two, 0)", "0, 1, 0)")
        self.see("a mended script", SHOT, MAGENTA)
        self.assertNotEqual(self.pixel(636, 4), BANNER)

    def test_a_later_attack_restarts_by_itself_and_saved_definitions_take_effect(self):
        definitions = self.game / "script/art.json"
        definitions.write_text('{"image": "./plain.png", "patterns": {"dot": {"rect": [0, 0, 8, 8], "id": 41}}}')
        self.change("rings.dnh", "SECONDS = 60", "SECONDS = 1")
        self.change("rings.dnh", "Wait(30);", 'Wait(30); WriteLog("rings");')
        self.change("flames.dnh", "\tSpiral();", """LoadDefinitions("script/art.json"); Wait(5); WriteLog("flames");
            loop { Wait(10); WriteLog("pattern " ~ itoa(GetPatternID("dot"))); }""")
        self.open("run", "--watch", "--mute", self.game)
        self.expect("the second attack", lambda: "pattern 41" in self.log())
        rings = self.log().count("rings")
        self.change("art.json", "41", "42")
        self.expect("saved definitions", lambda: "pattern 42" in self.log())
        self.change("flames.dnh", '"flames"', '"embers"')
        self.expect("a saved attack", lambda: "embers" in self.log())
        self.assertEqual((self.log().count("rings"), self.log().count("flames")), (rings, 1))

    def test_a_faulty_sheet_is_shown_and_changes_nothing(self):
        self.watch()
        self.change("plain.txt", "1 rect = (4, 4, 28, 28)", "1 rect = (36, 4, 60)")
        self.see("a faulty sheet", (636, 4), BANNER)
        self.assertEqual(self.pixel(*SHOT), MAGENTA)
        self.change("plain.txt", "(36, 4, 60)", "(36, 4, 60, 28)")
        self.see("a mended sheet", SHOT, YELLOW)
        self.assertNotEqual(self.pixel(636, 4), BANNER)

    def test_resume_comes_back_to_the_same_frame(self):
        self.watch("--resume")
        self.expect("a second", lambda: "frame 60." in self.log())
        self.change("still.dnh", "0, 1, 0)", "0, 2, 0)")
        self.see("a saved script", SHOT, YELLOW)
        self.expect("three seconds", lambda: "frame 180." in self.log())
        self.assertEqual(self.log().count("frame 30."), 1)

    def test_the_sheet_viewer_reloads(self):
        place = 22, 36
        self.open("sheet", self.game / "script/plain.txt")
        self.see("the start", place, MAGENTA)
        self.paint("#00ffff")
        self.see("a saved image", place, CYAN)
        self.change("plain.txt", "id = 1", "id = x")
        self.see("a faulty sheet", (1090, 695), BANNER)
        self.change("plain.txt", "x rect = (4, 4, 28", "1 rect = (36, 4, 60", by_rename=True)
        self.see("a mended sheet", place, YELLOW)


class Inspector(WindowCase):
    def test_stepping_and_seeking_leave_the_state_as_in_a_plain_run(self):
        (self.home / "keys").write_text("1 SHOT\n20 SHOT LEFT\n50 SHOT RIGHT\n90 SHOT\n")
        run = "run", self.game, "--mute", "--seed", "7", "--frames", "420", "--input", self.home / "keys", "--report"
        self.change("rings.dnh", "Wait(30);", 'WriteLog("ring"); Wait(30);')
        self.change("stage.dnh", "task Play {", 'task Play { WriteLog("start");')
        self.tamakaze(*run, "plain.json", "--headless")
        self.open(*run, self.home / "inspected.json")
        self.expect("three rings", lambda: self.log().count("ring") >= 3)
        for key in "F9", "F5", "F7", "F7", "F6":
            self.press(key)
        self.expect("a step back", lambda: self.log().count("start") == 2)
        self.click(700, 72)
        self.expect("a seek", lambda: self.log().count("start") == 3)
        self.press("F7")
        self.press("F5")
        self.assertEqual(self.program.wait(4 * PATIENCE), 0)
        plain, inspected = (json.loads((self.home / name).read_text()) for name in ("plain.json", "inspected.json"))
        self.assertEqual([inspected[key] for key in ("frames", "score", "state_hash")],
                         [plain[key] for key in ("frames", "score", "state_hash")])

    def test_an_invincible_player_outlives_a_hit(self):
        self.change("still.dnh", "@MainLoop {", """@MainLoop {
            if (GetKeyState(KEY_Q) == KEY_PUSH) { CreateShotA1(GetPlayerX(), GetPlayerY(), 1, 90, 1, 0); }
            if (GetPlayerState() == STATE_HIT) { WriteLog("hit"); }""")
        self.open("run", "--mute", self.game / "script/still.dnh")
        self.expect("the end of the player's shield", lambda: "frame 240." in self.log())
        self.press("F9")
        self.expect("the panel", lambda: self.pixel(700, 15) != (0, 0, 0))
        self.click(773, 97)
        self.press("q")
        lines = self.log().count("frame")
        self.expect("a second", lambda: self.log().count("frame") >= lines + 2)
        self.assertNotIn("hit", self.log())
        self.click(773, 97)
        self.press("q")
        self.expect("a hit", lambda: "hit" in self.log())

    def test_only_an_altered_run_saves_no_replay(self):
        (self.game / "script/package.dnh").write_text("""#TouhouDanmakufu[Package]
            @Initialize { Play(); }
            @MainLoop { yield; }
            task Play {
                InitializeStageScene();
                SetStageMainScript("script/still.dnh");
                SetStagePlayerScript("script/player/default_player/Default_Player_Rumia.txt");
                StartStageScene();
                while (GetKeyState(KEY_Q) == KEY_FREE) { yield; }
                TerminateStageScene();
                while (GetStageSceneState() != STAGE_STATE_FINISHED) { yield; }
                FinalizeStageScene();
                SaveReplay(1, "me");
                ClosePackage();
            }""")
        for keys, is_saved in (["F9", "F5", "F5", "q"], False), (["F9", "q"], True):
            self.open("run", "--mute", self.game / "script/package.dnh")
            self.expect("half a second", lambda: "frame 30." in self.log())
            self.press(keys[0])
            self.expect("the panel", lambda: self.pixel(700, 15) != (0, 0, 0))
            for key in keys[1:]:
                self.press(key)
            self.assertEqual(self.program.wait(PATIENCE), 0)
            self.assertEqual(os.path.exists(self.game / "script/replay"), is_saved, self.log())


if __name__ == "__main__":
    unittest.main()
