"""Makes the Debian package, and plays each bundled game from its files, unpacked somewhere else."""

import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch, prefix = Path(name), Path(name) / "root/usr"
        run("cpack", "--config", Path(sys.argv[1]) / "CPackConfig.cmake", "-B", scratch)
        [package] = scratch.glob("*.deb")
        depends = run("dpkg-deb", "--field", package, "Depends")
        for needed in "libsfml-window", "libicu", "libegl1", "fonts-vlgothic":
            assert needed in depends, f"{needed} is not in {depends}"
        run("dpkg-deb", "--extract", package, prefix.parent)
        run("desktop-file-validate", prefix / "share/applications/tamakaze.desktop")

        # Only the package's own copy has this, so the program cannot be playing from the source folder.
        (prefix / "share/tamakaze/th_def/moved.def").write_text((ROOT / "th_def/tamakaze.def").read_text())
        for game in "moved", *(file.stem for file in ROOT.glob("th_def/*.def")):
            output = run(prefix / "bin/tamakaze", "run", game, "--headless", "--frames", "300", "--save-dir",
                         scratch / "saves", "--screenshot", f"300:{scratch}/shot.png")
            assert output.startswith("300 frames"), output


if __name__ == "__main__":
    main()
