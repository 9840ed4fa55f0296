"""Templates and translations, with GNU gettext as the oracle for the PO format."""

import gettext
import os
import random
import re
import shutil
import subprocess

import pytest

import libgame as gm
from authoring import load, write
from conftest import native_environment

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'

SHOP = r"""<game player="ann" title="The &quot;Shop&quot;">
<page name="shop" title="Shop" size="200 100" description="Shelves.">
  <character name="ann" title="Ann" at="9 9"><item name="pen"/><item name="ink" title="red ink"/></character>
  <spot name="secret_spot" at="5 5"/>
  <thing name="till" title="Well" description="A {plain} till." at="20 10">
    <param name="greeting" value="Good day."/><param name="state" value="inner_locked"/>
    <script>
    on click:
        say self "{player} owes {2 + 3} for {contents(player)}, {{net}}."
    on talk:
        say self "Well"
    on use pen:
        say "Well"
        end "inner_ending"
    on use ink:
        say self.greeting
        self.title = "broken till"
        self.state = "inner_open"
        if self.state == "inner_other": pass
        for line in ["First.", "Second."]:
            tell(line)
        let mood = mood_of("inner_key")
        say "Feeling {mood}."
        send note to self with words = "Noted.", code = "inner_code"
        let joined = "You have {player.x}."
        say joined
    on note:
        say message.words
    function tell(words):
        say words
    function mood_of(key):
        return key == "inner_x" and "sad" or "glad"
    </script>
  </thing>
  <thing name="sphinx" at="30 10"><script>
    on talk:
        let reply = ask "Who \"answers\"\nback\\?"
        if lower(reply) in ["echo", "an echo"]:
            say "Right."
    on click:
        choose:
            "Left.": say "left"
            "Right!": say "right"
  </script></thing>
</page></game>"""

OWES = "{player} owes {2 + 3} for {contents(player)}, {{net}}."


def tool(*command):
    if not shutil.which(command[0]):
        pytest.skip("gettext is not installed")
    result = subprocess.run(command, capture_output=True, env=native_environment(os.environ))
    assert result.returncode == 0, result.stderr
    return result.stdout


def compiled(path):
    """What gettext makes of a PO file, by context, then \\4, then text."""
    tool("msgfmt", "-o", path.with_suffix(".mo"), path)
    with path.with_suffix(".mo").open("rb") as file:
        return gettext.GNUTranslations(file)._catalog


def keys_of(template, folder):
    (folder / "all.pot").write_text(template)
    (folder / "all.po").write_bytes(tool("msgen", folder / "all.pot"))
    return set(compiled(folder / "all.po")) - {""}


def quoted(text):
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def entry(text, form, context=None):
    return (
        f"msgctxt {quoted(context)}\n" if context else ""
    ) + f"msgid {quoted(text)}\nmsgstr {quoted(form)}\n\n"


def bracketed(template):
    """Translates each text of a template into itself, «so»."""
    pattern = r'msgid ((?:".*"\n)+)msgstr ""\n(?!")'
    return re.sub(pattern, lambda found: f'msgid {found[1]}msgstr "«"\n{found[1]}"»"\n', template)


@pytest.fixture
def shop(tmp_path):
    return load(tmp_path, SHOP)


@pytest.fixture
def speak(shop, tmp_path):
    def speak(text):
        (tmp_path / "xx.po").write_bytes(text if isinstance(text, bytes) else text.encode())
        return shop.set_language(tmp_path / "xx.po")

    return speak


@pytest.fixture
def french(tiny, tmp_path):
    """A copy of the small game, with a translation."""
    folder = shutil.copytree(tiny, tmp_path / "tiny")
    (folder / "languages").mkdir()
    (folder / "languages/fr.po").write_text(bracketed(gm.load(tiny).strings()))
    return folder


