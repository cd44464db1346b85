#!/usr/bin/python3
"""Rebuilds everything in sound/. See docs/default-files.md."""

import subprocess
import wave
from pathlib import Path

import numpy as np

from effects import effects
from music import play
from synth import RATE, Samples
from tunes import TUNES

MUSIC_PEAK = 0.42  # The rest is left to the effects.


def pcm(sound: Samples, peak: float) -> bytes:
    return bytes(np.round(sound * (32767 * peak / np.abs(sound).max())).astype("<i2").tobytes())


def main() -> None:
    folder = Path(__file__).resolve().parent.parent
    for name, (peak, sound) in effects().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(pcm(sound, peak))
    for name, tune in TUNES.items():
        # A lower quality leaves a larger step at the join. The serial number is otherwise random.
        subprocess.run(["oggenc", "--quiet", "--raw", "--raw-rate", str(RATE), "--quality", "6", "--serial", "1",
                        "--output", str(folder / f"{name}.ogg"), "-"], input=pcm(play(tune), MUSIC_PEAK), check=True)


if __name__ == "__main__":
    main()
