"""Every example of the README, docs/ and the man pages is run, checked or compiled, and every link leads
somewhere. docs/building.md has the convention."""

import ast
import contextlib
import json
import os
import random
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import warnings
from pathlib import Path

import numpy as np
import pytest

import libgame as gm
from compiling import compiler_environment
from conftest import PATIENCE_SECONDS
from manual_blocks import PAGES, TOP, blocks_of
from manual_markup import CONTEXT, elements, supply_files, whole_game

HARMLESS = {"libgame", "cd", "echo", "diff", "cc", "cp", "mkdir", "msginit", "xmllint"}

# With no display, `run` has read its options and its game by the time that it asks for a window.
SHELL = """set -e -o pipefail
libgame() {
    [ "$1" = run ] || { "$LIBGAME" "$@"; return; }
    local said
    said=$("$LIBGAME" "$@" 2>&1) || [[ $said == *"with no display"* ]] || { echo "$said" >&2; return 1; }
}
"""


class Reader:
    """Follows one page from top to bottom, in the working folder. Each `take_` is for one language."""

    def __init__(self, page, environment):
        self.context = CONTEXT / page.stem
        self.environment = environment
        self.names = None  # Python's.
        self.unchecked = set()
        self.fragments = []  # Of C.
        if self.context.with_suffix(".sh").exists():
            self.shell(self.context.with_suffix(".sh").read_text(encoding="utf-8"))

    def take(self, block):
        assert set(block.options) <= {"file", "game", "no-run"}
        take = getattr(self, f"take_{block.language}", None)
        assert take, "a block needs a language that docs/building.md lists"
        if "file" in block.options:
            Path(block.options["file"]).write_text(block.text, encoding="utf-8")
        else:
            self.check_files()
        take(block)

    def finish(self):
        self.check_files()
        if self.fragments:
            context = (CONTEXT / "context.h").read_text(encoding="utf-8")
            Path("fragments.c").write_text(context + "".join(self.fragments), encoding="utf-8")
            self.shell("cc -std=c11 -fsyntax-only fragments.c $(pkg-config --cflags libgame) -Wno-unused")

    def check_files(self):
        """Files that are given one after another may need each other, so they are checked together."""
        while self.unchecked:
            assert gm.check(self.unchecked.pop()) == []

    def shell(self, lines, *options):
        marker = Path(self.environment["PKG_CONFIG_PATH"], "folder")
        result = subprocess.run(
            ["bash", *options, "-c", f"{SHELL}{lines}\npwd >{shlex.quote(str(marker))}"],
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        if not options:
            os.chdir(marker.read_text().rstrip("\n"))
        return result.stdout

    def take_text(self, block):
        """Output, or the layout of a file, which is only shown."""

    take_toml = take_ini = take_lua = take_text

    def take_json(self, block):
        json.loads(block.text)

    def take_po(self, block):
        Path("example.po").write_text(block.text, encoding="utf-8")
        with gm.load(".") as game:
            assert game.set_language("example.po") == []

    def take_xml(self, block):
        root = next(elements(block.text), ("", ""))[0]
        if "file" in block.options:
            self.check_later(block)
        elif root == "game":
            self.check_game(block.text)
        elif root == "settings":
            self.read_settings(block.text)
        elif root == "objectgroup":
            town = (CONTEXT / "town.tmx").read_text(encoding="utf-8")
            Path("objects.tmx").write_text(town.replace("</map>", block.text + "</map>"), encoding="utf-8")
            self.check_game(whole_game('<page name="town" map="objects.tmx"/>'))
        elif root:
            self.check_game(whole_game(block.text))
        else:  # It is what comes before the root.
            self.check_game(block.text + whole_game(""))

    def check_later(self, block):
        self.unchecked.add(Path(block.options["file"]).resolve().with_name("game.xml"))

    def check_game(self, markup):
        supply_files(markup)
        Path("example.xml").write_text(markup, encoding="utf-8")
        assert gm.check("example.xml") == []

    def read_settings(self, text):
        Path("settings").mkdir()
        Path("settings/settings.xml").write_text(text, encoding="utf-8")
        with gm.load(".") as game:
            game.menus.start("settings")
            for name, value in re.findall(r'name="(\w+)" value="(.*?)"', text):
                assert str(game.menus[name]) == value

    def take_script(self, block):
        if "file" in block.options:
            self.check_later(block)
        else:
            self.check_game(whole_game(f'<thing image="well"><script>\n{block.text}</script></thing>'))

    def take_transcript(self, block):
        with gm.load(block.options.get("game", ".")) as game:
            opening, played = game.command(""), []
            for command in re.findall("(?m)^> (.*)", block.text):
                played += [f"> {command}", *game.command(command)]
            assert block.text.splitlines() in (played, opening + played)

    def take_sh(self, block):
        commands = re.findall(
            r"(?:^|&&|\|+|;) *([^\s#]+)", re.sub(r"\\\n| #.*", " ", block.text), re.MULTILINE
        )
        if "no-run" in block.options or not HARMLESS.issuperset(commands):
            self.shell(block.text, "-n")
            return None
        for tool in set(commands) - {"libgame", "cd"}:
            if not shutil.which(tool):
                pytest.skip(f"{tool} is not installed")
        supply_files(block.text)
        return self.shell(block.text)

    def take_console(self, block):
        shown = re.sub(r"(?m)^\$ .*\n", "", block.text)
        block.text = "".join(re.findall(r"(?m)^\$ (.*\n)", block.text))
        assert self.take_sh(block) in (shown, None)

    def take_c(self, block):
        if "int main(" in block.text:
            source = block.options.get("file", "example.c")
            Path(source).write_text(block.text, encoding="utf-8")
            self.shell(f"cc -std=c11 {source} -o example $(pkg-config --cflags --libs libgame)")
            self.shell("said=$(./example 2>&1) || [[ $said == *display* ]] || { echo $said; false; }")
            return
        functions = re.match(r"(?s)(static .*\n}\n)?", block.text).end()
        self.fragments.append(
            f'#line {block.line} "{block.page.name}"\n{block.text[:functions]}'
            f"void example_{block.line}(void) {{ {block.text[functions:]}}}\n"
        )

    def take_python(self, block):
        code = compile("\n" * (block.line - 1) + block.text, block.page, "exec")
        if "no-run" in block.options:
            return
        if "file" in block.options:
            exec(code, {"__name__": "__main__", "__file__": block.options["file"]})
            return
        if self.names is None:
            game = gm.load(".")
            self.names = {"gm": gm, "numpy": np, "random": random, "game": game, "window": gm.Window(game)}
            if self.context.with_suffix(".py").exists():
                self.names = runpy.run_path(self.context.with_suffix(".py"), self.names)
        constants = (node.value for node in ast.walk(ast.parse(block.text)) if isinstance(node, ast.Constant))
        supply_files(" ".join(value for value in constants if isinstance(value, str)))
        exec(code, self.names)


@pytest.fixture
def off_screen(monkeypatch):
    """Windows open off screen, and are closed by their user after one painting."""
    open_window, windows = gm.Window.__init__, []

    def open_off_screen(window, *arguments, **options):
        open_window(window, *arguments, **{**options, "present": "offscreen"})
        windows.append(window)

    def run_game(game, **_):
        game.tick(60)
        gm.Window(game).paint()

    monkeypatch.setattr(gm.Window, "__init__", open_off_screen)
    monkeypatch.setattr(gm.Window, "run", gm.Window.paint)
    monkeypatch.setattr(gm.Game, "run", run_game)
    yield
    for window in windows:
        with contextlib.suppress(gm.HandleError):
            window.close()


@pytest.mark.usefixtures("off_screen")
@pytest.mark.parametrize("page", [page for page in PAGES if any(blocks_of(page))], ids=lambda page: page.name)
def test_the_examples(page, cli, tiny, build_dir, tmp_path, monkeypatch):
    folder = tmp_path / "reader"
    shutil.copytree(tiny, folder, copy_function=shutil.copyfile)
    folder.chmod(0o755)
    shutil.copytree(folder, folder / "mygame")
    for name in "examples", "tests":
        (folder / name).symlink_to(TOP / name)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "argv", ["example"])
    for name in "DISPLAY", "WAYLAND_DISPLAY":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")  # Another might find a screen by itself.

    reader = Reader(page, {**compiler_environment(TOP, build_dir, tmp_path), "LIBGAME": cli.path})
    with warnings.catch_warnings():
        warnings.simplefilter("error", gm.ScriptWarning)
        for block in blocks_of(page):
            print(f"Following {block}")
            reader.take(block)
        reader.finish()


def anchors(page):
    text = re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))
    return {
        re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall("(?m)^#+ (.*)", text)
    }


def links(page):
    prose = re.sub(r"(?ms)^```.*?^```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        yield (page.parent / file).resolve() if file else page, anchor


def test_every_link_leads_somewhere():
    pages = [page for page in PAGES if page.suffix == ".md"] + list(TOP.glob("examples/*/README.md"))
    broken = [
        f"{page.name}: {target.name}#{anchor}"
        for page in pages
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    assert set(TOP.glob("docs/*.md")) - {target for target, _ in links(TOP / "README.md")} == set()
