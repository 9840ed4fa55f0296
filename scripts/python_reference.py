"""Writes docs/python-reference.md to standard output, from the package's own signatures and docstrings.

Usage: BUILD/run-python scripts/python_reference.py > docs/python-reference.md
"""

import ast
import functools
import inspect
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import libgame
import libgame.testing

INTRODUCTION = """# Python reference

Every public name of the `libgame` package, as `scripts/python_reference.py` reads them from its source.
[Python](python.md) is the guide. A property with a \\* can be set.
"""


class Entry(NamedTuple):
    """A public name. `typed` is whether all that it takes and gives has a type."""

    name: str
    signature: str
    doc: str
    typed: bool = True
    settable: bool = False


@functools.cache
def _modules() -> dict[str, ast.Module]:
    files = sorted(Path(libgame.__file__).parent.glob("*.py"))
    return {file.stem: ast.parse(file.read_text(encoding="utf-8")) for file in files}


def _class_node(cls: type) -> ast.ClassDef | None:
    if cls.__module__.split(".")[0] != "libgame":
        return None
    module = _modules()[cls.__module__.partition(".")[2] or "_errors"]
    return next(node for node in module.body if isinstance(node, ast.ClassDef) and node.name == cls.__name__)


def _function(node: ast.FunctionDef, name: str, is_method: bool) -> Entry:
    given = node.args
    named = [*given.posonlyargs, *given.args, *given.kwonlyargs, given.vararg, given.kwarg][is_method:]
    typed = node.returns is not None and all(each.annotation for each in named if each)
    arguments = re.sub(r"^(self|cls)(, /)?(, )?", "", ast.unparse(given))
    arguments = re.sub(r"(?<=[\w\]])=", " = ", arguments)
    result = ast.unparse(node.returns) if node.returns else "None"
    signature = f"{name}({arguments})" + ("" if result == "None" else f" -> {result}")
    return Entry(name, signature, ast.get_docstring(node) or "", typed)


def _attribute(node: ast.Assign | ast.AnnAssign, after: ast.stmt | None) -> Entry:
    """Its docstring is the string after it, or the argument of its Property."""
    name = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target).removeprefix("self.")
    value = ast.unparse(node.value) if node.value else ""
    kind = ast.unparse(node.annotation) if isinstance(node, ast.AnnAssign) else ""
    if isinstance(node.value, ast.Call) and value.startswith(("Property", "Setting")):
        kind = (kind or ast.unparse(node.value.func)).partition("[")[2][:-1]
        doc = ast.literal_eval(node.value.args[0])
        return Entry(name, f"{name}: {kind}", doc, bool(kind), value.startswith("Setting"))
    is_text = isinstance(after, ast.Expr) and isinstance(after.value, ast.Constant)
    doc = ast.literal_eval(after.value) if is_text and isinstance(after, ast.Expr) else ""
    if value.startswith("_Volume("):
        return Entry(name, f"{name}: float", doc, settable=True)
    if kind == "TypeAlias":
        return Entry(name, f"{name} = {value}", doc)
    return Entry(
        name, f"{name}: {kind}" + (f" = {value}" if value and "." not in value else ""), doc, bool(kind)
    )


def _entries(body: list[ast.stmt], in_class: bool) -> Iterator[Entry]:
    for node, after in zip(body, [*body[1:], None], strict=True):
        if isinstance(node, ast.Assign | ast.AnnAssign):
            yield _attribute(node, after)
        elif isinstance(node, ast.FunctionDef):
            marks = [ast.unparse(mark) for mark in node.decorator_list]
            entry = _function(node, node.name, in_class)
            if node.name == "__init__":
                for attribute in _entries(node.body, False):
                    if attribute.doc:
                        yield attribute._replace(signature=attribute.signature.partition(" = ")[0])
            elif "property" in marks:
                settable = any(f"@{node.name}.setter" in ast.unparse(other) for other in body)
                yield entry._replace(signature=entry.signature.replace("() ->", ":"), settable=settable)
            elif "classmethod" in marks:
                yield entry._replace(signature=f"classmethod {entry.signature}")
            elif "contextmanager" in marks:
                yield entry._replace(
                    signature="with " + entry.signature.replace("Iterator", "ContextManager")
                )
            elif not any(mark.endswith(".setter") for mark in marks):
                yield entry


