#!/usr/bin/python3
"""Rebuilds everything in img/, and the default shot sheet. See docs/default-files.md."""

from pathlib import Path

import characters
import ice_field
import scenery
import shot_sheet
import sprites
import starter
import tile_games


def main() -> None:
    images = Path(__file__).resolve().parent.parent
    shot_sheet.write(images, images.parent / "scripts/default_system")
    for write in sprites.write, characters.write, scenery.write, ice_field.write, starter.write, tile_games.write:
        write(images)


if __name__ == "__main__":
    main()
