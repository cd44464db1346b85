# mypy: allow-untyped-defs, allow-untyped-calls, no-check-untyped-defs
"""Nothing is lost: kills, a full disk, a read-only folder and damaged files."""

import json
import os
import random
import re
import resource
import shutil
import time
import unittest
from pathlib import Path

from engine_case import EngineCase

KILLS = int(os.environ.get("TAMAKAZE_KILLS", 8))
SAVE, NOTES, REPLAY = "script/save.dat", "script/notes.txt", "script/replay/main_replay01.dat"

# Each frame it stores a greater count in each of three files.
SAVER = """#TouhouDanmakufu[Package]
@Initialize { Main(); }
@MainLoop { yield; }
task Main {
    InitializeStageScene();
    SetStageMainScript("script/short.dnh");
    SetStagePlayerScript("script/player/player.dnh");
    StartStageScene();
    while (GetStageSceneState() != STAGE_STATE_FINISHED) { yield; }
    FinalizeStageScene();
    LoadReplayList();
    LoadCommonDataAreaA2("", "script/save.dat");
    let padding = "x";
    loop (14) { padding = padding ~ padding; }
    SetCommonData("padding", padding);
    SetReplayUserData("padding", padding);
    loop {
        let count = GetCommonData("count", 0) + 1;
        SetCommonData("count", count);
        let saved = SaveCommonDataAreaA2("", "script/save.dat");
        let file = ObjFile_Create(OBJ_FILE_TEXT);
        ObjFile_OpenNW(file, "script/notes.txt");
        ObjFileT_AddLine(file, padding ~ itoa(count) ~ ".");
        ObjFile_Store(file);
        Obj_Delete(file);
        SaveReplay(1, itoa(count));
        WriteLog(ToString(saved) ~ " " ~ itoa(count));
        yield;
    }
}
"""


class Saving(EngineCase):
    def setUp(self):
        super().setUp()
        shutil.copytree(Path(__file__).parent / "stored/game", self.game)
        self.write("script/main.dnh", SAVER)
        self.write("script/short.dnh", "#TouhouDanmakufu[Stage]\n@MainLoop { CloseStgScene(); }")
        self.play()

    def play(self, **options):
        return self.finish(self.start("run", "--headless", "--frames", "5", "script/main.dnh", **options))

    def counts(self):
        save, replay = (self.finish(self.start("dump", name)) for name in (SAVE, REPLAY))
        notes = re.fullmatch(r"x{16384}(\d+)\.", (self.game / NOTES).read_text())
        return [json.loads(save)["values"]["count"], int(notes[1]), int(json.loads(replay)["user_name"])]

    def files(self):
        return {path: path.read_bytes() for path in self.game.rglob("*") if path.is_file()}

    def test_a_kill_at_any_moment_leaves_the_last_save_or_the_next(self):
        before, delays, in_a_write = set(self.files()), random.Random(1), 0
        for _ in range(KILLS):
            program = self.start("run", "--headless", "script/main.dnh")
            self.await_line(program, "log: true")
            time.sleep(delays.uniform(0, 0.03))
            program.kill()
            told = [int(count) for count in re.findall(r"log: true (\d+)\n", self.finish(program, -9))]
            in_a_write += set(self.files()) != before
            counts = self.counts()
            self.assertGreaterEqual(min(counts), max(told, default=1))
            self.assertLessEqual(max(counts) - min(counts), 1)
        print(f"{KILLS} kills, {in_a_write} of them with a draft on the disk")
        self.play()
        self.assertEqual(set(self.files()), before)

    def expect_all_kept(self, cause, **options):
        before = self.files()
        output = self.play(**options)
        for name in SAVE, NOTES, REPLAY:
            self.assertIn(f"{name}: warning: cannot write the file: {cause}", output)
        self.assertIn("log: false", output)
        self.assertEqual(self.files(), before)

    def test_a_disk_with_no_room_keeps_the_old_files(self):
        self.expect_all_kept("File too large", caps={resource.RLIMIT_FSIZE: 5000})

    def test_a_read_only_folder_keeps_the_old_files(self):
        for folder in "script/replay", "script":
            (self.game / folder).chmod(0o555)
        as_a_user = ["setpriv", "--bounding-set", "-dac_override"] if os.getuid() == 0 else []
        self.expect_all_kept("Permission denied", wrapper=as_a_user)

    def test_a_damaged_file_is_reported_and_kept_when_the_game_saves_over_it(self):
        for copy, length in ("damaged-", 100), ("damaged2-", 200):
            cut = {name: self.write(name, (self.game / name).read_bytes()[:length]).read_bytes()
                   for name in (SAVE, REPLAY)}
            output = self.play()
            for name, contents in cut.items():
                self.assertIn(f"{name}: warning:", output)
                self.assertEqual((self.game / name).with_name(copy + Path(name).name).read_bytes(), contents)
            self.assertNotIn("warning", self.play())


if __name__ == "__main__":
    unittest.main()
