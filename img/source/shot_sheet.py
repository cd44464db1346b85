"""The default shot sheet: its picture, its data and its constants. Ids, sizes and radii are those that games expect."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import shot_art as art
from canvas import Canvas, rgb

SHEET_SIZE = 512
PADDING = 2
TICKS_PER_FRAME = 4
NOTICE = "// Written by img/source/make_art.py.\n"

# name: (paint, delay colour)
COLORS = {
    "RED": (0xFF2848, (255, 63, 63)), "ORANGE": (0xFF8420, (255, 127, 63)), "YELLOW": (0xF5D010, (255, 255, 63)),
    "GREEN": (0x20D858, (63, 255, 63)), "SKY": (0x18CCF0, (63, 255, 255)), "BLUE": (0x3858FF, (63, 63, 255)),
    "PURPLE": (0xE040F0, (255, 63, 255)), "WHITE": (0xA0A8C0, (255, 255, 255)),
}
REVERSED_COLORS = ["WHITE", "RED", "PURPLE", "BLUE"]


@dataclass(frozen=True)
class Shape:
    draw: Callable[[Canvas, art.Dye], None]
    width: int
    height: int
    radius: int = 3
    spin: float = 0
    additive: bool = False
    frames: int = 1


@dataclass(frozen=True)
class Shot:
    name: str
    shape: Shape
    color: str
    reversed: bool = False


# In the order of their ids, eight colours each.
SHAPES = {
    "BALL_SS": Shape(art.ball, 12, 12),
    "BALL_S": Shape(art.ball, 17, 17),
    "BALL_BS": Shape(art.ringed_ball, 19, 19),
    "BALL_M": Shape(art.ball, 29, 29, radius=6),
    "NEEDLE": Shape(art.needle, 9, 20),
    "RICE_S": Shape(art.rice, 11, 18),
    "ICE": Shape(art.ice, 11, 20),
    "MISSILE": Shape(art.missile, 11, 20),
    "RICE_M": Shape(art.rice, 17, 28),
    "KUNAI": Shape(art.kunai, 13, 22),
    "SCALE": Shape(art.scale, 17, 15),
    "BILL": Shape(art.bill, 16, 18),
    "COIN": Shape(art.coin, 19, 18, spin=2.5),
    "BUTTERFLY": Shape(art.butterfly, 30, 30, radius=7),
    "LIGHT": Shape(art.light, 27, 27, radius=6),
    "STAR_S": Shape(art.star, 19, 20, spin=-3),
    "STAR_M": Shape(art.star, 32, 32, radius=7, spin=2),
    "KNIFE_YOUMU": Shape(art.sword, 22, 28, radius=4),
    "KNIFE_KOUMA": Shape(art.dagger, 22, 32, radius=4),
    "BEAM": Shape(art.beam, 24, 28, radius=5),
}
REVERSED_SHAPES = ["BALL_S", "BALL_BS", "BALL_M", "NEEDLE", "RICE_S", "ICE", "MISSILE", "RICE_M", "BUTTERFLY", "LIGHT",
                   "STAR_S", "STAR_M", "BEAM"]
ADDITIVE_SHAPES = ["BALL_M", "SCALE", "BALL_S"]
# ph3 quirk: two shots differ in size from their other colours.
ODD_SIZES = {"MISSILE_WHITE": (9, 20), "STAR_M_WHITE": (31, 31)}


def in_all_colors(name: str, shape: Shape) -> Iterator[Shot]:
    for color in COLORS:
        width, height = ODD_SIZES.get(f"{name}_{color}", (shape.width, shape.height))
        yield Shot(f"{name}_{color}", replace(shape, width=width, height=height), color)


def shots_by_id() -> dict[int, Shot]:
    fire = Shape(art.fire, 20, 32, frames=3)
    shots = [shot for name, shape in SHAPES.items() for shot in in_all_colors(name, shape)]
    shots += [Shot("BEAM_RAINBOW", replace(SHAPES["BEAM"], draw=art.rainbow_beam), "RED"),
              Shot("FIRE_RED", fire, "RED"), Shot("FIRE_BLUE", fire, "BLUE"),
              Shot("TABLET", Shape(art.tablet, 14, 32), "ORANGE")]
    shots += in_all_colors("BALL_L", Shape(art.bubble, 64, 64, radius=18, additive=True))
    shots += [Shot(f"{name}_R_{color}", SHAPES[name], color, reversed=True)
              for name in REVERSED_SHAPES for color in REVERSED_COLORS]
    for name in ADDITIVE_SHAPES:
        shots += in_all_colors(f"{name}_A", replace(SHAPES[name], additive=True))
    return dict(enumerate(shots, 1)) | {
        254: Shot("TENGU", Shape(art.gale, 31, 128, radius=7, additive=True), "WHITE"),
        255: Shot("JUDGMENT", Shape(art.whirl, 94, 94, radius=28, spin=1), "WHITE")}


def frames_of(shot: Shot) -> Iterator[Canvas]:
    shape = shot.shape
    for frame in range(shape.frames):
        canvas = Canvas(shape.width, shape.height)
        shape.draw(canvas, art.Dye(rgb(COLORS[shot.color][0]), shot.reversed, frame / shape.frames))
        yield canvas.for_add_rgb() if shape.additive else canvas


def pack(sheet: Canvas, pictures: list[Canvas]) -> dict[Canvas, str]:
    """Drops each picture, tallest first, into the highest gap. Gives its `left, top, right, bottom`."""
    filled_to = [PADDING] * sheet.width
    rects = {}
    for picture in sorted(pictures, key=lambda picture: -picture.height):
        span = picture.width + PADDING
        top, left = min((max(filled_to[x:x + span]), x) for x in range(PADDING, sheet.width - span + 1))
        filled_to[left:left + span] = [top + picture.height + PADDING] * span
        sheet.paste(picture, left, top)
        rects[picture] = f"{left}, {top}, {left + picture.width}, {top + picture.height}"
    return rects


def block(shot_id: int, shot: Shot, rects: list[str]) -> str:
    shape = shot.shape
    keys = [f"id = {shot_id}", f"rect = ({rects[0]})", f"collision = {shape.radius}",
            f"delay_color = {COLORS[shot.color][1]}"]
    if shape.additive:
        keys.append("render = ADD_RGB")
    if shape.spin:
        keys.append(f"angular_velocity = {shape.spin}")
    if len(rects) == 1:
        return f"ShotData {{ {'  '.join(keys)} }}\n"
    frames = "".join(f"\t\tanimation_data = ({TICKS_PER_FRAME}, {rect})\n" for rect in rects)
    return f"ShotData {{\n\t{'  '.join(keys)}\n\tAnimationData {{\n{frames}\t}}\n}}\n"


def write(images: Path, scripts: Path) -> None:
    shots = shots_by_id()
    frames = {shot_id: list(frames_of(shot)) for shot_id, shot in shots.items()}
    sheet, glow = Canvas(SHEET_SIZE, SHEET_SIZE), art.delay_glow()
    rects = pack(sheet, [glow, *(frame for each in frames.values() for frame in each)])
    sheet.save(images / "shots.png", clear=(0, 0, 0))

    head = f'#UserShotData\n{NOTICE}shot_image = "resource/tamakaze/img/shots.png"\ndelay_rect = ({rects[glow]})\n\n'
    blocks = [block(shot_id, shot, [rects[frame] for frame in frames[shot_id]]) for shot_id, shot in shots.items()]
    (scripts / "Default_ShotData.txt").write_text(head + "".join(blocks))

    load = 'LoadEnemyShotData(GetCurrentScriptDirectory() ~ "Default_ShotData.txt");\n\n'
    names = [f"let DS_{shot.name} = {shot_id};\n" for shot_id, shot in shots.items()]
    (scripts / "Default_ShotConst.txt").write_text(NOTICE + load + "".join(names))
