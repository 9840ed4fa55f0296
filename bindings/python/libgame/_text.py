"""Text: fonts, measuring and drawing. C counts in bytes and Python in characters; this converts."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias, TypedDict

from ._engine import Engine, picture_engine
from ._errors import HandleError
from ._marshal import (
    CData,
    Color,
    Description,
    FilePath,
    Pair,
    Rectangle,
    check_options,
    choose,
    decode,
    encode,
    encode_path,
    rgba,
)
from ._native import ffi, lib
from ._picture import Picture

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._game import Game

ALIGNS = {
    "start": lib.GM_ALIGN_START,
    "center": lib.GM_ALIGN_CENTER,
    "end": lib.GM_ALIGN_END,
    "left": lib.GM_ALIGN_LEFT,
    "right": lib.GM_ALIGN_RIGHT,
}


class TextStyle(TypedDict, total=False):
    """How text looks. `size` and `outline` are in pixels, and `width` is where lines wrap."""

    size: float
    color: Color
    bold: bool
    italic: bool
    outline: float
    outline_color: Color
    width: int | None
    align: Literal["start", "center", "end", "left", "right"]
    spacing: float
    language: str | None


@dataclass(frozen=True)
class Span:
    """A part of a text that adds to its font's style: ["Take the ", Span("key", color="#ffcc00")]."""

    text: str
    _: KW_ONLY
    color: Color | None = None
    bold: bool = False
    italic: bool = False
    underline: bool = False

    def _flags(self) -> int:
        return int(
            (lib.GM_SPAN_BOLD if self.bold else 0)
            | (lib.GM_SPAN_ITALIC if self.italic else 0)
            | (lib.GM_SPAN_UNDERLINE if self.underline else 0)
            | (0 if self.color is None else lib.GM_SPAN_COLOR)
        )


Text: TypeAlias = str | Span | Iterable[str | Span]


@dataclass(frozen=True)
class TextLine:
    """One line. `start` counts characters; `area` and `baseline` are from the top left of the text's box."""

    text: str
    start: int
    area: Rectangle
    baseline: int
    right_to_left: bool


@dataclass(frozen=True)
class TextLayout:
    """How a text is laid out. `picture_area` is where render()'s picture lies, from the box's top left."""

    width: int
    height: int
    baseline: int
    picture_area: Rectangle
    lines: tuple[TextLine, ...]

    @property
    def size(self) -> Pair:
        """The width and height of its box."""
        return self.width, self.height


def _join(text: Text) -> tuple[bytes, list[tuple[int, int, int, int]]]:
    """Gives the whole text, and its gm_text_spans."""
    whole, spans = bytearray(), []
    for part in [text] if isinstance(text, str | Span | bytes) or not isinstance(text, Iterable) else text:
        data = encode(part.text if isinstance(part, Span) else part)
        if isinstance(part, Span):
            spans.append(
                (len(whole), len(data), part._flags(), 0 if part.color is None else rgba(part.color))
            )
        whole += data
    return bytes(whole), spans


def _layout(data: bytes, info: CData) -> TextLayout:
    lines, last, start = [], 0, 0
    for line in info.lines[0 : info.line_count]:
        start += len(data[last : line.start].decode())
        last = line.start
        text, rect = data[last : last + line.length].decode(), (line.x, line.y, line.width, line.height)
        lines.append(TextLine(text, start, rect, line.baseline, bool(line.right_to_left)))
    picture = info.picture_x, info.picture_y, info.picture_width, info.picture_height
    return TextLayout(info.width, info.height, info.baseline, picture, tuple(lines))


