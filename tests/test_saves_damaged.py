"""Saves as disks, editors and cheats leave them: each loads or is refused, and a refusal loses nothing."""

import os
import random
import re
import resource
import signal
import subprocess

import pytest

import libgame as gm
import random_play

SEEDS = int(os.environ.get("LIBGAME_TEST_SEEDS", "6"))
MUTANTS = 60
TOKEN = re.compile(r'@?"(?:[^"\\]|\\.)*"|[^\s\[\]]+|[\[\]]')
ODD = [
    *["none", "true", "false", "0", "1", "-1", "0.0001", "63", "64", "1000000", "-1000000", "2147483647"],
    *[
        "922337203685477",
        "-922337203685477",
        '""',
        '"x"',
        "[]",
        "[[]]",
        "[none none]",
        "[[1 [2]] 3]",
        "[" * 40,
    ],
    *[
        '@""',
        '@"green"',
        '@"green/gate"',
        '@"green/ada"',
        '@"/ribbon"',
        "@0",
        "@99999",
        '"{"',
        '["a" "{b}" 1 2]',
    ],
]


@pytest.fixture(scope="module")
def fair(source_dir):
    return source_dir / "tests" / "data" / "fair"


@pytest.fixture
def game(fair):
    game = gm.load(fair, engine=gm.Engine())
    random_play.play(game, 1, range(30))
    return game


@pytest.fixture
def save(game, tmp_path):
    game.save(tmp_path / "save")
    return tmp_path / "save"


def mutate(lines, dice):
    """Mostly keeps a line well formed, so that the damage gets past the reader."""
    at, other = dice.randrange(len(lines)), dice.randrange(len(lines))
    tokens = TOKEN.findall(lines[at])
    alike = [TOKEN.findall(line) for line in lines if line.split()[:1] == tokens[:1]]
    how = dice.randrange(8)
    if how == 0:
        del lines[at]
    elif how == 1:
        lines.insert(at, lines[other])
    elif how == 2:
        lines[at], lines[other] = lines[other], lines[at]
    elif len(tokens) > 1:
        place = dice.randrange(1, len(tokens))
        same_place = [each[place] for each in alike if place < len(each)]
        same_type = [each for each in ODD + TOKEN.findall(" ".join(lines)) if each[0] == tokens[place][0]]
        tokens[place] = dice.choice([ODD, ODD, same_place, same_place, same_type][how - 3])
        lines[at] = " ".join(tokens)


def refusal(game, save):
    try:
        game.restore(save)
    except gm.DataError as error:
        return str(error)
    return None


@pytest.mark.filterwarnings("ignore::libgame.ScriptWarning")
@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_damaged_save_is_refused_or_can_be_played(fair, tmp_path, seed):
    game, dice, save = gm.load(fair, engine=gm.Engine()), random.Random(seed), tmp_path / "save"
    random_play.play(game, seed, range(dice.randrange(80)))
    game.save(save)
    sound, loaded = save.read_text().splitlines(), 0
    for number in range(MUTANTS):
        lines = sound.copy()
        for _ in range(dice.choice([1, 2, 4])):
            mutate(lines, dice)
        save.write_text("\n".join(lines))
        before = game.hash()
        if error := refusal(game, save):
            assert re.search(rf"^{re.escape(str(save))}:\d+:\d+: (?!warning)", error, re.MULTILINE)
            assert game.hash() == before
            continue
        loaded += 1
        random_play.play(game, number, range(4))
        game.save(save)
        game.restore(save)
    assert 0 < loaded < MUTANTS


def test_a_save_that_is_cut_short_anywhere_is_refused(game, save):
    whole = save.read_bytes().rstrip()
    for length in [*range(0, len(whole), 41), len(whole) - 1]:
        save.write_bytes(whole[:length])
        with pytest.raises(gm.DataError):
            game.restore(save)


@pytest.mark.parametrize("first", ['libgame "save" 2', 'libgame "save" 2 {who knows}'])
def test_a_later_format_is_refused(game, save, first):
    save.write_text(save.read_text().replace('libgame "save" 1', first))
    with pytest.raises(gm.DataError, match=r"save:1:1: .* format 2, .* up to 1; install a newer libgame$"):
        game.restore(save)


def test_what_is_no_save_is_refused(game, fair):
    with pytest.raises(gm.DataError, match=r"game\.xml:1:1: this is not a saved game"):
        game.restore(fair / "game.xml")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \n\n# A comment.\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_save_may_have_been_through_an_editor(game, save, encoding, ending):
    game.params["motto"] = "très 十二"
    game.save(save)
    expected, mark = game.hash(), "\ufeff" * encoding.endswith("be")
    save.write_bytes((mark + save.read_text().replace("\n", ending)).encode(encoding))
    game.tick(50)
    assert (game.restore(save), game.hash()) == ([], expected)


@pytest.mark.parametrize(
    ("line", "loss"),
    [
        ('set "speed" 99999999', "speed must be from 0 to 100000"),
        ('set "kind" "page"', "a character has none"),
        ('set "image" "/etc/hostname"', "/etc/hostname"),
        ('place @"green/ada" 0 0 0 0', "can no longer hold it"),
    ],
)
def test_a_saved_value_meets_the_checks_of_play(game, save, line, loss):
    expected = game.hash()
    save.write_text(save.read_text().replace('object @"green/ada"\n', f'object @"green/ada"\n{line}\n'))
    (reported,) = game.restore(save)
    assert loss in reported
    assert game.hash() == expected


def with_handler(fair, tmp_path, statement):
    """A game that has restored a save in which a waiting handler's last line was replaced."""
    game, save = gm.load(fair, engine=gm.Engine()), tmp_path / "save"
    game.act("click", game["bell"])
    game.tick()
    game.save(save)
    text = save.read_text()
    save.write_text(re.sub(r"(\\n *)wait 0\.25", lambda found: found[0] + found[1] + statement, text))
    return game, game.restore(save)


def test_a_saved_handler_has_only_the_words_of_scripts(fair, tmp_path):
    _, (loss,) = with_handler(fair, tmp_path, "save elsewhere")
    assert 'a waiting handler of "bell" was left out, since it can no longer be read' in loss


def test_a_saved_handler_has_only_the_budget_of_scripts(fair, tmp_path):
    game, losses = with_handler(fair, tmp_path, "while true: pass")
    with pytest.warns(gm.ScriptWarning, match="budget"):
        game.tick(60)
    assert losses == []


def limit_files(on_excess):
    def limit():
        signal.signal(signal.SIGXFSZ, on_excess)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

    return limit


def test_a_full_disk_leaves_the_old_save(cli, fair, save):
    old = save.read_bytes()
    (walk := save.with_name("walk")).write_text(f"save {save}\n")
    played = cli("play", fair, walk, preexec_fn=limit_files(signal.SIG_IGN))
    assert played.returncode == 1
    assert "cannot write" in played.stderr
    assert save.read_bytes() == old
    assert sorted(save.parent.iterdir()) == [save, walk]


def test_a_kill_in_the_middle_of_writing_leaves_the_old_save(cli, fair, save):
    old = save.read_bytes()
    with cli.start("play", fair, stdin=subprocess.PIPE, preexec_fn=limit_files(signal.SIG_DFL)) as process:
        process.communicate(f"save {save}\n")
    assert process.returncode == -signal.SIGXFSZ
    assert save.read_bytes() == old
