"""What a module of the benchmark is given, and what it gives back.

A module is `bench/NAME.py` with `def measure(context: Context) -> Iterable[Row]`, and a line in sections.py's
table. It runs in a process of its own, where `import libgame` works, and raises BenchError unless both
sides did the same work.
"""

import json
import math
import os
import select
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from scenes import SCENES, write

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PYGAME_CE = "2.5.8"

Words = tuple[str | Path, ...]
Case = TypeVar("Case")


class BenchError(Exception):
    """Why a measurement cannot go on, in words for its user."""


@dataclass(frozen=True)
class Sample:
    """One run. The percentiles are of its single frames, paths or calls, in the unit of `value`."""

    value: float
    median: float | None = None
    p99: float | None = None
    memory_mb: float | None = None
    version: str = ""


@dataclass(frozen=True)
class Figure:
    """One side of a row: the medians of its runs' samples. Less is better."""

    name: str
    value: float
    median: float | None = None
    p99: float | None = None
    memory_mb: float | None = None
    version: str = ""
    runs: Sequence[float] = ()

    @classmethod
    def of(cls, name: str, samples: Sequence[Sample]) -> "Figure":
        def middle(field: str) -> float | None:
            known = [getattr(each, field) for each in samples if getattr(each, field) is not None]
            return statistics.median(known) if known else None

        runs = [each.value for each in samples]
        value, version = statistics.median(runs), samples[0].version
        return cls(name, value, middle("median"), middle("p99"), middle("memory_mb"), version, runs)


@dataclass(frozen=True)
class Row:
    """libgame on one piece of work, beside a peer if there is one."""

    name: str
    unit: str  # Such as "ms", "µs", "ns" or "MiB".
    ours: Figure
    peer: Figure | None = None
    target: float | None = None  # The least ratio that is wanted.
    limit: float | None = None  # The most that our value should be.
    note: str = ""

    @property
    def ratio(self) -> float | None:
        """How many times better than the peer."""
        return self.peer.value / self.ours.value if self.peer and self.ours.value else None

    @property
    def met(self) -> bool | None:
        """None if nothing is asked."""
        if self.target is None and self.limit is None:
            return None
        ahead = self.target is None or (self.ratio is not None and self.ratio >= self.target)
        return ahead and (self.limit is None or self.ours.value <= self.limit)


@dataclass(frozen=True)
class Context:
    build: Path  # Where libgame was configured and made.
    work: Path  # Kept from run to run: for pygame-ce.
    shared: Path  # Shared by the modules of one run: the scenes are here.
    scratch: Path  # The module's own, empty at its start.
    runs: int = 5
    frames: int = 300
    data: Path | None = None  # The folder of test data, if the user has one.
    scenes: Sequence[str] = tuple(SCENES)
    skipped: Sequence[str] = ()  # Peers.
    pictures: Sequence[Path] = ()

    @property
    def command(self) -> Path:
        """The program itself, and not libtool's script around it. The runner sets LD_LIBRARY_PATH."""
        program = self.build / "tools" / ".libs" / "libgame"
        return program if program.exists() else self.build / "tools" / "libgame"

    @property
    def python(self) -> Path:
        """A Python that can import libgame."""
        return self.build / "run-python"

    def scene(self, name: str) -> Path:
        """One of scenes.SCENES, written once a run. Do not change it."""
        folder = self.shared / name
        if not (folder / "scene.txt").exists():
            write(name, folder)
        return folder

    def compile(self, name: str, *sources: str, packages: Sequence[str] = (), libgame: bool = False) -> Path:
        """Builds a C program from files of bench/, with pkg-config's packages, and with libgame if asked."""
        program = self.shared / "programs" / name
        if program.exists():
            return program
        try:
            flags = output("pkg-config", "--cflags", "--libs", *packages).split() if packages else []
        except BenchError as error:
            raise BenchError(f"{name} needs {', '.join(packages)}: run scripts/install-packages") from error
        if libgame:
            libraries = self.build / ".libs"
            flags += [f"-I{top / 'libgame' / 'include'}" for top in (ROOT, self.build)]
            flags += [f"-L{libraries}", f"-Wl,-rpath,{libraries}", "-lgame"]
        program.parent.mkdir(exist_ok=True)
        output("cc", "-O2", *(HERE / source for source in sources), *flags, "-lm", "-o", program)
        return program

    def pygame_ce(self) -> Words:
        """The command of a Python that has pygame-ce and numpy."""
        return (_install_pygame_ce(self.work), "-I")

    def interleave(self, sides: Mapping[str, Callable[[], Sample]]) -> dict[str, Figure]:
        """Runs every side once a round, so that a slow spell of the machine falls on all alike."""
        rounds = [{name: run() for name, run in sides.items()} for _ in range(self.runs)]
        return {name: Figure.of(name, [each[name] for each in rounds]) for name in sides}


