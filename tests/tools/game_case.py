# mypy: allow-untyped-defs, allow-untyped-calls, no-check-untyped-defs
"""A test with a game of its own, from `tamakaze new`."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ENGINE = os.environ["TAMAKAZE"]


class GameCase(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = {**os.environ, "XDG_CONFIG_HOME": str(self.home / "config"), "DISPLAY": ""}
        self.game = self.home / "my game"
        self.tamakaze("new", self.game)

    def call(self, *command, status=0):
        done = subprocess.run(command, cwd=self.home, env=self.environment, capture_output=True, text=True, timeout=200)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def tamakaze(self, *arguments, status=0):
        return self.call(ENGINE, *arguments, status=status)

    def change(self, name, old, new, by_rename=False):
        path = self.game / "script" / name
        self.assertIn(old, path.read_text())
        draft = path.with_suffix(".tmp") if by_rename else path
        draft.write_text(path.read_text().replace(old, new))
        draft.rename(path)
