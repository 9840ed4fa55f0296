"""A save outlives the author's edits, and tells of all that it could not keep."""

import pytest

import libgame as gm
from authoring import load

GAME = """<game title="Keep" player="ann">
<prototype name="imp" kind="character"><param name="mood" value="0"/></prototype>
<page name="hall" size="200 100">
<character name="ann" at="10 10"><param name="gold" value="1"/></character>
<item name="key" at="30 10"/>
<thing name="chest" at="150 50"><script>
  on click:
      let prize = key
      walk player to self
      wait 2
      player.gold += 10
      self.prize = prize
      say "Old words."

  on talk:
      choose:
          "First." once:
              say "You took the first."
          "Second.":
              say "You took the second."
</script></thing>
<thing name="door" at="190 50"/>
</page>
<page name="vault" size="200 100"><thing name="door" at="5 5"/><spot name="nook" at="50 50"/></page>
</game>"""


@pytest.fixture
def game(tmp_path):
    return load(tmp_path / "before", GAME)


@pytest.fixture
def edited(game, tmp_path):
    """Saves the game, and restores it in one with each old text replaced. Gives that, and its losses."""

    def restore(*edits, saved=game):
        saved.save(tmp_path / "save")
        text = GAME
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        after = load(tmp_path / "after", text)
        losses = after.restore(tmp_path / "save")
        assert all(loss.startswith(f"{tmp_path / 'save'}:") for loss in losses)
        after.transcript()
        return after, [loss.split("warning: ")[1] for loss in losses]

    return restore


def click_chest(game, ticks):
    game.act("click", game["chest"])
    game.tick(ticks)


def finish(game):
    game.tick(600)
    assert game.faults == []
    return game.transcript()


KEY = '<item name="key" at="30 10"/>'
NO_KEY = [(KEY, ""), ("let prize = key", "let prize = none")]


@pytest.mark.parametrize(("ticks", "walking"), [(30, True), (180, False)])
def test_a_waiting_handler_finishes_as_it_was_written(game, edited, ticks, walking):
    click_chest(game, ticks)
    after, losses = edited(("wait 2\n", "pass\n      pass\n"), ("+= 10", "+= 500"), ("Old", "New"))
    assert losses == []
    assert (after["ann"].position, after["ann"].walking) == (game["ann"].position, walking)
    assert finish(after) == ["Old words."]
    assert after["ann"].params["gold"] == 11
    assert after["chest"].params["prize"] == after["key"]
    assert after.command("click chest") == ["New words."]


def test_an_outdated_handler_can_be_saved_again(game, edited):
    click_chest(game, 30)
    edits = ("Old", "New"), ('name="gold"', 'name="coins" was="gold"'), (".gold", ".coins")
    after, losses = edited(*edits, saved=edited(*edits)[0])
    assert (losses, finish(after), dict(after["ann"].params)) == ([], ["Old words."], {"coins": 11})


def test_an_open_choice_keeps_its_options(game, edited, cli, tmp_path):
    game.command("talk chest")
    after, losses = edited(('"First." once', '"Zeroth.":\n              pass\n          "First." once'))
    assert (losses, after.options) == ([], ["First.", "Second."])
    played = cli("play", tmp_path / "after", input=f"load {tmp_path / 'save'}\nchoose 1\ntalk chest\n")
    assert played.stdout.splitlines()[1:] == [
        *("[page: hall]", "  1. First.", "  2. Second."),
        *("You took the first.", "  1. Zeroth.", "  2. Second."),
    ]


def test_what_play_has_not_written_follows_the_new_definitions(game, edited):
    game["ann"].speed = 99
    game["chest"].params["open"] = True
    after, losses = edited(('at="150 50"', 'at="120 40" title="coffer"'), ('value="1"', 'value="7"'))
    assert losses == []
    assert (after["chest"].position, after["chest"].title) == ((120, 40), "coffer")
    assert (after["chest"].params["open"], after["ann"].params["gold"], after["ann"].speed) == (True, 7, 99)


def test_new_objects_are_born_and_old_ones_are_not_again(game, edited, tmp_path):
    game.tick(100)
    script = "on birth:\n  self.lives += 9\nevery 1 seconds:\n  self.age += 1"
    new = f'<thing name="cat"><script>\n{script}</script></thing>'
    after, losses = edited((KEY, new + KEY))
    after.tick(125)
    assert (losses, dict(after["cat"].params)) == ([], {"lives": 9, "age": 2})
    again, _ = edited((KEY, new + KEY), saved=after)
    again.tick(55)
    assert dict(again["cat"].params) == {"lives": 9, "age": 3}


def test_order_does_not_matter(game, edited):
    game["door of vault"].params["locked"] = True
    game["door of hall"].remove()
    game["vault"].spawn("imp", (7, 8)).params["friend"] = game["key"]
    click_chest(game, 30)
    vault = GAME[GAME.index('<page name="vault"') : GAME.index("</game>")]
    hall = '<page name="hall" size="200 100">'
    after, losses = edited((vault, ""), (KEY, ""), (hall, vault + hall + KEY))
    assert losses == []
    assert after["door"].page == after["vault"]
    assert after["door"].params["locked"]
    assert after["vault"].contents[-1].params["friend"] == after["key"]
    assert finish(after) == ["Old words."]


