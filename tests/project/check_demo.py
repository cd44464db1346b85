"""Plays the bundled game's demo in each of the ways that must give one game."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
FRAMES = 4000
WINDOW = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 800x600x24")


def play(frames: int, *options: str, seed: int = 1, wrapper: tuple[str, ...] = ()) -> Any:
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch) / "report.json"
        subprocess.run([*wrapper, sys.argv[1], "run", f"--seed={seed}", f"--input={ROOT}/th_def/tamakaze.input",
                        f"--frames={frames}", f"--save-dir={scratch}", f"--report={report}", *options], check=True)
        return json.loads(report.read_text())


def main() -> None:
    whole = play(FRAMES, "--headless")
    assert whole["score"] > 500_000, "the demo is out of step with the game"
    assert play(FRAMES, "--headless")["state_hash"] == whole["state_hash"]
    assert play(FRAMES, "--headless", "--baseline-cpu")["state_hash"] == whole["state_hash"]
    assert play(FRAMES, "--headless", seed=2)["state_hash"] != whole["state_hash"]

    start = play(600, "--headless")
    assert start["peak_shots"] > 0
    assert play(600, "--unthrottled", "--mute", wrapper=WINDOW)["state_hash"] == start["state_hash"]


if __name__ == "__main__":
    main()
