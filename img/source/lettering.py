"""The logo: 弾風 in brush strokes, over TAMAKAZE in thin lines."""

import svg

# Each stroke is a run of x, y, width, in a square of 100.
TAMA: list[list[float]] = [
    [7, 17, 5, 20, 15, 4, 33, 12, 7], [33, 12, 8, 31, 24, 6, 29, 35, 5], [11, 38, 4, 20, 36, 4, 30, 35, 5],
    [12, 37, 7, 10, 48, 6, 8, 59, 6], [8, 59, 6, 20, 57, 4, 33, 55, 7],
    [33, 55, 8, 33, 74, 7, 28, 93, 8, 22, 92, 6, 10, 83, 0.5],
    [46, 9, 2, 50, 14, 6, 52, 21, 7], [62, 4, 2, 66, 10, 6, 68, 18, 7], [90, 5, 8, 86, 14, 6, 77, 25, 1],
    [46, 31, 7, 48, 46, 6, 50, 61, 4], [46, 31, 5, 68, 29, 4, 89, 26, 7], [89, 26, 8, 87, 43, 7, 84, 59, 5],
    [49, 45, 3, 66, 44, 4, 85, 42, 4], [50, 59, 4, 67, 58, 4, 84, 57, 5],
    [39, 76, 6, 66, 72, 4, 88, 71, 6, 98, 73, 8], [67, 30, 6, 67, 62, 7, 67, 88, 7, 66, 106, 0.5],
]
KAZE: list[list[float]] = [
    [20, 13, 8, 22, 44, 7, 17, 76, 7, 0, 99, 0.5], [20, 14, 5, 48, 11, 4, 76, 7, 7],
    [76, 7, 9, 73, 40, 6, 76, 72, 6, 90, 96, 9, 100, 97, 8, 105, 70, 0.5],
    [61, 22, 7, 49, 28, 5, 32, 32, 1], [32, 44, 6, 33, 54, 5, 35, 63, 4], [32, 44, 4, 48, 42, 4, 63, 40, 6],
    [63, 40, 7, 62, 50, 6, 59, 60, 4], [35, 61, 4, 48, 59, 4, 60, 58, 4], [47, 29, 5, 48, 55, 6, 47, 81, 5],
    [27, 86, 8, 45, 82, 5, 66, 76, 2], [61, 68, 2, 67, 77, 6, 70, 87, 7],
]
LETTERS = {"T": "M0 0h12M6 0v14", "A": "M0 14 6 0l6 14M2.5 9.5h7", "M": "M0 14V0l6 10 6-10v14",
           "K": "M1 0v14M11 0 1 8M4.5 5.5 12 14", "Z": "M1 0h10L1 14h10", "E": "M11 0H1v14h10M1 7h8"}


def character(strokes: list[list[float]]) -> str:
    return "".join(svg.brush(list(zip(run[0::3], run[1::3], run[2::3]))) for run in strokes)


def logo() -> str:
    """Fills 256 by 160."""
    word = "".join(f'<path transform="translate({22 + 28.5 * index} 134)" d="{LETTERS[letter]}"/>'
                   for index, letter in enumerate("TAMAKAZE"))
    gust = svg.brush([(6, 122, 0.2), (80, 116, 2.5), (180, 126, 3), (250, 116, 0.2)], 'fill="#e8505c"')
    return f"""
        <filter id="shade"><feGaussianBlur in="SourceAlpha" stdDeviation="2.5"/>
          <feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge></filter>
        <g filter="url(#shade)">{gust}
          <g fill="#fff6e0" transform="translate(22 8) skewX(-4)">{character(TAMA)}
            <g transform="translate(112 2)">{character(KAZE)}</g></g>
          <g fill="none" stroke="#f0cc80" stroke-width="1.7" stroke-linejoin="bevel">{word}</g></g>"""
