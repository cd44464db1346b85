"""Runs the engine on a game in a temporary folder."""

import os
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

ENGINE = os.environ["TAMAKAZE"]
# Only a hang fails a test.
PATIENCE = 120


class EngineCase(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.game = self.home / "game"
        self.environment = {**os.environ, "XDG_CONFIG_HOME": str(self.home / "config"), "DISPLAY": ""}

    def write(self, name: str, contents: str | bytes) -> Path:
        path = self.game / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    def start(self, *arguments: str | Path, caps: dict[int, int] = {},
              wrapper: list[str] = []) -> subprocess.Popen[str]:
        """`caps` are resource limits. All output comes through `stdout`."""
        def set_caps() -> None:
            for kind, most in caps.items():
                resource.setrlimit(kind, (most, most))

        program = self.enterContext(subprocess.Popen(
            [*wrapper, ENGINE, *arguments], cwd=self.game, env=self.environment, preexec_fn=set_caps, text=True,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT))
        self.addCleanup(program.kill)
        return program

    def finish(self, program: subprocess.Popen[str], status: int = 0) -> str:
        output, _ = program.communicate(timeout=PATIENCE)
        self.assertEqual(program.returncode, status, output[:2000])
        return output

    def await_line(self, program: subprocess.Popen[str], text: str) -> None:
        """Reads unbuffered, so that `finish` gets all that follows."""
        assert program.stdout
        seen = b""
        while not (text.encode() in seen and seen.endswith(b"\n")):
            byte = os.read(program.stdout.fileno(), 1)
            self.assertTrue(byte, f"it ended before {text!r}: {seen!r}")
            seen += byte
