"""Uses the Python package at random, by its own signatures: sensibly, wrongly, and after things have died.

For a longer search than the tests make: BUILD/run-python tests/random_python.py FIRST_SEED LAST_SEED
"""

import functools
import gc
import inspect
import os
import random
import re
import shutil
import sys
import tempfile
import warnings
from collections import Counter
from pathlib import Path

import libgame as gm

TINY = Path(__file__).resolve().parent / "data/tiny"
KEPT = (gm.Handle, gm.Engine, gm.Track, gm.Menus, gm.Params, gm.Batch, gm.Font, gm.SoundOutput, gm.Volumes)
# What a wrong argument may raise. It is never a crash, nor a fault within the package.
FAIR = (gm.Error, TypeError, ValueError, KeyError, IndexError, OverflowError, BufferError, AttributeError)
WORDS = [
    "mira",
    "rope",
    "yard",
    "well",
    "splash",
    "click",
    "birth",
    "label",
    "button",
    "canvas",
    "left",
    "text",
]
WORDS += ["click rope", "remove self", "wait 1", "player", "grass", "thing", "save one", "load one", "", "井"]
JUNK = [None, -1, 0, 2**31, 2**63, float("nan"), "", "\0", b"x", (), (1,), (-5, 2**31), [[]], {}, object()]
parameters_of = functools.cache(lambda function: list(inspect.signature(function).parameters.values())[1:])


@functools.cache
def names_of(cls):
    return [name for name in dir(cls) if not name.startswith("_") and name != "run"]


class Monkey:
    """Its files go to the working folder, which must be a copy of the tiny game."""

    def __init__(self, seed, pool=None, engine=None):
        self.random, self.pool, self.engine = random.Random(seed), [] if pool is None else pool, engine
        self.outcomes, self.depth = Counter(), 0

    def stock(self):
        game = gm.load(".", engine=self.engine)
        window = gm.Window(game, present="offscreen", size=(96, 64))
        hosted = gm.Picture.hosted(
            (8, 8), self.meddle, deferred=self.random.random() < 0.5, engine=game.engine
        )
        game["yard"].add_thing(image=hosted, at=(24, 160))
        game.on()(self.random.choice([self.meddle, self.meddle_later]))
        self.pool += [
            game,
            game.engine,
            game.player,
            game.page,
            game["rope"],
            game.params,
            game.menus,
            window,
        ]
        self.pool += [window.views[0], window.add("button", "OK"), window.add("canvas"), hosted]
        self.pool += [game.play("splash"), gm.Batch([game.player]), gm.Picture((9, 7), engine=game.engine)]

    def meddle(self, *_):
        if self.depth < 2:
            self.depth += 1
            try:
                self.step()
            finally:
                self.depth -= 1

    async def meddle_later(self, message):
        await message.listener.game.wait(0)
        self.meddle()

    def one(self, kind):
        return self.random.choice([each for each in list(self.pool) if isinstance(each, kind)] or [None])

    def argument(self, annotation):
        pick, whole = self.random.choice, self.random.randrange
        if self.random.random() < 0.06:
            return pick([*JUNK, self.one(KEPT)])
        word = pick(re.findall(r"\w+", annotation) or ["Value"])
        makers = {
            "Pair Point": lambda: (whole(1, 90), whole(1, 90)),
            "Rectangle": lambda: (whole(-4, 9), whole(-4, 9), whole(20), whole(20)),
            "Color": lambda: whole(2**24),
            "int float": lambda: whole(12),
            "bool": lambda: pick([True, False]),
            "None": lambda: None,
            "FilePath": lambda: pick(["made.png", "made.save", "made.replay"]),
            "Buffer": lambda: bytearray(pick([0, 16, 96 * 64 * 4])),
            "Iterable Sequence": lambda: [
                self.argument(annotation.partition("[")[2]) for _ in range(whole(4))
            ],
            "Drawable ImageLike": lambda: self.one(gm.Picture),
            "Handler Draw Watcher KeyHandler CloseHandler InputHandler": lambda: self.meddle,
        }
        if maker := next((maker for names, maker in makers.items() if word in names.split()), None):
            return maker()
        return self.one(getattr(gm, word)) if inspect.isclass(getattr(gm, word, None)) else pick(WORDS)

    def use(self, thing):
        name = self.random.choice(names_of(type(thing)))
        member = inspect.getattr_static(type(thing), name)
        if inspect.isfunction(member):
            given, named = [], {}
            for each in parameters_of(member):
                wanted = each.default is each.empty
                if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD) and wanted:
                    given.append(self.argument(str(each.annotation)))
                elif each.default is not each.empty and name != "step" and self.random.random() < 0.3:
                    named[each.name] = self.argument(str(each.annotation))
            if name in ("tick", "advance") and any(
                value in (2**31, 2**63) for value in [*given, *named.values()]
            ):
                return None  # That is no fault, but takes long.
            result = getattr(thing, name)(*given, **named)
            return result.__enter__() if name == "lock" else result
        if getattr(member, "fset", hasattr(member, "__set__")) and self.random.random() < 0.4:
            return setattr(thing, name, self.argument("Value int Pair Object"))
        return getattr(thing, name)

    def step(self):
        chance, thing = self.random.random(), self.one(KEPT)
        try:
            if thing is None or chance < 0.01:
                self.stock()
            elif chance < 0.02 and hasattr(thing, "close") and thing is not self.engine:
                thing.close()
            elif chance < 0.09:
                self.pool.remove(thing)
            elif chance < 0.11:
                self.pool.remove(thing)
                Mourner(self, thing)
            elif chance < 0.13:
                gc.collect(1)
            elif thing is not self.engine:
                result = self.use(thing)
                repr(thing)
                self.pool += [
                    each
                    for each in (result if isinstance(result, list) else [result])
                    if isinstance(each, KEPT)
                ]
                del self.pool[:-60]
            self.outcomes["done"] += 1
        except FAIR as error:
            self.outcomes[type(error).__name__] += 1

    def play(self, steps):
        for _ in range(steps):
            self.step()
        return self.outcomes


class Mourner:
    """Garbage in a cycle, which uses what it holds whenever the collector comes."""

    def __init__(self, monkey, thing):
        self.cycle, self.thing, self.seed = self, thing, monkey.random.random()
        self.closes = thing is not monkey.engine

    def __del__(self):
        try:
            if self.closes:
                Monkey(self.seed, [self.thing]).use(self.thing)
                self.thing.close()
        except FAIR:
            pass


if __name__ == "__main__":
    warnings.simplefilter("ignore", gm.ScriptWarning)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        os.chdir(shutil.copytree(TINY, Path(folder) / "tiny"))
        for seed in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
            print(seed, dict(Monkey(seed).play(2000)), flush=True)
