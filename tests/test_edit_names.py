"""What the editors know of the language, and renaming in the sample games. It needs no window."""

import ctypes as c
import random
import re
import shutil
import xml.etree.ElementTree as ET

import pytest

import libgame as gm
from editing import editors
from libgame._native import ffi

MARK = "_q"
XS = "{http://www.w3.org/2001/XMLSchema}"


def struct(**fields):
    return type("Struct", (c.Structure,), {"_fields_": list(fields.items())})


TEXT, INT, POINTER = c.c_char_p, c.c_int32, c.c_void_p
Attribute = struct(
    name=TEXT,
    title=c.c_char * 32,
    group=TEXT,
    help=TEXT,
    sort=INT,
    usual=c.c_char * 32,
    choices=c.c_char * 128,
    least=c.c_double,
    most=c.c_double,
    required=c.c_bool,
    for_scripts=c.c_bool,
)
Help = struct(name=TEXT, second=TEXT, help=TEXT, rest=c.c_char * 4096)
Token = struct(type=INT, start=INT, end=INT)
Reading = struct(tokens=c.POINTER(Token), lists=POINTER * 3, token_count=INT, counts=INT * 3, faults=TEXT)
Subject = struct(node=c.c_uint32, sort=INT, name=TEXT)
Renaming = struct(changed=INT, items=POINTER, left=INT, capacity=INT, arena=POINTER, why=c.c_char * 256)


def enumeration(source_dir, name):
    header = (source_dir / "libgame/include/libgame-tools/language.h").read_text()
    body = re.search(rf"enum {name} {{(.*?)}} {name};", header, re.S)[1]
    return [each.lower() for each in re.findall(r"^ +GMT_(?:TOKEN_)?(\w+),", body, re.M)]


@pytest.fixture(scope="module")
def lib(build_dir):
    library = editors(build_dir)
    for name in [
        "know_rename",
        "project_save",
        "project_undo",
        "gmt_word_at",
        "gmt_function_at",
        "gmt_message_at",
    ]:
        getattr(library, name).restype = c.c_bool
    library.project_open.restype = POINTER
    library.know_subject.restype = Subject
    return library


def test_every_attribute_of_the_schema_has_a_row_with_help(lib, cli):
    types = ET.fromstring(cli("schema").stdout).findall(f"{XS}complexType")
    tags = {each.get("name")[4:]: each for each in types if each.get("name").startswith("tag.")}
    assert {"game", "character", "image"} < set(tags)
    for tag, described in tags.items():
        rows = (Attribute * 192)()
        rows = rows[: lib.gmt_attributes(tag.encode(), None, rows, len(rows))]
        expected = {each.get("name") for each in described.iter(f"{XS}attribute")} - {"area"}
        assert {row.name.decode() for row in rows} - {"area"} == expected, tag
        assert [row.name for row in rows if not row.help] == [], tag


def test_every_word_function_and_message_has_help(lib):
    for name, least in [("gmt_word_at", 100), ("gmt_function_at", 18), ("gmt_message_at", 29)]:
        row, count = Help(), 0
        while getattr(lib, name)(count, c.byref(row)):
            assert row.second != row.name if "message" in name else row.help, row.name
            count += 1
        assert count >= least


def test_tokens_are_typed_by_what_they_mean(lib, source_dir):
    text = (
        'on ring: # é\n  let to = [1, # c\n 2]\n  walk stop to to\n  say "é{self.n + f(2)}}}"\n  give "open'
    )
    reading, source, types = Reading(), text.encode(), enumeration(source_dir, "gmt_token_type")
    lib.gmt_read_script(source, None, c.byref(reading))
    tokens = [
        (source[each.start : each.end].decode(), types[each.type])
        for each in reading.tokens[: reading.token_count]
    ]
    faults = reading.faults
    lib.gmt_reading_free(c.byref(reading))
    assert [f"{kind} {spelling}" for spelling, kind in tokens if kind != "sign"] == [
        "keyword on",
        "message ring",
        "comment # é",
        "keyword let",
        "local to",
        "number 1",
        "comment # c",
        "number 2",
        "word walk",
        "name stop",
        "word to",
        "local to",
        "word say",
        'text "é{',
        "constant self",
        "member n",
        "function f",
        "number 2",
        'text }}}"',
        "word give",
        'text "open',
    ]
    assert faults.startswith(b":6:8: this text does not end")


class Project:
    def __init__(self, lib, engine, folder):
        self.lib = lib
        address = POINTER(int(ffi.cast("uintptr_t", engine._pointer)))
        self.pointer = POINTER(
            lib.project_open(address, bytes(folder), c.create_string_buffer(999), c.c_size_t(999))
        )

    def call(self, name, *arguments):
        return getattr(self.lib, name)(self.pointer, *arguments)

    def nodes(self, node=None):
        node = node or self.call("project_root")
        yield node
        child = self.call("node_first", node)
        while child:
            yield from self.nodes(child)
            child = self.call("node_next", child)

    def rename(self, subject, name):
        """Gives how many places changed, and how many were left; or why not."""
        result = Renaming()
        done = self.call("know_rename", subject, name.encode(), False, c.byref(result))
        outcome = (result.changed, result.left) if done else result.why.decode()
        self.lib.uses_free(c.byref(result, Renaming.items.offset))
        return outcome


@pytest.fixture
def opened(lib):
    projects = []
    with gm.Engine() as engine:
        yield lambda folder: projects.append(Project(lib, engine, folder)) or projects[-1]
        for project in projects:
            project.call("project_close")


