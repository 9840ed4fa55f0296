"""A plain search, as a check on `libgame solve`: every command in every state, by save and restore.

A state is the text of a save, exact positions and all. Only the clock, facing and parameters named `idle...`
are left out, so the games must keep their timers slow, and nothing else may depend on those parameters.
"""

import contextlib
import re
import tempfile
import warnings
from dataclasses import dataclass
from pathlib import Path

import libgame as gm

# Every save is flushed, which on a disk takes a hundred times as long as the rest.
IN_MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None
MOST_STATES = 20_000
IDLE = re.compile(r'^param "(idle\w*)".*\n', re.M)
UNCOUNTED = [
    (re.compile(r'^(clock|since|cause|born|source|set "facing") .*\n', re.M), ""),
    (re.compile(r'^(place @"[^"]*/[^"]*") .*', re.M), r"\1"),  # Where a carried item once lay.
    (re.compile(r"^(place \S+ \S+ \S+) .*", re.M), r"\1"),
    (re.compile(r"^run \d+( \S+ \S+ \S+ \S+) \d+", re.M), r"run\1"),
    (re.compile(r'^(wait "time") \d+', re.M), r"\1"),
]


@dataclass(frozen=True)
class Step:
    command: str
    to: int
    marks: frozenset  # The idle parameters that it set, by which a game tells which handlers took effect.
    faults: frozenset


@dataclass
class State:
    save: str
    ending: str | None
    steps: list | None = None


class Exhaustive(contextlib.ExitStack):
    """`anywhere` has commands that name no object, such as `wait 30`. `answers` are tried on questions."""

    def __init__(self, folder, losses=(), anywhere=(), answers=()):
        super().__init__()
        self.folder, self.losses, self.anywhere, self.answers = folder, losses, anywhere, answers
        self.file = Path(self.enter_context(tempfile.TemporaryDirectory(dir=IN_MEMORY))) / "save"
        self.enter_context(warnings.catch_warnings())
        warnings.simplefilter("always", gm.ScriptWarning)
        self.told = []
        warnings.showwarning = lambda message, *_, **__: self.told.append(str(message))
        self.game = self.enter_context(contextlib.closing(gm.load(folder)))
        self.states, self.numbers = [], {}
        self.opening = self._play(self.game, "")

    def _play(self, game, command):
        self.told.clear()
        game.command(command)
        game.save(self.file)
        text = self.file.read_text()
        key = save = IDLE.sub("", text)
        for pattern, replacement in UNCOUNTED:
            key = pattern.sub(replacement, key)
        if key not in self.numbers:
            assert len(self.states) < MOST_STATES, "the game is too large for a plain search"
            self.numbers[key] = len(self.states)
            self.states.append(State(save, game.ending))
        return Step(command, self.numbers[key], frozenset(IDLE.findall(text)), frozenset(self.told))

    def _commands(self):
        game = self.game
        # Timers go on while a choice or a question is open.
        if game.options:
            return [*(f"choose {i + 1}" for i in range(len(game.options))), *self.anywhere]
        if game.question:
            return [*(f"answer {text}" for text in (*self.answers, "nonsense")), *self.anywhere]
        here = [each for each in (game.closeup or game.page).contents if each != game.player]
        spots = [each.name for each in here if each.kind == "spot"]
        seen = [each.name or each.title for each in here if each.kind != "spot" and each.visible]
        carried = [each.name or each.title for each in game.player.contents]
        commands = [f"{verb} {name}" for name in seen + carried for verb in ("click", "look", "talk", "use")]
        commands += [f"use {item} on {name}" for item in carried for name in seen + carried if name != item]
        commands += [f"walk {name}" for name in seen + spots]
        return [*dict.fromkeys(commands), *self.anywhere]

    def _restore(self, state):
        self.file.write_text(state.save)
        assert self.game.restore(self.file) == []

    def explore(self):
        """Goes on from every state that has been met, and works out from which the game can be won."""
        for state in self.states:
            if state.steps is None:
                state.steps = []
                self._restore(state)
                for command in [] if state.ending else self._commands():
                    with contextlib.suppress(gm.RefusedError):
                        state.steps.append(self._play(self.game, command))
                    self._restore(state)
        before = [set() for _ in self.states]
        for number, state in enumerate(self.states):
            for step in state.steps:
                before[step.to].add(number)
        queue = [i for i, state in enumerate(self.states) if state.ending and state.ending not in self.losses]
        self.winnable = set(queue)
        for number in queue:
            queue += before[number] - self.winnable
            self.winnable |= before[number]
        return self

    def follow(self, commands):
        """The steps of a walkthrough on a fresh game, with the opening as the first. Then explore() again."""
        with contextlib.closing(gm.load(self.folder)) as game:
            steps = [self._play(game, "")]
            for command in commands:
                self.file.write_text(IDLE.sub("", self.file.read_text()))
                game.restore(self.file)
                steps.append(self._play(game, command))
        return steps

    def routes(self):
        """The fewest commands to each state that can be reached, the nearest first."""
        best = {0: ()}
        for number in (queue := [0]):
            for step in self.states[number].steps:
                if step.to not in best:
                    best[step.to] = (*best[number], step.command)
                    queue.append(step.to)
        return best
