"""The picture of the sheet that `tamakaze new` gives a game: a row of 32-pixel cells for each shape."""

from pathlib import Path

import shot_art
from canvas import Canvas, rgb

CELL = 32
HUES = 0xFF4060, 0xFFB030, 0x40D070, 0x4090FF


def write(images: Path) -> None:
    sheet = Canvas(4 * CELL, 4 * CELL)

    def place(picture: Canvas, column: int, row: int) -> None:
        sheet.paste(picture, column * CELL + (CELL - picture.width) // 2, row * CELL + (CELL - picture.height) // 2)

    for column, hue in enumerate(HUES):
        ball, rice, flame = Canvas(18, 18), Canvas(12, 20), Canvas(30, 30)
        shot_art.ball(ball, shot_art.Dye(rgb(hue)))
        shot_art.rice(rice, shot_art.Dye(rgb(hue)))
        shot_art.fire(flame, shot_art.Dye(rgb(0xFF6020), phase=column / len(HUES)))
        for row, picture in enumerate([ball, rice, flame]):
            place(picture, column, row)
    place(shot_art.delay_glow(), 0, 3)
    sheet.save(images.parent / "starter/game/script/shots.png")
