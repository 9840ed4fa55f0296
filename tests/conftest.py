"""The fixtures that all tests share. The build's run-python says where it is, through the environment."""

import contextlib
import os
import select
import shutil
import subprocess
from pathlib import Path

import pytest

from tap_report import TapReport

# Only a hang takes this long, on however busy a machine.
PATIENCE_SECONDS = 600


def pytest_addoption(parser):
    parser.addoption("--tap-fd", type=int, metavar="FD", help="also report in TAP, on this descriptor")


def pytest_configure(config):
    if config.getoption("tap_fd") is not None:
        config.pluginmanager.register(TapReport(config.getoption("tap_fd")))


def native_environment(environment):
    """Gives the environment for a C program. Unlike Python, it needs no preloading and must not leak."""
    environment = dict(environment)
    if environment.get("LIBGAME_SANITIZED"):
        environment.pop("LD_PRELOAD", None)
        environment["ASAN_OPTIONS"] = environment.get("ASAN_OPTIONS", "") + ":detect_leaks=1"
        suppressions = Path(__file__).resolve().with_name("leaks.supp")
        environment["LSAN_OPTIONS"] = f"suppressions='{suppressions}':print_suppressions=0"
        # The OpenGL driver leaks, and is unloaded before a suppression could name it.
        environment.update(SDL_RENDER_DRIVER="software", SDL_FRAMEBUFFER_ACCELERATION="0")
    return environment


class Command:
    """The libgame command. Keyword arguments are subprocess's."""

    def __init__(self, path):
        self.path = path

    def __call__(self, *arguments, timeout=PATIENCE_SECONDS, input=None, **options):
        """Runs it, and gives a CompletedProcess. A crash or a sanitizer's report fails the test."""
        if input is not None:
            options["stdin"] = subprocess.PIPE
        with self.start(*arguments, **options) as process:
            try:
                out, err = process.communicate(input, timeout)
            finally:
                process.kill()
        assert 0 <= process.returncode <= 3, f"libgame ended with status {process.returncode}:\n{err}"
        return subprocess.CompletedProcess(process.args, process.returncode, out, err)

    def start(self, *arguments, env=None, **options):
        """Starts it, and gives a Popen."""
        defaults = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
            "encoding": "utf-8",
            "errors": "surrogateescape",
            "env": native_environment(os.environ if env is None else env),
        }
        # Libtool's wrapper takes longer than most commands do.
        program = Path(self.path).parent / ".libs" / "libgame"
        if program.exists():
            folders = [str(program.parents[2] / ".libs"), defaults["env"].get("LD_LIBRARY_PATH")]
            defaults["env"]["LD_LIBRARY_PATH"] = ":".join(filter(None, folders))
        else:
            program = self.path
        return subprocess.Popen([str(program), *map(str, arguments)], **{**defaults, **options})


@pytest.fixture(scope="session")
def cli():
    """The command: $LIBGAME, or else the one on the PATH."""
    path = shutil.which(os.environ.get("LIBGAME", "libgame"))
    if not path:
        pytest.fail("there is no libgame command: run `make check`, or set LIBGAME to its path")
    return Command(os.path.abspath(path))


@pytest.fixture(scope="session")
def source_dir():
    """The top of the source tree."""
    return Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def build_dir():
    """The top of the build under test."""
    if "LIBGAME_BUILD" not in os.environ:
        pytest.skip("this tests a build tree: use `make check`, or the build's run-python")
    return Path(os.environ["LIBGAME_BUILD"])


@pytest.fixture(scope="session")
def tiny(source_dir):
    """The folder of a small, complete game. Copy it before changing it."""
    return source_dir / "tests" / "data" / "tiny"


@pytest.fixture(scope="session")
def test_data():
    """The folder of public maps and pictures, which are not part of the project."""
    folder = os.environ.get("LIBGAME_TEST_DATA")
    if not folder:
        pytest.skip("LIBGAME_TEST_DATA does not name the folder of public test data")
    if not Path(folder).is_dir():
        pytest.fail(f"LIBGAME_TEST_DATA names {folder}, which is not a folder")
    return Path(folder).resolve()


@pytest.fixture(autouse=True)
def user_data(monkeypatch, tmp_path_factory, request):
    """Where games keep their saves and settings, in place of the user's own folder. It is not made."""
    folder = tmp_path_factory.getbasetemp() / "user_data" / f"{id(request.node):x}"
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder.with_name(f"{folder.name}.cache")))
    monkeypatch.setenv("XDG_STATE_HOME", str(folder.with_name(f"{folder.name}.state")))
    return folder


@pytest.fixture
def edit(build_dir, user_data):
    """Opens the editors on a game, a folder or nothing, off screen. See editing.py."""
    from editing import Editing

    with contextlib.ExitStack() as opened:
        yield lambda path=None, **options: opened.enter_context(Editing(build_dir, path, **options))


@pytest.fixture
def open_project(build_dir, user_data):
    """Opens a game as the editors hold it, with no window. See projects.py."""
    from projects import Project

    with contextlib.ExitStack() as opened:
        yield lambda path: opened.enter_context(contextlib.closing(Project(build_dir, path)))


@pytest.fixture
def studio(tmp_path):
    """Writes Tiled maps into a new folder."""
    from tiled_maps import Studio

    return Studio(tmp_path)


@pytest.fixture
def display(request, monkeypatch, tmp_path_factory):
    """A private X server of 1280x800. Gives its name, such as ":1", and sets DISPLAY for the test."""
    if not shutil.which("Xvfb"):
        pytest.skip("Xvfb is not installed")
    log = tmp_path_factory.mktemp("xvfb") / "log"
    # Without -noreset the server restarts when its last client leaves, and refuses the next meanwhile.
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x800x24"]
    command += getattr(request, "param", [])
    environment = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
    with (
        log.open("w") as errors,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=errors, text=True, env=environment
        ) as server,
    ):
        try:
            ready, _, _ = select.select([server.stdout], [], [], PATIENCE_SECONDS)
            number = server.stdout.readline().strip() if ready else ""
            assert number, f"Xvfb did not start:\n{log.read_text()}"
            monkeypatch.setenv("DISPLAY", f":{number}")
            monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
            monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
            yield f":{number}"
        finally:
            server.terminate()
