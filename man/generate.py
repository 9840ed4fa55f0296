"""Writes section 3 of the manual from the public headers: a page a header, and a link for each name.

Usage: generate.py OUTPUT_FOLDER HEADER...

A header opens with a comment that sums it up. After that it is paragraphs, each a comment and then one
declaration. A declaration that has no comment, or that cannot be read, is an error.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

UMBRELLA = "libgame"
CODE_WIDTH = 70  # What an 80-column terminal leaves for a prototype.
PREAMBLE = r"^#(ifndef|include|endif|define LIBGAME_).*"
COMMENTED = r"\s*/\*(?P<comment>.*?)\*/\s*"


class HeaderError(Exception):
    """A header is not in the form that the manual is made from."""


@dataclass
class Entry:
    section: str
    name: str
    comment: str
    code: str = ""
    members: tuple[tuple[str, str], ...] = ()


def uncomment(comment: str) -> str:
    return re.sub(r"(?m)^ \* ?", "", comment.strip()).strip()


def read_members(body: str, end: str) -> tuple[tuple[str, str], ...]:
    """Splits the inside of a struct or enum into declarations and the comments that follow them."""
    found = re.findall(rf"\s*([^{end}/]+){end}?(?:\s*/\*(.*?)\*/)?", body.strip(), flags=re.DOTALL)
    return tuple((" ".join(code.split()), " ".join(uncomment(comment).split())) for code, comment in found)


def read_entry(comment: str, code: str) -> Entry:
    if match := re.fullmatch(r"typedef struct (\w+) \{(.*)\} \1;", code, flags=re.DOTALL):
        return Entry("TYPES", match[1], comment, members=read_members(match[2], ";"))
    if match := re.fullmatch(r"typedef [\w ]+ (?:(\w+)|\(\*(\w+)\)\([^;]*\));", code):
        return Entry("TYPES", match[1] or match[2], comment, code)
    if match := re.fullmatch(r"enum \{(.*)\};", code, flags=re.DOTALL):
        return Entry("CONSTANTS", "", comment, members=read_members(match[1], ","))
    if re.fullmatch(r"(#define \w+ .*\n?)+", code):
        members = tuple((f"{name} = {value}", "") for name, value in re.findall(r"#define (\w+) (.*)", code))
        return Entry("CONSTANTS", "", comment, members=members)
    if match := re.fullmatch(r"[\w *]+?(\w+)\([^;]*\);", code):
        return Entry("DESCRIPTION", match[1], comment, " ".join(code.split()))
    raise HeaderError(f"cannot read this as one declaration:\n{code}")


def read_header(text: str) -> tuple[str, list[Entry]]:
    text = re.sub(r"#ifdef __cplusplus.*?#endif", "", text, flags=re.DOTALL)
    summary, *paragraphs = re.split(r"\n\n+", re.sub(PREAMBLE, "", text, flags=re.MULTILINE).strip())
    entries = []
    for paragraph in paragraphs:
        match = re.fullmatch(COMMENTED + "(?P<code>.*)", paragraph, flags=re.DOTALL)
        if not match:
            raise HeaderError(f"this has no comment before it:\n{paragraph}")
        entries.append(read_entry(uncomment(match["comment"]), match["code"]))
    return " ".join(uncomment(summary.strip("/*")).split()), entries


def escape(text: str) -> str:
    return text.replace("\\", r"\e").replace('"', r"\(dq").replace("-", r"\-")


def prose(text: str) -> Iterator[str]:
    """Yields a comment as lines of roff, a sentence a line."""
    for index, paragraph in enumerate(text.split("\n\n")):
        if index:
            yield ".PP"
        marked = re.sub(r"`(.+?)`", r"\\fI\1\\fP", escape(" ".join(paragraph.split())))
        marked = re.sub(r"(?<=[a-z])\\-(?=[a-z])", "-", marked)
        marked = re.sub(r"\b(gm_\w+|GM_\w*|NULL)|\$(\w+)", r"\\fB\g<0>\\fP", marked)
        for sentence in re.split(r"(?<=\.) ", marked):
            yield r"\&" + sentence if sentence.startswith((".", "'")) else sentence


def bold_code(code: str) -> str:
    """Sets a declaration in bold, with the names of its arguments in italics."""
    return r"\fB" + re.sub(r"(?<=[ *])(\w+)(?=[,)])", r"\\fI\1\\fB", escape(code)) + r"\fR"


def prototype(code: str) -> Iterator[str]:
    line, *arguments = code.replace(", ", ",\0").split("\0")
    for argument in arguments:
        if len(line) + 1 + len(argument) > CODE_WIDTH:
            yield bold_code(line)
            line = " " * 7
        line += " " + argument
    yield bold_code(line)


def describe(entry: Entry) -> Iterator[str]:
    yield f".SS {entry.name}" if entry.name else ".PP"
    if entry.code:
        yield from (".nf", *prototype(entry.code), ".fi", ".PP")
    yield from prose(entry.comment)
    if entry.members:
        yield from (".RS 4", ".PP")
        for code, comment in entry.members:
            yield from (r"\fB" + escape(code) + r"\fR", ".br")
            if comment:
                yield from (".RS 4", *prose(comment), ".RE")
        yield ".RE"


def page(name: str, summary: str, entries: list[Entry], others: list[str]) -> Iterator[str]:
    functions = [entry for entry in entries if entry.section == "DESCRIPTION"]
    names = ", ".join([escape(name), *(entry.name for entry in functions)])
    yield r".\" Generated from a public header of libgame: change that, not this."
    yield from (f'.TH {escape(name.upper())} 3 "" libgame "Library Functions"', ".nh", ".ad l")
    yield from (".SH NAME", rf"{names} \- {summary[0].lower()}{summary[1:].rstrip('.')}")
    yield from (".SH SYNOPSIS", ".nf", ".B #include <libgame/libgame.h>", ".PP")
    for function in functions:
        yield from prototype(function.code)
    yield from (".fi", ".PP", r"Compile and link with \fBpkg\-config \-\-cflags \-\-libs libgame\fP.")
    for section in "DESCRIPTION", "TYPES", "CONSTANTS":
        if chosen := [entry for entry in entries if entry.section == section]:
            yield f".SH {section}"
            for entry in chosen:
                yield from describe(entry)
    yield ".SH RETURN VALUE"
    yield from prose("A gm_status is GM_OK, or a negative error whose cause gm_engine_error() gives.")
    yield ".SH SEE ALSO"
    yield from (f".BR {escape(other)} (3)," for other in others if other != name)
    yield ".BR libgame (7)"


def main(output: str, *headers: str) -> None:
    folder = Path(output)
    folder.mkdir(parents=True, exist_ok=True)
    pages = {f"libgame-{path.stem}": path for path in map(Path, headers) if path.stem != UMBRELLA}
    for name, header in pages.items():
        try:
            summary, entries = read_header(header.read_text(encoding="utf-8"))
        except HeaderError as error:
            sys.exit(f"{header}: {error}")
        text = "\n".join(page(name, summary, entries, sorted(pages)))
        (folder / f"{name}.3").write_text(text + "\n", encoding="utf-8")
        for entry in entries:
            if entry.name:
                (folder / f"{entry.name}.3").write_text(f".so man3/{name}.3\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
