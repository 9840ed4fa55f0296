"""A plugin for pytest: the fixture `play`, and a test for each .walk file.

pip and `make install` register it. Otherwise give pytest `-p libgame.testing`.
"""

from __future__ import annotations

import difflib
import os
import re
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest

from . import TICKS_A_SECOND, Error, FilePath, Game, Object, Pair, ScriptWarning, Window, load

__all__ = ["Playtest", "play"]

# A # begins a comment, but not between double quotes.
_COMMAND = re.compile(r'(?:"(?:\\.|[^"\\])*"|[^#])*')
_WIDER_ENCODINGS = {"gb2312": "gb18030", "sjis": "cp932", "shift_jis": "cp932", "shift-jis": "cp932"}


def _read_lines(path: Path) -> list[str]:
    """Reads a walkthrough in the encodings that `libgame play` takes."""
    data = path.read_bytes()
    if data[1:2] == b"\0" or data.startswith(b"\xff\xfe"):
        encoding = "utf-16-le"
    elif data.startswith((b"\0", b"\xfe\xff")):
        encoding = "utf-16-be"
    else:
        declared = re.match(rb"#[^\r\n]*?coding[:=] *([\w-]+)", data)
        encoding = declared[1].decode().lower() if declared else "utf-8"
    try:
        text = data.decode(_WIDER_ENCODINGS.get(encoding, encoding))
    except (LookupError, UnicodeDecodeError) as error:
        raise AssertionError(f"{path}: save the file as UTF-8: {error}") from None
    return re.split(r"\r\n?|\n", text.removeprefix("\ufeff").removesuffix("\x1a"))


class Playtest:
    """A game in play, with no display and no clock. What goes wrong raises AssertionError."""

    def __init__(self, game: Game) -> None:
        self.game: Game = game
        """The game itself."""
        self.transcript: list[str] = []
        """All that has been told so far, and each command behind "> ", as `libgame play` prints it."""
        self._window: Window | None = None

    @property
    def window(self) -> Window:
        """A window off screen, opened at first use and painted at each, for input and for widgets."""
        if self._window is None:
            self._window = Window(self.game, present="offscreen")
        self._window.paint()
        return self._window

    def command(self, *lines: str) -> list[str]:
        """Plays text commands, and gives what they told. One that is refused fails the test."""
        __tracebackhide__ = True
        told = []
        for line in lines:
            told += self._command(line, "")
        return told

    def walk(self, path: FilePath) -> list[str]:
        """Plays the commands of a walkthrough, and gives what they told."""
        __tracebackhide__ = True
        told = []
        for number, line in enumerate(_read_lines(Path(path)), 1):
            command = _COMMAND.findall(line)[0].strip()
            if command.lower() == "quit":
                self.transcript.append(f"> {command}")
                break
            if command:
                told += self._command(command, f"{os.fspath(path)}:{number}:1: ")
        return told

    def wait(self, seconds: float) -> list[str]:
        """Lets so much of the game's time pass, and gives what was told meanwhile."""
        self.game.tick(round(seconds * TICKS_A_SECOND))
        return self._note(self.game.transcript())

    def until(self, condition: str | Callable[[], object], seconds: float = 60) -> list[str]:
        """Ticks until an expression of the script language or a function is true, for `seconds` at most."""
        __tracebackhide__ = True
        left = round(seconds * TICKS_A_SECOND)
        while not (self.game.evaluate(condition) if isinstance(condition, str) else condition()):
            if left <= 0:
                raise self._failure(f"{condition!r} is still false after {seconds} seconds")
            self.game.tick()
            left -= 1
        return self.wait(0)

    def click(self, target: Object | str | Pair) -> None:
        """Clicks with the mouse on a point of the page, or on a pixel of an object that is in sight."""
        __tracebackhide__ = True
        window = self.window
        if isinstance(target, (str, Object)):
            window.click(self._pixel_of(self.game[target] if isinstance(target, str) else target))
        else:
            window.click(window.views[0].project(target))

    def hold(self, key: str, seconds: float) -> list[str]:
        """Holds a key down, such as "left" or "pad a", while so much time passes."""
        self.window.key_down(key)
        try:
            return self.wait(seconds)
        finally:
            if self.game.alive:
                self.window.key_up(key)

    def _pixel_of(self, target: Object) -> Pair:
        """Looks outwards from its anchor: coarsely at first, since most objects are large."""
        __tracebackhide__ = True
        view = self.window.views[0]
        left, top, width, height = view.seen
        if target.page == view.page:
            x, y = target.position
            for step in 8, 1:
                points = [
                    (i, j) for j in range(top, top + height, step) for i in range(left, left + width, step)
                ]
                for point in sorted(points, key=lambda at: abs(at[0] - x) + abs(at[1] - y)):
                    if view.locate(pixel := view.project(point)).object == target:
                        return pixel
        raise self._failure(f"no part of {target!r} is in sight")

    def _command(self, line: str, place: str) -> list[str]:
        __tracebackhide__ = True
        try:
            if not self.transcript:
                self._note(self.game.command(""))
            self.transcript.append(f"> {line}".replace("\t", " "))
            return self._note(self.game.command(line))
        except Error as error:
            if self.game.alive:
                self._note(self.game.transcript())
            # An error that a handler of the test's has raised keeps its traceback.
            frames = traceback.extract_tb(error.__traceback__)
            ours = all(Path(frame.filename).parent == Path(__file__).parent for frame in frames)
            raise self._failure(f"{place}{error}") from (None if ours else error)

    def _note(self, told: list[str]) -> list[str]:
        self.transcript += told
        return told

    def _failure(self, cause: str) -> AssertionError:
        return AssertionError("\n  ".join([cause, *self.transcript[-12:]]))


