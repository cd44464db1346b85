"""Pieces of SVG, and their rendering through rsvg-convert."""

import io
import subprocess
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from canvas import Point


def render(path: Path, width: int, height: int, content: str) -> None:
    """Sizes must be powers of two: ph3 resamples, and so blurs, any other."""
    document = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{content}</svg>'
    png = subprocess.run(["rsvg-convert"], input=document.encode(), stdout=subprocess.PIPE, check=True).stdout
    Image.open(io.BytesIO(png)).save(path, optimize=True)


def drawing(name: str) -> str:
    """One of the drawings beside this file, as definitions for `<use>`."""
    return f"<defs>{(Path(__file__).parent / name).read_text()}</defs>"


def gradient(name: str, stops: Sequence[tuple[float, str, float]], radial: bool = False) -> str:
    """Each stop is (offset, colour, opacity). A linear one runs down."""
    tag, direction = ("radialGradient", "") if radial else ("linearGradient", 'x2="0" y2="1"')
    body = "".join(f'<stop offset="{at}" stop-color="{color}" stop-opacity="{alpha}"/>' for at, color, alpha in stops)
    return f'<{tag} id="{name}" {direction}>{body}</{tag}>'


def polygon(points: Sequence[Point], style: str = "") -> str:
    return '<polygon points="' + " ".join(f"{x:.2f},{y:.2f}" for x, y in points) + f'" {style}/>'


def brush(knots: Sequence[tuple[float, float, float]], style: str = "") -> str:
    """A smooth stroke that is drawn toward each (x, y, width) in turn."""
    path = np.asarray(knots, dtype=float)
    for _ in range(4):
        cuts = np.stack([0.75 * path[:-1] + 0.25 * path[1:], 0.25 * path[:-1] + 0.75 * path[1:]], axis=1)
        path = np.concatenate([path[:1], cuts.reshape(-1, 3), path[-1:]])
    heading = np.gradient(path[:, :2], axis=0)
    side = heading[:, ::-1] * [1, -1] * (path[:, 2] / 2 / np.hypot(heading[:, 0], heading[:, 1]))[:, None]
    outline = np.concatenate([path[:, :2] + side, (path[:, :2] - side)[::-1]])
    ends = "".join(f'<circle cx="{x}" cy="{y}" r="{width / 2}" {style}/>' for x, y, width in (knots[0], knots[-1]))
    return polygon([(x, y) for x, y in outline], style) + ends