def each_of(cases: Iterable[Case], measure: Callable[[Case], Iterable[Row]]) -> Iterator[Row]:
    """The rows of every case that works. The failures are raised at the end."""
    failures = []
    for case in cases:
        try:
            yield from measure(case)
        except BenchError as error:
            failures.append(str(error))
    if failures:
        raise BenchError("\n".join(failures))


def fastest(*figures: Figure) -> Figure:
    return min(figures, key=lambda figure: figure.value)


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank: the least of the values that `share` of them do not exceed."""
    return sorted(values)[max(math.ceil(share * len(values)) - 1, 0)]


def sample_of(times: Sequence[float], memory_mb: float | None = None, version: str = "") -> Sample:
    """A run, from the time of each of its frames, paths or calls. Its value is their mean."""
    return Sample(
        statistics.fmean(times), percentile(times, 0.5), percentile(times, 0.99), memory_mb, version
    )


def peak_memory_mb() -> float:
    """This process's VmHWM, since getrusage() would count the parent's memory from before exec."""
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def say(text: str) -> None:
    """Tells of progress, apart from the results."""
    print(f"bench: {text}", file=sys.stderr, flush=True)


def output(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Runs a command, with `env` added to the environment, and gives what it printed."""
    whole = {**os.environ, **(env or {})}
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", cwd=cwd, env=whole)
    except OSError as error:
        raise BenchError(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode:
        words = " ".join(map(str, command))
        raise BenchError(f"{words} ended with status {done.returncode}:\n{done.stderr.rstrip()}")
    return done.stdout


def json_output(*command: str | Path, env: Mapping[str, str] | None = None) -> Any:
    return json.loads(output(*command, env=env))


@contextmanager
def xvfb(size: tuple[int, int] = (1920, 1080), options: Words = ()) -> Iterator[dict[str, str]]:
    """An X server of our own. Gives the environment that a program needs to use it."""
    screen = f"{size[0]}x{size[1]}x24"
    command = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", screen, *options)
    try:
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    except OSError as error:
        raise BenchError("Xvfb is missing; on Debian: apt install xvfb") from error
    with server:
        try:
            assert server.stdout
            number = server.stdout.readline().strip() if select.select([server.stdout], [], [], 30)[0] else ""
            if not number:
                raise BenchError("Xvfb did not start")
            yield {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()


def _install_pygame_ce(work: Path) -> Path:
    """pygame-ce has an environment to itself, since it and pygame both own the module `pygame`."""
    folder = work / f"pygame-ce-{PYGAME_CE}"
    python, finished = folder / "bin" / "python", folder / "finished"
    if not (finished.exists() and python.exists()):
        say(f"installing pygame-ce {PYGAME_CE} and numpy, with pip, into {folder}")
        try:
            output(sys.executable, "-m", "venv", "--clear", folder)
            output(python, "-m", "pip", "install", "--only-binary=:all:", f"pygame-ce=={PYGAME_CE}", "numpy")
        except BenchError as error:
            advice = "It needs pip's index, and on Debian python3-venv."
            raise BenchError(f"cannot install pygame-ce: {error}\n{advice}") from error
        finished.touch()
    return python
