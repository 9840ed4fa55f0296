"""The player's own walking, through a bad network. The server's own account is read by a second player."""

import itertools
import math
import time

import pytest

import libgame as gm
from proxying import Proxy
from serving import PASSWORD, PATIENCE, Server

SPEED = 120
WALLED = "\n".join(["." * 15 + "#" + "." * 24] * 12 + ["." * 40] * 13)
GAME = f"""<game player="hero"><page name="field" size="320 200"><walk>{WALLED}</walk>
<character name="hero" at="60 150" speed="{SPEED}"/><item name="coin" at="100 150"/>
<trigger name="pit" area="56 180 8 8"><script>
  on enter:
      move player to shaft
</script></trigger></page>
<page name="cave" size="320 200"><spot name="shaft" at="200 50"/></page></game>"""


@pytest.fixture
def network(cli, tmp_path):
    """Ann plays through the proxy."""
    (tmp_path / "game.xml").write_text(GAME)
    with Server(cli, tmp_path, tmp_path / "data") as server, Proxy(server.address, 0.2, 0.05) as proxy:
        ann = gm.Client(proxy.address)
        ann.register("ann", PASSWORD)
        bob = gm.Client(server.address, engine=ann.engine)
        bob.register("bob", PASSWORD)
        bob.wait(lambda: "ann" in [each.title for each in bob.objects], PATIENCE)
        yield ann, proxy, bob["ann"]
        ann.engine.close()


def film(client, until):
    """Its player's places until something holds, each between two readings of the clock."""
    player, frames = client.player, []

    def look():
        frames.append((time.monotonic(), player.position, time.monotonic()))
        return until(frames[-1][1])

    client.wait(look, PATIENCE)
    return frames


def strides(frames):
    """Each move, and the most ticks that it can have had."""
    for (start, here, _), (_, there, end) in itertools.pairwise(frames):
        yield (there[0] - here[0], there[1] - here[1]), (end - start) * gm.TICKS_A_SECOND + 1


def settle(ann, seen):
    """Films until both players see her in one place, after the server has had all that she sent."""
    answered = []
    ann.on_chat(answered.append)
    ann.say("there")
    return film(ann, lambda at: answered and math.dist(at, seen.position) < 1)


@pytest.mark.parametrize("way", ["click", "walk", "fetch"])
def test_a_walk_begins_before_the_server_has_heard(network, way):
    ann, proxy, seen = network
    with proxy.held():
        if way == "click":
            ann.act_click((100, 150))
        elif way == "walk":
            ann.act("walk", value=(100, 150))
        else:
            ann.act("click", ann["coin"])
        film(ann, lambda at: at == (100, 150))
        assert seen.position == (60, 150)
    assert {at for _, at, _ in settle(ann, seen)} == {(100, 150)}


def test_a_walk_that_the_server_confirms_never_falters(network):
    ann, _, seen = network
    ann.act_click((200, 150))
    frames = film(ann, lambda at: seen.position == (200, 150) == at)
    for (dx, dy), ticks in strides(frames):
        assert dy == 0 and 0 <= dx <= ticks * SPEED / gm.TICKS_A_SECOND + 1


def test_steering_is_not_held_back_by_old_news(network):
    ann, _, seen = network
    ann.act_steer((0.5, 0))
    frames = film(ann, lambda _: seen.position[0] > 110)
    assert all(dx >= 0 and dy == 0 for (dx, dy), _ in strides(frames))


def test_keys_answer_at_once_and_a_wrong_guess_is_eased_away(network):
    """The server gets the press and the release together, so there she goes nowhere."""
    ann, proxy, seen = network
    with proxy.held():
        ann.act_steer((0.25, 0))
        film(ann, lambda at: at[0] >= 80)
        ann.act_steer((0, 0))
        ahead = ann.player.position[0] - 60
        assert seen.position == (60, 150)
    for (dx, _), ticks in strides(settle(ann, seen)):
        assert abs(dx) <= ahead * (1 - (7 / 8) ** ticks) + ticks / 2 + 1


def test_a_wall_that_the_client_knew_nothing_of_has_the_last_word(network):
    ann, _, seen = network
    ann.act_click((124, 20))
    ann.command("walk 124 20")
    end = settle(ann, seen)[-1][1]
    assert not 120 < end[0] < 128 and math.dist(end, (124, 20)) < 6


def test_a_guess_ends_with_its_page(network):
    ann, _, _ = network
    field = ann.page
    ann.act_steer((0, 1))
    ann.wait(lambda: ann.page != field, PATIENCE)
    ann.wait(lambda: ann.player.position == (200, 50), PATIENCE)
