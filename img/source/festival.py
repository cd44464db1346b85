"""What only the bundled game uses: the shrine road, its status panel and its players' shots."""

import math
import random
from pathlib import Path

import numpy as np

import scenery
import svg
from canvas import WHITE, Canvas, Field, mirrored, polar, ramp, rgb, rounded

DUSK = scenery.Hour(("#0c0a28", "#281a4c", "#58305c"), "#a0707c", "#58305c", ("#44285a", "#38224e", "#402452"), "", 70)


def gate() -> str:
    """A torii that stands on the foot of a square of 256."""
    post = ('<path d="M48 60h17l3 196H44z" fill="#8c2838"/><path d="M60 60h5l3 196h-6z" fill="#b04040"/>'
            '<path d="M42 226h28v30H42z" fill="#181228"/>')
    return f"""{post}<g transform="translate(256 0) scale(-1 1)">{post}</g>
        <path d="M22 88h212v14H22zM121 56h14v34h-14z" fill="#982c3c"/>
        <path d="M16 42Q128 58 240 42l-5 16Q128 70 21 58z" fill="#a03040"/>
        <path d="M4 24Q128 48 252 24l-8 19Q128 59 12 43z" fill="#181228"/>
        <path d="M116 62h24v30h-24z" fill="#181228" stroke="#a88450" stroke-width="1.5"/>"""


def lamp() -> str:
    """A stone lantern, in 64 by 128."""
    return svg.gradient("light", [(0, "#ffb060", 0.55), (1, "#ff8040", 0)], radial=True) + """
        <circle cx="32" cy="46" r="32" fill="url(#light)"/><path d="M22 36h20v22H22z" fill="#e8a860"/>
        <path d="M32 14l4 8q6 10 20 12l-2 4H10l-2-4q14-2 20-12zM20 36h4v22h-4zM40 36h4v22h-4zM31 36h2v22h-2z
                 M14 57h36l-4 8-8 3v44l10 6v10H16v-10l10-6V68l-8-3z" fill="#282040"/>"""


def maple() -> str:
    """A tree in autumn leaf, in a square of 256."""
    chance = random.Random(3)
    limbs = [[(128, 256, 18), (120, 190, 12), (132, 120, 6), (124, 60, 2)],
             [(124, 190, 9), (90, 150, 6), (46, 136, 2)], [(126, 170, 8), (170, 140, 5), (210, 130, 2)]]
    parts = [svg.brush(limb, 'fill="#181228"') for limb in limbs]
    star = polar(lambda angle: np.asarray(4.4 + 2.6 * np.cos(5 * angle)), 10)
    boughs = [(128, 44), (88, 76), (168, 80), (126, 100), (56, 122), (200, 120), (100, 136), (160, 146)]
    for depth, color in enumerate(("#381838", "#5c2040", "#842c40", "#a44840")):
        for x, y in boughs:
            for _ in range(80 - 18 * depth):
                turn, reach = chance.random() * math.tau, math.sqrt(chance.random()) * (44 - 4 * depth)
                at = f"{x + reach * math.cos(turn):.1f} {y - 4 * depth + 0.45 * reach * math.sin(turn):.1f}"
                parts.append(svg.polygon(star, f'fill="{color}" transform="translate({at}) rotate({turn * 99:.0f})"'))
    return "".join(parts)


