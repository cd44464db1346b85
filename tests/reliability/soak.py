"""Plays games for an hour of game time each, with random keys, and prints their memory as it goes."""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FRAMES_AN_HOUR = 60 * 60 * 60
# Each key's chance of being held. Pausing, and then choosing at random, is what restarts a game.
KEYS = {"LEFT": 0.3, "RIGHT": 0.3, "UP": 0.3, "DOWN": 0.3, "SHOT": 0.6, "OK": 0.4, "SLOWMOVE": 0.3, "BOMB": 0.01,
        "CANCEL": 0.02, "PAUSE": 0.002}
# For the first frames of every two minutes it only confirms, which leads from most menus into a game.
OPENING = {"OK": 0.5, "SHOT": 0.5}
OPENING_FRAMES = 1200


def random_keys(frames: int, seed: int) -> str:
    dice, lines, frame = random.Random(seed), [], 1
    while frame < frames:
        chances = OPENING if frame % 7200 < OPENING_FRAMES else KEYS
        lines.append(" ".join([str(frame), *(key for key, chance in chances.items() if dice.random() < chance)]))
        frame += dice.randint(4, 30)
    return "\n".join(lines)


def play(engine: Path, game: str, frames: int, seed: int, scratch: Path) -> tuple[int, int, list[float]]:
    """Gives the frames played before the keys chose to quit, the most shots, and resident megabytes at even times."""
    (scratch / "keys").write_text(random_keys(frames, seed))
    with open(scratch / "log", "w") as log:
        program = subprocess.Popen([engine, "run", game, "--headless", "--frames", str(frames), "--seed", str(seed),
                                    "--input", scratch / "keys", "--save-dir", scratch / "saves"],
                                   stdout=log, stderr=log)
    memory = []
    while program.poll() is None:
        memory.append(int(Path(f"/proc/{program.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6)
        time.sleep(0.01)
    output = (scratch / "log").read_text()
    if program.returncode != 0:
        sys.exit(f"{game} with seed {seed} ended with status {program.returncode}:\n{output[-2000:]}")
    played, shots = re.findall(r"(\d+) frames, .* (\d+) shots", output)[-1]
    return int(played), int(shots), memory


def soak(engine: Path, game: str, frames: int) -> None:
    runs: list[tuple[int, int, list[float]]] = []
    with tempfile.TemporaryDirectory() as scratch:
        while (left := frames - sum(played for played, _, _ in runs)) > 0:
            runs.append(play(engine, game, left, len(runs) + 1, Path(scratch)))
    longest, shots, memory = max(runs)
    quarters = [max(memory[i * len(memory) // 4:(i + 1) * len(memory) // 4], default=0) for i in range(4)]
    print(f"{game}: {frames} frames in {len(runs)} runs. The longest had {longest}, and up to {shots} shots.",
          "Peak MB in each quarter of it:", *(f"{peak:.0f}" for peak in quarters), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="by default, the bundled games")
    parser.add_argument("--engine", type=Path, default=ROOT / "build/tamakaze")
    parser.add_argument("--frames", type=int, default=FRAMES_AN_HOUR)
    args = parser.parse_args()
    for game in args.games or sorted(file.stem for file in ROOT.glob("th_def/*.def")):
        soak(args.engine.resolve(), game, args.frames)


if __name__ == "__main__":
    main()
