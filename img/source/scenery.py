"""Backdrops: the title and the ending, the stage's sky and clouds, and the frame round the field."""

import math
import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import lettering
import svg
from canvas import Canvas, Field, mix, ramp, rgb


@dataclass(frozen=True)
class Hour:
    sky: tuple[str, str, str]  # from the top down
    orb: str
    mist: str
    ridges: tuple[str, str, str]  # from far to near
    plume: str
    stars: int


NIGHT = Hour(("#070920", "#182058", "#3c6890"), "#fff2cc", "#7fa8c8", ("#2c4878", "#1b2c58", "#0e1636"), "#c8d4e0", 170)
DAWN = Hour(("#1c2058", "#8c5488", "#ffb478"), "#fff0d0", "#ffc8a8", ("#94587c", "#583866", "#281c44"), "#ffd8a0", 25)
STAGE = Hour(("#060818", "#111844", "#284070"), "#8090b4", "#284070", ("#1e3260", "#16244c", "#101a3c"), "", 110)


def sky(hour: Hour, width: int, horizon: int, orb: tuple[int, int, int]) -> str:
    chance, (x, y, radius) = random.Random(1), orb
    parts = [svg.gradient("sky", [(at, color, 1) for at, color in zip((0, 0.55, 1), hour.sky)]),
             svg.gradient("halo", [(0.35, hour.orb, 0.4), (0.55, hour.orb, 0.12), (1, hour.orb, 0)], radial=True),
             f'<rect width="{width}" height="512" fill="{hour.sky[2]}"/>',
             f'<rect width="{width}" height="{horizon}" fill="url(#sky)"/>']
    for _ in range(hour.stars):
        depth = chance.random() ** 1.5
        parts.append(f'<circle cx="{chance.random() * width:.1f}" cy="{depth * horizon:.1f}" fill="#dce8ff" '
                     f'r="{0.3 + 0.6 * chance.random():.2f}" opacity="{0.8 * (1 - depth):.2f}"/>')
    parts.append(f'<circle cx="{x}" cy="{y}" r="{radius * 2.4}" fill="url(#halo)"/>'
                 f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{hour.orb}"/>')
    return "".join(parts)


def mist_band(x: float, y: float, length: float, thickness: float, color: str) -> str:
    """Two stepped bars with round ends, as mist is drawn in woodblock prints."""
    bars = [(0.0, 0.0, 1.0), (0.42, 0.8, 0.2), (0.3, 1.6, 0.95)]
    return f'<g fill="{color}" opacity="0.3">' + "".join(
        f'<rect x="{x + left * length}" y="{y + top * thickness}" width="{share * length}" height="{thickness}" '
        f'rx="{thickness / 2}"/>' for left, top, share in bars) + "</g>"


def ridges(hour: Hour, width: int, top: int, step: int) -> str:
    """Three ranges, each sinking into mist at its foot."""
    parts = []
    for index, color in enumerate(hour.ridges):
        base = top + index * step
        peaks = [(float(x), base + step * sum((abs(math.sin(x / span + 2.3 * index + span)) - 0.6) * span / 90
                                              for span in (105, 47, 19, 7))) for x in range(0, width + 1, 2)]
        parts += [svg.gradient(f"ridge{index}", [(0, color, 1), (0.3, color, 1), (1, hour.sky[2], 1)]),
                  svg.polygon([*peaks, (width, base + 2.6 * step), (0, base + 2.6 * step)],
                              f'fill="url(#ridge{index})"')]
    return "".join(parts)


def pampas(hour: Hour) -> str:
    """A bank of grass, bent by a wind from the left."""
    chance, dark = random.Random(4).random, 'fill="#070a1e"'
    parts = [svg.gradient("bank", [(0, "#070a1e", 0), (0.75, "#070a1e", 1)]),
             '<rect y="380" width="640" height="100" fill="url(#bank)"/>']
    for index in range(260):
        x, has_plume = chance() * 720 - 70, index % 6 == 0
        height = (35 + 45 * chance()) * (1.55 if has_plume else 1) * (0.75 + 0.5 * (x / 640) ** 2)
        tip_x, tip_y = x + height * (0.3 + 0.4 * chance()), 480 - height
        parts.append(svg.brush([(x, 485, 1.6 if has_plume else 3), (x + 4, 480 - height * 0.65, 1.6),
                                (tip_x, tip_y, 0.4)], dark))
        for hair in range(7 if has_plume else 0):
            root_x, root_y = tip_x - hair * 1.7, tip_y + hair * 1.9
            parts.append(svg.brush([(root_x, root_y, 0.3), (root_x + 11, root_y - 7 + hair * 0.5, 2),
                                    (root_x + 23 + 6 * chance(), root_y + hair * 0.9, 0.1)],
                                   f'fill="{hour.plume}" opacity="0.55"'))
    return "".join(parts)


def landscape(hour: Hour, orb: tuple[int, int, int]) -> str:
    bands = [(300, 262, 170, 11), (530, 196, 150, 9), (-80, 262, 130, 10)]
    mist = "".join(mist_band(*band, hour.mist) for band in bands)
    return f'<svg width="640" height="480">{sky(hour, 640, 370, orb)}{mist}{ridges(hour, 640, 345, 36)}' \
           f'{pampas(hour)}</svg>'


def waves(name: str, size: int, ground: str, line: str) -> str:
    """The seigaiha pattern of overlapping rings."""
    fan = "".join(f'<circle r="{size / 2 * ring / 4}" fill="{ground}" stroke="{line}" stroke-width="{size / 36}"/>'
                  for ring in (4, 3, 2, 1))
    fans = "".join(f'<g transform="translate({(column + row % 2 / 2) * size} {row * size / 4})">{fan}</g>'
                   for row in range(-1, 5) for column in (-1, 0, 1))
    return f'<pattern id="{name}" width="{size}" height="{size / 2}" patternUnits="userSpaceOnUse">{fans}</pattern>'


def frame(rules: tuple[int, ...] = (92, 166)) -> str:
    """`rules` are the heights of the lines across the status panel."""
    return f"""{waves("waves", 40, "#141a42", "#252f66")}
        {svg.gradient("dusk", [(0, "#0b0e28", 0.96), (0.45, "#0b0e28", 0.8), (1, "#0b0e28", 0)])}
        <rect width="640" height="480" fill="url(#waves)"/><rect width="640" height="480" fill="url(#dusk)"/>
        <rect x="28.5" y="12.5" width="391" height="455" fill="none" stroke="#c8a460" stroke-opacity="0.45"/>
        <rect x="31.5" y="15.5" width="385" height="449" fill="#000" stroke="#c8a460"/>
        <path d="{"".join(f"M440 {y}.5h180" for y in rules)}" stroke="#c8a460" stroke-opacity="0.4"/>
        <g transform="translate(440 330) scale(0.7)">{lettering.logo()}</g>"""


def noise(size: int, seed: int, grain: float) -> Field:
    """Repeats on both axes, with mean 0 and deviation 1. A larger `grain` keeps finer detail."""
    frequency = np.hypot(*np.meshgrid(*[np.fft.fftfreq(size, 1 / size)] * 2))
    spectrum = np.fft.fft2(np.random.RandomState(seed).normal(size=(size, size)))
    field = np.fft.ifft2(spectrum * frequency / (1 + (frequency / grain) ** 2) ** 1.6).real
    return np.asarray(field / field.std())


def clouds() -> Canvas:
    """Moonlit from the far side."""
    canvas, height = Canvas(256, 256), noise(256, 7, 3)
    lit = ramp(height - np.roll(height, 5, axis=0) + 0.3 * height, -0.9, 1.7)
    return canvas.paint(ramp(height, -0.7, 0.7), mix(rgb(0x172250), rgb(0x5878AC), lit))


def write(images: Path) -> None:
    svg.render(images / "title.png", 1024, 512, landscape(NIGHT, (462, 178, 118)))
    svg.render(images / "meadow.png", 1024, 512, landscape(NIGHT, (0, 0, 0)))
    svg.render(images / "dawn.png", 1024, 512, landscape(DAWN, (462, 318, 62)))
    svg.render(images / "logo.png", 256, 256, f'<g transform="translate(0 48)">{lettering.logo()}</g>')
    svg.render(images / "frame.png", 1024, 512, frame())
    svg.render(images / "sky.png", 512, 256, sky(STAGE, 512, 160, (372, 98, 26)) + ridges(STAGE, 512, 140, 17))
    svg.render(images / "waves.png", 64, 32,
               waves("waves", 64, "#000", "#fff") + '<rect width="64" height="32" fill="url(#waves)"/>')
    clouds().save(images / "clouds.png", clear=rgb(0x172250))