def road() -> str:
    """Paving between banks of fallen leaves, in a square of 512 that repeats downward."""
    chance = random.Random(5)
    parts = ['<rect width="512" height="512" fill="#181430"/><rect x="206" width="100" height="512" fill="#141028"/>']
    for row in range(16):
        edges = [208, 232, 256, 280, 304] if row % 2 else [208, 220, 244, 268, 292, 304]
        for left, right in zip(edges, edges[1:]):
            shade = chance.choice(("#302a50", "#352e56", "#2b2648"))
            parts.append(f'<rect x="{left + 0.7}" y="{32 * row + 1}" width="{right - left - 1.4}" height="30" rx="2" '
                         f'fill="{shade}"/>')
    for _ in range(1500):
        x, y, shade = chance.random() * 512, chance.random() * 512, chance.choice(("#381838", "#4c1c3c", "#58283c"))
        if abs(x - 256) > 70 * chance.random():
            parts.append(f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="1.6" ry="2.6" fill="{shade}"/>')
    return "".join(parts)


def hemp_leaves() -> str:
    """The asanoha pattern, squeezed to repeat in a square of 128."""
    lines = []
    for row in range(-1, 3):
        for column in range(-1, 3):
            x, y = 64 * column + 32 * (row % 2), 64 * row
            for rise in 64, -64:
                corners = [(x, y), (x + 64, y), (x + 32, y + rise)]
                lines.append(svg.polygon(corners))
                lines += [f'<path d="M{x + 32} {y + rise / 3:.2f}L{cx} {cy}"/>' for cx, cy in corners]
    return f'<rect width="128" height="128"/><g fill="none" stroke="#fff" stroke-width="1.3">{"".join(lines)}</g>'


def player_shots() -> Canvas:
    """The rectangles are in defs/tamakaze_player_shots.txt. Shots are soft, so that none is taken for an enemy's."""
    def soft(canvas: Canvas, distance: Field, color: int) -> Canvas:
        return canvas.paint(ramp(distance, 2, -1.5), rgb(color)).paint(0.8 * ramp(distance, -1.5, -4), WHITE)

    sheet, dust, moon, dart, quill = Canvas(128, 64), Canvas(20, 32), Canvas(28, 28), Canvas(14, 60), Canvas(20, 44)
    soft(dust, dust.polygon(rounded(mirrored([(0, -14), (7, -5), (3, 5), (0, 14)]))), 0x9070FF)
    soft(moon, np.maximum(moon.circle(11.5), -moon.circle(10, y=6)), 0xFFD070)
    soft(dart, dart.polygon(mirrored([(0, -28), (4, -14), (0, 28)])), 0x50E0E0)
    soft(quill, quill.polygon(mirrored([(0, -20), (7.5, 2), (6, 20), (0, 0)])), 0x4890FF)
    for picture, left in (dust, 2), (moon, 26), (dart, 58), (quill, 76):
        sheet.paste(picture, left, 2)
    return sheet


def glint(canvas: Canvas, reach: float) -> Field:
    """A star of four thin rays."""
    return ramp(np.sqrt(np.abs(canvas.x)) + np.sqrt(np.abs(canvas.y)), reach ** 0.5 + 0.6, reach ** 0.5 - 0.6)


def sparkles() -> Canvas:
    """Two animations, named in defs/tamakaze.json: a shot that is cancelled, and a glint."""
    sheet = Canvas(256, 64)
    for frame in range(8):
        left, cancel, spark = 1 - frame / 8, Canvas(32, 32), Canvas(32, 32)
        cancel.paint(left * ramp(np.abs(cancel.radius - 14 + 9 * left ** 2), 1 + 2 * left, 0), rgb(0x3888E0))
        sheet.paste(cancel.paint(left * glint(cancel, 15 * left), WHITE), 32 * frame, 0)
        sheet.paste(spark.paint(left ** 0.5 * glint(spark, 11 * left), rgb(0xFFE8B0)), 32 * frame, 32)
    return sheet


def option() -> Canvas:
    canvas = Canvas(32, 32)
    return canvas.paint(np.maximum(0.6 * ramp(canvas.radius, 12, 1), glint(canvas, 14)), WHITE)


def moon() -> Canvas:
    canvas = Canvas(256, 256)
    seas = 0.72 - 0.2 * ramp(scenery.noise(256, 11, 2.5), -0.2, 0.9) + 0.25 * ramp(canvas.radius, 70, 112)
    return canvas.paint(np.maximum(seas * ramp(canvas.radius, 111, 109), 0.3 * ramp(canvas.radius, 127, 105)), WHITE)


def write(images: Path) -> None:
    folder = images / "festival"
    folder.mkdir(exist_ok=True)
    svg.render(folder / "dusk.png", 512, 256,
               scenery.sky(DUSK, 512, 120, (150, 74, 20)) + scenery.ridges(DUSK, 512, 96, 14))
    svg.render(folder / "gate.png", 256, 256, gate())
    svg.render(folder / "lamp.png", 64, 128, lamp())
    svg.render(folder / "maple.png", 256, 256, maple())
    svg.render(folder / "road.png", 512, 512, road())
    svg.render(folder / "hemp_leaves.png", 128, 128, hemp_leaves())
    svg.render(folder / "frame.png", 1024, 512, scenery.frame(rules=(108, 176, 266)))
    player_shots().save(folder / "player_shots.png", clear=(0, 0, 0))
    for make in sparkles, option, moon:
        make().save(folder / f"{make.__name__}.png", clear=WHITE)
