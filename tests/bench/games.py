#!/usr/bin/env python3
"""Plays whole games headless, and says how many times faster than real time each runs. See README.md."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MOST_FRAMES = 15000
TRIES = 3


def play(engine: Path, game: Path) -> tuple[float, int, float]:
    """Gives how many times faster than real time it ran, the frames played, and the seconds of loading."""
    keys = game.with_suffix(".input")
    playing = ["--input", str(keys)] if keys.exists() else []
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch) / "report.json"
        subprocess.run([engine, "run", game, "--headless", "--seed", "1", "--frames", str(MOST_FRAMES),
                        "--save-dir", scratch, "--report", report, *playing],
                       check=True, capture_output=True)
        figures = json.loads(report.read_text())
    seconds = figures["seconds"]
    return figures["frames"] / 60 / (seconds["scripts"] + seconds["world"]), figures["frames"], seconds["load"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", type=Path, required=True, help="the tamakaze binary")
    parser.add_argument("games", nargs="*", type=Path, metavar="GAME",
                        help="a folder or def file, with any keys in GAME.input (default: the bundled games)")
    args = parser.parse_args()
    games = args.games or [keys.with_suffix(".def") for keys in ROOT.glob("th_def/*.input")]
    rows = [(max(play(args.engine.resolve(), game) for _ in range(TRIES)), game.stem) for game in games]
    print("| Game | Frames | Loading, s | Times real time |\n|---|--:|--:|--:|")
    for (speed, frames, loading), name in sorted(rows):
        print(f"| {name} | {frames:,} | {loading:.2f} | {speed:,.0f}× |")


if __name__ == "__main__":
    main()
