"""The cast. Each drawing has a `body`, and parts behind it that sway from frame to frame."""

import math
from pathlib import Path

import svg

FRAMES = 4


def pose(frame: int, flap: float = 0.04) -> str:
    turn = 2 * math.pi * frame / FRAMES
    return (f'<use href="#trailing" transform="skewX({5 * math.sin(turn):.2f})"/>'
            f'<use href="#spread" transform="scale({1 + flap * math.cos(turn):.3f} 1)"/><use href="#body"/>')


def parts(name: str) -> str:
    return svg.drawing("cast/face.svg") + svg.drawing(f"{name}.svg")


def strip(path: Path, name: str, cell: int, scale: float, flap: float = 0.04) -> None:
    svg.render(path, FRAMES * cell, cell, parts(name) + "".join(
        f'<g transform="translate({(frame + 0.5) * cell} {cell / 2}) scale({scale})">{pose(frame, flap)}</g>'
        for frame in range(FRAMES)))


def portrait(path: Path, name: str, size: int, scale: float) -> None:
    placed = f'<g transform="translate({size / 2} {size / 2}) scale({scale})">{pose(0)}</g>'
    svg.render(path, size, size, parts(name) + placed)


def write(images: Path) -> None:
    strip(images / "player.png", "player", 64, 0.25)
    portrait(images / "player_portrait.png", "player", 256, 1.1)
    strip(images / "boss.png", "boss", 128, 0.33)

    cast = images / "cast"
    cast.mkdir(exist_ok=True)
    strip(cast / "yoi.png", "player", 64, 0.25, flap=0.1)
    strip(cast / "tsubame.png", "cast/tsubame_back", 64, 0.25, flap=0.12)
    strip(cast / "nowaki.png", "boss", 128, 0.36)
    portrait(cast / "nowaki_portrait.png", "boss", 512, 1.15)
    for name in "kagari", "bonbori", "raita":
        strip(cast / f"{name}.png", f"cast/{name}", 128, 0.36)
    for name in "yoi", "tsubame", "kagari", "bonbori", "raita":
        portrait(cast / f"{name}_portrait.png", f"cast/{name}", 512, 1.15)
    for name, scale, flap in ("wisp", 0.23, 0), ("crane", 0.22, 0.2), ("parasol", 0.27, 0.07):
        strip(cast / f"{name}.png", f"cast/{name}", 64, scale, flap)