def follow(line, objects, parameters, titles):
    """A line of a walkthrough, with the new names."""
    verb, _, rest = line.partition(" ")
    if verb == "expect":
        known = lambda found: found[2] in (parameters if found[1] else objects)  # noqa: E731
        return re.sub(r'"[^"]*"|(\.?)(\w+)', lambda found: found[0] + MARK * known(found), line)
    if verb not in {"click", "talk", "use", "walk", "fight"}:
        return line
    return f"{verb} " + " on ".join(each + MARK * (each in objects - titles) for each in rest.split(" on "))


@pytest.mark.parametrize(
    ("game", "walk", "least"), [("dusk", "together", 200), ("thornwick", "bell", 180), ("harbour", "lit", 40)]
)
def test_a_sample_game_plays_the_same_with_all_its_names_changed(
    opened, cli, source_dir, tmp_path, game, walk, least
):
    original, folder = source_dir / "examples" / game, tmp_path / game
    shutil.copytree(original, folder, copy_function=shutil.copyfile)
    for each in [folder, *filter(lambda path: path.is_dir(), folder.rglob("*"))]:
        each.chmod(0o755)
    project, sorts = opened(folder), enumeration(source_dir, "gmt_sort")
    renamed, doubted = [], set()

    def rename(node, sort, name):
        outcome = project.rename(Subject(node, sorts.index(sort), name.encode()), name + MARK)
        if isinstance(outcome, str):
            assert "engine's own" in outcome
        elif outcome[1]:  # An author would have to see to those.
            assert project.call("project_undo")
            doubted.add((sort, name))
        elif outcome[0]:
            renamed.append((sort, name))

    for node in list(project.nodes()):
        subject = project.call("know_subject", node)
        name, sort = (subject.name or b"").decode(), sorts[subject.sort]
        if (
            name
            and not name.endswith(MARK)
            and not (sort == "action" and name in {"stand", "walk", "talk", "attack"})
        ):
            rename(0 if sort == "action" else subject.node, sort, name)
    sources = "".join(
        path.read_text(encoding="utf-8")
        for pattern in ("*.xml", "*.script")
        for path in original.rglob(pattern)
    )
    for sort, pattern in [
        ("message", r"send (\w+) to"),
        ("function", r"function (\w+)\("),
        ("parameter", r"game\.(\w+) = "),
    ]:
        for name in sorted(set(re.findall(pattern, sources))):
            if not project.lib.know_is_built_in(sorts.index(sort), name.encode()) & 1:
                rename(0, sort, name)
    assert project.call("project_save")
    assert len(renamed) >= least and len(doubted) < len(renamed) / 5, doubted

    checked = cli("check", folder)
    assert checked.returncode == 0, checked.stdout + checked.stderr
    names = [{name for sort, name in renamed if sort == wanted} for wanted in ("object", "parameter")]
    names.append(set(re.findall(r'title="(\w+)"', sources)))
    lines = (original / f"{walk}.walk").read_text(encoding="utf-8").splitlines()
    (tmp_path / "new.walk").write_text("\n".join(follow(line, *names) for line in lines), encoding="utf-8")
    before, after = (
        cli("play", original, original / f"{walk}.walk"),
        cli("play", folder, tmp_path / "new.walk"),
    )
    assert (before.returncode, after.returncode) == (0, 0), after.stderr
    assert after.stdout.replace(MARK, "") == before.stdout


def test_what_only_may_be_a_use_is_left_and_counted(opened, source_dir, tmp_path):
    (tmp_path / "game.xml").write_text("""<game>
      <prototype name="bat" kind="character"/>
      <page name="a" map="a.tmx"><thing name="door"/><param name="foe" value="bat"/></page>
      <page name="b"><thing name="door"/></page>
      <script>
        on ring:
            hide door
            hide door of a
            let bat = spawn bat at b
            spawn bat at bat
            spawn "b{game.ending}" at b
            wiggle bat
      </script></game>""")
    (tmp_path / "a.tmx").write_text(
        '<map><layer name="bat"/><objectgroup><object type="bat"/></objectgroup></map>'
    )
    project = opened(tmp_path)
    subjects = [project.call("know_subject", node) for node in project.nodes()]
    bat, door = (next(each.node for each in subjects if each.name == name) for name in (b"bat", b"door"))
    assert project.rename(project.call("know_subject", bat), "moth") == (4, 3)
    assert project.rename(project.call("know_subject", door), "gate") == (2, 1)
    assert project.call("project_save")
    assert [
        line.strip() for line in ET.parse(tmp_path / "game.xml").find("script").text.strip().splitlines()
    ][1:5] == ["hide door", "hide gate of a", "let bat = spawn moth at b", "spawn moth at bat"]
    assert '<layer name="bat"/><objectgroup><object type="moth"/>' in (tmp_path / "a.tmx").read_text()


def test_a_script_is_cut_into_ordered_tokens_however_it_is_mangled(lib, source_dir):
    chance = random.Random(1)
    texts = [
        path.read_text(encoding="utf-8") for path in sorted(source_dir.glob("examples/*/scripts/*.script"))
    ]
    for _ in range(300):
        text = chance.choice(texts)[: chance.randrange(1500)]
        for _ in range(4):
            at = chance.randrange(len(text) + 1)
            text = (
                text[:at]
                + chance.choice(['"', "{", "}", "\n", "(", ".", "#", "\\", "é", " of ", "?", ":"])
                + text[at + 1 :]
            )
        source, reading = text.encode(), Reading()
        lib.gmt_read_script(source, None, c.byref(reading))
        edges = [edge for each in reading.tokens[: reading.token_count] for edge in (each.start, each.end)]
        lib.gmt_reading_free(c.byref(reading))
        assert [0, *edges, len(source)] == sorted([0, *edges, len(source)]), text
