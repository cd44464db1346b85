"""The sheets of the cavern and the dungeon: rows of cells of 32 pixels."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from canvas import INK, WHITE, Canvas, Color, Field, inside, mirrored, mix, polar, ramp, rgb

CELL = 32
ROCK, MOSS, WOOD, STEEL, SKIN = map(rgb, (0x4A4468, 0x58C890, 0xB07840, 0xB8C4DC, 0xFFE0C0))
GOLD, TEAL, CORAL, VIOLET, BRICK = map(rgb, (0xFFCC60, 0x58E0E0, 0xFF6878, 0xA888FF, 0x6A7496))


def cell() -> Canvas:
    return Canvas(CELL, CELL)


def inked(canvas: Canvas, shape: Field, color: Color) -> Canvas:
    return canvas.paint(inside(shape - 1.2), INK).paint(inside(shape), mix(color, INK, 0.35 * ramp(canvas.y, -8, 16)))


def stone(color: Color, seed: int) -> Canvas:
    """Cracked into cells around random points, which wrap so that tiles meet."""
    canvas, random = cell(), np.random.default_rng(seed)
    points = random.uniform(-16, 16, (5, 2))
    distances = np.array([np.hypot((canvas.x - x + 16) % CELL - 16, (canvas.y - y + 16) % CELL - 16)
                          for x, y in points])
    nearest, second = np.sort(distances, axis=0)[:2]
    shade = 0.06 * np.argmin(distances, axis=0) + 0.4 * ramp(second - nearest, 2.5, 0)
    return canvas.paint(np.ones_like(shade), mix(color, INK, shade))


def bricks(color: Color, width: int, height: int) -> Canvas:
    canvas = cell()
    across = canvas.x + 16 + (canvas.y + 16) // height * (width // 2 if width > height else 0)
    down = (canvas.y + 16) % height
    mortar = (across % width < 1) | (down < 1)
    return canvas.paint(np.ones_like(down), mix(color, INK, np.where(mortar, 0.55, 0.25 * down / height)))


def mossy() -> Canvas:
    canvas = stone(ROCK, 1)
    fringe = canvas.y + 10 - 1.5 * np.sin(canvas.x * np.pi / 4)
    return canvas.paint(inside(fringe), mix(MOSS, INK, ramp(canvas.y, -16, 0)))


def beam(width: int, color: Color) -> Canvas:
    canvas = Canvas(width, CELL)
    inked(canvas, canvas.box(width / 2 - 1, 5, 2, -10), color)
    return canvas.paint(inside(np.hypot(canvas.x % 16 - 8, canvas.y + 10) - 1.3), INK)


def spikes() -> Canvas:
    canvas = cell()
    return inked(canvas, canvas.polygon([(-16, 18), (-11, -6), (-5, 12), (0, -10), (5, 12), (11, -6), (16, 18)]), CORAL)


def gem(color: Color, width: float, height: float) -> Canvas:
    canvas = cell()
    shape = canvas.polygon(mirrored([(0.1, -height), (width, -height / 4), (0.1, height)]))
    return inked(canvas, shape, color).paint(inside(np.maximum(shape + 1, canvas.x)) * 0.5, WHITE)


def arch(color: Color) -> Canvas:
    canvas = cell()
    inked(canvas, canvas.box(14, 22, 13, 8), STEEL).paint(inside(canvas.box(10, 20, 10, 9)), color)
    return canvas.paint(inside(canvas.circle(2, 4, 5)), INK)


def eyes(canvas: Canvas, look: tuple[int, int], y: float) -> Canvas:
    for x in (-3, 3) if look[1] >= 0 else ():
        canvas.paint(inside(canvas.circle(1.6, x + 3 * look[0], y)), INK)
    return canvas


def hero(look: tuple[int, int], step: float) -> Canvas:
    canvas = cell()
    for side in -1, 1:
        inked(canvas, canvas.circle(2.6, 4 * side, 12 + 1.5 * side * step), WOOD)
    inked(canvas, canvas.polygon(mirrored([(4, -2), (9, 10)])), CORAL)
    inked(canvas, canvas.circle(8.5, 0, -6 + abs(step)), CORAL)
    if look[1] >= 0:
        canvas.paint(inside(canvas.circle(6, 2 * look[0], -5 + abs(step))), SKIN)
    return eyes(canvas, look, -5 + abs(step))


def ship(flame: float) -> Canvas:
    canvas = cell()
    canvas.paint(inside(canvas.polygon([(-9, 0), (-9 - flame, 4), (-9, 8)])), GOLD)
    inked(canvas, canvas.circle(6, 0, -3), CORAL).paint(inside(canvas.circle(4, 1.5, -3)), SKIN)
    canvas.paint(inside(canvas.circle(1.3, 3, -3)), INK)
    return inked(canvas, canvas.polygon([(-11, -4), (-6, 1), (8, 1), (15, 5), (8, 9), (-9, 9)]), STEEL)


def bat(flap: float) -> Canvas:
    canvas = cell()
    inked(canvas, canvas.polygon(mirrored([(2, -2), (9, -4 - flap), (14, 2 - 1.5 * flap), (8, 3), (2, 5)])), VIOLET)
    return eyes(inked(canvas, canvas.circle(6), VIOLET), (0, 0), -1)


def turret() -> Canvas:
    canvas = cell()
    inked(canvas, canvas.circle(13, 0, 13), STEEL)
    return inked(canvas, canvas.circle(5, 0, 7), CORAL)


def blob(color: Color, look: tuple[int, int], step: float) -> Canvas:
    canvas = cell()
    return eyes(inked(canvas, canvas.box(11 + step, 9 - step, 8, 4 + step), color), look, 2 + step)


def glow(color: Color, half_length: float) -> Canvas:
    canvas = cell()
    distance = canvas.line([(-half_length, 0), (half_length, 0)])
    return canvas.paint(ramp(distance, 6, 1), mix(color, WHITE, ramp(distance, 3, 0)))


def heart() -> Canvas:
    canvas = cell()
    return inked(canvas, canvas.polygon(mirrored([(0.1, -4), (4, -9), (9, -8), (11, -3), (8, 3), (0.1, 10)])), CORAL)


def torch(height: float) -> Canvas:
    canvas = bricks(BRICK, 16, 8)
    inked(canvas, canvas.box(2, 6, 1, 7), WOOD)
    flame = canvas.polygon(polar(lambda angle: np.asarray(4 + height * np.maximum(np.cos(angle), 0) ** 6)))
    return canvas.paint(ramp(flame, 8, 0) * 0.4, GOLD).paint(inside(flame), mix(GOLD, WHITE, ramp(flame, 0, -4)))


def chest(is_open: bool) -> Canvas:
    canvas = cell()
    inked(canvas, canvas.box(12, 6, 1, 6), WOOD)
    inked(canvas, canvas.box(12, 5, 4, -6 if is_open else -3), INK if is_open else WOOD)
    return inked(canvas, canvas.box(2.5, 3, 1, -11 if is_open else 2), GOLD)


def key() -> Canvas:
    canvas = cell()
    stem = canvas.line([(-2, 0), (11, 0), (11, 5)], 1.6)
    return inked(canvas, np.minimum(np.abs(canvas.circle(4.5, -7)) - 1.6, stem), GOLD)


def stairs() -> Canvas:
    canvas = cell()
    return canvas.paint(np.ones_like(canvas.y), mix(STEEL, INK, (canvas.y + 16) // 6 / 6 + canvas.y % 6 / 30))


def save(path: Path, width: int, rows: Sequence[Sequence[Canvas]]) -> None:
    sheet = Canvas(width, CELL * len(rows))
    for y, row in enumerate(rows):
        x = 0
        for picture in row:
            sheet.paste(picture, x, y * CELL)
            x += picture.width
    sheet.save(path)


def write(images: Path) -> None:
    save(images / "cavern.png", 256, [
        [stone(ROCK, 1), mossy(), beam(CELL, WOOD), spikes(), gem(TEAL, 8, 12), gem(TEAL, 6, 13),
         stone(rgb(0x1C1C38), 2), arch(GOLD)],
        [ship(4), ship(7), *(hero((way, 0), step) for way in (-1, 1) for step in (0, 1)),
         glow(TEAL, 7), glow(GOLD, 0.1)],
        [*(bat(flap) for flap in (5, 1, -4, 1)), *(gem(GOLD, width, 8) for width in (7, 5, 2, 5))],
        [turret(), beam(3 * CELL, STEEL), heart()],
    ])
    poses = [(look, step) for look in ((0, 1), (-1, 0), (0, -1), (1, 0)) for step in (0, 1, 0, -1)]
    save(images / "dungeon.png", 512, [
        [bricks(rgb(0x30344C), 32, 32), stone(rgb(0x30344C), 3), bricks(BRICK, 16, 8), stairs(), torch(5), torch(8),
         arch(WOOD), chest(False), chest(True), heart(), key(), gem(GOLD, 7, 8), glow(GOLD, 0.1)],
        [hero(*pose) for pose in poses],
        [blob(MOSS, *pose) for pose in poses],
        [blob(VIOLET, *pose) for pose in poses],
    ])