def _is_public(cls: type) -> bool:
    return any(cls is value for value in public_names().values())


def _public_bases(cls: type) -> list[type]:
    """The nearest, which have sections of their own."""
    bases = [base for base in cls.__mro__[1:] if _is_public(base)]
    return [base for base in bases if not any(base in other.__mro__[1:] for other in bases)]


def members(cls: type) -> list[Entry]:
    """What a class has, but for what it inherits from a public one. A record's fields keep their order."""
    told = {inherited for base in _public_bases(cls) for inherited in base.__mro__}
    found: dict[str, Entry] = {}
    for owner in cls.__mro__:
        if owner not in told and (node := _class_node(owner)):
            for entry in _entries(node.body, True):
                if not entry.name.startswith("_"):
                    found.setdefault(entry.name, entry)
    if is_record(cls):
        return list(found.values())
    return sorted(found.values(), key=lambda entry: ("(" in entry.signature.partition(":")[0], entry.name))


def is_record(cls: type) -> bool:
    """Whether it is a set of fields, of which its own docstring may tell."""
    return any(hasattr(cls, mark) for mark in ("__dataclass_fields__", "_fields", "__total__"))


def public_names() -> dict[str, object]:
    names = {name: getattr(libgame, name) for name in libgame.__all__}
    return names | {f"testing.{name}": getattr(libgame.testing, name) for name in libgame.testing.__all__}


def heading(name: str) -> Entry:
    """The entry of a top-level name. A class that programs make has its constructor's signature."""
    value = public_names()[name]
    if inspect.isclass(value) and (node := _class_node(value)):
        doc = ast.get_docstring(node) or ""
        for method in node.body:
            if isinstance(method, ast.FunctionDef) and method.name == "__init__":
                entry = _function(method, name, True)
                if not re.search(r"\b(handle: int|number: int|owner: Part|HasMenus|Holder)", entry.signature):
                    return entry._replace(doc=doc)
        return Entry(name, "", doc)
    entries = (entry for module in _modules().values() for entry in _entries(module.body, False))
    entry = next(entry for entry in entries if entry.name == name.removeprefix("testing."))
    if name == "testing.play":
        return entry._replace(signature="fixture testing.play")
    return entry


def _prose(doc: str) -> str:
    """Keeps as text what Markdown would read as markup."""
    parts = " ".join(doc.split()).split("`")
    parts[::2] = [re.sub(r"([*<\[])", r"\\\1", part) for part in parts[::2]]
    return "`".join(parts)


def _item(entry: Entry) -> str:
    return (
        f"- `{entry.signature}`" + "\\*" * entry.settable + (f" — {_prose(entry.doc)}" if entry.doc else "")
    )


def _section(name: str, cls: type) -> str:
    entry = heading(name)
    bases = [f"[{base.__name__}](#{base.__name__.lower()})" for base in _public_bases(cls)]
    parts = [
        f"## {name}",
        entry.signature and f"`{entry.signature}`",
        *map(_prose, entry.doc.split("\n\n")),
        f"It has all that {' and '.join(bases)} has." if bases else "",
        "\n".join(map(_item, members(cls))),
    ]
    return "\n\n".join(filter(None, parts))


def _base_names(cls: type) -> str:
    return ", ".join(base.__name__ for base in cls.__bases__)


def reference() -> str:
    names = public_names()
    ours = {name: value for name, value in names.items() if inspect.isclass(value) and _class_node(value)}
    errors = [name for name, cls in ours.items() if issubclass(cls, BaseException)]
    classes = {name: cls for name, cls in ours.items() if name not in errors}
    parts = [
        INTRODUCTION.rstrip(),
        ", ".join(f"[{name}](#{name.lower().replace('.', '')})" for name in classes) + ".",
        "## Functions, constants and types",
        "\n".join(_item(heading(name)) for name in names if name not in ours),
        *(_section(name, cls) for name, cls in classes.items()),
        "## Exceptions",
        "\n".join(
            _item(heading(name)._replace(signature=f"{name}({_base_names(ours[name])})")) for name in errors
        ),
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(reference().encode())
