"""Makes an adventure of 30 rooms and 40 items, with 8 chains of puzzles open at once, and a way to win it.

    python3 bench/adventure.py FOLDER [SEED] [dead-end]

Each chain begins with an item that lies about. In some order it then has a locked door, a trade, and
two things to combine or a machine to mend. Its last item goes to the shrine, and the eighth there wins.
"""

import random
import sys
import textwrap
from pathlib import Path

OPEN_ROOMS, CHAINS, LOOPS = 22, 8, 5
BEGGAR = "beggar"

RULES = """
on use:
    game.tries += 1
    say player "That makes {game.tries} things that I have tried in vain."
"""
TRADER = """
on talk:
    walk player to self
    while true:
        choose:
            "How is the weather?" once:
                say self "Much as it was."
            "Do you need anything?" if not self.asked:
                say self "I would give a lot for the {wanted}."
                self.asked = true
            "Goodbye.":
                break
on use {wanted}:
    walk player to self
    if not self.asked:
        say self "We have not been introduced."
        stop
    remove {wanted}
    give {given} to player
"""
MACHINE = """
on use {part}:
    walk player to self
    remove {part}
    self.fitted = true
on use {tool}:
    walk player to self
    if self.fitted:
        self.mended = true
    else:
        say player "A part is missing."
on click:
    walk player to self
    if self.mended and not self.run:
        self.run = true
        show {made}
    else:
        say player "Nothing comes out."
"""
LOCK = """
on use {key}:
    walk player to self
    remove {key}
    self.unlocked = true
on click:
    walk player to self
    if self.unlocked:
        go to {room}
    else:
        say player "Locked."
"""
DRIP = 'every 7 seconds: self.drips += 1\non look: say player "{self.drips} drips so far."'


