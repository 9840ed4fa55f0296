"""A player who does things at random, in any game. What it does follows from the seed and the game's state.

`random_play.py GAME SEED COMMANDS` prints a walkthrough that asks for the hash after each command.
"""

import random
import sys

import libgame as gm

ANSWERS = ["1", "2", 'a "quoted" \\ word', "zwölf 十二"]


def _dice(seed, turn):
    return random.Random(f"{seed} {turn}")


def _pick(game, dice):
    """An act, as its name, target and value. The game may refuse it."""
    if game.options:
        return "choose", None, dice.randint(1, len(game.options))
    if game.question:
        return "answer", None, dice.choice(ANSWERS)
    page = game.closeup or game.evaluate("game.page")
    player = game.evaluate("player")
    seen = [each for each in page.contents if each.kind != "spot" and each != player]
    carried = player.contents if player else []
    people = [each for each in seen if each.kind == "character"]
    point = tuple(dice.randrange(side) for side in page.size)
    acts = [("walk", None, point), ("key", None, "space"), ("skip", None, None), ("close", None, None)]
    if seen:
        acts += [(name, dice.choice(seen), None) for name in ("click",) * 5 + ("look", "walk", "attack")]
    if people:
        acts += [(name, dice.choice(people), None) for name in ("talk", "talk", "attack", "attack")]
    if carried:
        acts += [("use", dice.choice(among), dice.choice(carried)) for among in (people, carried) if among]
        acts += [(dice.choice(["drop", "equip", "equip", "unequip"]), dice.choice(carried), None)]
    return dice.choice(acts)


def turn(game, seed, number):
    """Plays an act, and then some ticks or none. Gives the lines that the player is told."""
    dice = _dice(seed, number)
    try:
        if dice.random() < 0.75:
            game.act(*_pick(game, dice))
        elif dice.random() < 0.2 and (player := game.evaluate("player")):
            player.steer((dice.randint(-1, 1), dice.randint(-1, 1)))
    except gm.RefusedError as refusal:
        return [*game.transcript(), f"refused: {refusal}"]
    if ticks := dice.choice([0, 1, dice.randrange(20), dice.randrange(60), dice.randrange(200)]):
        game.tick(ticks)
    return game.transcript()


def play(game, seed, turns):
    """Plays the turns, which are a range, and gives the lines and the hash after each."""
    return [(turn(game, seed, number), game.hash()) for number in turns]


def _as_command(name, target, value):
    def called(thing):
        return thing.name or thing.title or thing.kind

    if name == "use":
        return f"use {called(value)} on {called(target)}"
    if target:
        return f"{name} {called(target)}"
    if name == "walk":
        return "walk {} {}".format(*value)
    return {"key": f"press {value}", "skip": "wait 0.35", "close": "close"}.get(name, f"{name} {value}")


def walkthrough(game, seed, count):
    """Plays up to `count` text commands, and gives those that the game took."""
    taken = []
    for number in range(count):
        command = _as_command(*_pick(game, _dice(seed, number)))
        try:
            game.command(command)
        except gm.RefusedError:
            continue
        taken.append(command)
    return taken


if __name__ == "__main__":
    for line in walkthrough(gm.load(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])):
        print(line, "hash", sep="\n")
