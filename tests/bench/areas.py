#!/usr/bin/env python3
"""Times each area of built-ins, among few things and among many, on Tamakaze and on ph3. See README.md."""

import argparse
import shutil
import tempfile
import wave
from collections.abc import Callable
from pathlib import Path

from harness import HERE, conformance

Player = Callable[[Path, bool], str | None]
Times = dict[str, list[float]]  # nanoseconds for a round, by area and then by size


def time_areas(player: Player, case: Path) -> Times:
    with tempfile.TemporaryDirectory() as scratch:
        game = Path(scratch) / "game"
        conformance.lay_out_game(case, game)
        shutil.copy(HERE.parent.parent / "img/ice_field.mqo", game / "script/case")
        with wave.open(str(game / "script/case/beep.wav"), "wb") as beep:
            beep.setparams((1, 2, 44100, 0, "NONE", ""))
            beep.writeframes(bytes(8820))
        if stopped := player(game, True):
            said = game / "stderr.txt"
            raise SystemExit(f"{case.name}: {stopped} {said.read_text() if said.exists() else ''}")
        times: Times = {}
        for area, _, time in (line.partition(" = ") for line in conformance.read_log(game).splitlines()):
            times.setdefault(area, []).append(float(time))
        return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", type=Path, required=True, help="the tamakaze binary")
    parser.add_argument("--ph3", type=Path, help="a folder that holds th_dnh.exe and resource/")
    args = parser.parse_args()
    with conformance.tamakaze(args.engine.resolve(), 300) as player:
        own = time_areas(player, HERE / "areas/original.dnh") | time_areas(player, HERE / "areas/additions.dnh")
    peer: Times = {}
    if args.ph3:
        with conformance.danmakufu(args.ph3.resolve(), 900) as player:
            peer = time_areas(player, HERE / "areas/original.dnh")

    print("| Area | Among 10, ns | Against ph3 | Among 4,000, ns | Against ph3 |\n|---|--:|--:|--:|--:|")
    for area, times in own.items():
        ratios = [f"{theirs / ours:.1f}×" for ours, theirs in zip(times, peer.get(area, []))] or ["", ""]
        print(f"| {area} |", *(f"{time:,.0f} | {ratio} |" for time, ratio in zip(times, ratios)))


if __name__ == "__main__":
    main()
