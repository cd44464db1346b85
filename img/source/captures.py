"""Pictures that the engine takes of the bundled games, for their menu and the README. They need build/tamakaze."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image

PREVIEW_FRAMES = {"storm": 1000, "cavern": 420, "dungeon": 300}
PREVIEW_SIZE = 290, 218  # as scripts/tamakaze/screens/games.dnh shows it
README_FRAMES = 7000, 8560, 20530
FIELD = 24, 0, 424, 480


def capture(root: Path, game: str, frame: int) -> Image.Image:
    """Plays the game's demo, if it has one."""
    demo = root / f"th_def/{game}.input"
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([str(root / "build/tamakaze"), "run", game, "--headless", "--seed=1", f"--frames={frame}",
                        f"--save-dir={scratch}", f"--screenshot={frame}:{scratch}/frame.png",
                        *([f"--input={demo}"] if demo.exists() else [])], check=True, stdout=subprocess.DEVNULL)
        return Image.open(f"{scratch}/frame.png").convert("RGB")


def write(images: Path) -> None:
    root = images.parent
    (images / "previews").mkdir(exist_ok=True)
    for game, frame in PREVIEW_FRAMES.items():
        preview = Image.new("RGB", (512, 256))
        preview.paste(capture(root, game, frame).resize(PREVIEW_SIZE, Image.LANCZOS))
        preview.save(images / f"previews/{game}.png", optimize=True)

    *fields, whole = (capture(root, "tamakaze", frame) for frame in README_FRAMES)
    width = FIELD[2] - FIELD[0]
    strip = Image.new("RGB", (len(fields) * width + whole.width - FIELD[0], whole.height))
    strip.paste(whole, (len(fields) * width - FIELD[0], 0))
    for index, field in enumerate(fields):
        strip.paste(field.crop(FIELD), (index * width, 0))
    strip.save(root / "docs/img/play.png", optimize=True)
