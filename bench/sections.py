"""The benchmark's modules. Each runs in a process of its own, so that none can lose another's rows."""

import contextlib
import importlib
import os
import pickle
import signal
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rows import BenchError, Context, Figure, Row

PATIENCE_SECONDS = 300  # For each of the runs that a module is asked for.
STANDARD_ERROR = 2


@dataclass(frozen=True)
class Section:
    title: str
    extra: bool = False  # It runs only when it is named, or with --all.
    costs: bool = False  # Its rows read as multiples of the other side's cost, and are not plotted.


# By the name of the module.
SECTIONS = {
    "frames": Section("Frames"),
    "presenting": Section("Frames in a window"),
    "from_python": Section("Frames from Python"),
    "kernels": Section("Kernels"),
    "paths": Section("Paths"),
    "messages": Section("Messages"),
    "starting": Section("Start-up"),
    "growth": Section("Growth", costs=True),
    "sleepers": Section("Sleepers", extra=True, costs=True),
    "opening": Section("Opening", extra=True, costs=True),
    "editor": Section("The scene editor", extra=True),
    "mud": Section("Players on a server", extra=True),
    "armies": Section("Armies", extra=True),
    "still": Section("A still window", extra=True),
    "memory": Section("Memory", extra=True, costs=True),
    "tour": Section("Tour", extra=True, costs=True),
    "colors": Section("Colours", extra=True),
    "solver": Section("Solving", extra=True),
}
USUAL = [name for name, section in SECTIONS.items() if not section.extra]


@dataclass
class Result:
    """What became of one module. The rows that it gave before a failure stand."""

    machine: str = ""
    seconds: float = 0
    rows: list[Row] = field(default_factory=list)
    failure: str = ""

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> "Result":
        def row(fields: dict[str, Any]) -> Row:
            sides: dict[str, Any] = {
                side: fields[side] and Figure(**fields[side]) for side in ("ours", "peer")
            }
            return Row(**{name: fields[name] for name in Row.__dataclass_fields__} | sides)

        return cls(saved["machine"], saved["seconds"], list(map(row, saved["rows"])), saved["failure"])


def run(name: str, context: Context) -> Result:
    exchange = context.scratch.with_suffix(".pickle")
    exchange.write_bytes(pickle.dumps((context, Result())))
    libraries = [str(context.build / ".libs"), *filter(None, [os.environ.get("LD_LIBRARY_PATH")])]
    environment = {**os.environ, "LD_LIBRARY_PATH": ":".join(libraries)}
    command = (context.python, "-B", __file__, name, exchange)
    start, failure = time.monotonic(), ""
    # A group of its own lets whatever it started be ended with it.
    with subprocess.Popen(command, env=environment, stdout=STANDARD_ERROR, start_new_session=True) as process:
        try:
            if status := process.wait(PATIENCE_SECONDS * context.runs):
                failure = f"it ended with status {status}"
        except subprocess.TimeoutExpired as error:
            failure = f"it was stopped after {error.timeout:.0f} s"
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
    result: Result = pickle.loads(exchange.read_bytes())[1]
    result.seconds, result.failure = time.monotonic() - start, result.failure or failure
    return result


def _measure(name: str, exchange: Path) -> None:
    """The other end of `run`."""
    if "LIBGAME_SANITIZED" in os.environ:
        os.environ.pop("LD_PRELOAD", None)  # It was for this Python's sake, not the compiler's or the peers'.
    context, result = pickle.loads(exchange.read_bytes())
    try:
        for row in importlib.import_module(name).measure(context):
            result.rows.append(row)
            exchange.write_bytes(pickle.dumps((context, result)))
    except BenchError as error:
        result.failure = str(error)
        exchange.write_bytes(pickle.dumps((context, result)))


if __name__ == "__main__":
    _measure(sys.argv[1], Path(sys.argv[2]))