class Font:
    """A choice of typeface, and a style. The text that it is given is never read as markup.

    `name` lists names or families, best first, with commas between; with `game`, those of its fonts too. The
    style is `size` (in pixels), `color`, `bold`, `italic`, `outline`, `outline_color`, `width` (to wrap at),
    `align`, `spacing` and `language`. Each method takes these too, for that call alone.
    """

    def __init__(
        self,
        name: str | None = None,
        *,
        game: Game | None = None,
        engine: Engine | None = None,
        **style: Unpack[TextStyle],
    ) -> None:
        check_options("a font", style, TextStyle)
        if game is not None and engine not in (None, game._engine):
            raise HandleError(f"{game!r} belongs to another engine")
        self._engine = picture_engine(engine) if game is None else game._engine
        self._game, self._style, self._chosen = game, style, name
        self.name: str | None = name
        """The names that it was chosen by, or the family of its file."""
        self._describe([], {})

    @classmethod
    def load(
        cls,
        source: FilePath | bytes,
        name: str | None = None,
        *,
        engine: Engine | None = None,
        **style: Unpack[TextStyle],
    ) -> Font:
        """Adds a TrueType or OpenType file, or the bytes of one, to an engine. Other fonts of that engine can
        then choose it by its family, which is the result's `name` unless another is given."""
        font = cls(name, engine=engine, **style)
        if isinstance(source, bytes):
            call, key = [lib.gm_font_load_memory, source, len(source)], hash(source)
        else:
            call, key = [lib.gm_font_load, encode_path(source)], hash(os.path.abspath(source))
        # A family may have other files, so this one always gets a name of its own.
        font._chosen = f"font {key}" if name is None else name
        family = font._engine._get("const char *", decode, *call, encode(font._chosen))
        font.name = name or family
        return font

    def styled(self, **style: Unpack[TextStyle]) -> Font:
        """Gives the same font, in the same engine, with changes to its style."""
        font = Font(self._chosen, game=self._game, engine=self._engine, **(self._style | style))
        font.name = self.name
        return font

    def measure(self, text: Text, **style: Unpack[TextStyle]) -> TextLayout:
        """Lays out a text without painting it."""
        data, spans = _join(text)
        return self._measure(data, self._describe(spans, style))

    def render(self, text: Text, **style: Unpack[TextStyle]) -> Picture:
        """Paints a text as a new picture, which holds its box and any ink outside that."""
        data, spans = _join(text)
        desc = self._describe(spans, style)
        return Picture._made_by(self._engine, lib.gm_text_render, data, desc.pointer)

    def draw(self, picture: Picture, text: Text, at: Pair = (0, 0), **style: Unpack[TextStyle]) -> None:
        """Draws a text on a picture, with the top left of its box at `at`."""
        if not isinstance(picture, Picture):
            raise TypeError(f"expected a Picture to draw on, not {type(picture).__name__}")
        (data, spans), (x, y) = _join(text), at
        desc = self._describe(spans, style)
        if picture._engine is self._engine:
            picture._call(lib.gm_text_draw, x, y, data, desc.pointer)
            return
        left, top, _, _ = self._measure(data, desc).picture_area
        with Picture._made_by(self._engine, lib.gm_text_render, data, desc.pointer) as art:
            picture.blit(art, (x + left, y + top))

    def __repr__(self) -> str:
        return f"<libgame.Font {self.name or 'sans-serif'} {self._style.get('size', 16)}>"

    def _measure(self, data: bytes, desc: Description) -> TextLayout:
        info = ffi.new("gm_text_info *")
        arguments = data, desc.pointer, info, ffi.sizeof("gm_text_info")
        return self._engine._borrow(lambda: _layout(data, info), lib.gm_text_measure, *arguments)

    def _describe(self, spans: list[tuple[int, int, int, int]], changes: TextStyle) -> Description:
        check_options("text", changes, TextStyle)
        style = self._style | changes
        return Description(
            lib.gm_text_desc_init,
            font=self._chosen,
            game=None if self._game is None else self._game._handle,
            font_size=style.get("size"),
            bold=bool(style.get("bold")),
            italic=bool(style.get("italic")),
            color=rgba(style["color"]) if "color" in style else None,
            outline_color=rgba(style["outline_color"]) if "outline_color" in style else None,
            outline=style.get("outline"),
            width=style.get("width"),
            align=choose("align", style.get("align", "start"), ALIGNS),
            spacing=style.get("spacing"),
            language=style.get("language"),
            spans=ffi.new("gm_text_span[]", spans) if spans else None,
            span_count=len(spans),
        )
