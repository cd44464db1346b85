# mypy: allow-untyped-defs, allow-untyped-calls, no-check-untyped-defs
"""Signals, the terminal, and devices that are missing."""

import ctypes
import json
import re
import signal
import struct
import subprocess
import unittest

from engine_case import ENGINE, EngineCase

ENDLESS = '#TouhouDanmakufu[Stage]\n@MainLoop { WriteLog("spinning"); loop { GetFilePathList("./"); } }'
CODES = "\x1b]0;title\x07\x9b2J\x7f"


class Signals(EngineCase):
    def test_each_ends_even_a_frame_that_never_would(self):
        self.write("a.dnh", ENDLESS)
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            program = self.start("run", "--headless", "a.dnh", "--report", "report")
            self.await_line(program, "spinning")
            program.send_signal(number)
            self.assertNotIn("error", self.finish(program))
            self.assertEqual(json.loads((self.game / "report").read_text())["frames"], 1)


class Terminal(EngineCase):
    def test_a_games_text_holds_no_control_codes_in_any_command(self):
        self.write(f"{CODES}.dnh", f'\ufeff#TouhouDanmakufu[Stage]\n#Title["{CODES}"]\n' + """@Initialize {
            WriteLog("X"); LoadTexture("X"); LoadEnemyShotData("sheet.txt");
            SetCommonData("X", "X"); SaveCommonDataAreaA2("", "save.dat"); RaiseError("X"); }""".replace("X", CODES))
        self.write("sheet.txt", f'\ufeffshot_image = "{CODES}"\nShotData {{ id = 1 }}')
        self.write("th_dnh.def", f"\ufeffwindow.title = {CODES}")
        for status, *command in [(1, "run", "--headless", f"{CODES}.dnh"), (1, "run", "--headless", "."),
                                 (1, "check", "."), (1, "check", "--json", "."), (1, "pack", "."),
                                 (1, "sheet", "sheet.txt", "--out", "sheet.png"),
                                 (0, "dump", "sheet.txt"), (0, "dump", "save.dat"), (0, "dump", "th_dnh.def")]:
            output = self.finish(self.start(*command), status)
            self.assertIn("]0;title", output, command)
            self.assertIsNone(re.search("[\0-\x08\x0b-\x1f\x7f-\x9f]", output), command)
        self.assertIn(CODES, json.loads(output).values())

    def test_a_long_line_is_shown_only_around_its_fault(self):
        self.write("a.dnh", "#TouhouDanmakufu[Stage]\nlet a = 0;" + " a++;" * 999 + " b++;" + " a++;" * 999)
        _, line, caret = self.finish(self.start("run", "--headless", "a.dnh"), 1).splitlines()[:3]
        self.assertLess(len(line), 260)
        self.assertEqual(line[caret.index("^")], "b")

    def test_output_that_cannot_be_written_is_an_error(self):
        with open("/dev/full", "w") as full:
            done = subprocess.run([ENGINE, "dump", self.write("a.def", "")], stdout=full, stderr=subprocess.PIPE)
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"No space left", done.stderr)

    def test_a_path_that_is_too_long_is_an_error(self):
        self.write("a.dnh", "")
        for command in "run", "check", "dump", "sheet", "new", "pack":
            self.assertIn("error:", self.finish(self.start(command, "a" * 5000), 1))


class Window(EngineCase):
    def setUp(self):
        super().setUp()
        server = self.enterContext(subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24"],
                                                    stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        self.addCleanup(server.terminate)
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        self.write("a.dnh", ENDLESS)

    def close_window(self):
        """As a window manager asks for it."""
        window = int(subprocess.check_output(["xdotool", "search", "--sync", "--onlyvisible", "--name", "."],
                                             env=self.environment).split()[0])
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.environment["DISPLAY"].encode()))
        protocols, delete = (x11.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        client_message = struct.pack("iLiPLLil", 33, 0, 0, 0, window, protocols, 32, delete).ljust(192, b"\0")
        x11.XSendEvent(display, ctypes.c_ulong(window), 0, ctypes.c_long(0), client_message)
        x11.XCloseDisplay(display)

    def test_it_can_be_closed_during_an_endless_loop(self):
        program = self.start("run", "--mute", "a.dnh")
        self.await_line(program, "spinning")
        self.close_window()
        self.assertNotIn("error", self.finish(program))

    def test_a_save_that_fails_as_the_game_ends_stays_on_the_screen(self):
        self.write("a.dnh", '#TouhouDanmakufu[Package]\n'
                   '@MainLoop { SaveCommonDataAreaA2("", "../a"); ClosePackage(); }')
        program = self.start("run", "--mute", "a.dnh")
        self.await_line(program, "warning")
        self.assertRaises(subprocess.TimeoutExpired, program.wait, 1)
        self.close_window()
        self.finish(program)

    def test_a_game_plays_with_no_sound_device(self):
        self.environment["ALSOFT_DRIVERS"] = "none-such"
        self.write("a.dnh", """#TouhouDanmakufu[Stage]
            @MainLoop { LoadSound("resource/tamakaze/sound/tick.wav"); PlaySE("resource/tamakaze/sound/tick.wav"); }""")
        self.assertEqual(self.finish(self.start("run", "--frames", "3", "a.dnh")), "")

    def test_too_old_an_opengl_is_named(self):
        self.environment["MESA_GL_VERSION_OVERRIDE"] = "2.1"
        self.assertIn("needs OpenGL 3.3", self.finish(self.start("run", "a.dnh"), 1))

    def test_no_display_is_named(self):
        self.environment["DISPLAY"] = ""
        self.assertIn("DISPLAY is not set", self.finish(self.start("run", "a.dnh"), 1))


if __name__ == "__main__":
    unittest.main()
