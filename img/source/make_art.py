#!/usr/bin/python3
"""Rebuilds everything in img/, and the default shot sheet. `./dev art` runs it: see docs/default-files.md."""

from pathlib import Path

import captures
import characters
import festival
import ice_field
import scenery
import shot_sheet
import sprites
import starter
import storm
import tile_games


def main() -> None:
    images = Path(__file__).resolve().parent.parent
    shot_sheet.write(images, images.parent / "scripts/default_system")
    for part in sprites, characters, scenery, festival, ice_field, starter, storm, tile_games, captures:
        part.write(images)


if __name__ == "__main__":
    main()
