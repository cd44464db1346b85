#!/usr/bin/env python3
"""Draws the README's chart, as SVG, from what `run --json` wrote beside both peers."""

import argparse
import json
from pathlib import Path

WIDTH, ROW, TOP, LABELS, LONGEST_BAR = 640, 24, 44, 132, 440


def chart(ratios: dict[str, float]) -> str:
    height = TOP + ROW * len(ratios) + 12
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
             'font-family="sans-serif" font-size="13" fill="#e8e6f4">',
             f'<rect width="{WIDTH}" height="{height}" rx="8" fill="#15142b"/>',
             '<text x="16" y="27" font-size="15">Times as fast as the faster of ph3 and ph3sx</text>']
    for row, (name, ratio) in enumerate(sorted(ratios.items(), key=lambda pair: -pair[1])):
        y, length = TOP + ROW * row, round(LONGEST_BAR * ratio / max(ratios.values()))
        colour, figure = ("#f2a65a", f"{ratio:.1f}") if name.startswith("draw_") else ("#5fc9e8", f"{ratio:.0f}")
        parts += [f'<text x="{LABELS - 8}" y="{y + 13}" text-anchor="end">{name}</text>',
                  f'<rect x="{LABELS}" y="{y}" width="{length}" height="17" rx="2" fill="{colour}"/>',
                  f'<text x="{LABELS + length + 6}" y="{y + 13}">{figure}×</text>']
    return "\n".join([*parts, "</svg>"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    workloads = json.loads(parser.parse_args().results.read_text())["workloads"]
    print(chart({name: min(row["ph3"]["ms"], row["ph3sx"]["ms"]) / row["tamakaze"]["ms"]
                 for name, row in workloads.items()}))


if __name__ == "__main__":
    main()
