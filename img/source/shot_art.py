"""The picture of each shape of shot. All point up.

A shot has three bands, so that it reads on any ground: a dark edge, a ring of its colour, and a white core.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from canvas import INK, WHITE, Canvas, Color, Field, Point, inside, mirrored, mix, polar, ramp, rounded

EDGE = 0.9


@dataclass(frozen=True)
class Dye:
    hue: Color | Field
    reversed: bool = False  # a dark core in a bright ring
    phase: float = 0  # from 0 to 1 over an animation

    @property
    def core(self) -> Field:
        return mix(self.hue, INK, 0.88) if self.reversed else mix(self.hue, WHITE, 1)

    @property
    def ring(self) -> Field:
        return mix(self.hue, WHITE, 0.2 if self.reversed else 0)

    @property
    def edge(self) -> Field:
        return mix(self.hue, INK, 0.68)


def body(canvas: Canvas, dye: Dye, distance: Field, ring: float) -> None:
    """`ring` is the width of the coloured band."""
    canvas.paint(inside(distance) * 0.92, dye.edge)
    canvas.paint(inside(distance + EDGE), mix(dye.ring, dye.core, ramp(-distance - EDGE, ring * 0.45, ring * 1.35)))


def fitted(canvas: Canvas, outline: Sequence[Point]) -> Field:
    """The outline's unit is half the picture's width and height."""
    return canvas.polygon([(x * (canvas.width / 2 - 0.4), y * (canvas.height / 2 - 0.4)) for x, y in outline])


def ball(canvas: Canvas, dye: Dye) -> None:
    body(canvas, dye, canvas.circle(canvas.width / 2 - 0.8), 0.8 + canvas.width * 0.1)


def ringed_ball(canvas: Canvas, dye: Dye) -> None:
    hoop = np.abs(canvas.circle(7.6))
    canvas.paint(inside(canvas.circle(9.2)) * 0.7, dye.edge)
    canvas.paint(inside(hoop - 0.8), mix(dye.hue, WHITE, 0.35))
    body(canvas, dye, canvas.circle(6.2), 1.4)


def needle(canvas: Canvas, dye: Dye) -> None:
    body(canvas, dye, fitted(canvas, rounded(mirrored([(0, -1), (0.45, -0.5), (1, 0.25), (0, 1)]))), 1.2)


def rice(canvas: Canvas, dye: Dye) -> None:
    outline = rounded(mirrored([(0.3, -1), (0.92, -0.4), (0.92, 0.4), (0.3, 1)]))
    body(canvas, dye, fitted(canvas, outline), canvas.width * 0.17)


def ice(canvas: Canvas, dye: Dye) -> None:
    body(canvas, dye, fitted(canvas, mirrored([(0, -1), (1, -0.35), (0.7, 0.5), (0, 1)])), 1.6)
    canvas.paint(inside(canvas.line([(-3, -3), (0, -1), (3, -3)], 0.3)) * 0.45, dye.ring)


def missile(canvas: Canvas, dye: Dye) -> None:
    outline = rounded(mirrored([(0.15, -1), (0.95, -0.45), (0.95, 0.9), (0.95, 0.9)]))
    body(canvas, dye, fitted(canvas, outline), 1.5)
    canvas.paint(inside(canvas.box(canvas.width / 2 - 2, 0.6, y=4.5)), dye.ring)


def kunai(canvas: Canvas, dye: Dye) -> None:
    grip = np.minimum(np.abs(canvas.circle(2.1, y=7.2)) - 1.4, canvas.box(1.8, 3, y=3))
    body(canvas, dye, grip, 1.5)
    body(canvas, dye, fitted(canvas, mirrored([(0, -1), (1, 0.05), (0, 0.42)])), 1.4)


def scale(canvas: Canvas, dye: Dye) -> None:
    outline = rounded(mirrored([(0, -1), (0.7, -0.6), (0.98, 0.3), (0.85, 1), (0.85, 1), (0.3, 0.5)]))
    body(canvas, dye, fitted(canvas, outline), 2)


def bill(canvas: Canvas, dye: Dye) -> None:
    body(canvas, dye, canvas.box(6.8, 8.6, 1.5), 1.6)
    canvas.paint(inside(np.abs(canvas.circle(1.9, y=-2)) - 0.6), dye.ring)
    canvas.paint(inside(canvas.line([(0, 0.5), (0, 4.5)], 0.7)), dye.ring)


def coin(canvas: Canvas, dye: Dye) -> None:
    body(canvas, dye, np.maximum(canvas.circle(8.6), -canvas.box(1.6, 1.6)), 1.7)


def butterfly(canvas: Canvas, dye: Dye) -> None:
    fore = rounded([(0, -0.1), (0.35, -0.85), (1.05, -1), (0.95, -0.1), (0.1, 0.25)])
    hind = rounded([(0, -0.1), (0.8, 0.05), (0.8, 0.65), (0.55, 1.1), (0.12, 0.6)])
    for wing in hind, fore:
        for side in -1, 1:
            distance = fitted(canvas, [(side * x, y) for x, y in wing])
            canvas.paint(inside(distance) * 0.8, dye.edge)
            canvas.paint(inside(distance + EDGE), mix(dye.ring, dye.core, 0.85 * ramp(-distance, 1.5, 6)))
    body(canvas, dye, canvas.line([(0, -3), (0, 3)], 3.4), 0.9)


def light(canvas: Canvas, dye: Dye) -> None:
    canvas.paint(ramp(canvas.radius, 13.4, 5), dye.hue)
    canvas.paint(ramp(canvas.radius, 8.6, 5.6), mix(dye.hue, WHITE, 0.6))
    canvas.paint(ramp(canvas.radius, 6.8, 5), dye.core)


def star(canvas: Canvas, dye: Dye) -> None:
    reach = canvas.width / 2 - 1.3
    outline = polar(lambda angle: np.asarray(reach * (0.76 + 0.24 * np.cos(5 * angle))), 10)
    body(canvas, dye, canvas.polygon(outline) - 1, 0.6 + canvas.width * 0.075)


def sword(canvas: Canvas, dye: Dye) -> None:
    body(canvas, dye, canvas.box(2.4, 5, 1.5, y=8.5), 3)
    body(canvas, dye, canvas.polygon(rounded([(2, -13.8), (2, -13.8), (-4, -8), (-4, 7), (-4, 7), (4, 7), (4, 7),
                                              (4, -6)])), 1.1)
    body(canvas, dye, canvas.box(6.5, 2, 2, y=6), 2)


def dagger(canvas: Canvas, dye: Dye) -> None:
    body(canvas, dye, np.minimum(canvas.box(2.3, 5, y=9), canvas.circle(3, y=12.6)), 3)
    body(canvas, dye, canvas.polygon(mirrored([(0, -15.8), (4.8, -5), (3.4, 6)])), 1.1)
    body(canvas, dye, canvas.line([(-6, 3.5), (-3, 5.5), (3, 5.5), (6, 3.5)], 1.9), 2)


def beam(canvas: Canvas, dye: Dye) -> None:
    """The same along its length, since lasers stretch it."""
    across = np.abs(canvas.x)
    canvas.paint(ramp(across, 11.8, 4.5), dye.ring)
    canvas.paint(ramp(across, 6.5, 2.5), dye.core)


def rainbow_beam(canvas: Canvas, dye: Dye) -> None:
    turn = canvas.y[..., None] / canvas.height + np.array([0, 1 / 3, 2 / 3])
    beam(canvas, Dye(np.clip(0.6 + 0.6 * np.cos(2 * np.pi * turn), 0, 1)))


def fire(canvas: Canvas, dye: Dye) -> None:
    for index, (x, length) in enumerate([(-4, 10), (4, 10), (0, 14)]):
        sway = 2.4 * np.sin(2 * np.pi * (dye.phase + index / 3))
        tip = (x + sway, length + abs(sway) * 0.6)
        tongue = rounded([(x - 4.5, -3), (x + 4.5, -3), (x + 3.5 - sway, 6), tip, tip, (x - 3.5 - sway, 6)])
        body(canvas, dye, canvas.polygon(tongue), 3.5)
    canvas.paint(ramp(canvas.circle(0, y=-2), 9.8, 6.5), dye.hue)
    canvas.paint(ramp(canvas.circle(0, y=-2), 7, 4.2), WHITE)


def tablet(canvas: Canvas, dye: Dye) -> None:
    outline = mirrored([(0, -1), (0.9, -0.78), (0.55, -0.6), (0.9, -0.48), (0.9, 0.98)])
    body(canvas, dye, fitted(canvas, outline), 1.6)
    for y in -3, 2, 7:
        canvas.paint(inside(canvas.line([(-1.5, y), (1.5, y), (-0.5, y + 2.5)], 0.55)), dye.edge)


def bubble(canvas: Canvas, dye: Dye) -> None:
    """Its inner disc is the part that hits."""
    canvas.paint(ramp(canvas.radius, 31.5, 26) * (0.5 + 0.5 * ramp(canvas.radius, 15, 26)), dye.hue)
    canvas.paint(ramp(np.abs(canvas.radius - 26), 3.2, 0.6), WHITE)
    canvas.paint(ramp(canvas.radius, 20, 16) * 0.55, dye.hue)
    canvas.paint(ramp(canvas.radius, 15, 0) * 0.7, WHITE)


def gale(canvas: Canvas, dye: Dye) -> None:
    distance = fitted(canvas, rounded(mirrored([(0, -1), (0.4, -0.45), (1.05, 0.1), (0.3, 0.55), (0, 1)])))
    canvas.paint(ramp(-distance, 0, 6), dye.hue)
    canvas.paint(ramp(-distance, 4, 10), WHITE)


def whirl(canvas: Canvas, dye: Dye) -> None:
    arms = np.sin(3 * canvas.angle + canvas.radius * 0.2)
    canvas.paint(ramp(canvas.radius - 5 * arms, 42, 30), dye.hue)
    body(canvas, dye, canvas.circle(31), 5)
    canvas.paint(ramp(arms, 0.1, 0.7) * ramp(canvas.radius, 4, 20) * inside(canvas.circle(28)), dye.hue)


def delay_glow() -> Canvas:
    """White, for each shot's delay colour to tint."""
    canvas = Canvas(31, 31)
    return canvas.paint(ramp(canvas.radius, 15, 2), WHITE)
