"""The scores. A bar is a chord and eight eighths: `-` holds a note, `.` rests."""

from dataclasses import dataclass
from enum import IntEnum

# The bass note, then the notes that the koto and strings share.
CHORDS = {"Dm": "D2 D4 F4 A4 D5", "Bb": "Bb1 Bb3 D4 F4 A4", "C": "C2 C4 E4 G4 D5", "Am": "A1 C4 E4 A4 C5",
          "Gm": "G1 Bb3 D4 G4 A4", "F": "F2 C4 F4 A4 C5", "G": "G1 B3 D4 G4 D5", "Em": "E2 B3 E4 G4 B4",
          "E": "E2 B3 E4 A4 B4", "Eb": "Eb2 Bb3 Eb4 G4 D5", "Cm": "C2 C4 Eb4 G4 Bb4"}


class Force(IntEnum):
    """How hard the band plays."""

    STILL = 0  # bells and koto, with no drum
    SOFT = 1  # the koto leads
    FIRM = 2  # the flute leads
    FULL = 3


@dataclass(frozen=True)
class Tune:
    beats_a_minute: int
    form: list[tuple[list[str], Force]]
    festive: bool = False  # with a shamisen and a hand gong


def before_the_wind() -> Tune:
    verse = ["F A4 - C5 - D5 - - F5", "C G5 - - - E5 - C5 -", "Dm D5 - F5 - A5 - G5 F5", "Am E5 - - - - - . .",
             "Bb D5 - F5 - G5 - - A5", "F C6 - A5 - F5 - - -", "Gm G5 - F5 D5 - - C5 D5", "C C5 - - - - - . ."]
    answer = ["Bb F5 - - G5 A5 - C6 -", "C D6 - C6 - G5 - - -", "Am A5 - - C6 A5 G5 E5 -", "Dm F5 - - - D5 - - .",
              "Gm D5 - F5 - G5 - A5 -", "C G5 - - - C5 - D5 E5", "F F5 - - - - - - -", "F . . . . . . . ."]
    return Tune(90, [(verse, Force.STILL), (answer, Force.SOFT)])


def lantern_road() -> Tune:
    verse = ["Am E5 - E5 G5 A5 - G5 E5", "G D5 - E5 - G5 - - .", "F A5 - A5 C6 A5 G5 E5 G5", "C E5 - - - - . C5 D5",
             "Am E5 - E5 G5 A5 - C6 -", "G D6 - C6 A5 G5 - E5 G5", "F A5 - G5 E5 D5 - C5 D5", "Am A4 - - - - - . ."]
    chorus = ["F C6 - - A5 C6 - D6 -", "G D6 - - C6 D6 - E6 -", "Em E6 - D6 - G5 - A5 B5", "Am A5 - - - - . E5 G5",
              "Dm A5 - - G5 A5 - C6 -", "G G5 - - E5 D5 - E5 G5"]
    half_close = ["C E5 - - D5 C5 - D5 -", "E E5 - - - - - . ."]
    full_close = ["Am A5 - - G5 E5 - G5 -", "Am A5 - - - - - . ."]
    return Tune(135, [(verse, Force.SOFT), (verse, Force.FIRM), (chorus + half_close, Force.FIRM),
                      (chorus + full_close, Force.FULL)], festive=True)


def foxfire() -> Tune:
    verse = ["Am A4 B4 C5 E5 F5 E5 C5 B4", "Am A4 - E5 - A5 - - .", "F F5 E5 F5 A5 C6 B5 A5 F5", "E E5 - - - B4 - - .",
             "Am A4 B4 C5 E5 F5 E5 C5 E5", "Dm F5 - A5 - D6 - C6 A5", "F C6 B5 A5 F5 E5 - F5 A5", "E B5 - - - - - . ."]
    chorus = ["F A5 - - B5 C6 - E6 -", "G D6 - - C6 B5 - G5 -", "Am A5 - C6 B5 A5 - E5 -", "Em G5 - - - E5 - G5 -",
              "Dm F5 - - A5 D6 - C6 -", "F C6 - B5 A5 F5 - A5 -"]
    half_close = ["E B5 - - A5 B5 - E6 -", "E B5 - - - - - . ."]
    full_close = ["E B5 - C6 B5 A5 F5 E5 -", "Am A5 - - - - - . ."]
    return Tune(168, [(verse, Force.FIRM), (chorus + half_close, Force.FULL), (verse, Force.SOFT),
                      (chorus + full_close, Force.FULL)], festive=True)


def sea_of_clouds() -> Tune:
    verse = ["Gm D5 - - - G5 - A5 -", "Eb Bb5 - - - - A5 G5 -", "F A5 - - - F5 - C5 -", "Dm D5 - - - - - . .",
             "Gm D5 - - - G5 - A5 -", "Eb Bb5 - - - D6 - - -", "Cm C6 - - Bb5 G5 - Bb5 -", "Dm A5 - - - - - . ."]
    chorus = ["Eb G5 - Bb5 C6 D6 - - -", "F C6 - D6 C6 A5 - F5 -", "Bb D6 - - - F6 - D6 C6", "Gm Bb5 - - - G5 - - .",
              "Cm G5 - Bb5 - C6 - D6 -", "F C6 - - Bb5 A5 - F5 -"]
    half_close = ["Bb D5 - F5 - Bb5 - C6 -", "Dm D6 - - - - - . ."]
    full_close = ["Gm G5 - - - - - F5 D5", "Gm G5 - - - - - . ."]
    return Tune(140, [(verse, Force.SOFT), (verse, Force.FIRM), (chorus + half_close, Force.FULL),
                      (chorus + full_close, Force.FIRM)])


def night_wind() -> Tune:
    verse = ["Dm A4 - D5 - E5 - F5 -", "Dm A5 - - - G5 A5 F5 -", "Bb D5 - - - F5 - G5 -", "C E5 - - - C5 - - .",
             "Dm A4 - D5 - E5 - F5 -", "F A5 - - - C6 - A5 -", "Gm G5 - - F5 D5 - F5 -", "Am E5 - - - - - . ."]
    chorus = ["Bb D5 - F5 G5 A5 - - C6", "C G5 - - F5 G5 - C6 -", "Dm D6 - - C6 A5 - G5 A5", "Am A5 - - - - - G5 A5",
              "Bb F5 - - G5 A5 - D6 -", "C C6 - - A5 G5 - E5 G5"]
    half_close = ["F A5 - - G5 F5 - G5 -", "Am A5 - - - - - . ."]
    full_close = ["Dm D5 - - - - - E5 F5", "Dm D5 - - - - - . ."]
    return Tune(150, [(verse, Force.SOFT), (verse, Force.FIRM), (chorus + half_close, Force.FULL),
                      (chorus + full_close, Force.FULL)])


TUNES = {score.__name__: score() for score in (before_the_wind, lantern_road, foxfire, sea_of_clouds, night_wind)}
