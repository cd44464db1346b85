# mypy: allow-untyped-defs, allow-untyped-calls, no-check-untyped-defs
"""The tools that need no display, through the command line."""

import json
import os
import pty
import subprocess
import unittest

from game_case import ENGINE, GameCase

PLAY = "--headless", "--seed", "1", "--frames", "300"


class Commands(GameCase):
    def test_each_command_has_help_with_an_example(self):
        for command in "run", "check", "dump", "sheet", "new", "pack":
            self.assertIn(f"Example: tamakaze {command}", self.tamakaze(command, "--help"))

    def test_check_fails_only_on_errors(self):
        self.change("shots.txt", "collision = 5", "collision = 5.5")
        self.assertIn("my game/script/shots.txt:22:14: warning", self.tamakaze("check", self.game))
        self.change("rings.dnh", "Wait(30)", "Wai(30)")
        found = json.loads(self.tamakaze("check", "--json", self.game, status=1))
        self.assertEqual((found["errors"], found["warnings"]), (1, 1))

    def test_colour_needs_a_terminal_and_yields_to_no_color(self):
        def on_terminal(no_color):
            reader, writer = pty.openpty()
            subprocess.run([ENGINE, "check", "none"], stdout=writer, stderr=writer, env={"NO_COLOR": no_color})
            os.close(writer)
            with open(reader, "rb", buffering=0) as terminal:
                return terminal.read(999)

        self.assertIn(b"\033[31merror", on_terminal(""))
        self.assertNotIn(b"\033", on_terminal("1"))
        self.assertNotIn("\033", self.tamakaze("check", "none", status=1))

    def test_a_contact_sheet_shows_pictures_and_hit_circles(self):
        self.call("convert", "-size", "128x128", "xc:#ff00ff", f"PNG32:{self.game}/script/shots.png")
        self.tamakaze("sheet", self.game / "script/shots.txt", "--out", "out.png")
        colours = self.call("convert", "out.png", "-unique-colors", "-alpha", "off", "-depth", "8", "txt:")
        self.assertIn("#FF00FF", colours)
        self.assertIn("#00FF5A", colours)

    def test_a_faulty_sheet_writes_no_picture(self):
        self.change("shots.txt", "id = 3", "id = x")
        self.assertIn("whole number", self.tamakaze("sheet", self.game / "script/shots.txt", "--out", "o", status=1))
        self.assertFalse((self.home / "o").exists())

    def test_a_packed_game_sees_its_files_as_they_were_on_disk(self):
        (self.game / "script/Deep").mkdir()
        (self.game / "script/Deep/notes.txt").write_text("a note")
        self.change("stage.dnh", "task Play {", """task Play {
            WriteLog(length(GetFilePathList("script/")) * 10 + length(GetDirectoryList("script/")));
            let file = ObjFile_Create(OBJ_FILE_TEXT);
            WriteLog(ObjFile_Open(file, "script/notes.txt"));
            ObjFile_Open(file, "SCRIPT/deep/NOTES.TXT");
            WriteLog(ObjFileT_GetLineText(file, 1));""")
        on_disk = self.tamakaze("run", self.game, *PLAY)
        self.assertIn("a note", on_disk)

        self.assertIn("[5/5]", self.tamakaze("pack", self.game, "--out", "a b.tar.gz"))
        self.call("tar", "-xf", "a b.tar.gz")
        packed = self.home / "a b"
        self.assertEqual(sorted(os.listdir(packed / "game")), ["tamakaze.dat", "th_dnh.def"])
        self.assertEqual(self.call(packed / "play", *PLAY), on_disk)
        self.assertTrue(list(packed.glob("lib/libsfml-window.so*")) and list(packed.glob("licences/libsfml-window*")))
        self.assertFalse(list(packed.glob("lib/libGL*")))

    def test_pack_refuses_errors_and_replaces_no_folder(self):
        self.assertIn("exists already", self.tamakaze("pack", self.game, "--out", self.game, status=1))
        self.change("rings.dnh", "Wait(30)", "Wai(30)")
        self.assertIn("not packed", self.tamakaze("pack", self.game, status=1))
        self.assertEqual(os.listdir(self.home), ["my game"])


if __name__ == "__main__":
    unittest.main()
