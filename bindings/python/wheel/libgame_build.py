"""The PEP 517 back end. It runs the project's own configure and make, and packs what they leave.

Settings, as in `pip install . -C build-dir=build`:
    build-dir   a folder to build in and keep; if it is configured already, it is used as it is
    configure   further arguments for configure
"""

import base64
import contextlib
import hashlib
import io
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import time
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

Settings = Mapping[str, str | list[str]] | None

HERE = Path(__file__).resolve().parent
TOP = HERE.parents[2]
VERSION = re.findall(r"AC_INIT\(\[libgame\], \[(.+?)\]", (TOP / "configure.ac").read_text("utf-8"))[0]
NAME = f"libgame-{VERSION}"
TAG = "cp310-abi3-" + re.sub(r"\W", "_", sysconfig.get_platform())
ZIP_EPOCH = 315532800

# What a build in the source tree leaves there that would mislead another.
MADE = ("config.status", ".libs", ".deps", "*.o", "*.lo", "*.la", "*.so", "*.stamp", "native.c", "support")


def listed(settings: Settings, name: str) -> list[str]:
    value = (settings or {}).get(name, [])
    return [value] if isinstance(value, str) else value


def give_up(cause: str) -> SystemExit:
    script = TOP / "scripts/install-packages"
    packages = subprocess.run(["sh", script, "--list", "build"], capture_output=True, text=True).stdout
    return SystemExit(
        f"\nlibgame cannot be built: {cause}\n"
        "It is written in C, and needs a compiler and some of the system's libraries, with their headers.\n"
        f"On Debian 12 this installs them all:\n\n    sudo apt install {packages}"
    )


def prepare(folder: Path, *command: str | Path) -> None:
    """Runs a step that fails for want of something. Its complaint is put last, where it will be seen."""
    done = subprocess.run(command, cwd=folder, stderr=subprocess.PIPE, text=True, errors="replace")
    if done.returncode:
        complaint = done.stderr[max(done.stderr.find("configure: error"), 0) :]
        raise give_up(complaint.split("\nConsider adjusting")[0].strip())


def make(folder: Path, *targets: str) -> None:
    jobs = [] if "-j" in os.environ.get("MAKEFLAGS", "") else [f"-j{os.cpu_count() or 1}"]
    if subprocess.run(["make", *jobs, *targets], cwd=folder).returncode:
        raise SystemExit(f"libgame cannot be built: `make {' '.join(targets)}` failed, as it says above")


def configure(folder: Path, scratch: Path, settings: Settings) -> None:
    source = TOP
    if not shutil.which("make"):
        raise give_up("there is no make")
    # Autoconf allows no second build beside one in the source tree, and no source with a space in its path.
    if (TOP / "config.status").exists() or not re.fullmatch(r"[\w./+@,=-]+", str(TOP)):
        if not folder.is_relative_to(scratch):
            raise SystemExit(
                f"{TOP} is configured itself or has an unusual name, so it cannot have a build-dir"
            )
        source = scratch / "source"
        shutil.copytree(TOP, source, ignore=shutil.ignore_patterns(".git", "build", "build-*", *MADE))
    if not (source / "configure").exists():
        prepare(source, "sh", "autogen.sh")
    arguments = ["--with-text", f"PYTHON={sys.executable}", f"CFLAGS={os.environ.get('CFLAGS', '-O2')}"]
    given = [word for each in listed(settings, "configure") for word in shlex.split(each)]
    prepare(folder, "sh", source / "configure", *arguments, *given)


@contextlib.contextmanager
def configured(settings: Settings) -> Iterator[tuple[Path, Path]]:
    """Gives a build folder that is ready for make, and a scratch folder."""
    if unknown := set(settings or ()) - {"build-dir", "configure"}:
        raise SystemExit(f'libgame has no setting "{min(unknown)}"; it has build-dir and configure')
    with tempfile.TemporaryDirectory(prefix="libgame-") as name:
        scratch = Path(name).resolve()
        kept = listed(settings, "build-dir")
        folder = (TOP / kept[-1]).resolve() if kept else scratch / "build"
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / "Makefile").exists():
            configure(folder, scratch, settings)
        else:
            source = re.search(
                r"^abs_top_srcdir = (.*)", (folder / "Makefile").read_text("utf-8"), re.MULTILINE
            )
            if not source or Path(source[1]).resolve() != TOP:
                raise SystemExit(f"{folder} is a build of other sources than {TOP}; name another build-dir")
        yield folder, scratch


