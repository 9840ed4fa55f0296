"""The <ending> tag, which marks a loss."""

import pytest

import libgame as gm


def write_game(folder, tags):
    (folder / "game.xml").write_text(f"""<game player="me">{tags}
      <page name="hall" size="100 100">
        <character name="me" at="5 50"/>
        <thing name="door" at="20 50"><script>on click: end "out"</script></thing>
      </page>
    </game>""")


@pytest.mark.parametrize(
    ("tags", "status", "said"),
    [
        ('<ending name="out" loss="true"/>', 0, ""),
        ('<ending name="oot" loss="true"/>', 0, 'no script has the ending "oot"; did you mean "out"?'),
        ('<ending name="out" loss="maybe"/>', 1, "must be true or false"),
        ('<ending name="out"/><ending name="out"/>', 1, 'there is already an <ending> named "out"'),
        ('<ending loss="true"/>', 1, "name"),
        ('<ending name="out 2" loss="true"/><script>on key: end "out {game.n}"</script>', 0, ""),
    ],
)
def test_the_checker_reads_endings(cli, tmp_path, tags, status, said):
    write_game(tmp_path, tags)
    result = cli("check", "game.xml", cwd=tmp_path)
    assert result.returncode == status
    assert said in result.stderr
    assert result.stderr.startswith("game.xml:1:") if said else not result.stderr


def test_a_loss_is_played_like_any_ending(tmp_path):
    write_game(tmp_path, '<ending name="out" loss="true"/>')
    assert gm.load(tmp_path).command("click door")[-1] == "[end: out]"
