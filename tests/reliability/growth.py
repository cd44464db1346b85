"""Prints how time and memory grow when a script, a sheet and an archive are made ten times as large."""

import argparse
import os
import struct
import subprocess
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEADER = "#TouhouDanmakufu[Stage]\n"
Files = dict[str, bytes]


def script(lines: int) -> Files:
    part = """let count{0} = {0};
function Aim{0}(x, y) {{
    if (x > count{0}) {{ return atan2(GetPlayerY() - y, GetPlayerX() - x); }}
    return rand(0, 360);
}}
task Fire{0}(ways) {{
    ascent (i in 0..ways) {{ CreateShotA1(192, 120, 2, Aim{0}(i, 120) + i * 9, 1, 0); }}
    SetCommonData("fired {0}", [ways, count{0}]);
    loop (30) {{ yield; }} }}
Fire{0}(0);
"""
    return {"a.dnh": (HEADER + "".join(map(part.format, range(lines // 10)))).encode()}


def sheet(shots: int) -> Files:
    block = "ShotData {{ id = {} rect = (0, 0, 8, 8) render = ADD_ARGB delay_color = (9, 9, 9) collision = 4 }}\n"
    text = 'shot_image = "resource/tamakaze/img/plain.png"\n' + "".join(map(block.format, range(shots)))
    return {"a.dnh": (HEADER + 'LoadEnemyShotData("sheet");').encode(), "sheet": text.encode()}


def archive(files: int) -> Files:
    """Every file of it is loaded."""
    image = (ROOT / "img/plain.png").read_bytes().ljust(20_000, b"\0")
    packed, names = zlib.compress(image), [f"{i:07}.png".encode("utf-16-le") for i in range(files)]
    start = 20 + files * (28 + len(names[0]))
    table = b"".join(struct.pack("<III", 24 + len(name), 0, len(name) // 2) + name +
                     struct.pack("<IIII", 1, len(image), len(packed), start + i * len(packed))
                     for i, name in enumerate(names))
    code = f'AddArchiveFile("a.dat"); ascent (i in 0..{files}) {{ LoadTexture(vtos("07d", i) ~ ".png"); }}'
    return {"a.dnh": (HEADER + code).encode(),
            "a.dat": b"ArchiveFile" + struct.pack("<IBI", files, 0, 0) + table + packed * files}


def measure(engine: Path, files: Files) -> tuple[float, float]:
    """Processor seconds and peak megabytes, the least of three runs."""
    runs = []
    with tempfile.TemporaryDirectory() as folder:
        for name, contents in files.items():
            Path(folder, name).write_bytes(contents)
        for _ in range(3):
            # Through `time`, since a child of this program would start with its peak.
            program = subprocess.Popen(["time", "-f", "%M", engine, "run", "--headless", "--frames", "2", "a.dnh"],
                                       cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
            usage = os.wait4(program.pid, 0)[2]
            runs.append((usage.ru_utime + usage.ru_stime, int(program.communicate()[1]) / 1000))
    return min(runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", type=Path, default=ROOT / "build/tamakaze")
    engine = parser.parse_args().engine.resolve()
    idle = measure(engine, script(0))
    kinds: list[tuple[Callable[[int], Files], int, str]] = [
        (script, 15_000, "lines"), (sheet, 2_000, "shots"), (archive, 4_000, "files")]
    for make, size, unit in kinds:
        for count in size, 10 * size:
            seconds, megabytes = measure(engine, make(count))
            print(f"{make.__name__} of {count} {unit}: {seconds - idle[0]:.3f} s, {megabytes - idle[1]:.1f} MB")


if __name__ == "__main__":
    main()
