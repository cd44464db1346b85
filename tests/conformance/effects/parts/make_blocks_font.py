#!/usr/bin/env python3
"""Writes blocks.ttf: glyphs made of bars on a grid of tenths, which every rasteriser draws alike at sizes 20 and 40."""

import struct
from pathlib import Path

Bar = tuple[int, int, int, int]  # left, bottom, right, top
UNIT, EM, ASCENT, DESCENT = 100, 1000, 800, 200
GLYPHS: dict[str, tuple[int, list[Bar]]] = {
    " ": (3, []),
    "E": (6, [(1, 0, 2, 7), (2, 0, 5, 1), (2, 3, 4, 4), (2, 6, 5, 7)]),
    "H": (7, [(1, 0, 2, 7), (2, 3, 5, 4), (5, 0, 6, 7)]),
    "I": (4, [(1, 0, 3, 7)]),
    "L": (6, [(1, 0, 2, 7), (2, 0, 5, 1)]),
    "j": (5, [(1, -1, 3, 0), (3, -1, 4, 4)]),
    "。": (10, [(1, -1, 4, 2)]),
    "エ": (10, [(1, 0, 9, 1), (4, 1, 6, 5), (2, 5, 8, 6)]),
    "山": (10, [(1, 0, 9, 1), (1, 1, 2, 5), (4, 1, 6, 7), (8, 1, 9, 5)]),
}


def words(*numbers: int) -> bytes:
    return b"".join(struct.pack(">H", number & 0xFFFF) for number in numbers)


def outline(bars: list[Bar]) -> bytes:
    if not bars:
        return b""
    xs = [x * UNIT for left, _, right, _ in bars for x in (left, left, right, right)]
    ys = [y * UNIT for _, bottom, _, top in bars for y in (bottom, top, top, bottom)]
    steps = [now - before for axis in (xs, ys) for before, now in zip([0] + axis, axis)]
    head = words(len(bars), min(xs), min(ys), max(xs), max(ys), *range(3, len(xs), 4), 0)
    return head + b"\1" * len(xs) + words(*steps)


def character_map() -> bytes:
    codes = [ord(character) for character in GLYPHS] + [0xFFFF]
    deltas = [index + 1 - code for index, code in enumerate(codes[:-1])] + [1]
    ranges = words(2 * len(codes), 16, 3, 2 * len(codes) - 16, *codes, 0, *codes, *deltas, *[0] * len(codes))
    return words(0, 1, 3, 1, 0, 12, 4, 6 + len(ranges), 0) + ranges


def names() -> bytes:
    records, text = b"", b""
    for key, name in enumerate(["Blocks", "Regular", "Blocks", "Blocks"], 1):
        records += words(3, 1, 0x409, key, 2 * len(name), len(text))
        text += name.encode("utf-16-be")
    return words(0, 4, 6 + len(records)) + records + text


def tables() -> dict[bytes, bytes]:
    glyphs = [(5, [(1, 0, 4, 7)]), *GLYPHS.values()]
    outlines = [outline(bars) for _, bars in glyphs]
    latin_and_japanese = words(2, 1, 0, 0)
    claimed_hint_bytes = 1  # Wine makes up hints for a font that has none; Windows does not.
    return {
        b"OS/2": words(1, 500, 400, 5, *[0] * 17, 0, 1, *[0] * 8, 0x40, 0x20, 0x5C71, ASCENT, -DESCENT, 0, ASCENT,
                       DESCENT) + latin_and_japanese,
        b"cmap": character_map(),
        b"glyf": b"".join(outlines),
        b"head": words(1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 3, EM, *[0] * 8, 0, -DESCENT, EM, ASCENT, 0, 8, 2, 0, 0),
        b"hhea": words(1, 0, ASCENT, -DESCENT, 0, EM, 0, 0, EM, 1, *[0] * 7, len(glyphs)),
        b"hmtx": b"".join(words(width * UNIT, UNIT if bars else 0) for width, bars in glyphs),
        b"loca": words(*(sum(map(len, outlines[:count])) // 2 for count in range(len(outlines) + 1))),
        b"maxp": words(1, 0, len(glyphs), 16, 4, 0, 0, 2, *[0] * 5, claimed_hint_bytes, 0, 0),
        b"name": names(),
        b"post": words(3, *[0] * 15),
    }


def main() -> None:
    parts = tables()
    index, data = words(1, 0, len(parts), 128, 3, 16 * len(parts) - 128), b""
    for tag, table in parts.items():
        padded = table + bytes(-len(table) % 4)
        checksum = sum(struct.unpack(f">{len(padded) // 4}I", padded)) & 0xFFFFFFFF
        index += tag + struct.pack(">III", checksum, 12 + 16 * len(parts) + len(data), len(table))
        data += padded
    Path(__file__).with_name("blocks.ttf").write_bytes(index + data)


if __name__ == "__main__":
    main()