def test_the_template_has_all_that_a_player_reads_and_no_inner_names(shop, tmp_path):
    keys = keys_of(shop.strings(), tmp_path)
    assert keys >= {
        'The "Shop"', "Shop", "Shelves.", "Ann", "pen", "red ink", "Well", "A {plain} till.", "Good day.",
        "broken till", "First.", "Second.", "sad", "glad", "Noted.", "There is no way there.", "You see:",
        f"till, on click\4{OWES}",
        "till, on talk\4Well", "till, on use pen\4Well", 'sphinx, on talk\4Who "answers"\nback\\?',
        "sphinx, on click\4Left.", "answer\4echo", "answer\4an echo",
    }  # fmt: skip
    assert [key for key in keys if "inner_" in key or "secret" in key] == []
    assert '#: game.xml:11\nmsgctxt "till, on talk"' in shop.strings()
    assert "#   game.xml:25\n" in shop.strings()


def test_strings_writes_the_same_bytes_from_anywhere(cli, tiny, tmp_path):
    template = gm.load(tiny).strings()
    assert cli("strings", tiny).stdout == cli("strings", ".", cwd=tiny).stdout == template
    assert cli("strings", tiny, tmp_path / "a.pot").returncode == 0
    assert (tmp_path / "a.pot").read_text() == template
    assert cli("strings", tiny, tmp_path / "fr.po").returncode == 2
    assert cli("strings", tiny, tmp_path / "no/a.pot").returncode == 1
    assert [path.name for path in tmp_path.iterdir()] == ["a.pot"]


def test_a_name_in_a_comment_cannot_end_it(tmp_path):
    write(tmp_path, 'on click: say "Hi."', 'a\nmsgid "x.script')
    game = load(
        tmp_path,
        '<game title="a&#10;b"><page name="p"><thing script="a&#10;msgid &quot;x.script"/></page></game>',
    )
    assert 'a\nmsgid "x.script, on click\4Hi.' in keys_of(game.strings(), tmp_path)


def test_a_whole_translation_leaves_nothing_out(shop, speak):
    assert speak(bracketed(shop.strings())) == []
    assert shop.command("look") == ["«Shop»", "«Shelves.»", "«You see:» «Well», «sphinx»."]
    assert shop.command("inventory") == ["«You carry:» «pen», «red ink»."]
    assert shop.command("look till") == ["«A {plain} till.»"]
    assert shop.command("click till") == ["«Well»: ««Ann» owes 5 for «pen», «red ink», {net}.»"]
    assert shop.command("use «red ink» on «well»") == [
        "«Good day.»", "«First.»", "«Second.»", "«Feeling «glad».»", "You have 9.", "«Noted.»",
    ]  # fmt: skip
    assert shop.command("talk «broken till»") == ["«broken till»: «Well»"]
    assert shop.command("use pen on till") == ["«Well»", "[end: inner_ending]"]


def test_a_walkthrough_and_its_hash_are_the_same_in_any_language(cli, french):
    walk = (french / "won.walk").read_text() + "\nhash\n"
    plain = cli("play", french, "-", input=walk).stdout
    result = cli("play", french, "-", "--language", "fr", input=walk)
    assert (result.returncode, result.stderr) == (0, "")
    assert re.sub("[«»]", "", result.stdout) == plain
    assert {line for line in result.stdout.splitlines() if "«" not in line and line[0] != ">"} == {
        "5", "[end: won]", plain.splitlines()[-1],
    }  # fmt: skip


def test_a_save_made_in_one_language_goes_on_in_another(cli, french, tmp_path):
    cli("play", french, "--language=fr", input="talk «keeper»\nsave a.save", cwd=tmp_path)
    cli("play", french, input="talk keeper\nsave b.save", cwd=tmp_path)
    assert (tmp_path / "a.save").read_bytes() == (tmp_path / "b.save").read_bytes()
    result = cli(
        "play", french, "--language=fr", input="load b.save\nchoose «what is down there?»", cwd=tmp_path
    )
    assert result.stdout.splitlines()[2:] == [
        "  1. «What is down there?»", "  2. «Goodbye.»", "«Keeper»: «The dark, mostly. A lamp is 5 coins.»",
    ]  # fmt: skip


