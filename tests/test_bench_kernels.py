"""The race of the blits compares like with like. Nothing is timed."""

import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "bench"))

import kernels
import rows


def race(sampled=False, most=0, mean=0):
    sides = {
        "libgame": {"most": 0, "mean": 0, "ns": [1, 2, 9]},
        "pixman": {"most": most, "mean": mean, "ns": [5, 5, 5]},
        "SDL2": {"most": 0, "mean": 0, "ns": [4, 4, 1]},
    }
    return {"name": "blend", "sampled": sampled, "sides": sides}


def test_a_row_stands_beside_the_faster_peer():
    row = kernels.row_of(race(), "here")
    assert (row.name, row.peer.name, row.ratio, row.target) == ("blend, here", "SDL2", 2, 1.5)


@pytest.mark.parametrize("unequal", [race(most=1), race(sampled=True, most=3, mean=2.1)])
def test_a_peer_that_draws_something_else_stops_it(unequal):
    with pytest.raises(rows.BenchError, match="blend, here: pixman differs"):
        kernels.row_of(unequal, "here")


def test_every_blit_agrees_with_its_peers(cli, tmp_path, monkeypatch):
    monkeypatch.delenv("LD_PRELOAD", raising=False)  # A sanitizer is for Python's sake, not the compiler's.
    build = Path(cli.path).parent.parent
    if not (build / "Makefile").exists() or "\nPIXMAN_LIBS = -" not in (build / "Makefile").read_text():
        pytest.skip("libgame was configured without pixman")
    context = rows.Context(build, tmp_path, tmp_path, tmp_path, runs=1)
    names = {row.name for row in kernels.measure(context, {"small": (128, 96)}) if row.peer}
    assert names >= {
        f"{name}, small" for name in ("copy", "key", "blend", "paletted", "mask", "tint", "smooth x1.6")
    }
