"""Random edits to a project, each checked against Python's own XML parser, and then all undone and redone."""

import copy
import random
import re
import textwrap
import xml.etree.ElementTree as ET

import pytest

MARKUP = """<?xml version="1.0" encoding="ENCODING"?>
<!DOCTYPE game [<!ENTITY who "Mira">]>
<!-- The top. -->
<Game title='&who; &amp; the 井'   size = "320 200" >
\t<image name="a" file="a.png" body="0,0  4,0  4,4" />

\t<!-- The yard,
\t     and <all> in it. -->
\t<page NAME="yard"
\t      title="院子">
\t\t<walk>
\t\t\t..#. <!-- A rock. -->
\t\t\t....
\t\t</walk>
\t\t<thing name="door" at="1 2"/> <!-- It creaks. -->
\t\t<thing/><thing/>
\t\t<character name="mira" at='3 4'><item name="key"/></character>
\t\t<script>
\t\t\ton enter:
\t\t\t\tsay "井戸"

\t\t\t\twait 1
\t\t</script>
\t</page>

\t<page name="cellar">
\t\t<thing name="door"><script>on look: say "Shut."</script></thing>
\t\t<thing name="cask"><script><![CDATA[
\t\t\ton look: say 1 < 2
\t\t]]></script></thing>
\t</page >
\t<page name="void"></page>
</Game>
<!-- The end. -->"""

FORMS = {
    "utf-8": ("UTF-8", b""),
    "utf-8 with a mark": ("UTF-8", b"\xef\xbb\xbf"),
    "utf-16-le": ("UTF-16", b"\xff\xfe"),
    "utf-16-be": ("UTF-16", b""),
    "utf-32-be": ("UTF-32", b"\0\0\xfe\xff"),
    "gb18030": ("GBK", b""),
    "cp932": ("Shift_JIS", b""),
}
ENDS = {"lf": ["\n"], "crlf": ["\r\n"], "cr": ["\r"], "mixed": ["\n", "\r\n"]}
VALUES = ["", "1 2", "a < b & c > d", '"it\'s"', "two\nlines\t", "井", "é😀", " /> ", "&amp;"]
LINES = ["on use:", '  say "井"', "  wait 1", "", "# note", "..#.", "....", "if a > b:"]


def parse(text):
    return ET.fromstring(re.sub(r"^<\?xml.*?\?>", "", text))


def lines_of(text):
    return [
        line.rstrip() for line in textwrap.dedent(text or "").strip("\n").rstrip().split("\n") if line.strip()
    ]


def meaning(element):
    attributes = [(name.lower(), value) for name, value in element.attrib.items()]
    return element.tag.lower(), attributes, lines_of(element.text), [meaning(child) for child in element]


def comments(text):
    return sorted(re.findall(r"<!--.*?-->", re.sub(r"\s+", " ", text)))


