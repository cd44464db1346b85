# mypy: allow-untyped-defs, allow-untyped-calls, no-check-untyped-defs
"""Plays the bundled game through its menus, as a player does."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ENGINE = sys.argv.pop(1)
DEMO = ROOT / "th_def/tamakaze.input"
STALE = "the demo is out of step with the game: see docs/bundled-game.md"


class BundledGame(unittest.TestCase):
    def setUp(self):
        self.saves = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.replay = self.saves / "scripts/tamakaze/replay/main_replay01.dat"

    def tamakaze(self, *arguments):
        done = subprocess.run([ENGINE, *arguments], capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def play(self, *options):
        report = self.saves / "report.json"
        self.tamakaze("run", "--headless", "--seed=1", f"--save-dir={self.saves}", f"--report={report}", *options)
        return json.loads(report.read_text())

    def press(self, keys):
        """Taps each key in turn, and waits where there is a number of frames."""
        frame, lines = 0, []
        for key in keys:
            frame += key if isinstance(key, int) else 20
            lines += [] if isinstance(key, int) else [f"{frame} {key}\n{frame + 3}\n"]
        (self.saves / "keys").write_text("".join(lines))
        return self.play(f"--input={self.saves}/keys", f"--frames={frame + 20}")

    def records(self):
        return json.loads(self.tamakaze("dump", self.saves / "scripts/tamakaze/data/main_common_Records.dat"))["values"]

    def test_check_finds_nothing(self):
        self.assertIn(" 0 errors, 0 warnings", self.tamakaze("check", ROOT / "th_def", ROOT / "scripts"))

    def test_art_and_sound_are_small(self):
        files = [path for folder in ("img", "sound") for path in (ROOT / folder).rglob("*") if path.is_file()]
        self.assertLess(sum(path.stat().st_size for path in files), 15_000_000)

    def test_the_demo_clears_the_game_and_is_saved(self):
        last_frame = int(DEMO.read_text().split("\n")[-2].split()[0])
        score = self.play(f"--input={DEMO}", f"--frames={last_frame + 10}")["score"]
        self.assertTrue(self.replay.exists(), STALE)
        self.assertEqual(self.records()["Easy"], [["AAAAAAAA", str(score), "Yoi", "All clear"]], STALE)
        self.assertEqual(self.records()["Easy/Lamp Sign: Sparkler/captured"], 1)
        self.assertEqual(json.loads(self.tamakaze("dump", self.replay))["user_data"], {"Continues": 0})
        self.assertIn(f"the replay holds: score {score} ", self.tamakaze("run", "--headless", "--replay", self.replay))
        self.assertEqual(self.press(["DOWN", "DOWN", "OK", "OK", last_frame])["score"], score)

    def test_a_run_that_continues_and_then_gives_up_can_be_replayed(self):
        start_on_hard, wait = ["OK", "DOWN", "OK", "OK"], 3000
        lost = self.press([*start_on_hard, wait, "OK", wait, "DOWN", *["OK"] * 13])
        self.assertEqual(self.records()["Hard"], [["AAAAAAAA", str(lost["score"]), "Yoi", "Stage 1"]])
        self.assertEqual(json.loads(self.tamakaze("dump", self.replay))["user_data"], {"Continues": 1})
        self.assertIn("the replay holds", self.tamakaze("run", "--headless", "--replay", self.replay))
        self.assertEqual(self.press(["DOWN", "DOWN", "OK", "OK", 2 * wait])["state_hash"], lost["state_hash"])

    def test_a_run_ends_when_its_continues_are_spent(self):
        self.press(["OK", "DOWN", "OK", "OK", *4 * [3000, "OK"], *12 * ["OK"]])
        self.assertEqual(json.loads(self.tamakaze("dump", self.replay))["user_data"], {"Continues": 3})

    def test_each_card_can_be_practised(self):
        keys = ["DOWN", "OK", "DOWN", "OK", "RIGHT", "OK"]
        self.press(keys + 9 * ["OK", 200, "PAUSE", "DOWN", "OK", "DOWN"])
        self.assertEqual([tries for key, tries in self.records().items() if key.startswith("Hard/")], 9 * [1])

    def test_storm_grows_and_leads_back_to_the_title(self):
        report = self.press(["UP", "UP", "UP", "OK", "OK", 700, "PAUSE", "DOWN", "OK", "CANCEL", "CANCEL", "OK", 500])
        self.assertGreater(report["peak_shots"], 4000)
        self.assertLess(report["frames"], 1000, "Quit did not end the game")


if __name__ == "__main__":
    unittest.main()