@pytest.mark.parametrize(
    "language", ["fr", "FR", "fr_CA", "fr-CA", "languages/fr.po", "languages\\FR.po", "pt-BR"]
)
@pytest.mark.parametrize("game", [".", "./", "game.xml", "../tiny/game.xml"])
def test_a_language_is_a_file_or_a_code(cli, french, game, language):
    shutil.copy(french / "languages/fr.po", french / "pt_BR.po")
    assert cli("play", game, "--language", language, cwd=french).stdout == "[page: «The yard»]\n"


@pytest.mark.parametrize(
    ("language", "cause"), [("de", "no de.po"), ("de.po", "de.po"), ("fr.mo", "compiled")]
)
def test_a_language_that_is_not_there(cli, french, language, cause):
    (french / "fr.mo").write_bytes(b"\xde\x12\x04\x95\0\0\0\0")
    result = cli("play", ".", "--language", language, cwd=french)
    assert (result.returncode, result.stdout) == (1, "") and cause in result.stderr


def test_context_tells_texts_apart(shop, speak):
    speak(
        entry("Well", "Puits") + entry("Well", "Bon", "till, on talk") + entry("Well", "", "till, on use pen")
    )
    assert shop.command("talk till") == ["Puits: Bon"]
    assert shop.command("use pen on till")[0] == "Well"


def test_an_entry_whose_context_has_changed_applies_unless_it_is_ambiguous(shop, speak):
    speak(entry("Well", "Bon", "old, on a") + entry("Well", "Bon", "old, on b"))
    assert shop.command("talk till") == ["Bon: Bon"]
    speak(entry("Well", "Bon", "old, on a") + entry("Well", "Bien", "old, on b") + entry("Well", "Bon", "c"))
    assert shop.command("talk till") == ["Well: Well"]


def test_placeholders_can_be_reordered_and_repeated(shop, speak):
    assert speak(entry(OWES, "{contents(player)}: {2 + 3}{2 + 3} {{{player}}}", "till, on click")) == []
    assert shop.command("click till") == ["Well: pen, red ink: 55 {Ann}"]
    (warning,) = speak(entry(OWES, "{player} {2 + 3}", "till, on click"))
    assert "xx.po:3:1" in warning and "leaves out {contents(player)}" in warning
    assert shop.command("click till") == ["Well: Ann 5"]


@pytest.mark.parametrize("form", ["{self.state}", "{1 / 0}", "{joueur}", "{player", "{net}"])
def test_a_translation_runs_no_expression_of_its_own(shop, speak, form):
    (warning,) = speak(entry(OWES, form, "till, on click"))
    assert "not used" in warning and form in warning
    assert shop.command("click till") == ["Well: Ann owes 5 for pen, red ink, {net}."]


def test_the_authors_words_win_over_a_translation_of_others(shop, speak):
    speak(
        entry("Left.", "Right!")
        + entry("Right!", "À droite\u202f!")
        + entry("Well", "sphinx")
        + entry("pen", "red ink")
    )
    for words, said in ("right!", "right"), ("à DROITE", "right"), ("à droite !", "right"), ("left", "left"):
        assert shop.command("click sphinx") == ["  1. Right!", "  2. À droite\u202f!"]
        assert shop.command(f"choose {words}") == [said]
    assert shop.command("use red ink on till")[0] == "Good day."


def test_a_riddle_can_be_answered_in_either_language(shop, speak):
    speak(entry("echo", "l’écho", "answer"))
    for words, lines in ("L'ÉCHO", ["Right."]), ("Echo", ["Right."]), ("vent", []):
        shop.command("talk sphinx")
        assert shop.command(f"answer {words}") == lines


