"""The band: it plays a score on flute, koto, shamisen, strings, bass and drums."""

import numpy as np

from synth import RATE, Samples, bass, bell, drum, flute, gong, gust, hiss, koto, noise, pitch, shamisen, strings, times
from tunes import CHORDS, Force, Tune

BAR = 8  # eighths


class Loop:
    """Stereo samples. What rings past the end is heard at the start, so the join has no click."""

    def __init__(self, eighths: int, beats_a_minute: int) -> None:
        self.eighth = 30 / beats_a_minute  # seconds
        self.samples: Samples = np.zeros((round(eighths * self.eighth * RATE), 2))

    def add(self, eighth: float, sound: Samples, level: float, pan: float = 0) -> None:
        where = (round(eighth * self.eighth * RATE) + np.arange(len(sound))) % len(self.samples)
        self.samples[where] += np.outer(sound * level, [1 - pan, 1 + pan])

    def with_reverb(self) -> Samples:
        tail = np.stack([noise(2, 1500, 2.5, seed) * np.exp(-3.5 * times(2)) for seed in (1, 2)], axis=1)
        response = np.fft.rfft(tail / np.sqrt((tail ** 2).sum(axis=0)), len(self.samples), axis=0)
        echo = np.fft.irfft(np.fft.rfft(self.samples, axis=0) * response, len(self.samples), axis=0)
        return np.asarray(self.samples + 0.16 * echo)


def play_melody(loop: Loop, start: int, eighths: list[str], force: Force) -> None:
    for index, note in enumerate(eighths):
        if note in "-.":
            continue
        length = 1 + next(held for held, later in enumerate([*eighths[index + 1:], "."]) if later != "-")
        if force >= Force.FIRM:
            loop.add(start + index, flute(pitch(note), length * loop.eighth + 0.04), 0.3)
        else:
            loop.add(start + index, koto(pitch(note), 1.4), 0.6)
        if force != Force.FIRM:
            loop.add(start + index, bell(2 * pitch(note)), 0.06, 0.4)


def play_chord(loop: Loop, start: int, chord: str, force: Force, festive: bool) -> None:
    root, *notes = map(pitch, CHORDS[chord].split())
    for index, note in enumerate(notes[:3]):
        loop.add(start, strings(note, BAR * loop.eighth + 0.3), 0.017 + 0.008 * force, 0.5 * (index - 1))
    figure = [0, 2, 3, 1, 2, 3, 1, 2] * (2 if force == Force.FULL else 1)
    pluck = shamisen if festive else koto
    for index, step in enumerate(figure):
        loop.add(start + index * BAR / len(figure), pluck(notes[step]), 0.2, 0.45 if index % 2 else -0.45)
    for at, length, octave in [(0, 8, 1)] if force == Force.STILL else [(0, 3, 1), (3, 3, 1), (6, 2, 2)]:
        loop.add(start + at, bass(root * octave, length * loop.eighth), 0.24)


def play_drums(loop: Loop, start: int, force: Force, festive: bool) -> None:
    for at in {Force.SOFT: [0], Force.FIRM: [0, 3, 4], Force.FULL: [0, 2, 4, 6]}[force]:
        loop.add(start + at, drum(58, 0.35), 0.36)
    for at in [2, 6] if force > Force.SOFT else []:
        loop.add(start + at, hiss(2200, 0.16), 0.2, -0.1)
    for at in range(BAR):
        loop.add(start + at, hiss(8500, 0.06), 0.08 if at % 2 else 0.04, 0.3)
    for beat in [0, 1, 1.5, 2, 4, 5, 5.5, 6, 7] if festive else []:
        loop.add(start + beat, gong(0.22 if beat % 2 == 0 else 0.08), 0.035, -0.4)


def play(tune: Tune) -> Samples:
    loop, start = Loop(BAR * sum(len(bars) for bars, _ in tune.form), tune.beats_a_minute), 0
    for bars, force in tune.form:
        for bar in bars:
            chord, *eighths = bar.split()
            assert len(eighths) == BAR, bar
            play_melody(loop, start, eighths, force)
            play_chord(loop, start, chord, force, tune.festive)
            if force != Force.STILL:
                play_drums(loop, start, force, tune.festive)
            start += BAR
        loop.add(start - BAR, gust(1.5 * BAR * loop.eighth, 400, 3000), 0.16)
        for index in range(4 if force > Force.SOFT else 0):
            loop.add(start - 2 + index / 2, drum(130 - 15 * index, 0.2), 0.22, 0.3 - 0.2 * index)
    return loop.with_reverb()
