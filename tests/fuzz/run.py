"""Runs fuzz targets on seeds from the project's own files. What they learn is kept in the build folder."""

import argparse
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LONGEST = 8192
SEEDS = {
    "binaries": ["tests/**/*.dat", "tests/conformance/render/parts/card*", "tests/**/*.wav", "sound/graze.wav"],
    "effects": ["tests/**/*.fx"],
    "json": ["defs/*.json", "tests/**/*.json", "tests/scenery/tiled/*.tmj"],
    "scripts": ["tests/conformance/*/*.dnh", "tests/scenery/scripts/*.dnh"],
    "texts": ["th_def/*", "defs/*.txt", "tests/**/*.txt", "tests/**/*.mqo", "tests/**/*.elem",
              "tests/conformance/lib/*.dnh"],
}
# Values at the edges, which mutation would seldom spell.
WORDS = ["2147483647", "-2147483648", "4294967296", "9223372036854775807", "65536", "1e308", "-1", "(0/0)", "(1/0)",
         "(10^300)", "[]", "[r]", "[font size=", "[font clear]", "[ruby rb=\\\"a\\\" rt=\\\"b\\\"]"]


def write_dictionary(target: str, path: Path) -> None:
    words = list(WORDS)
    if target == "scripts":
        words += re.findall(r"^\w+", (ROOT / "tests/builtins/functions.tsv").read_text(), re.MULTILINE)
    path.write_text("".join(f'"{word}"\n' for word in words))


def fuzz(programs: Path, target: str, seconds: int) -> bool:
    corpus = programs / "corpus" / target
    corpus.mkdir(parents=True, exist_ok=True)
    for pattern in [*SEEDS[target], f"tests/fuzz/finds/*.{target}"]:
        for seed in ROOT.glob(pattern):
            shutil.copy(seed, corpus / f"{seed.parent.name}-{seed.name}")
    write_dictionary(target, programs / f"{target}.dict")
    command = [f"./fuzz_{target}", str(corpus), f"-dict={target}.dict", f"-artifact_prefix={target}-",
               f"-max_total_time={seconds}", f"-max_len={LONGEST}", "-timeout=20", "-rss_limit_mb=4096",
               "-entropic_scale_per_exec_time=1", "-print_final_stats=1"]
    return subprocess.run(command, cwd=programs).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"of {', '.join(SEEDS)}; by default all")
    parser.add_argument("--seconds", type=int, default=600, help="for each target")
    parser.add_argument("--programs", type=Path, default=ROOT / "build-sanitize/tests/fuzz")
    args = parser.parse_args()
    if unknown := set(args.targets) - set(SEEDS):
        parser.error(f"there is no target {unknown.pop()}")
    for target in args.targets or SEEDS:
        if not fuzz(args.programs.resolve(), target, args.seconds):
            sys.exit(f"The input is in {args.programs}. Once the fault is mended, keep it as "
                     f"tests/fuzz/finds/NAME.{target}")


if __name__ == "__main__":
    main()
