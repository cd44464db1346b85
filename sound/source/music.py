"""The tune: 32 bars in D minor for flute, koto, strings, bass and drums."""

import numpy as np

from synth import RATE, Samples, bass, bell, drum, flute, gust, hiss, koto, noise, pitch, strings, times

EIGHTH = 0.2  # seconds: 150 beats a minute
BAR = 8

# The bass note, then the notes that the koto and strings share.
CHORDS = {"Dm": "D2 D4 F4 A4 D5", "Bb": "Bb1 Bb3 D4 F4 A4", "C": "C2 C4 E4 G4 D5", "Am": "A1 C4 E4 A4 C5",
          "Gm": "G1 Bb3 D4 G4 A4", "F": "F2 C4 F4 A4 C5"}

# A bar is a chord and eight eighths: `-` holds a note, `.` rests.
VERSE = ["Dm A4 - D5 - E5 - F5 -", "Dm A5 - - - G5 A5 F5 -", "Bb D5 - - - F5 - G5 -", "C E5 - - - C5 - - .",
         "Dm A4 - D5 - E5 - F5 -", "F A5 - - - C6 - A5 -", "Gm G5 - - F5 D5 - F5 -", "Am E5 - - - - - . ."]
CHORUS = ["Bb D5 - F5 G5 A5 - - C6", "C G5 - - F5 G5 - C6 -", "Dm D6 - - C6 A5 - G5 A5", "Am A5 - - - - - G5 A5",
          "Bb F5 - - G5 A5 - D6 -", "C C6 - - A5 G5 - E5 G5"]
HALF_CLOSE = ["F A5 - - G5 F5 - G5 -", "Am A5 - - - - - . ."]
FULL_CLOSE = ["Dm D5 - - - - - E5 F5", "Dm D5 - - - - - . ."]
# The bars, and how hard the band plays them.
FORM = [(VERSE, 0), (VERSE, 1), (CHORUS + HALF_CLOSE, 2), (CHORUS + FULL_CLOSE, 2)]


class Loop:
    """Stereo samples. What rings past the end is heard at the start, so the join has no click."""

    def __init__(self, eighths: int) -> None:
        self.samples: Samples = np.zeros((round(eighths * EIGHTH * RATE), 2))

    def add(self, eighth: float, sound: Samples, level: float, pan: float = 0) -> None:
        where = (round(eighth * EIGHTH * RATE) + np.arange(len(sound))) % len(self.samples)
        self.samples[where] += np.outer(sound * level, [1 - pan, 1 + pan])

    def with_reverb(self) -> Samples:
        tail = np.stack([noise(2, 1500, 2.5, seed) * np.exp(-3.5 * times(2)) for seed in (1, 2)], axis=1)
        response = np.fft.rfft(tail / np.sqrt((tail ** 2).sum(axis=0)), len(self.samples), axis=0)
        echo = np.fft.irfft(np.fft.rfft(self.samples, axis=0) * response, len(self.samples), axis=0)
        return np.asarray(self.samples + 0.16 * echo)


def play_melody(loop: Loop, start: int, eighths: list[str], force: int) -> None:
    for index, note in enumerate(eighths):
        if note in "-.":
            continue
        length = 1 + next(held for held, later in enumerate([*eighths[index + 1:], "."]) if later != "-")
        if force > 0:
            loop.add(start + index, flute(pitch(note), length * EIGHTH + 0.04), 0.3)
        else:
            loop.add(start + index, koto(pitch(note), 1.4), 0.6)
        if force != 1:
            loop.add(start + index, bell(2 * pitch(note)), 0.06, 0.4)


def play_band(loop: Loop, start: int, chord: str, force: int) -> None:
    root, *notes = map(pitch, CHORDS[chord].split())
    for index, note in enumerate(notes[:3]):
        loop.add(start, strings(note, BAR * EIGHTH + 0.3), 0.025 + 0.008 * force, 0.5 * (index - 1))
    figure = [0, 2, 3, 1, 2, 3, 1, 2] * (2 if force == 2 else 1)
    for index, step in enumerate(figure):
        loop.add(start + index * BAR / len(figure), koto(notes[step]), 0.2, 0.45 if index % 2 else -0.45)
    for at, length, octave in [(0, 3, 1), (3, 3, 1), (6, 2, 2)]:
        loop.add(start + at, bass(root * octave, length * EIGHTH), 0.24)
    for at in [[0], [0, 3, 4], [0, 2, 4, 6]][force]:
        loop.add(start + at, drum(58, 0.35), 0.36)
    for at in [2, 6] if force else []:
        loop.add(start + at, hiss(2200, 0.16), 0.2, -0.1)
    for at in range(BAR):
        loop.add(start + at, hiss(8500, 0.06), 0.08 if at % 2 else 0.04, 0.3)


def tune() -> Samples:
    loop, start = Loop(BAR * sum(len(bars) for bars, _ in FORM)), 0
    for bars, force in FORM:
        for bar in bars:
            chord, *eighths = bar.split()
            play_melody(loop, start, eighths, force)
            play_band(loop, start, chord, force)
            start += BAR
        loop.add(start - BAR, gust(1.5 * BAR * EIGHTH, 400, 3000), 0.16)
        for index in range(4):
            loop.add(start - 2 + index / 2, drum(130 - 15 * index, 0.2), 0.22, 0.3 - 0.2 * index)
    return loop.with_reverb()
