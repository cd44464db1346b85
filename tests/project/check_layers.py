"""Checks that each folder of src/ includes only the layers that its CMakeLists.txt names, and those that they use."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# The lowest layer that may include each library's headers.
CONFINED = {"SFML/": "platform", "epoxy/": "platform", "X11/": "platform", "CLI/": "cli"}
# What is particular to Linux, and the only layers that may use it.
SYSTEM = re.compile(r'#include <(sys/\w+|unistd|fcntl|link|spawn|malloc)\.h>|"/proc/')
SYSTEM_LAYERS = {"files", "platform"}


def layers_under(layer: str) -> set[str]:
    uses = re.search(r"USES((?:\s+[a-z]+)+)", (ROOT / "src" / layer / "CMakeLists.txt").read_text())
    return {layer}.union(*map(layers_under, uses[1].split() if uses else []))


def faults_in(file: Path, allowed: set[str]) -> list[str]:
    text, name = file.read_text(), file.relative_to(ROOT)
    used = set(re.findall(r'#include "(\w+)/', text)) - {"tamakaze"}
    used |= {layer for prefix, layer in CONFINED.items() if f"#include <{prefix}" in text}
    faults = [f"{name}: error: it includes a header of {layer}" for layer in sorted(used - allowed)]
    if name.parts[1] not in SYSTEM_LAYERS and SYSTEM.search(text):
        faults.append(f"{name}: error: calls to the operating system belong in files or platform")
    return faults


def main() -> int:
    faults = [fault for file in (ROOT / "include").rglob("*.hpp") for fault in faults_in(file, set())]
    for folder in (ROOT / "src").iterdir():
        allowed = layers_under(folder.name)
        faults += [fault for file in folder.rglob("*.[ch]pp") for fault in faults_in(file, allowed)]
    print("\n".join(faults))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