def test_renames_are_followed_even_by_a_waiting_handler(game, edited):
    game["ann"].params["gold"] = 5
    game["hall"].spawn("imp", (7, 8)).params["mood"] = 3
    game["door of vault"].params["locked"] = True
    click_chest(game, 30)
    after, losses = edited(
        *[
            (f'name="{old}"', f'name="{new}" was="ancient {old}"')
            for old, new in zip(
                ["hall", "vault", "ann", "chest", "key", "gold", "imp", "mood"],
                ["lobby", "crypt", "anna", "box", "pick", "coins", "elf", "temper"],
                strict=True,
            )
        ],
        *[('player="ann"', 'player="anna"'), ("= key", "= pick"), (".gold", ".coins")],
    )
    assert (losses, finish(after)) == ([], ["Old words."])
    assert dict(after["anna"].params) == {"coins": 15}
    assert after["box"].params["prize"] == after["pick"]
    assert after["door of crypt"].params["locked"]
    assert dict(after["lobby"].contents[-1].params) == {"temper": 3}


def test_an_old_name_can_be_given_to_something_new(game, edited):
    game["key"].params["age"] = "old"
    edit = KEY, '<item name="pick" was="key"/>' + KEY
    after, losses = edited(edit)
    assert (losses, dict(after["pick"].params), dict(after["key"].params)) == ([], {"age": "old"}, {})
    after["key"].params["age"] = "new"
    again, losses = edited(edit, saved=after)
    assert (losses, again["pick"].params["age"], again["key"].params["age"]) == ([], "old", "new")


def test_an_object_is_found_on_another_page_unless_its_name_is_shared(game, edited):
    game["key"].params["bent"] = game["door of hall"].params["open"] = True
    after, losses = edited((KEY, ""), ("<spot", KEY + "<spot"), ('<thing name="door" at="190 50"/>', ""))
    assert (after["key"].page, after["key"].params["bent"]) == (after["vault"], True)
    assert dict(after["door"].params) == {}
    assert [loss.split()[0] for loss in losses] == ['"hall/door#"']


def test_each_mention_of_a_lost_object_is_reported(game, edited):
    game["key"].params["bent"] = True
    game["door of hall"].params["needs"] = [1, game["key"]]
    game["hall"].spawn("imp", (7, 8)).execute("self.follows = key")
    click_chest(game, 30)
    game["ann"].send("hint", about=game["key"])
    game["key"].send("hint")
    after, losses = edited(*NO_KEY)
    gone = 'held "hall/key", which is no longer in the game'
    assert losses == [
        f'the waiting handler of "chest" {gone}',
        f'the message of "ann" {gone}',
        'the message "hint" to "hall/key" was left out with it',
        '"hall/key" is no longer in the game, so what was saved of it was left out; if it has a new name, '
        'give it was="..."',
        f'the needs of "door" {gone}',
        f'the follows of "imp" {gone}',
    ]
    assert finish(after) == ["Old words."]


def test_a_waiting_handler_goes_with_its_object(game, edited):
    click_chest(game, 30)
    after, losses = edited(('name="chest"', 'name="box"'))
    assert losses[0] == 'a waiting handler of "hall/chest" was left out with it'
    assert finish(after) == []
    assert after.command("click box") == ["Old words."]


def test_what_was_on_a_lost_page_goes_back_to_its_start(game, edited):
    game["ann"].move_to(game["nook"])
    game["vault"].spawn("imp", (7, 8)).give(game["key"])
    game.tick()
    after, losses = edited(('name="vault"', 'name="attic"'))
    assert losses == [
        '"ann" was in "vault", which can no longer hold it, so it is back where it starts',
        '"imp" was in "vault", which can no longer hold it, so it was left out',
        '"key" is carried by "imp", who is gone, so it is back where it starts',
    ]
    assert [(after[name].page.name, after[name].position) for name in ("ann", "key")] == [
        ("hall", (10, 10)),
        ("hall", (30, 10)),
    ]


def test_what_was_spawned_from_a_lost_prototype_is_reported(game, edited):
    game["hall"].spawn("imp", (7, 8)).give(game["key"])
    after, losses = edited(('name="imp"', 'name="elf"'))
    assert losses == [
        'an object made from "imp" was left out: that is no longer in the game',
        '"key" was in an object made in play, which can no longer hold it, so it is back where it starts',
    ]
    assert after["key"].page == after["hall"]


def test_two_that_have_become_one_are_not_mixed(game, edited):
    game["key"].params["bent"] = game["chest"].params["open"] = True
    after, losses = edited(*NO_KEY, ('name="chest"', 'name="chest" was="key"'))
    assert losses == ['two saved objects are now both "chest", so this one was left out']
    assert len(after["chest"].params) == 1


def test_a_change_of_kind_is_reported(game, edited):
    game.command("click key")
    game["key"].quantity = 4
    _, losses = edited(('<item name="key"', '<thing name="key"'))
    assert losses == [
        '"key" was in ann, which can no longer hold it, so it is back where it starts',
        'the quantity of "key" could not be kept: a thing has none',
    ]


def test_a_walk_goes_round_a_new_wall(game, edited):
    click_chest(game, 10)
    after, _ = edited((KEY, KEY + '<map area="80 0 16 80" ground="obstacle"/>'))
    while after["ann"].walking:
        after.tick()
        assert after["hall"].ground_at(after["ann"].position) == "flat"
    assert finish(after) == ["Old words."]


def test_another_games_save_is_refused(game, edited):
    with pytest.raises(gm.DataError, match="saved from another game"):
        edited(("Keep", "Other"), ('name="hall"', 'name="yard"'))
