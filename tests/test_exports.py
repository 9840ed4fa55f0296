"""The public headers, the list of exports and the built library agree."""

import re
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these tests read ELF files")


def without_comments(path):
    return re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.DOTALL)


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def headers(source_dir):
    return sorted((source_dir / "libgame/include/libgame").glob("*.h"))


@pytest.fixture
def declared(headers):
    names = sorted(name for path in headers for name in re.findall(r"\b(gm_\w+)\(", without_comments(path)))
    assert "gm_version" in names
    return names


@pytest.fixture
def private(source_dir):
    """What only the editors use."""
    paths = (source_dir / "libgame/include/libgame-tools").glob("*.h")
    text = re.sub(r"typedef [^;{]*;", "", "".join(map(without_comments, paths)))
    names = re.findall(r"\b(gmt_\w+)\(", text)
    assert names
    return sorted(names)


@pytest.fixture
def library(build_dir):
    return build_dir / ".libs/libgame.so"


def test_the_list_names_what_the_headers_declare(source_dir, declared):
    listed = re.findall(r"^\s+([^\s;]+);", without_comments(source_dir / "libgame/libgame.map"), re.MULTILINE)
    assert sorted(listed) == ["*", *declared, "gmt_*"]


def test_the_library_exports_those_functions_and_nothing_else(library, declared, private):
    symbols = [line.split() for line in output_of("nm", "-D", "--defined-only", library).splitlines()]
    # The symbols of type A are the names of versions.
    exported = sorted(name.partition("@@LIBGAME_")[::2] for _, kind, name in symbols if kind != "A")
    assert [name for name, version in exported if version != "PRIVATE"] == declared
    assert [name for name, version in exported if version == "PRIVATE"] == private


def test_the_soname_has_a_version(library):
    assert re.search(r"\(SONAME\).*\[libgame\.so\.\d+\]", output_of("readelf", "-d", library))


def test_calls_within_the_library_are_direct(library):
    relocations = output_of("readelf", "--wide", "--relocs", library)
    assert "calloc" in relocations
    assert re.findall(r"\bgmt?_\w+", relocations) == []


def test_the_library_neither_exits_nor_prints(library):
    imported = set(re.findall(r" U (\w+)", output_of("nm", "-D", "--undefined-only", library)))
    assert "calloc" in imported
    assert imported & {"exit", "_exit", "printf", "puts", "perror", "stdout", "stderr", "setlocale"} == set()


def test_the_headers_and_the_package_have_one_version(source_dir, build_dir):
    header = (source_dir / "libgame/include/libgame/engine.h").read_text()
    version = ".".join(re.findall(r"#define GM_VERSION_\w+ (\d+)", header))
    assert f"Version: {version}\n" in (build_dir / "libgame.pc").read_text()


@pytest.mark.parametrize(("compiler", "language", "standard"), [("cc", "c", "c99"), ("c++", "c++", "c++11")])
def test_each_header_compiles_alone(source_dir, headers, compiler, language, standard):
    if not shutil.which(compiler):
        pytest.skip(f"{compiler} is not installed")
    flags = [f"-std={standard}", "-Wall", "-Wextra", "-pedantic", "-Werror", "-fsyntax-only"]
    command = [compiler, *flags, "-I", source_dir / "libgame/include", "-x", language, *headers]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
