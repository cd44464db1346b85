"""Plays the recorded input of each bundled game that has a tile map, and checks that it wins."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WIN_BONUS = 100_000
MOST_FRAMES = 10_000


def main() -> None:
    engine, game = sys.argv[1:]
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "report.json"
        subprocess.run([engine, "run", game, "--headless", "--seed=1", f"--input={ROOT}/th_def/{game}.input",
                        f"--frames={MOST_FRAMES}", f"--save-dir={scratch}", f"--report={path}"], check=True)
        report = json.loads(path.read_text())
    assert report["frames"] < MOST_FRAMES, "the game did not end"
    assert report["score"] > WIN_BONUS, "the game was lost"


if __name__ == "__main__":
    main()
