"""Painting with distance fields: for each pixel, how far it lies outside a shape (negative inside)."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import numpy.typing as npt
from PIL import Image

Field = npt.NDArray[np.float64]
Point = tuple[float, float]
Color = tuple[float, float, float]

WHITE: Color = (1, 1, 1)
INK: Color = (0.04, 0.04, 0.12)


def rgb(code: int) -> Color:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255


def ramp(value: Field, start: float, end: float) -> Field:
    """Eases from 0 at `start` to 1 at `end`."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def inside(distance: Field) -> Field:
    """How much of each pixel the shape covers."""
    return np.clip(0.5 - distance, 0, 1)


def mix(first: Color | Field, second: Color | Field, share: float | Field) -> Field:
    weight = np.asarray(share)[..., None]
    return np.asarray(np.asarray(first) * (1 - weight) + np.asarray(second) * weight)


def polar(radius: Callable[[Field], Field], count: int = 120) -> list[Point]:
    """An outline from its radius at each angle, in radians clockwise from up."""
    angles = np.linspace(0, 2 * np.pi, count, endpoint=False)
    return list(zip(radius(angles) * np.sin(angles), -radius(angles) * np.cos(angles)))


def mirrored(right_half: Sequence[Point]) -> list[Point]:
    return [*right_half, *((-x, y) for x, y in reversed(right_half))]


def rounded(outline: Sequence[Point]) -> list[Point]:
    """Cuts corners until the outline is smooth. A point given twice stays sharp."""
    points = np.asarray(outline)
    for _ in range(3):
        after = np.roll(points, -1, axis=0)
        points = np.stack([0.75 * points + 0.25 * after, 0.25 * points + 0.75 * after], axis=1).reshape(-1, 2)
    return [(x, y) for x, y in points]


class Canvas:
    """A picture whose origin is its centre, with y down."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.x: Field = np.tile(np.arange(width) + 0.5 - width / 2, (height, 1))
        self.y: Field = np.tile(np.arange(height) + 0.5 - height / 2, (width, 1)).T
        self.radius: Field = np.hypot(self.x, self.y)
        self.angle: Field = np.arctan2(self.x, -self.y)
        self.light: Field = np.zeros((height, width, 3))  # premultiplied by alpha
        self.alpha: Field = np.zeros((height, width))

    def circle(self, radius: float, x: float = 0, y: float = 0) -> Field:
        return np.asarray(np.hypot(self.x - x, self.y - y) - radius)

    def box(self, half_width: float, half_height: float, corner: float = 0, y: float = 0) -> Field:
        across, along = np.abs(self.x) - half_width + corner, np.abs(self.y - y) - half_height + corner
        outer = np.hypot(np.maximum(across, 0), np.maximum(along, 0))
        return np.asarray(outer + np.minimum(np.maximum(across, along), 0) - corner)

    def line(self, points: Sequence[Point], half_width: float = 0) -> Field:
        nearest = np.full_like(self.x, np.inf)
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            dx, dy, px, py = x1 - x0, y1 - y0, self.x - x0, self.y - y0
            along = np.clip((px * dx + py * dy) / max(dx * dx + dy * dy, 1e-9), 0, 1)
            nearest = np.minimum(nearest, np.hypot(px - along * dx, py - along * dy))
        return nearest - half_width

    def polygon(self, outline: Sequence[Point]) -> Field:
        closed = [*outline, outline[0]]
        within = np.zeros_like(self.x, dtype=bool)
        for (x0, y0), (x1, y1) in zip(closed, closed[1:]):
            if y0 != y1:
                within ^= ((y0 > self.y) != (y1 > self.y)) & (self.x < x0 + (self.y - y0) * (x1 - x0) / (y1 - y0))
        return np.asarray(self.line(closed) * np.where(within, -1, 1))

    def paint(self, cover: Field, color: Color | Field) -> "Canvas":
        self.light = mix(self.light, color, cover)
        self.alpha = self.alpha * (1 - cover) + cover
        return self

    def paste(self, picture: "Canvas", left: int, top: int) -> None:
        area = np.s_[top:top + picture.height, left:left + picture.width]
        self.light[area], self.alpha[area] = picture.light, picture.alpha

    def for_add_rgb(self) -> "Canvas":
        """That blend ignores alpha, so the colour itself must fade."""
        self.light = self.light * self.alpha[..., None]
        return self

    def save(self, path: Path, clear: Color = INK) -> None:
        """Filtering blends the colour of clear pixels into an edge, so `clear` should match the edge."""
        alpha = self.alpha[..., None]
        color = np.where(alpha > 0.002, self.light / np.maximum(alpha, 0.002), clear)
        pixels = np.round(np.clip(np.concatenate([color, alpha], axis=2), 0, 1) * 255).astype(np.uint8)
        Image.fromarray(pixels).save(path, optimize=True)
