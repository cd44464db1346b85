"""Installs a build, and uses the package as its users do: the program, the examples and the tutorial."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WRONG_MEMBERS = {
    "void move(int);": "a handler's move must be public, and declared as: void move(Projectile shot)",
    "void disp(ProjectileView, Canvas&);": "declared as: void disp(ProjectileView shot, Canvas& canvas) const",
    "private: void vanish(Projectile);": "a handler's vanish must be public",
    "void changeAct(Projectile, ObjBody, HitInfo);": "must take HitInfo&",
}


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def build(source: Path, folder: Path, prefix: Path) -> None:
    run("cmake", "-S", source, "-B", folder, "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}",
        "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wno-missing-field-initializers -Werror")
    run("cmake", "--build", folder)


def follow_tutorial(folder: Path, prefix: Path) -> None:
    """Each of its files is a block of code that follows its name."""
    files = re.findall(r"`([\w./]+)`:\n\n```\w*\n(.*?)```", (ROOT / "docs/handlers.md").read_text(), re.DOTALL)
    for name, text in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    build(folder, folder / "build", prefix)
    run(folder / "build/game", "run", folder / "script/stage.dnh", "--headless", "--frames", "200")


def check_starter(folder: Path, prefix: Path) -> None:
    run(prefix / "bin/tamakaze", "new", "--cpp", folder)
    build(folder, folder / "build", prefix)
    run("ctest", "--test-dir", folder / "build", "--output-on-failure", "--no-tests=error")
    run(folder / "build/game", "pack", folder, "--out", folder / "packed")
    run(folder / "packed/play", "--headless", "--frames", "200")


def check_bot(bot: Path, folder: Path, prefix: Path) -> None:
    """It clears Easy with no continue, and the program verifies its replay."""
    run(bot, folder)
    replay = folder / "scripts/tamakaze/replay/main_replay01.dat"
    verdict = subprocess.check_output([prefix / "bin/tamakaze", "run", "--headless", "--replay", replay], text=True)
    assert "the replay holds" in verdict, verdict


def check_wrong_members(prefix: Path) -> None:
    program = "#include <tamakaze/handlers.hpp>\nusing namespace tamakaze;\n"
    for index, member in enumerate(WRONG_MEMBERS):
        program += f'struct H{index} {{ {member} }};\nauto h{index} = Handlers().add<H{index}>("h");\n'
    command = ["c++", "-std=c++20", "-fsyntax-only", f"-I{prefix}/include", "-xc++", "-"]
    errors = subprocess.run(command, input=program, capture_output=True, text=True).stderr
    failures = "\n".join(line for line in errors.splitlines() if "static assertion failed" in line)
    for member, message in WRONG_MEMBERS.items():
        assert message in failures, f"no readable error for {member}:\n{errors}"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        run("cmake", "--install", sys.argv[1], "--prefix", scratch / "first")
        prefix = (scratch / "first").rename(scratch / "moved")
        run(prefix / "bin/tamakaze", "run", "--headless", "--frames", "10", "--save-dir", scratch / "saves")
        build(ROOT / "examples", scratch / "examples", prefix)
        run("ctest", "--test-dir", scratch / "examples", "--output-on-failure", "--no-tests=error")
        check_bot(scratch / "examples/bot", scratch / "bot", prefix)
        follow_tutorial(scratch / "tutorial", prefix)
        check_starter(scratch / "starter", prefix)
        check_wrong_members(prefix)


if __name__ == "__main__":
    main()