class Trial:
    """Makes each edit both in the project and in a tree of Python's."""

    def __init__(self, project, decode, chance):
        self.project, self.decode, self.chance = project, decode, chance
        self.model = parse(decode(project.bytes()))
        for element in self.model.iter():
            element.attrib = {name.lower(): value for name, value in element.attrib.items()}
        self.nodes = dict(self.pair(self.model, project.root))

    def pair(self, element, node):
        yield element, node
        for child, child_node in zip(element, self.project.children(node), strict=True):
            yield from self.pair(child, child_node)

    def pick(self, test=lambda _: True):
        return self.chance.choice([each for each in self.model.iter() if test(each)] or [None])

    def parent(self, element):
        return next(each for each in self.model.iter() if element in list(each))

    def place(self, moving=None):
        inside = list(moving.iter()) if moving is not None else []
        parent = self.pick(lambda each: each.tag not in {"script", "walk"} and each not in inside)
        return parent, self.chance.choice([None, *(each for each in parent if each is not moving)])

    def insert(self, element, node, parent, before):
        index = list(self.project.children(self.nodes[parent])).index(node)
        parent.insert(index if before is None else list(parent).index(before), element)
        self.nodes.update(self.pair(element, node))

    def set(self):
        element, name = self.pick(), self.chance.choice(["name", "title", "at", "body"])
        value = self.chance.choice([None, *VALUES])
        old = self.decode(self.project.bytes()).splitlines(keepends=True)
        self.project.set(self.nodes[element], **{name: value})
        if value is None:
            element.attrib.pop(name, None)
            return
        element.set(name, value)
        new = self.decode(self.project.bytes()).splitlines(keepends=True)
        changed = [(a, b) for a, b in zip(old, new, strict=True) if a != b]
        assert len(changed) <= 1
        assert all(a[len(a.rstrip()) :] == b[len(b.rstrip()) :] for a, b in changed)

    def add(self):
        parent, before = self.place()
        tag, title = self.chance.choice(["thing", "param", "script", "page"]), self.chance.choice(VALUES)
        node = self.project.add(self.nodes[parent], tag, self.nodes.get(before, 0), title=title)
        self.insert(ET.Element(tag, title=title), node, parent, before)

    def duplicate(self):
        element = self.pick(lambda each: each is not self.model and len(list(each.iter())) < 5)
        parent, before = self.place()
        markup = self.project.node_markup(self.nodes[element])
        node = self.project.node_add_markup(self.nodes[parent], self.nodes.get(before, 0), markup)
        self.insert(copy.deepcopy(element), self.project.need(node), parent, before)
        return comments(markup), []

    def remove(self):
        element = self.pick(lambda each: each is not self.model and len(list(each.iter())) < 3)
        markup = self.project.node_markup(self.nodes[element])
        self.project.need(self.project.node_remove(self.nodes[element]))
        self.parent(element).remove(element)
        assert not any(self.project.node_exists(self.nodes[each]) for each in element.iter())
        return [], comments(markup)

    def move(self):
        element = self.pick(lambda each: each is not self.model)
        parent, before = self.place(element)
        node = self.nodes[element]
        self.project.need(self.project.node_move(node, self.nodes[parent], self.nodes.get(before, 0)))
        self.parent(element).remove(element)
        self.insert(element, node, parent, before)

    def retag(self):
        element = self.pick(lambda each: each.tag in {"thing", "item"})
        if element is not None:
            element.tag = self.chance.choice(["thing", "item"])
            self.project.need(self.project.node_set_tag(self.nodes[element], element.tag))

    def write(self):
        element = self.pick(lambda each: each.tag in {"script", "walk"})
        if element is None:
            return
        lines = self.project.node_text(self.nodes[element]).splitlines()
        at = self.chance.randint(0, len(lines))
        lines[at : at + self.chance.randint(0, 2)] = self.chance.sample(LINES, self.chance.randint(0, 2))
        element.text = "".join(line + "\n" for line in lines)
        self.project.need(self.project.node_set_text(self.nodes[element], element.text))

    def type(self):
        """Breaks the markup and mends it, as typing does. All tags must stay the nodes that they were."""
        text, file = self.project.text(), self.project.file()
        at = text.encode().rindex(b"</Game>")
        with self.project.step():
            self.project.need(self.project.file_replace(file, at, at, "<!-- typed"))
            self.project.need(self.project.file_replace(file, at + 10, at + 10, " -->"))
        return ["<!-- typed -->"], []

    def edit(self):
        kept = comments(self.project.text())
        edits = [
            self.set,
            self.add,
            self.duplicate,
            self.remove,
            self.move,
            self.retag,
            self.write,
            self.type,
        ]
        added, removed = self.chance.choices(edits, [5, 3, 2, 3, 3, 1, 5, 1])[0]() or ([], [])
        text = self.decode(self.project.bytes())
        assert meaning(parse(text)) == meaning(self.model), text
        assert sorted(comments(text) + removed) == sorted(kept + added), text
        assert re.sub(r"\r\n?", "\n", text) == self.project.text()
        for element, node in self.pair(self.model, self.project.root):
            assert node == self.nodes[element]
            assert self.project.attributes(node) == element.attrib
            assert lines_of(self.project.node_text(node)) == lines_of(element.text)


def run_trial(open_project, folder, form, ends, seed, edits=30):
    chance = random.Random(f"{form} {ends} {seed}")
    codec, (declared, mark) = form.split()[0], FORMS[form]
    text = MARKUP.replace("ENCODING", declared)
    first = mark + re.sub("\n", lambda _: chance.choice(ENDS[ends]), text).encode(codec)
    (folder / "game.xml").write_bytes(first)
    project = open_project(folder)
    trial = Trial(project, lambda data: data.removeprefix(mark).decode(codec), chance)

    states = [first]
    for count in range(edits):
        revision = project.project_revision()
        trial.edit()
        if project.project_revision() != revision:
            states.append(project.bytes())
        if count == edits // 2:
            project.save()
            assert (folder / "game.xml").read_bytes() == states[-1]
    assert all(state.startswith(mark) for state in states)
    assert set(re.findall(r"\r\n?|\n", trial.decode(states[-1]))) <= set(ENDS[ends])

    for state in reversed(states[:-1]):
        assert project.project_undo()
        assert project.bytes() == state
    assert not project.project_undo()
    project.save()
    assert (folder / "game.xml").read_bytes() == first
    for state in states[1:]:
        assert project.project_redo()
        assert project.bytes() == state
    assert dict(trial.pair(trial.model, project.root)).items() <= trial.nodes.items()


@pytest.mark.parametrize("ends", ENDS)
@pytest.mark.parametrize("form", FORMS)
def test_random_edits_are_undone_to_the_same_bytes(open_project, tmp_path, form, ends):
    run_trial(open_project, tmp_path, form, ends, seed=1)
