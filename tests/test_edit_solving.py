"""Solving in the editors: the findings, their replay and the chart."""

import time
import xml.etree.ElementTree as ET

import pytest

from conftest import PATIENCE_SECONDS

GAME = """\
<game title="Pier" size="160 100" player="mira">
  <page name="pier" title="The pier">
    <character name="mira" title="Mira" at="20 50"/>
    <item name="coin" at="60 50"/>
    <thing name="well" at="90 20" script="well.script"/>
    <thing name="ferry" at="130 50">
      <script>
        on use coin:
            walk player to self
            say player "At {player.x}, tick {game.ticks}."
            end "home"
        on sink: say "Never."
      </script>
    </thing>
  </page>
</game>
"""

WELL = """\
on use coin:
    remove coin
    say "It is gone."
"""

# Two counters that matter, and never come to an end.
ENDLESS = """\
on click: self.a += 1
on look: self.b += 1
on talk:
    if self.a * self.a == 2 * self.b * self.b + 3: end "never"
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "pier").mkdir()
    (tmp_path / "pier" / "game.xml").write_text(GAME)
    (tmp_path / "pier" / "well.script").write_text(WELL)
    return tmp_path / "pier"


def until(e, condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, e["solver_verdict"].text
        time.sleep(0.01)
        e.turn()


def solve(e):
    e.key("f7")
    until(e, lambda: not e["solver_cancel"].visible)
    return {row[0]: row[1:] for row in e["findings"].items or []}


def watch(e, turns=2000):
    for _ in range(turns):
        if e["replay"].visible:
            e.library.editor_turn(e.editor, 0.037)
    e.turn()


def told(e):
    return [line for line in e["playing_log"].text.splitlines() if line]


def test_findings_are_listed_and_lead_to_their_places(edit, folder):
    e = edit(folder)
    found = solve(e)
    assert list(found) == ["Dead end", "Ending", "Handler not run"]
    assert found["Dead end"][1:] == ["2", "well.script:1"]
    assert found["Ending"][:2] == ["home", "2"]
    assert found["Handler not run"][2] == "game.xml:12"
    assert "1 way to get stuck" in e["solver_verdict"].text
    e.choose("findings", "Dead end")
    assert e.front == "event"
    assert e["solver_detail"].text.endswith("click coin\nuse coin on well")
    e.choose("findings", "Handler not run")
    assert e["tree"].items[int(e["tree"].selection[0])] == "ferry"
    assert not e["solver_replay"].enabled


def test_unsaved_changes_are_solved_and_later_ones_are_noted(edit, folder):
    e = edit(folder)
    solve(e)
    assert not e.shows("solver_stale")
    e.select("well")
    e.key("delete")
    assert e.shows("solver_stale")
    assert "Dead end" not in solve(e)
    assert e["solver_verdict"].text.startswith("Proved") and not e.shows("solver_stale")
    assert (folder / "game.xml").read_text() == GAME


def test_a_replay_takes_time_and_is_the_same_as_text_play(edit, folder, cli):
    e = edit(folder)
    solve(e)
    e.choose("findings", "Ending")
    e.click("solver_replay")
    steps = e["replay_steps"].items
    watch(e, 25)
    assert e.shows("playing_view") and e["replay_title"].text == "Step 1 of 2"
    e.click("playing_view")  # The author's clicks must not disturb it.
    e.click("replay_pause")
    watch(e, 200)
    e.wait(5)  # Nor must the clock.
    assert e["replay_title"].text == "Step 1 of 2"
    e.click("replay_pause")
    watch(e)
    played = cli("play", folder, "-", input="\n".join(steps)).stdout.splitlines()
    assert "[end: home]" in played
    assert told(e) == [*played, "Ending: home"]


def test_a_replay_can_be_rushed_and_stopped(edit, folder):
    e = edit(folder)
    harm = solve(e)["Dead end"][0]
    e.choose("findings", "Dead end", clicks=2)
    e.key("shift+f5")
    assert not e["replay"].visible
    e.click("tool_problems")
    e.click("dock_solver")
    e.click("solver_replay")
    e.click("replay_rush")
    assert told(e)[-2:] == ["It is gone.", f"Dead end: {harm}"]
    assert e.shows("playing_view") and not e["replay"].visible


def test_a_replay_says_which_step_no_longer_fits(edit, folder):
    e = edit(folder)
    solve(e)
    e.choose("findings", "Dead end")
    e.select("well")
    e.key("delete")
    e.click("solver_replay")
    watch(e)
    assert e.status.startswith("Step 2 cannot be played: ") and "well" in e.status


def test_a_long_search_leaves_the_editor_free_and_can_be_stopped(edit, folder):
    (folder / "well.script").write_text(ENDLESS)
    e = edit(folder)
    e.key("f7")
    until(e, lambda: " 0 states" not in e["solver_verdict"].text)
    e.select("ferry")
    e.key("delete")
    assert e.shows("solver_busy") and e.shows("solver_stale")
    e.click("solver_cancel")
    until(e, lambda: not e["solver_cancel"].visible)
    assert "cut off" in e["solver_verdict"].text and "not a proof" in e["solver_verdict"].text
    e.key("f7")  # Closing ends this one.


def test_a_game_with_faults_shows_them_instead(edit, folder):
    (folder / "well.script").write_text("on click: jump\n")
    e = edit(folder)
    e.key("f7")
    assert e.shows("problems") and "cannot be solved" in e.status


def test_a_box_of_the_chart_leads_to_its_step(edit, folder, cli, tmp_path):
    cli("solve", folder, "--out", tmp_path / "out")
    boxes = ET.parse(next((tmp_path / "out").glob("*.svg"))).findall(".//{*}g/{*}rect")
    e = edit(folder)
    solve(e)
    e.click("dock_chart")
    e.click("chart_stage", (float(boxes[-1].get("x")) + 9, float(boxes[-1].get("y")) + 9))
    assert e.status == "Step: use coin on ferry"
    assert e["tree"].items[int(e["tree"].selection[0])] == "ferry"
