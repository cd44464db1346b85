"""The instruments. Each gives mono samples, which start and end in silence."""

import numpy as np
import numpy.typing as npt

Samples = npt.NDArray[np.float64]

RATE = 44100
SEMITONES = {"C": 0, "D": 2, "Eb": 3, "E": 4, "F": 5, "G": 7, "A": 9, "Bb": 10, "B": 11}


def pitch(note: str) -> float:
    """`A4` is 440 Hz."""
    return 440 * 2 ** ((SEMITONES[note[:-1]] - 9) / 12 + int(note[-1]) - 4)


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE)) / RATE


def shaped(sound: Samples, attack: float, release: float) -> Samples:
    time = np.arange(len(sound)) / RATE
    return np.asarray(sound * np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1))


def sine(frequency: Samples) -> Samples:
    """The frequency may change from sample to sample."""
    return np.asarray(np.sin(2 * np.pi * np.cumsum(frequency) / RATE))


def noise(seconds: float, centre: float, octaves: float = 1, seed: int = 1) -> Samples:
    """A band of noise round `centre` Hz, with deviation 1."""
    white = np.random.RandomState(seed).normal(size=round(seconds * RATE))
    away = np.log2((np.fft.rfftfreq(len(white), 1 / RATE) + 1) / centre) / octaves
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-away ** 2), len(white))
    return np.asarray(band / band.std())


def struck(frequency: float, seconds: float, partials: list[tuple[float, float, float]]) -> Samples:
    """Each partial is (ratio of frequency, level, decay a second)."""
    time = times(seconds)
    waves = [level * np.sin(2 * np.pi * frequency * ratio * time) * np.exp(-decay * time)
             for ratio, level, decay in partials if frequency * ratio < RATE / 2]
    return shaped(np.sum(waves, axis=0), 0.002, seconds / 4)


def koto(frequency: float, seconds: float = 0.9) -> Samples:
    return struck(frequency, seconds, [(n, np.sin(n * 0.6) / n, 2.5 + 2.2 * n) for n in range(1, 11)])


def shamisen(frequency: float, seconds: float = 0.9) -> Samples:
    return struck(frequency, seconds, [(n, 0.6 * np.sin(n * 0.9) / n ** 0.7, 8 + 1.1 * n) for n in range(1, 17)])


def gong(seconds: float) -> Samples:
    """The small one that a festival's band strikes."""
    return struck(1760, seconds, [(1, 1, 3 / seconds), (1.51, 0.6, 4 / seconds), (2.42, 0.5, 6 / seconds)])


def bell(frequency: float, seconds: float = 1) -> Samples:
    return struck(frequency, seconds, [(1, 1, 4 / seconds), (2, 0.3, 7 / seconds), (2.76, 0.2, 11 / seconds),
                                       (5.4, 0.08, 20 / seconds)])


def bass(frequency: float, seconds: float) -> Samples:
    return struck(frequency, seconds, [(1, 1, 1.5), (2, 0.55, 3), (3, 0.3, 6), (4, 0.12, 9)])


def flute(frequency: float, seconds: float) -> Samples:
    """Scoops up to its pitch, then gains vibrato."""
    time = times(seconds)
    bend = -0.02 * np.exp(-35 * time) + 0.007 * np.clip(3 * time - 0.5, 0, 1) * np.sin(2 * np.pi * 5.5 * time)
    tone = np.sum([level * sine(n * frequency * (1 + bend)) for n, level in enumerate([1, 0.3, 0.17, 0.05], 1)], axis=0)
    breath = noise(seconds, 2.5 * frequency) * (0.025 + 0.12 * np.exp(-25 * time))
    return shaped(tone + breath, 0.025, 0.07)


def strings(frequency: float, seconds: float) -> Samples:
    time = times(seconds)
    waves = [np.sin(2 * np.pi * n * frequency * detune * time + n * n) / n ** 1.5
             for n in range(1, 7) for detune in (0.997, 1.003)]
    return shaped(np.sum(waves, axis=0), 0.25, 0.35)


def drum(frequency: float, seconds: float) -> Samples:
    time = times(seconds)
    skin = sine(frequency * (1 + 1.3 * np.exp(-35 * time))) * np.exp(-5 * time / seconds)
    return shaped(skin + 0.15 * noise(seconds, 500) * np.exp(-60 * time), 0.001, seconds / 4)


def hiss(centre: float, seconds: float) -> Samples:
    return shaped(0.4 * noise(seconds, centre) * np.exp(-5 * times(seconds) / seconds), 0.002, seconds / 4)


def gust(seconds: float, start: float, end: float) -> Samples:
    """Wind whose pitch moves from `start` to `end` Hz."""
    progress = times(seconds) / seconds
    bands = [noise(seconds, start * (end / start) ** at, 0.4, seed) * np.exp(-((progress - at) * 6) ** 2)
             for seed, at in enumerate(np.linspace(0, 1, 9))]
    return shaped(0.25 * np.sum(bands, axis=0), seconds * 0.35, seconds * 0.5)
