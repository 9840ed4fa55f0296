"""The search of `libgame solve`: its threads, its limits, and where it owns up."""

import pytest

from solving import Solved, commands

WIN = 'end "won"'


def write(folder, page):
    folder.mkdir()
    hero = '<character name="hero" at="40 40" speed="60"/>'
    (folder / "game.xml").write_text(
        f'<game player="hero"><page name="room" size="320 80">{hero}{page}</page></game>'
    )
    return folder


def thing(name, script, x=40):
    return f'<thing name="{name}" at="{x} 40"><script>\n{script}\n</script></thing>'


def levers(count):
    """Each can be pulled once, and the even ones must be. The last breaks the game."""
    page = "".join(thing(f"lever{i}", "on click: self.down = true") for i in range(count))
    page += "".join(
        thing(
            f"lamp{i}", f"on click:\n    if lever{i}.down{f' and lamp{i - 2}.lit' * (i > 0)}: self.lit = true"
        )
        + thing(f"bell{i}", f"on click:\n    if lever{i + 1}.down: hide self")
        for i in range(0, count, 2)
    )
    return page + thing("goal", f"on click:\n    if lamp{count - 2}.lit and not lever{count - 1}.down: {WIN}")


def test_the_findings_are_the_same_with_any_number_of_threads(cli, tmp_path):
    game = write(tmp_path / "game", levers(8))
    written = []
    for threads in (1, 3):
        out = tmp_path / f"out{threads}"
        assert Solved(cli, game, out, "--threads", str(threads)).harms == ["click lever7"]
        written.append({path.name: path.read_text() for path in out.iterdir()})
    assert written[0] == written[1]


def test_a_game_too_large_for_exact_distances_gets_walkthroughs_with_no_idle_step(cli, tmp_path):
    solved = Solved(cli, write(tmp_path / "game", levers(44)), tmp_path / "out")
    solved.replay_all()
    needed = [f"click {name}{i}" for name in ("lever", "lamp") for i in range(0, 44, 2)]
    assert sorted(commands(solved.endings["won"])) == sorted([*needed, "click goal"])
    assert [commands(path) for path in solved.stuck] == [["click lever43"]]
    assert solved.is_proof
    assert "There may be shorter walkthroughs." in solved.report


def test_an_endless_counter_comes_to_the_limit_of_memory(cli, tmp_path):
    game = write(tmp_path / "game", thing("a", f"on click: self.n += 1\non look:\n    if self.n == 2: {WIN}"))
    solved = Solved(cli, game, tmp_path / "out", "--memory", "2")
    assert (solved.status, solved.is_proof) == (3, False)
    assert "limit of memory" in solved.report
    assert commands(solved.endings["won"]) == ["click a", "click a", "look a"]
    assert not solved.stuck


def test_a_step_that_needs_luck_is_repeated(cli, tmp_path):
    page = thing("die", "on click:\n    if random(1, 12) == 7: game.v = true")
    solved = Solved(
        cli,
        write(tmp_path / "game", page + thing("goal", f"on click:\n    if game.v: {WIN}")),
        tmp_path / "out",
    )
    solved.replay_all()
    assert (solved.status, solved.is_proof, list(solved.endings)) == (0, True, ["won"])


@pytest.mark.parametrize(("x", "won"), [(50, True), (300, False)])
def test_a_race_that_is_too_close_is_no_proof(cli, tmp_path, x, won):
    fuse = thing("fuse", "every 2 seconds: game.late = true")
    goal = thing("goal", f"on click:\n    walk player to self\n    if not game.late: {WIN}", x)
    solved = Solved(cli, write(tmp_path / "game", fuse + goal), tmp_path / "out")
    assert ("won" in solved.endings, solved.is_proof) == (won, won)
    assert ("could not be replayed" in solved.report) != won


def test_a_trigger_that_does_harm_by_a_message_is_one_dead_end(cli, tmp_path):
    trap = '<trigger name="zone" area="150 0 20 80"><script>on enter: send sprung to goal</script></trigger>'
    goal = thing("goal", f"on sprung: self.shut = true\non click:\n    if not self.shut: {WIN}")
    solved = Solved(cli, write(tmp_path / "game", trap + goal + thing("far", "", 300)), tmp_path / "out")
    assert len(solved.stuck) == 1, solved.report


def test_a_step_that_never_ends_is_named(cli, tmp_path):
    box = thing("box", "on click:\n    cutscene:\n        while true: wait 1")
    game = write(tmp_path / "game", box + thing("door", f"on click: {WIN}"))
    report = cli("solve", game, "--out", tmp_path / "out").stdout
    assert 'after "click box" a cut-scene' in report and "Proved" not in report


def test_orders_are_owned_up_to(cli, tmp_path):
    game = write(tmp_path / "game", thing("door", f"on click: {WIN}"))
    markup = game / "game.xml"
    markup.write_text(markup.read_text().replace("<game ", '<game side="red" '))
    report = cli("solve", game, "--out", tmp_path / "out").stdout
    assert "gives no orders" in report and "Proved" not in report
