"""The manual: whole, clean under groff, and with an example that does what it says."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from conftest import Command, native_environment

pytestmark = pytest.mark.skipif(not shutil.which("groff"), reason="groff is not installed")


def groff(page, *options):
    command = ["groff", "-man", "-ww", *options, page]
    result = subprocess.run(command, capture_output=True, text=True, env=native_environment(os.environ))
    assert (result.returncode, result.stderr) == (0, ""), page
    return result.stdout


def as_read(page):
    return groff(page, "-Tascii", "-P-cbou", "-rLL=78n")


def squeezed(text):
    return re.sub(r"[\s`]", "", text)


@pytest.fixture
def man3(build_dir):
    return build_dir / "man/built/man3"


@pytest.fixture
def headers(source_dir):
    headers = [
        path for path in (source_dir / "libgame/include/libgame").glob("*.h") if path.stem != "libgame"
    ]
    assert headers
    return headers


@pytest.fixture
def pages(source_dir, man3, headers):
    return [source_dir / "man/libgame.7", *(man3 / f"libgame-{header.stem}.3" for header in headers)]


def test_pages_are_clean_and_fit_a_terminal(source_dir, pages):
    for page in source_dir / "man/libgame.1", *pages:
        groff(page, "-z")
        assert max(map(len, as_read(page).splitlines())) <= 80, page


def test_each_function_has_a_link_to_the_page_that_declares_it(man3, headers):
    for header in headers:
        page = squeezed(as_read(man3 / f"libgame-{header.stem}.3"))
        functions = re.findall(r"^(\w[\w *]*?(gm_\w+)\([^;]*;)", header.read_text(), re.MULTILINE)
        assert functions
        for declaration, name in functions:
            assert (man3 / f"{name}.3").read_text() == f".so man3/libgame-{header.stem}.3\n"
            assert squeezed(declaration) in page


def test_every_comment_and_name_of_a_header_is_on_its_page(man3, headers):
    for header in headers:
        page = squeezed(as_read(man3 / f"libgame-{header.stem}.3"))
        text = header.read_text()
        for comment in re.findall(r"/\*(.*?)\*/", text, re.DOTALL)[1:]:
            assert squeezed(re.sub(r"(?m)^ \*", "", comment)) in page
        for member in re.findall(r"^    (\w[^(;/\n]*?)[,;]? +/\*", text, re.MULTILINE):
            assert squeezed(member) in page


def test_references_lead_somewhere(pages, man3, headers):
    for page in pages:
        text = as_read(page)
        for name in re.findall(r"\b(gm_\w+|libgame-[a-z]+)\(3?\)", text):
            assert (man3 / f"{name}.3").exists(), f"{page} refers to {name}"
    assert all(f"libgame-{header.stem}(3)" in as_read(pages[0]) for header in headers)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("void gm_bare(void);", "no comment"),
        ("/* Two. */\nvoid gm_a(void);\nvoid gm_b(void);", "one declaration"),
    ],
)
def test_a_declaration_is_never_left_out_silently(source_dir, tmp_path, body, cause):
    (tmp_path / "new.h").write_text(f"/* A subject. */\n\n{body}\n")
    command = [sys.executable, source_dir / "man/generate.py", tmp_path, tmp_path / "new.h"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert "new.h" in result.stderr and cause in result.stderr


def test_the_overviews_example_prints_what_it_says(source_dir, build_dir, tmp_path):
    text = as_read(source_dir / "man/libgame.7")
    said, program = re.search(r"prints:\s+(.*?\n)\s+(#include.*)\nSEE ALSO", text, re.DOTALL).groups()
    (tmp_path / "example.c").write_text(program)
    library = build_dir / ".libs"
    command = [*shlex.split(os.environ.get("CC", "cc")), "-std=c11", "-Wall", "-Wextra", "-Werror"]
    command += ["-fsanitize=address,undefined"] if os.environ.get("LIBGAME_SANITIZED") else []
    command += ["example.c", "-o", "example", f"-I{source_dir}/libgame/include"]
    command += [f"-L{library}", f"-Wl,-rpath,{library}", "-lgame"]
    subprocess.run(command, cwd=tmp_path, check=True, env=native_environment(os.environ))
    result = Command(tmp_path / "example")()
    assert (result.returncode, result.stdout) == (0, said)
