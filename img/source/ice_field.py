"""A mesh of icy peaks round a valley. Copies laid end to end along z join without a seam."""

import random
from pathlib import Path

from canvas import Canvas, mix, ramp, rgb

COLUMNS, ROWS = 18, 8
CELL = 40
PEAK = 190


def write(images: Path) -> None:
    chance = random.Random(3).random
    jitter = [[(chance() - 0.5, chance(), chance() - 0.5) for _ in range(COLUMNS + 1)] for _ in range(ROWS)]
    vertices = []
    for row in range(ROWS + 1):
        for column, (across, lift, along) in enumerate(jitter[row % ROWS]):
            slope = min(1, abs(column - COLUMNS / 2) / 4)
            vertices.append(((column - COLUMNS / 2 + 0.6 * across) * CELL,
                             PEAK * (0.35 * slope + (0.08 + 0.57 * slope) * lift ** 2), (row + 0.6 * along) * CELL))

    faces = []
    for corner in (row * (COLUMNS + 1) + column for row in range(ROWS) for column in range(COLUMNS)):
        beyond = corner + COLUMNS + 1
        for face in (corner, corner + 1, beyond), (corner + 1, beyond + 1, beyond):
            # The texture is a ramp from ice to snow, looked up by height.
            uv = " ".join(f"0.5 {0.05 + 0.9 * vertices[index][1] / PEAK:.2f}" for index in face)
            faces.append(f"\t\t3 V({face[0]} {face[1]} {face[2]}) M(0) UV({uv})")

    (images / "ice_field.mqo").write_text("\n".join([
        "Metasequoia Document", "Format Text Ver 1.0", "", "Material 1 {",
        '\t"ice" col(1.0 1.0 1.0 1.0) dif(1.6) amb(0.4) emi(0.0) tex("ice_field.png")', "}",
        'Object "field" {', "\tvisible 15", f"\tvertex {len(vertices)} {{",
        *(f"\t\t{x:.1f} {y:.1f} {z:.1f}" for x, y, z in vertices), "\t}",
        f"\tface {len(faces)} {{", *faces, "\t}", "}", "Eof", ""]))
    canvas = Canvas(8, 64)
    canvas.paint(canvas.alpha + 1, mix(rgb(0x2068D0), rgb(0xE0F4FF), ramp(canvas.y, -40, 16)))
    canvas.save(images / "ice_field.png")