def _check_faults(game: Game) -> None:
    __tracebackhide__ = True
    if game.faults:
        raise AssertionError("\n  ".join(["a script has had a fault:", *game.faults]))


@pytest.fixture
def play(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch
) -> Iterator[Callable[..., Playtest]]:
    """play(game) gives a Playtest of a Game, or of a path from the test's folder with load()'s options.

    Afterwards games are closed, and a fault in a script is an error. Slots and settings go to a new folder.
    """
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("libgame")))
    with ExitStack() as stack:

        def start(game: Game | FilePath = ".", **options: Any) -> Playtest:
            if not isinstance(game, Game):
                game = load(request.path.parent / game, **options)
                stack.callback(game.engine.close if options.get("engine") is None else game.close)
            elif options:
                raise TypeError("options are for a game that is given by its path")
            else:
                stack.callback(game.close)
            stack.callback(_check_faults, game)
            return Playtest(game)

        yield start


def _find_game(walk: Path) -> Path | None:
    """Gives the game that a line `# game: PATH` names, else NAME.xml beside it, else the nearest game.xml."""
    for line in _read_lines(walk):
        if named := re.fullmatch(r"#\s*game:\s*(.+?)\s*", line):
            return walk.parent / named[1]
    places = [walk.with_suffix(".xml"), *(folder / "game.xml" for folder in walk.parents)]
    return next((place for place in places if place.is_file()), None)


class _Walk(pytest.Item):
    def runtest(self) -> None:
        path = _find_game(self.path)
        if path is None:
            pytest.skip("there is no game.xml here or above; name the game in a line `# game: PATH`")
        game = load(path)
        with game.engine, warnings.catch_warnings():
            warnings.simplefilter("ignore", ScriptWarning)
            test = Playtest(game)
            test.walk(self.path)
            _check_faults(game)
        expected = self.path.with_suffix(".transcript")
        if expected.is_file():
            lines = "\n".join(_read_lines(expected)).splitlines()
            if changes := [
                *difflib.unified_diff(lines, test.transcript, expected.name, "played", lineterm="")
            ]:
                raise AssertionError("\n".join(["the transcript differs:", *changes]))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, (AssertionError, Error)):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name


class _WalkFile(pytest.File):
    def collect(self) -> Iterator[_Walk]:
        yield _Walk.from_parent(self, name=self.path.stem)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """Makes a test of each walkthrough."""
    return _WalkFile.from_parent(parent, path=file_path) if file_path.suffix == ".walk" else None
