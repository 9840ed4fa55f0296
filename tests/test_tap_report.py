"""Every way in which a pytest test can end reaches `make check` as what it is."""

import os
import shutil
import subprocess
import sys

import pytest

OUTCOMES = """
import pytest

@pytest.fixture
def bad_teardown():
    yield
    raise OSError

def test_passes(): pass
def test_fails(): assert 1 == 2
def test_skips(): pytest.skip("no\\nmoon")
def test_teardown(bad_teardown): pass
@pytest.mark.xfail(reason="later")
def test_known(): assert False
@pytest.mark.parametrize("text", ["# TODO"])
def test_named(text): assert False
"""


@pytest.fixture
def tap_of(source_dir, tmp_path):
    def run(source):
        for name in ("conftest.py", "tap_report.py"):
            shutil.copy(source_dir / "tests" / name, tmp_path)
        (tmp_path / "test_it.py").write_text(source)
        command = ["sh", "-c", '"$0" -m pytest --tap-fd=3 . 3>&1 >&2', sys.executable]
        environment = {**os.environ, "PYTEST_ADDOPTS": ""}
        result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        return [line for line in result.stdout.splitlines() if not line.startswith("#")]

    return run


def test_each_outcome_has_its_line(tap_of):
    assert tap_of(OUTCOMES) == [
        "ok 1 - test_it.py::test_passes",
        "not ok 2 - test_it.py::test_fails",
        "ok 3 - test_it.py::test_skips # SKIP no moon",
        "not ok 4 - test_it.py::test_teardown",
        "not ok 5 - test_it.py::test_known # TODO later",
        "not ok 6 - test_it.py::test_named[\\x23 TODO]",
        "1..6",
    ]


def test_a_file_that_cannot_be_imported_fails(tap_of):
    assert tap_of("import no_such_module") == ["not ok 1 - test_it.py", "1..1"]


def test_a_run_that_dies_has_no_plan(tap_of):
    source = "import os\ndef test_passes(): pass\ndef test_dies(): os._exit(0)"
    assert tap_of(source) == ["ok 1 - test_it.py::test_passes"]
