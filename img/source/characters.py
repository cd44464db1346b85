"""The player and the boss. Each drawing has a `body`, and parts behind it that sway from frame to frame."""

import math
from pathlib import Path

import svg

FRAMES = 4


def pose(frame: int) -> str:
    turn = 2 * math.pi * frame / FRAMES
    return (f'<use href="#trailing" transform="skewX({5 * math.sin(turn):.2f})"/>'
            f'<use href="#spread" transform="scale({1 + 0.04 * math.cos(turn):.3f} 1)"/><use href="#body"/>')


def strip(name: str, cell: int, scale: float) -> str:
    return svg.drawing(name) + "".join(
        f'<g transform="translate({(frame + 0.5) * cell} {cell / 2}) scale({scale})">{pose(frame)}</g>'
        for frame in range(FRAMES))


def portrait(name: str, size: int, scale: float) -> str:
    return svg.drawing(name) + f'<g transform="translate({size / 2} {size / 2}) scale({scale})">{pose(0)}</g>'


def write(images: Path) -> None:
    svg.render(images / "player.png", 256, 64, strip("player.svg", 64, 0.25))
    svg.render(images / "player_portrait.png", 256, 256, portrait("player.svg", 256, 1.1))
    svg.render(images / "boss.png", 512, 128, strip("boss.svg", 128, 0.33))
    svg.render(images / "boss_portrait.png", 512, 512, portrait("boss.svg", 512, 1.15))
