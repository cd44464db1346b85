"""The shots of `storm`, and their sheet."""

from pathlib import Path

from canvas import WHITE, Canvas, ramp, rgb

HUES = [0xFFC050, 0xFF7040, 0xFF4080, 0xC048F0, 0x5860FF, 0x30A8F8, 0x30E0D0]
SIZES = {8: 170, 6: 120, 4: 95, 2: 80}  # pixels: alpha


def picture() -> Canvas:
    """Each hue in each size, centred in a cell of 16. `write` describes them."""
    sheet = Canvas(128, 64)
    for row, size in enumerate(SIZES):
        for column, hue in enumerate(HUES):
            dot = Canvas(16, 16)
            dot.paint(ramp(dot.radius, size / 2 + 0.4, size / 6), rgb(hue))
            sheet.paste(dot.paint(0.4 * ramp(dot.radius, size / 3.5, 0), WHITE), 16 * column, 16 * row)
    return sheet


def write(images: Path) -> None:
    picture().save(images / "storm_shots.png", clear=(0, 0, 0))
    lines = ["#UserShotData", "// Written by img/source/make_art.py.", 'shot_image = "img/storm_shots.png"', ""]
    for row, (size, alpha) in enumerate(SIZES.items()):
        for column in range(len(HUES)):
            left, top = 16 * column + 8 - size // 2, 16 * row + 8 - size // 2
            lines.append(f"ShotData {{ id = {row * len(HUES) + column + 1}  render = ADD_ARGB  alpha = {alpha}  "
                         f"rect = ({left}, {top}, {left + size}, {top + size})  fixed_angle = true }}")
    (images.parent / "defs/storm_shots.txt").write_text("\n".join(lines) + "\n")
