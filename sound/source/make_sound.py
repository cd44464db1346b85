#!/usr/bin/python3
"""Rebuilds everything in sound/. See docs/default-files.md."""

import subprocess
import wave
from pathlib import Path

import numpy as np

from effects import effects
from music import tune
from synth import RATE, Samples

MUSIC_PEAK = 0.5


def pcm(sound: Samples, peak: float) -> bytes:
    return bytes(np.round(sound * (32767 * peak / np.abs(sound).max())).astype("<i2").tobytes())


def main() -> None:
    folder = Path(__file__).resolve().parent.parent
    for name, (peak, sound) in effects().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(pcm(sound, peak))
    # The serial number is otherwise random.
    subprocess.run(["oggenc", "--quiet", "--raw", "--raw-rate", str(RATE), "--quality", "3", "--serial", "1",
                    "--output", str(folder / "night_wind.ogg"), "-"], input=pcm(tune(), MUSIC_PEAK), check=True)


if __name__ == "__main__":
    main()