def metadata() -> bytes:
    head = (HERE / "METADATA").read_text("utf-8").replace("@VERSION@", VERSION)
    return f"{head}\n".encode() + (TOP / "README.md").read_bytes()


def dist_info() -> dict[str, bytes]:
    command = b"\n[console_scripts]\nlibgame = _libgame_command:main\n"
    files = {
        "METADATA": metadata(),
        "WHEEL": f"Wheel-Version: 1.0\nGenerator: {NAME}\nRoot-Is-Purelib: false\nTag: {TAG}\n".encode(),
        "entry_points.txt": (HERE / "entry_points.txt").read_bytes() + command,
        "LICENSE": (TOP / "LICENSE").read_bytes(),
    }
    return {f"{NAME}.dist-info/{name}": data for name, data in files.items()}


def record(files: Mapping[str, bytes], own_name: str) -> bytes:
    def row(name: str, data: bytes) -> str:
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
        return f"{name},sha256={digest},{len(data)}\n"

    return ("".join(row(*each) for each in files.items()) + f"{own_name},,\n").encode()


def get_requires_for_build_wheel(config_settings: Settings = None) -> list[str]:
    # Before 1.17 it needs setuptools on Python 3.12.
    return ["cffi>=1.17" if sys.version_info >= (3, 12) else "cffi>=1.15"]


get_requires_for_build_sdist = get_requires_for_build_wheel


def prepare_metadata_for_build_wheel(metadata_directory: str, config_settings: Settings = None) -> str:
    Path(metadata_directory, f"{NAME}.dist-info").mkdir(parents=True, exist_ok=True)
    for name, data in dist_info().items():
        Path(metadata_directory, name).write_bytes(data)
    return f"{NAME}.dist-info"


def build_wheel(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    with configured(config_settings) as (folder, scratch):
        tree = scratch / "wheel"
        make(folder, "wheel-tree", f"WHEEL_TREE={tree}")
        paths = sorted(path for path in tree.rglob("*") if path.is_file())
        files = {path.relative_to(tree).as_posix(): path.read_bytes() for path in paths} | dist_info()
    files[f"{NAME}.dist-info/RECORD"] = record(files, f"{NAME}.dist-info/RECORD")
    date = time.gmtime(max(int(os.environ.get("SOURCE_DATE_EPOCH", time.time())), ZIP_EPOCH))[:6]
    with zipfile.ZipFile(Path(wheel_directory, f"{NAME}-{TAG}.whl"), "w") as wheel:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, date)
            entry.external_attr = (0o100755 if data.startswith(b"\x7fELF") else 0o100644) << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return f"{NAME}-{TAG}.whl"


def build_sdist(sdist_directory: str, config_settings: Settings = None) -> str:
    """The release tarball, which needs no autotools, with what pip reads added."""
    with (
        configured(config_settings) as (folder, _),
        contextlib.ExitStack() as stack,
    ):
        make(folder, "dist")
        release = stack.enter_context(tarfile.open(folder / f"{NAME}.tar.gz"))
        sdist = stack.enter_context(tarfile.open(Path(sdist_directory, f"{NAME}.tar.gz"), "w:gz"))
        for member in release:
            sdist.addfile(member, release.extractfile(member) if member.isfile() else None)
        info = tarfile.TarInfo(f"{NAME}/PKG-INFO")
        info.size, info.mtime = len(metadata()), release.getmember(f"{NAME}/configure").mtime
        sdist.addfile(info, io.BytesIO(metadata()))
    return f"{NAME}.tar.gz"
