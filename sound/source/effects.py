"""The sound effects. They are quiet, since many play at once."""

import numpy as np

from synth import RATE, Samples, bell, drum, gust, hiss, koto, pitch, shaped, sine, times


def layered(*parts: tuple[float, Samples]) -> Samples:
    """Each part is (start in seconds, sound)."""
    whole = np.zeros(max(round(start * RATE) + len(sound) for start, sound in parts))
    for start, sound in parts:
        whole[round(start * RATE):][:len(sound)] += sound
    return whole


def chimes(notes: str, step: float, seconds: float) -> Samples:
    return layered(*((index * step, bell(pitch(note), seconds)) for index, note in enumerate(notes.split())))


def glide(start: float, end: float, seconds: float) -> Samples:
    return shaped(sine(start * (end / start) ** (times(seconds) / seconds)), 0.002, seconds * 0.9)


def effects() -> dict[str, tuple[float, Samples]]:
    """Gives each name's peak level and sound."""
    return {
        "cursor": (0.2, koto(pitch("A5"), 0.12)),
        "confirm": (0.28, chimes("D5 A5 D6", 0.045, 0.35)),
        "cancel": (0.24, layered((0, koto(pitch("A4"), 0.15)), (0.07, koto(pitch("D4"), 0.25)))),
        "player_shot": (0.04, layered((0, glide(1500, 700, 0.05)), (0, hiss(5000, 0.04)))),
        "graze": (0.12, layered((0, hiss(7000, 0.06)), (0, 0.4 * bell(pitch("A7"), 0.08)))),
        "player_hit": (0.4, layered((0, glide(1800, 110, 0.45)), (0, hiss(2000, 0.5)), (0, drum(70, 0.5)))),
        "player_spell": (0.36, layered((0, 2 * gust(1.6, 200, 2400)), (0, drum(55, 0.8)))),
        "shot": (0.11, layered((0, hiss(1800, 0.11)), (0, 0.5 * glide(620, 300, 0.09)))),
        "chime": (0.14, chimes("A6 D7", 0.04, 0.45)),
        "gust": (0.24, gust(1.1, 350, 1900)),
        "spell_card": (0.34, layered((0, 1.5 * drum(65, 0.6)), (0, gust(0.9, 3000, 500)),
                                     (0.05, 0.5 * chimes("D5 G5 A5 D6", 0.06, 0.9)))),
        "capture": (0.3, chimes("D5 F5 A5 C6 D6 A6", 0.07, 0.8)),
        "pop": (0.13, layered((0, drum(190, 0.18)), (0, hiss(2600, 0.16)))),
        "item": (0.06, bell(pitch("D7"), 0.07)),
        "power_up": (0.2, chimes("D5 G5 A5 D6 G6", 0.04, 0.3)),
        "extend": (0.24, chimes("A5 D6 A5 D6 E6 A6", 0.09, 0.6)),
        "laser": (0.13, layered((0, glide(2400, 330, 0.45)), (0, 0.6 * glide(2430, 500, 0.4)))),
        "firework": (0.17, layered((0, 1.5 * drum(80, 0.4)), *((0.1 + 0.045 * n, hiss(5200, 0.03)) for n in range(9)))),
        "thunder": (0.22, layered((0, hiss(2400, 0.25)), (0.03, 2 * hiss(160, 1.2)), (0, drum(60, 0.5)))),
        "tick": (0.18, bell(pitch("E6"), 0.1)),
        "break": (0.38, layered((0, drum(52, 0.9)), (0, hiss(900, 0.9)))),
    }
