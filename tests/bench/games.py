#!/usr/bin/env python3
"""Plays whole games headless, and says how many times faster than real time each runs. See README.md."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LOADING_FRAMES = 10  # a package has started its stage by now
MOST_FRAMES = 15000
TRIES = 3


def play(engine: Path, game: Path, frames: int) -> tuple[int, float]:
    """Gives the frames played, and the least seconds that they took."""
    keys = game.with_suffix(".input")
    seconds = []
    for _ in range(TRIES):
        with tempfile.TemporaryDirectory() as scratch:
            report = Path(scratch) / "report.json"
            subprocess.run([engine, "run", game, "--headless", "--seed", "1", "--frames", str(frames),
                            "--save-dir", scratch, "--report", report, *(["--input", keys] if keys.exists() else [])],
                           check=True, capture_output=True)
            figures = json.loads(report.read_text())
        seconds.append(sum(figures["seconds"].values()))
    return figures["frames"], min(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", type=Path, required=True, help="the tamakaze binary")
    parser.add_argument("games", nargs="*", type=Path, metavar="GAME",
                        help="a folder or def file, with any keys in GAME.input (default: the bundled games)")
    args = parser.parse_args()
    rows = []
    for game in args.games or [keys.with_suffix(".def") for keys in ROOT.glob("th_def/*.input")]:
        _, loading = play(args.engine.resolve(), game, LOADING_FRAMES)
        frames, seconds = play(args.engine.resolve(), game, MOST_FRAMES)
        rows.append(((frames - LOADING_FRAMES) / 60 / (seconds - loading), game.stem, frames, loading))
    print("| Game | Frames | Loading, s | Times real time |\n|---|--:|--:|--:|")
    for speed, name, frames, loading in sorted(rows):
        print(f"| {name} | {frames:,} | {loading:.2f} | {speed:,.0f}× |")


if __name__ == "__main__":
    main()
