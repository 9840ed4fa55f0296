"""The XML Schema, as libxml2 reads it, beside what the engine itself accepts."""

import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

import libgame as gm

pytestmark = pytest.mark.skipif(not shutil.which("xmllint"), reason="xmllint is not installed")
XS = "{http://www.w3.org/2001/XMLSchema}"


def as_strict_xml(text):
    """Takes away the two freedoms that the examples use: raw scripts, and -- in comments."""
    text = re.sub(r"<!--.*?-->", lambda found: "\n" * found[0].count("\n"), text, flags=re.DOTALL)
    return re.sub(r"(?s)<script>(?!<!\[CDATA)(.*?)</script>", r"<script><![CDATA[\1]]></script>", text)


@pytest.fixture
def complaints(tmp_path):
    """Gives xmllint's complaints about some texts, which have names."""

    def validate(texts, schema=None):
        (tmp_path / "libgame.xsd").write_text(schema or gm.schema())
        for name, text in texts.items():
            (tmp_path / name).write_text(as_strict_xml(text))
        command = [
            "env",
            "-u",
            "LD_PRELOAD",
            "xmllint",
            "--noout",
            "--nonet",
            "--schema",
            "libgame.xsd",
            *texts,
        ]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode in (0, 3), done.stderr
        return [line for line in done.stderr.splitlines() if not line.endswith(" validates")]

    return validate


def test_the_command_prints_it(cli):
    assert cli("schema").stdout == gm.schema()


def test_every_example_is_valid(source_dir, complaints):
    folders = "examples", "tools/templates", "tests/data/tiny"
    paths = [path for folder in folders for path in (source_dir / folder).rglob("*.xml")]
    assert len(paths) > 15
    texts = {"-".join(path.relative_to(source_dir).parts): path.read_text() for path in paths}
    assert complaints(texts) == []


def test_it_takes_and_refuses_what_the_engine_does(complaints, tmp_path):
    sound = [
        '<thing visible="No" notices="ALL" facing="nw"/>',
        '<character><weapon reach="3"/><param name="a" value="1">\n</param></character>',
        '<interface name="a" modal="true" closable="false"><button>Go</button></interface>',
        '<interface name="a"><row place="top left" visible="{game.on}" fill="#123"/></interface>',
        '<interface name="a"><label each="x in game.all" text="{x}"/><minimap/></interface>',
    ]
    faulty = [
        "<thnig/>",
        '<thing reach="3"/>',
        '<thing notices="some"/>',
        '<thing visible="perhaps"/>',
        '<spot name="a"/>',
        "<thing><item/></thing>",
        "<label/>",
        '<interface name="a"><row place="aloft"/></interface>',
        '<interface name="a"><label><label/></label></interface>',
        '<interface name="a"><button reach="3"/></interface>',
    ]
    model = '<?xml-model href="libgame.xsd"?>'
    texts = {
        f"{index}.xml": f'{model}<game><page name="p" size="64 64">{tags}</page></game>'
        for index, tags in enumerate(sound + faulty)
    }
    refused = {re.match(r"[\w.]+", line)[0] for line in complaints(texts)}
    assert refused == set(list(texts)[len(sound) :])
    for name in texts:
        if name in refused:
            with pytest.raises(gm.DataError):
                gm.check(tmp_path / name)
        else:
            gm.check(tmp_path / name)


def test_it_offers_choices():
    def offered(type_name, attribute):
        path = f"{XS}complexType[@name='{type_name}']/{XS}attribute[@name='{attribute}']//{XS}enumeration"
        return [each.get("value") for each in root.findall(path)]

    root = ElementTree.fromstring(gm.schema())
    assert offered("tag.trigger", "notices") == ["players", "all"]
    assert {"up_left", "down"} < set(offered("tag.action", "facing"))
    assert "accent" in offered("theme.style", "fill")


def test_it_has_a_hosts_kinds(complaints):
    engine = gm.Engine()

    @engine.kind
    class Torch(gm.Kind):
        fields = {"fuel": 3}  # noqa: RUF012

    texts = {"game.xml": '<game><page name="p"><torch fuel="2"/></page></game>'}
    assert complaints(texts) and not complaints(texts, gm.schema(engine=engine))
