"""Finds the examples of the README, docs/ and the man pages. docs/building.md has the convention."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

TOP = Path(__file__).resolve().parent.parent
PAGES = [TOP / "README.md", *sorted(TOP.glob("docs/**/*.md")), *sorted(TOP.glob("man/*.[1-7]"))]

FENCED = re.compile(r"(?m)^ *```(?P<label>.*)\n(?P<text>(?:.*\n)*?) *```$")
# A comment before .EX is its label.
ROFF = re.compile(r'(?m)^(?:\.\\" (?P<label>.*)\n)?\.EX\n(?P<text>(?:.*\n)*?)\.EE$')
ESCAPES = {"-": "-", "e": "\\", "&": "", "(aq": "'", "(dq": '"', "(ti": "~"}


@dataclass
class Block:
    page: Path
    line: int
    language: str
    options: dict
    text: str

    def __str__(self):
        return f"{self.page.relative_to(TOP)}:{self.line}"


def blocks_of(page):
    source, is_roff = page.read_text(encoding="utf-8"), page.suffix != ".md"
    for match in (ROFF if is_roff else FENCED).finditer(source):
        language, *options = (match["label"] or "").split() or ["sh" if is_roff else ""]
        text = textwrap.dedent(match["text"])
        if is_roff:
            text = re.sub(r"\\(\(..|.)", lambda escape: ESCAPES[escape[1]], text)
        line = source.count("\n", 0, match.start("text")) + 1
        yield Block(page, line, language, dict(option.partition("=")[::2] for option in options), text)
