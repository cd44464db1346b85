"""Items, icons and effects. The white ones are for scripts to tint."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from canvas import INK, WHITE, Canvas, Color, Field, inside, mirrored, mix, polar, ramp, rgb, rounded

FONT = "/usr/share/fonts/truetype/vlgothic/VL-Gothic-Regular.ttf"
PINK, GREEN, RED, BLUE, GOLD, TEAL = map(rgb, (0xFF5C9E, 0x2CCB8A, 0xF03848, 0x3868F8, 0xFFCC60, 0x58E0E0))


def blossom(canvas: Canvas, reach: float) -> Field:
    return canvas.polygon(polar(lambda angle: np.asarray(reach * (0.5 + 0.5 * abs(np.cos(2.5 * angle)) ** 0.6))))


def pinwheel(canvas: Canvas, reach: float) -> Field:
    return canvas.polygon(polar(lambda angle: reach * (0.38 + 0.62 * (angle * 2 / np.pi % 1) ** 0.8), 96))


def badge(shape: Callable[[Canvas], Field], color: Color, mark: Callable[[Canvas], Field]) -> Canvas:
    canvas = Canvas(32, 32)
    distance = shape(canvas)
    canvas.paint(inside(distance - 1.6), INK).paint(inside(distance), mix(color, WHITE, 0.75))
    canvas.paint(inside(distance + 1.6), mix(color, INK, 0.3 * ramp(canvas.y, -8, 14)))
    return canvas.paint(inside(mark(canvas)), WHITE)


def life() -> Canvas:
    return badge(lambda c: blossom(c, 13.4), PINK, lambda c: c.circle(3.2))


def spell() -> Canvas:
    return badge(lambda c: pinwheel(c, 13.4), GREEN, lambda c: c.circle(2.8))


def digit(text: str) -> Canvas:
    canvas, mask = Canvas(16, 32), Image.new("L", (16, 32))
    ImageDraw.Draw(mask).text((8, 16), text, 255, ImageFont.truetype(FONT, 25), "mm", stroke_width=1)
    return canvas.paint(np.asarray(mask) / 255, WHITE)


def items() -> Canvas:
    """The layout is given in src/draw/field_quads.hpp."""
    def tile(canvas: Canvas) -> Field:
        return canvas.box(12.6, 12.6, 4)

    letter_p = [(-4, 7), (-4, -6.5), (2, -6.5), (5, -4.5), (5, -0.5), (2, 1.5), (-4, 1.5)]
    gem = [(0, -8), (6.5, 0), (0, 8), (-6.5, 0)]
    arrow = Canvas(32, 32)
    arrow.paint(inside(arrow.polygon(mirrored([(0, -12), (13, 10), (0, 5)]))), WHITE)
    cells = [life(), spell(), badge(tile, RED, lambda c: c.line(letter_p, 1.9)),
             badge(tile, BLUE, lambda c: c.polygon(gem)),
             badge(lambda c: c.polygon([(x * 1.5, y * 1.6) for x, y in gem]), GOLD, lambda c: c.circle(2.5)), arrow]
    sheet = Canvas(256, 64)
    for column, cell in enumerate(cells):
        sheet.paste(cell, 32 * column, 0)
    for number in range(10):
        sheet.paste(digit(str(number)), 16 * number, 32)
    return sheet


def player_shots() -> Canvas:
    """The rectangles are in defs/default_player_shots.txt."""
    sheet, feather, seeker = Canvas(128, 64), Canvas(30, 30), Canvas(47, 48)
    distance = feather.polygon(rounded(mirrored([(0, -14.5), (6.5, -5), (3, 5), (0, 14.5)])))
    feather.paint(ramp(distance, 1.5, -2), rgb(0x9070FF)).paint(ramp(distance, -1.5, -4), WHITE)
    crescent = np.maximum(seeker.circle(19), -seeker.circle(17, y=8))
    seeker.paint(ramp(seeker.radius, 23, 6) * 0.6, rgb(0x9070FF)).paint(ramp(crescent, 1.5, -2), rgb(0xFFF0C0))
    sheet.paste(feather, 2, 2)
    sheet.paste(seeker, 36, 2)
    return sheet


def hit_point() -> Canvas:
    canvas = Canvas(16, 16)
    for radius, color in (5.4, INK), (4.5, RED), (2.9, WHITE):
        canvas.paint(inside(canvas.circle(radius)), color)
    return canvas


def burst() -> Canvas:
    canvas = Canvas(64, 64)
    wave = ramp(canvas.radius, 29.5, 26) * ramp(canvas.radius, 2, 34)
    return canvas.paint(wave, mix(TEAL, WHITE, ramp(canvas.radius, 18, 27))).for_add_rgb()


def seal(canvas: Canvas) -> Field:
    """A wheel of eight winds."""
    lines = [np.abs(canvas.circle(radius)) - width for radius, width in [(124, 1.1), (119, 0.4), (100, 0.7), (34, 0.7)]]
    for turn in np.arange(8) * np.pi / 4:
        sweep = [(r * np.sin(turn + r / 62), -r * np.cos(turn + r / 62)) for r in np.linspace(34, 100, 16)]
        lines += [canvas.line(sweep, 0.6), canvas.line([(-x, y) for x, y in sweep], 0.3)]
    for index, turn in enumerate(np.arange(32) * np.pi / 16):
        bead = canvas.circle(1.8 if index % 2 else 5, 109.5 * np.sin(turn), 109.5 * np.cos(turn))
        lines.append(bead if index % 2 else np.abs(bead) - 0.6)
    distance = np.minimum.reduce(lines)
    return np.asarray(np.maximum(inside(distance), 0.3 * ramp(distance, 3, 0)))


def petal(canvas: Canvas) -> Field:
    return inside(canvas.polygon(rounded(mirrored([(0, -9), (4, -15), (11, -5), (7, 7), (0, 14)]))))


def streak(canvas: Canvas) -> Field:
    return ramp(np.abs(canvas.y), 3.5, 0) * ramp(np.abs(canvas.x), 63, 0)


# name: (width, height, cover)
WHITE_EFFECTS: dict[str, tuple[int, int, Callable[[Canvas], Field]]] = {
    "glow": (64, 64, lambda canvas: ramp(canvas.radius, 31, 0) ** 1.5),
    "ring": (256, 256, lambda canvas: ramp(canvas.radius, 126, 122) * ramp(canvas.radius, 60, 128) ** 4),
    "seal": (256, 256, seal),
    "petal": (32, 32, petal),
    "streak": (128, 8, streak),
    "plain": (1, 1, lambda canvas: np.ones_like(canvas.x)),
}


def write(images: Path) -> None:
    for name, (width, height, cover) in WHITE_EFFECTS.items():
        canvas = Canvas(width, height)
        canvas.paint(cover(canvas), WHITE).save(images / f"{name}.png", clear=WHITE)
    for make in items, life, spell, player_shots, hit_point, burst:
        make().save(images / f"{make.__name__}.png")
