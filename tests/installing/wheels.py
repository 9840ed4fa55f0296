"""pip, in clean virtual environments outside the checkout.

Most use the objects of the build under test. With LIBGAME_TEST_FRESH set, some also compile from nothing.
"""

import os
import shutil
import subprocess
import sys
import tarfile

import pytest

CLEAN = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith(("PYTHON", "LIBGAME", "LD_", "MAKE", "PYTEST"))
}


def run(*command, cwd=None, status=0, **environment):
    done = subprocess.run(
        command, cwd=cwd, env=CLEAN | environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    assert done.returncode == status, done.stdout
    return done.stdout


@pytest.fixture(scope="module")
def tools(tmp_path_factory):
    """A Python with a recent pip, which fills the other environments."""
    folder = tmp_path_factory.mktemp("tools")
    run(sys.executable, "-m", "venv", folder)
    run(folder / "bin/pip", "install", "--no-compile", "pip>=23.1", "build")
    return folder / "bin/python"


def installed(tools, folder, *arguments, **options):
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    run(
        tools,
        "-m",
        "pip",
        "--python",
        folder / "bin/python",
        "install",
        "--no-compile",
        *arguments,
        **options,
    )
    return folder


def try_out(venv, tiny):
    """Uses the command, the package and the modules, and sees that none of them comes from elsewhere."""
    run(venv / "bin/libgame", "new", "mine", cwd=venv)
    run(venv / "bin/libgame", "shot", "mine", "mine.png", cwd=venv)
    assert run(venv / "bin/libgame", "play", tiny, tiny / "won.walk") == (tiny / "won.transcript").read_text()
    script = "import libgame as gm; gm.Font().render('a'); print(open('/proc/self/maps').read())"
    ours = {
        line.split()[-1]
        for line in run(venv / "bin/python", "-c", script, cwd=venv).splitlines()
        if "libgame" in line and ".so" in line
    }
    assert len(ours) == 3 and all(path.startswith(str(venv)) for path in ours)


@pytest.fixture(scope="module")
def built(tools, source_dir, build_dir, tmp_path_factory):
    """A folder with a wheel and an sdist."""
    folder = tmp_path_factory.mktemp("dist")
    run(tools, "-m", "build", "--wheel", "--sdist", f"-Cbuild-dir={build_dir}", "-o", folder, source_dir)
    return folder


@pytest.fixture(scope="module")
def venv(tools, built, tmp_path_factory):
    return installed(tools, tmp_path_factory.mktemp("venv"), *built.glob("*-cp310-abi3-*.whl"), "pytest")


def test_a_wheel(venv, tiny):
    try_out(venv, tiny)


def test_a_wheel_exports(venv, tiny, tmp_path):
    run(venv / "bin/libgame", "export", tiny, tmp_path)
    run(tmp_path / "runtime/libgame", "check", tmp_path / "game.pak")


def test_pytest_finds_the_plugin(venv, tiny, tmp_path):
    shutil.copytree(tiny, tmp_path / "game")
    assert "1 passed" in run(venv / "bin/pytest", "game/won.walk", cwd=tmp_path)


def test_a_missing_library_is_named(venv, tmp_path):
    (site,) = venv.glob("lib/*/site-packages")
    shutil.copytree(site / "libgame", tmp_path / "libgame")
    shutil.copy(site / "_libgame_command.py", tmp_path)
    (library,) = tmp_path.glob("libgame/_runtime/lib/libgame.so.*")
    library.write_bytes(library.read_bytes().replace(b"libyajl.so", b"libgone.so"))
    for command in [venv / "bin/python", "-c", "import libgame"], [venv / "bin/libgame", "--version"]:
        told = run(*command, cwd=venv, status=1, PYTHONPATH=str(tmp_path))
        assert "needs the system's library libgone.so" in told and "apt install libsdl2" in told


def test_the_checkout(tools, source_dir, build_dir, tiny, tmp_path):
    try_out(installed(tools, tmp_path, ".", f"-Cbuild-dir={build_dir}", cwd=source_dir), tiny)
    run(tools, "-m", "pip", "--python", tmp_path / "bin/python", "uninstall", "--yes", "libgame")
    assert not list(tmp_path.rglob("*libgame*"))


def test_an_sdist_says_what_to_install_when_it_cannot_be_built(tools, built, tmp_path):
    (sdist,) = built.glob("*.tar.gz")
    with tarfile.open(sdist) as archive:
        assert {"PKG-INFO", "configure"} < {name.partition("/")[2] for name in archive.getnames()}
    told = run(
        tools,
        "-m",
        "pip",
        "wheel",
        "--no-deps",
        "-w",
        tmp_path,
        sdist,
        status=1,
        PKG_CONFIG_LIBDIR=str(tmp_path),
    )
    assert "libgame cannot be built" in told and "sdl2" in told and "sudo apt install gcc" in told


@pytest.mark.skipif(
    "LIBGAME_TEST_FRESH" not in os.environ, reason="it compiles everything; set LIBGAME_TEST_FRESH"
)
@pytest.mark.parametrize("origin", ["git", "sdist"])
def test_from_nothing(tools, built, source_dir, tiny, tmp_path, origin):
    source = f"git+file://{source_dir}" if origin == "git" else next(built.glob("*.tar.gz"))
    try_out(installed(tools, tmp_path, "--no-cache-dir", source, CFLAGS="-O0"), tiny)