class Adventure:
    def __init__(self, seed: int, dead_end: bool = False) -> None:
        self.rng = random.Random(seed)
        self.rooms: dict[str, list[str]] = {}
        self.doors: dict[str, list[str]] = {}
        self.unplaced: list[str] = []
        self.items: list[str] = []
        self.plan: list[tuple[str | None, str]] = []  # Where to be, and what to type.
        self._lay_out()
        held = [self._lying() for _ in range(CHAINS)]
        chains = [
            self.rng.sample([self._unlock, self._trade, self._mend if i % 2 else self._combine], 3)
            for i in range(CHAINS)
        ]
        self.places = list(self.rooms)
        for turn in range(3):
            held = [chain[turn](item) for chain, item in zip(chains, held, strict=True)]
            self.places = list(self.rooms)  # So a chain may lead through a door that another has opened.
        self._shrine(held)
        self.alms = self.rng.choice(held)
        if dead_end:
            script = f"on use {self.alms}:\n    walk player to self\n    remove {self.alms}"
            self._put(self.rng.choice(self.places), "character", BEGGAR, script)

    def _put(self, room: str, kind: str, name: str, script: str = "", more: str = "") -> None:
        x, y = self.rng.randrange(16, 304), self.rng.choice([*range(24, 72), *range(136, 184)])
        body = f"<script>\n{textwrap.indent(script.strip(), '      ')}\n    </script>" if script else ""
        self.rooms[room].append(f'    <{kind} name="{name}" at="{x} {y}"{more}>{body}</{kind}>')

    def _room(self) -> str:
        room = f"room{len(self.rooms)}"
        self.rooms[room], self.doors[room] = [], []
        self._put(room, "thing", f"picture_{room}", more=' description="It has faded."')
        self._put(
            room, "thing", f"bench_{room}", 'on click:\n    walk player to self\n    say player "No time."'
        )
        if self.rng.random() < 0.2:
            self._put(room, "thing", f"tap_{room}", DRIP)
        return room

    def _door(self, room: str, to: str, script: str = "") -> None:
        self.doors[room].append(to)
        script = script or f"on click:\n    walk player to self\n    go to {to}"
        self._put(room, "thing", f"{room}_to_{to}", script)

    def _lay_out(self) -> None:
        self._room()
        pairs = [(self.rng.choice(list(self.rooms)[-4:]), self._room()) for _ in range(OPEN_ROOMS - 1)]
        self.places = list(self.rooms)
        while len(pairs) < OPEN_ROOMS - 1 + LOOPS:
            a, b = self.rng.sample(self.places, 2)
            if (a, b) not in pairs and (b, a) not in pairs:
                pairs.append((a, b))
        for a, b in pairs:
            self._door(a, b)
            self._door(b, a)

    def _item(self) -> str:
        self.items.append(f"item{len(self.items)}")
        return self.items[-1]

    def _lying(self, room: str = "", script: str = "") -> str:
        room, item = room or self.rng.choice(self.places), self._item()
        self._put(room, "item", item, script)
        self.plan.append((room, f"click {item}"))
        return item

    def _unlock(self, key: str) -> str:
        outside, room = self.rng.choice(self.places), self._room()
        self._door(outside, room, LOCK.format(key=key, room=room))
        self._door(room, outside)
        self.plan.append((outside, f"use {key} on {outside}_to_{room}"))
        return self._lying(room)

    def _trade(self, wanted: str) -> str:
        room, given, who = self.rng.choice(self.places), self._item(), f"trader_{wanted}"
        self.unplaced.append(given)
        self._put(room, "character", who, TRADER.format(wanted=wanted, given=given))
        lines = f"talk {who}", "choose Do you need anything?", "choose Goodbye", f"use {wanted} on {who}"
        self.plan += [(room, line) for line in lines]
        return given

    def _combine(self, first: str) -> str:
        made = self._item()
        self.unplaced.append(made)
        script = f"on use {first}:\n    remove {first}\n    remove self\n    give {made} to player"
        self.plan.append((None, f"use {first} on {self._lying(script=script)}"))
        return made

    def _mend(self, part: str) -> str:
        room, tool, made, machine = (
            self.rng.choice(self.places),
            self._lying(),
            self._item(),
            f"machine_{part}",
        )
        self._put(room, "thing", machine, MACHINE.format(part=part, tool=tool, made=made))
        self._put(room, "item", made, more=' visible="false"')
        lines = f"use {part} on {machine}", f"use {tool} on {machine}", f"click {machine}", f"click {made}"
        self.plan += [(room, line) for line in lines]
        return made

    def _shrine(self, gifts: list[str]) -> None:
        room = self.rng.choice(self.places)
        script = "".join(f"on use {gift}: offer({gift})\n" for gift in gifts)
        script += "function offer(gift):\n    walk player to self\n    remove gift\n    self.gifts += 1\n"
        self._put(room, "thing", "shrine", script + f'    if self.gifts == {CHAINS}: end "won"')
        self.plan += [(room, f"use {gift} on shrine") for gift in gifts]

    def walkthrough(self) -> list[str]:
        """It wins, in the order in which the puzzles were made, and so with much walking about."""
        here, lines = "room0", []
        for room, line in self.plan:
            routes: dict[str, list[str]] = {here: []}
            for at in (queue := [here]):
                for to in self.doors[at]:
                    if to not in routes:
                        routes[to] = [*routes[at], f"click {at}_to_{to}"]
                        queue.append(to)
            here = room or here
            lines += [*routes[here], line]
        return lines

    def write(self, folder: Path) -> Path:
        cells = ["." * 14 + ("#" if 11 <= row <= 14 else ".") * 12 + "." * 14 for row in range(25)]
        lines = ['<game title="Eight Gifts" size="320 200" player="hero">', f"  <script>{RULES}</script>"]
        lines += [f'  <item name="{item}"/>' for item in self.unplaced]
        for room, objects in self.rooms.items():
            lines += [f'  <page name="{room}" size="320 200">', "    <walk>", *cells, "    </walk>"]
            lines.append(f'    <spot name="in_{room}" at="40 100"/>')
            if room == "room0":
                lines.append('    <character name="hero" at="40 100" speed="120" radius="3"/>')
            lines += [*objects, "  </page>"]
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "game.xml").write_text("\n".join([*lines, "</game>", ""]))
        (folder / "won.walk").write_text("\n".join([*self.walkthrough(), 'expect game.ending == "won"', ""]))
        return folder


if __name__ == "__main__":
    Adventure(int(sys.argv[2]) if sys.argv[2:] else 1, "dead-end" in sys.argv[3:]).write(Path(sys.argv[1]))