def test_outputs_are_translated_and_the_language_can_be_taken_back(shop, speak):
    texts = []
    shop.on_output(lambda output: texts.append(output.text))
    speak(entry("Well", "Bon"))
    shop.command("talk till")
    assert shop.set_language(None) == []
    shop.command("talk till")
    assert texts == ["Bon", "Well"]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ('msgid "" "Sh"\n  "op" msgstr\n"a"\n\n"b" # c', "ab"),
        ('msgid "Shop"\nmsgstr "\\"\\\\\\101\\x42\\303\\251 #"', '"\\ABé #'),
        ('msgid "Shop"\nmsgstr "a\\\nb"', "ab"),
        ('#, c-format, fuzzy\n#| msgid "Shops"\nmsgid "Shop"\nmsgstr "a"', "Shop"),
        ('# fuzzy\n#. fuzzy\n#, no-wrap\nmsgid "Shop"\nmsgstr "a"', "a"),
        ('#, fuzzy\nmsgid "Ann"\nmsgstr "b"\nmsgid "Shop"\nmsgstr "a"', "a"),
        ('#~ msgid "Shop"\n#~ msgstr "a"', "Shop"),
        ('#, fuzzy\n#~ msgid "Old"\n#~ msgstr "b"\n\nmsgid "Shop"\nmsgstr "a"', "a"),
        ('msgid "Shop"\nmsgid_plural "Shops"\nmsgstr[0] "a"\nmsgstr[1] "b"', "a"),
        ('msgid "Shop"\nmsgstr ""', "Shop"),
        ("", "Shop"),
    ],
)
def test_files_are_read_as_gettext_reads_them(shop, speak, tmp_path, text, shown):
    assert speak(HEADER + text + "\n" + entry("x", "y")) == []
    assert shop.command("look")[0] == shown
    catalog = compiled(tmp_path / "xx.po")
    assert catalog.get("Shop", catalog.get(("Shop", 0), "Shop")) == shown


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_files_as_editors_save_them(shop, speak, encoding, end):
    header = HEADER if encoding == "utf-8" else HEADER.replace("UTF-8", "ISO-8859-1")
    assert speak((header + entry("Shop", "Épicerie 🛒")).replace("\n", end).encode(encoding)) == []
    assert shop.command("look")[0] == "Épicerie 🛒"


@pytest.mark.parametrize(
    ("charset", "form"),
    [
        ("ISO-8859-1", "Épicerie"),
        ("KOI8-R", "Лавка"),
        ("SHIFT_JIS", "表ソ"),
        ("BIG5", "許功"),
        ("GBK", "商店"),
    ],
)
def test_the_header_names_the_charset(shop, speak, tmp_path, charset, form):
    speak("# Not charset=KOI8-U.\n" + HEADER + entry("Shop", form) + entry("Shelves.", 'a"b'))
    speak(tool("msgconv", "-t", charset, tmp_path / "xx.po").replace(b"\n", b"\r\n"))
    assert shop.command("look")[:2] == [form, 'a"b']


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('msgid "é"\nmsgstr "a▸\n', "closing quote"),
        ('msgid "a"\nmsgstr "say "▸hi""', "a quote within"),
        ('msgid "a"\nmsgstr "c:▸\\games"', "escape"),
        ('msgid "a"\nmsgstr "▸\\0"', "escape"),
        ('msgid "a"\nmsgstr ▸"\\351"', "UTF-8"),
        ('msgid "a"\nmsgstr ▸“b”', "straight double quotes"),
        ('msgid "a"\n▸msgid "b"\nmsgstr ""', "msgstr is expected"),
        ('msgctxt "a▸\nmsgid "b"\nmsgstr ""', "closing quote"),
        ('▸msgstr "a"', "msgid is expected"),
        ('msgid "a"\nmsgstr[▸x] ""', "plural"),
        ('▸<<<<<<< HEAD\nmsgid "a"\nmsgstr ""\n\nmsgid "b"\nmsgstr ▸b', "expected"),
        ('▸msgid ""\nmsgstr "Content-Type: text/plain; charset=KLINGON\\n"', "KLINGON"),
        ('msgid ""\nmsgstr "Content-Type: text/plain; charset=EUC-JP\\n"\n# ▸€', "not EUC-JP"),
    ],
)
def test_faults_name_their_place_and_change_nothing(shop, speak, tmp_path, text, cause):
    speak(entry("Shop", "Boutique"))
    places = write(tmp_path, text, "bad.po")
    with pytest.raises(gm.DataError) as caught:
        shop.set_language(tmp_path / "bad.po")
    faults = str(caught.value).split("\n")
    assert [fault.split(": ")[0] for fault in faults] == places
    assert all(cause in fault for fault in faults)
    assert shop.command("look")[0] == "Boutique"


