"""Two players finish the role-playing game in one world."""

import libgame as gm


def steps(walk):
    lines = [line for line in walk.read_text().splitlines() if line and not line.startswith("#")]
    barrow = lines.index("walk to_barrow")
    return lines[:barrow], lines[barrow:]


def play_together(game, parts):
    """Each player takes their next step as soon as their last has settled."""
    left = {player: list(lines) for player, lines in parts.items()}
    while any(left.values()) or not all(player.settled for player in left):
        for player, lines in left.items():
            while lines and player.settled:
                line = lines.pop(0)
                if line.startswith("expect "):
                    assert player.evaluate(line.removeprefix("expect ")), line
                else:
                    player.begin(line)
        game.tick()


def belfry_of(player):
    (belfry,) = (each for each in player.evaluate("contents(town)") if each.title == "belfry")
    return belfry


def test_there_are_slimes_enough_for_two_at_once(source_dir):
    folder = source_dir / "examples" / "thornwick"
    errands, _ = steps(folder / "bell.walk")
    with gm.load(folder) as game:
        ann, bob = game.join("ann"), game.join("bob")
        play_together(game, dict.fromkeys((ann, bob), errands[: errands.index("fight slime")]))
        for player in ann, bob:
            play_together(game, {player: ["fight slime"] * errands.count("fight slime")})
        assert [player.params["slimes_slain"] for player in (ann, bob)] == [5, 5]
        assert game.faults == []


def test_each_fights_their_own_king_and_has_their_own_ending(source_dir):
    folder = source_dir / "examples" / "thornwick"
    (anns_errands, anns_barrow), (bobs_errands, bobs_barrow) = (
        steps(folder / "bell.walk"),
        steps(folder / "lullaby.walk"),
    )
    with gm.load(folder) as game:
        ann, bob, cy = (game.join(name) for name in ("ann", "bob", "cy"))
        play_together(game, {ann: anns_errands[:-2]})
        game.tick(60 * 60)  # The field fills again.
        play_together(game, {bob: bobs_errands[:-2]})
        play_together(game, {ann: anns_errands[-2:] + anns_barrow, bob: bobs_errands[-2:] + bobs_barrow})
        assert "[end: The Bell Rings]" in ann.transcript()
        assert "[end: The Long Sleep]" in bob.transcript()
        assert [(belfry_of(player).frame, player.evaluate("town.music")) for player in (ann, bob, cy)] == [
            (1, "ending_music"),
            (0, "ending_music"),
            (0, "town_music"),
        ]
        assert game.faults == []
