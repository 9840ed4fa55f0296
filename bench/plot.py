"""The ratios as bars on a logarithmic scale, with their targets, in SVG."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape

from rows import Row

WIDTH, LEFT, RIGHT, TOP, LINE = 960, 290, 720, 76, 18
INK, FAINT, GRID = "#1f2328", "#59636e", "#d8dee4"
VERDICTS = {
    True: ("#2a7ab9", "target met"),
    False: ("#e08a1e", "target missed"),
    None: ("#9aa5b1", "no target"),
}


@dataclass(frozen=True)
class Scale:
    """Between two powers of ten."""

    low: int
    high: int

    def x(self, ratio: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * (math.log10(ratio) - self.low) / (self.high - self.low), 1)


def _text(x: float, y: float, words: str, more: str = "", fill: str = INK) -> str:
    return f'<text x="{x}" y="{y}" fill="{fill}" {more}>{escape(words)}</text>'


def _upright(x: float, top: float, bottom: float, color: str, width: float = 1) -> str:
    return f'<path d="M{x} {top}V{bottom}" stroke="{color}" stroke-width="{width}"/>'


def _bar(left: float, right: float, y: float, color: str) -> str:
    return f'<rect x="{left}" y="{y - 10}" width="{max(right - left, 1):.1f}" height="12" fill="{color}"/>'


def _legend() -> Iterator[str]:
    yield _text(12, 22, "libgame's lead over each peer", 'font-size="15" font-weight="bold"')
    for index, (color, words) in enumerate(VERDICTS.values()):
        x = LEFT + 120 * index
        yield _bar(x, x + 12, 22, color) + _text(x + 18, 22, words)
    yield _upright(LEFT + 360, 10, 26, INK, 2.5) + _text(LEFT + 368, 22, "target")


def _grid(scale: Scale, bottom: int) -> Iterator[str]:
    for power in range(scale.low, scale.high + 1):
        x = scale.x(10**power)
        yield _upright(x, TOP - 18, bottom, GRID if power else FAINT)
        for y in TOP - 24, bottom + 14:
            yield _text(x, y, f"{10**power:g}x", 'text-anchor="middle"', FAINT)


def _row(row: Row, scale: Scale, y: int) -> Iterator[str]:
    assert row.ratio and row.peer
    left, right = sorted((scale.x(1), scale.x(row.ratio)))
    yield _text(LEFT - 10, y, row.name, 'text-anchor="end"')
    yield _bar(left, right, y, VERDICTS[row.met][0])
    if row.target:
        yield _upright(scale.x(row.target), y - 12, y + 4, INK, 2.5)
    ratio = f"{row.ratio:,.0f}" if row.ratio >= 100 else f"{row.ratio:.3g}"
    yield _text(RIGHT + 56, y, f"{ratio}x", 'text-anchor="end"')
    yield _text(RIGHT + 66, y, row.peer.name, 'font-size="11"', FAINT)


def svg(groups: Mapping[str, Sequence[Row]]) -> str:
    """Rows that have no peer are left out."""
    groups = {title: [row for row in rows if row.ratio] for title, rows in groups.items()}
    powers = [math.log10(x) for rows in groups.values() for row in rows for x in (row.ratio, row.target) if x]
    scale = Scale(math.floor(min([0, *powers])), math.ceil(max([1, *powers])))
    body, y = [], TOP
    for title, rows in groups.items():
        if rows:
            body.append(_text(12, y, title, 'font-weight="bold"'))
            for index, row in enumerate(rows, 1):
                body += _row(row, scale, y + LINE * index)
            y += LINE * (len(rows) + 1) + 6
    size = f'width="{WIDTH}" height="{y + 14}"'
    start = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    return "\n".join(
        [start, f'<rect {size} fill="white"/>', *_legend(), *_grid(scale, y - 12), *body, "</svg>\n"]
    )