def test_of_two_translations_the_first_is_used(shop, speak):
    (warning,) = speak(entry("Shop", "") + entry("Shop", "a") + entry("Shop", "a") + entry("Shop", "b"))
    assert "xx.po:11:1" in warning
    assert shop.command("look")[0] == "a"


def test_msgmerge_carries_a_translation_over_to_an_edited_game(french):
    script = french / "keeper.script"
    script.write_text(script.read_text().replace("down the well?", "down the old well?"))
    game = gm.load(french)
    (french / "new.pot").write_text(game.strings())
    tool("msgmerge", "--update", "--previous", "--width=30", french / "languages/fr.po", french / "new.pot")
    assert game.set_language(french / "languages/fr.po") == []
    assert game.command("talk keeper")[:2] == [
        "«Keeper»: Going down the old well?",
        "  1. «What is down there?»",
    ]


def test_random_texts_survive_the_template_gettext_and_the_reader(tmp_path):
    chance = random.Random(7)
    texts = {"".join(chance.choices('ab "\\\n#%é表🛒', k=chance.randint(1, 120))) for _ in range(200)}
    script = "on click:\n" + "".join(f"    say {quoted(text)}\n" for text in sorted(texts))
    write(tmp_path, script, "a.script")
    game = load(tmp_path, '<game><page name="p"><thing name="t" script="a.script"/></page></game>')
    assert keys_of(game.strings(), tmp_path) > {f"a.script, on click\4{text}" for text in texts}
    (tmp_path / "a.po").write_text(bracketed(game.strings()))
    (tmp_path / "b.po").write_bytes(tool("msgcat", "--width=20", "--sort-output", tmp_path / "a.po"))
    assert game.set_language(tmp_path / "b.po") == []
    told = []
    game.on_output(lambda output: told.append(output.text))
    game.command("click t")
    game.command("wait 2000")
    assert told == [f"«{text}»" for text in sorted(texts)]


def test_a_damaged_file_is_read_or_refused_with_its_place(shop, speak):
    chance = random.Random(3)
    sound, refused = bracketed(shop.strings()).encode(), []
    for _ in range(300):
        data = bytearray(sound[: chance.choice([len(sound), chance.randrange(1, len(sound))])])
        data[chance.randrange(len(data))] = chance.choice(b'"\\{}#\n[x\0\xff')
        try:
            speak(bytes(data))
        except gm.DataError as error:
            refused.append(str(error))
        assert shop.command("click till")
    assert 0 < len(refused) < 300
    assert all(re.match(r".*xx\.po:\d+:\d+: ", cause) for cause in refused)


def test_the_language_outlives_a_reload(shop, speak, tmp_path):
    speak(entry("Well", "Bon", "till, on talk") + entry("New till", "Caisse"))
    write(tmp_path, SHOP.replace('title="Well"', 'title="New till"'))
    shop.reload()
    assert shop.command("talk caisse") == ["Caisse: Bon"]
    assert 'msgid "New till"' in shop.strings()
