"""Small random games, for exhaustive.py and `libgame solve` to disagree about.

A game is a few puzzles. Each is some way to set a handler off, perhaps a condition on what earlier ones
gave, and a gift. Every handler that takes effect sets a parameter `idle_N`, which nothing tests.
"""

import random
import re
import textwrap
from collections import defaultdict
from dataclasses import dataclass

WEST, EAST = "40 40", "280 40"
PERIOD = 30  # Of timers. No walkthrough spends this long in walking.
HERO = f'<character name="hero" at="{WEST}" speed="900"><param name="gold" value="0"/></character>'
BAR = '<image name="bar" size="8 80" anchor="4 40" body="0 0, 8 0, 8 80, 0 80">'
BAR += '<script>on draw: fill "#000000"</script></image>'


@dataclass
class Fact:
    test: str
    undo: str
    item: str = ""


def block(head, lines):
    return [head, *(f"    {line}" for line in lines)]


class RandomGame:
    is_crowded = False

    def __init__(self, seed, puzzles):
        self.rng = rng = random.Random(seed)
        self.count, self.facts, self.top = 0, [], []
        self.endings, self.anywhere, self.answers, self.keys = {"won"}, [], [], 0
        self.rooms = [f"room{i}" for i in range(rng.choice([1, 2, 2, 3]))]
        self.objects = {room: {} for room in self.rooms}  # By name: the tag and its attributes.
        self.objects[None] = {}
        self.scripts = defaultdict(dict)  # By owner and heading.
        self.wide = rng.choice([*self.rooms, None])  # The room that has an east side too.
        later = [lambda i=i: self.doors(i) for i in range(1, len(self.rooms))] + [self.divide] * bool(
            self.wide
        )
        later += [self.puzzle] * (puzzles - 1) + [self.hazard] * rng.choice([0, 0, 1, 1, 2])
        self.puzzle()
        for make in rng.sample(later, len(later)):
            make()
        self.handler([self.facts[-1], *self.some_facts()], ['end "won"'], spend=False)
        if rng.random() < 0.3:
            self.endings.add("other")
            self.handler(self.some_facts(1), ['end "other"'], spend=False)
        if rng.random() < 0.3:
            self.scripts[self.thing()]["every 2 seconds:"] = ["self.idle_drips += 1"]
        if rng.random() < 0.3:
            self.scripts["game"]["on use:"] = [
                "game.idle_tries += 1",
                "if game.idle_tries > 1: game.idle_cross = 1",
            ]
        self.scripts["game"]["on drop:"] = ["pass"]

    def name(self, stem):
        self.count += 1
        return f"{stem}{self.count}"

    def some_facts(self, least=0):
        return self.rng.sample(self.facts, min(len(self.facts), self.rng.choice([least, 1, 1, 2])))

    def place(self, room):
        return self.rng.choice([WEST, EAST]) if room == self.wide else WEST

    def add(self, tag, more="", room=None, at=None):
        name, room = self.name(tag), room or self.rng.choice(self.rooms)
        self.objects[room][name] = tag, f"{more} " + (f'at="{self.place(room)}"' if at is None else at)
        return name

    def thing(self, heading=""):
        """A new one, or often one that is there already and lacks this handler."""
        old = [n for room in self.rooms for n in self.objects[room] if n.startswith("thing")]
        old = [name for name in old if heading not in self.scripts[name]]
        return self.rng.choice(old) if old and self.rng.random() < 0.6 else self.add("thing")

    def guarded(self, needs, lines, spend=True):
        """The lines, if all that is needed is so; or now and then, if it is not so."""
        tests, costs = [], []
        for fact in {fact.test: fact for fact in needs}.values():
            if self.rng.random() < 0.12:
                tests.append(f"not ({fact.test})")
            else:
                tests.append(fact.test)
                costs += [fact.undo] * (spend and self.rng.random() < 0.3)
        joint = " or " if not costs and self.rng.random() < 0.15 else " and "
        lines = [f"game.{self.name('idle_')} = true", *costs, *lines]
        return block(f"if {joint.join(tests)}:", lines) if tests else lines

    def handler(self, needs, lines, spend=True):
        rng, lines = self.rng, self.guarded(needs, lines, spend)
        if rng.random() < 0.15:
            message, to = self.name("message"), rng.choice(["game", self.thing()])
            self.scripts[to][f"on {message}:"], lines = lines, [f"send {message} to {to}"]
        items = [fact.item for fact in needs if fact.item]
        ways = [
            "click",
            "look",
            "talk",
            "use",
            "choice",
            "once",
            "once",
            "ask",
            "key",
            "nook",
            "near",
            "timer",
            "page",
        ]
        way, owner = rng.choice(ways + ["item"] * 14 * bool(items)), None
        heading = f"on {way}:"
        if way == "item":
            heading = f"on use {items[0]}:"
            others = [
                fact.item for fact in self.facts if fact.item.startswith("item") and fact.item != items[0]
            ]
            owner = rng.choice(others) if others and rng.random() < 0.3 else None
        elif way in ("choice", "once"):
            condition = f" if {rng.choice(self.facts).test}" if self.facts and rng.random() < 0.3 else ""
            lines = [f"game.idle_option{self.count} = true", *lines]  # Harms go by the option.
            option = block(f'"Do it."{condition}{" once" * (way == "once")}:', lines)
            heading, lines = (
                "on talk:",
                block("choose:", option + ['"Goodbye.": pass'] * (rng.random() < 0.85)),
            )
        elif way == "ask":
            self.answers.append(word := self.name("word"))
            heading, lines = "on talk:", ['let said = ask "Well?"', *block(f'if said == "{word}":', lines)]
        elif way == "key":
            self.keys += 1
            self.anywhere.append(f"press {(key := chr(96 + self.keys))}")
            heading = f"on key {key}:"
        elif way in ("nook", "near"):
            room = rng.choice(self.rooms)
            x = int(self.place(room).split()[0])
            y = rng.choice([4, 76])
            if way == "near":
                heading, owner = "on near 10:", self.add("character", room=room, at=f'at="{x} {y}"')
            else:
                heading = rng.choice(["on enter:", "on enter:", "on leave:"])
                owner = self.add("trigger", room=room, at=f'area="{x - 4} {y - 4} 8 8"')
        elif way == "timer" and f"wait {PERIOD}" not in self.anywhere:
            self.anywhere.append(f"wait {PERIOD}")
            heading, owner = f"every {PERIOD} seconds:", "game"
        elif way == "timer":
            heading = "on click:"
        elif way == "page":
            heading, owner = rng.choice(["on enter:", "on leave:"]), rng.choice(self.rooms)
        if not owner:
            owner = self.thing(heading)
            lines = ["walk player to self"] * (rng.random() < 0.7) + lines
        self.scripts[owner].setdefault(heading, []).extend(lines)

    def once(self, lines):
        done = f"game.{self.name('done')}"
        return block(f"if not {done}:", [f"{done} = true", *lines])

    def puzzle(self):
        rng, needs = self.rng, self.some_facts()
        gift = rng.choice(
            ["lying", "lying", "hidden", "given", "flag", "gold", "coins", "counter", "spawned"]
        )
        if gift in ("lying", "hidden", "given"):
            item = self.add("item", 'visible="false"' * (gift == "hidden"))
            fact = Fact(f"player has {item}", f"take {item} from player", item)
            if gift == "given":
                self.objects[None][item] = next(o.pop(item) for o in self.objects.values() if item in o)
            if gift != "lying":
                self.handler(
                    needs,
                    block(f"if {item}:", [f"show {item}" if gift == "hidden" else f"give {item} to player"]),
                )
        elif gift == "flag":
            flag = f"{rng.choice(['game', 'player', self.thing()])}.{self.name('flag')}"
            fact = Fact(flag, f"{flag} = false")
            self.handler(needs, [f"{flag} = {rng.choice(['true', 'true', f'not {flag}'])}"])
        elif gift == "gold":
            price = rng.randint(1, 2)
            fact = Fact(f"player.gold >= {price}", f"player.gold -= {price}")
            self.handler(needs, self.once([f"player.gold += {rng.randint(price, 3)}"]))
        elif gift == "coins":
            price = rng.randint(1, 2)
            fact = Fact(f"count(player, coin) >= {price}", f"take {price} coin from player", "coin")
            self.handler(needs, self.once([f"give {rng.randint(price, 3)} coin to player"]))
        elif gift == "counter":
            n = f"game.{self.name('counter')}"
            fact = Fact(f"{n} == 2", f"{n} = 0")
            self.handler(
                needs, [f"{n} = " + rng.choice([f"min({n} + 1, 2)", f"min({n} + 1, 3)", f"({n} + 1) % 3"])]
            )
        else:
            sort, room = self.name("gem"), rng.choice(self.rooms)
            self.top.append(f'<prototype name="{sort}" kind="item"/>')
            fact = Fact(f"player has {sort}", f"take {sort} from player", sort)
            self.handler(needs, self.once([f"spawn {sort} at west_{room}"]))
        self.facts.append(fact)

    def hazard(self):
        what, fact = self.rng.choice(["waste", "waste", "loss", "fault"]), self.rng.choice(self.facts)
        if what == "waste":
            self.handler([fact], block(f"if {fact.test}:", [fact.undo]), spend=False)
        elif what == "loss":
            self.endings.add("lost")
            self.handler(self.some_facts(), ['end "lost"'], spend=False)
        else:
            self.handler([fact], ["let ratio = 1 / player.nothing"])

    def doors(self, number):
        a, b = self.rng.choice(self.rooms[:number]), self.rooms[number]
        for room, to in [(a, b), (b, a)][: self.rng.choice([1, 2, 2, 2])]:
            needs = self.some_facts(1) if self.rng.random() < 0.3 else []
            go = [f"move player to {self.rng.choice(['west', 'east']) if to == self.wide else 'west'}_{to}"]
            lines = self.guarded(needs, go) if needs else [f"game.{self.name('idle_')} = true", *go]
            self.scripts[self.add("button", room=room)]["on click:"] = ["walk player to self", *lines]

    def divide(self):
        """Puts something between the sides of the wide room."""
        rng, what = self.rng, self.rng.choice(["gate", "gate", "bridge", "strip", "strip", "guard"])
        if what in ("gate", "bridge"):
            shut = rng.random() < 0.7
            look = 'image="bar"' if what == "gate" else 'ground="obstacle" area="152 0 16 80"'
            more = f'{look} visible="{str(shut).lower()}"'
            name = self.add("button" if what == "gate" else "map", more, self.wide, 'at="160 40"')
            self.handler(self.some_facts(), [f"{'hide' if shut else 'show'} {name}"])
            if rng.random() < 0.3:
                self.handler(self.some_facts(), [f"{'show' if shut else 'hide'} {name}"])
            return
        flag = f"game.{self.name('crossed')}"
        effect = rng.choice([f"{flag} = true", f"{flag} = not {flag}", f"move player to west_{self.wide}"])
        if what == "strip":
            owner, heading = self.add("trigger", room=self.wide, at='area="152 0 16 80"'), "on enter:"
        else:
            owner, heading = self.add("character", room=self.wide, at='at="160 40"'), "on near 60:"
        self.scripts[owner][heading] = self.guarded(self.some_facts(int("move" in effect)), [effect])
        if flag in effect:
            self.facts.insert(0, Fact(flag, f"{flag} = false"))

    def crowd(self, count):
        """Adds switches that multiply the states and seem to bear on the ending, yet change no finding."""
        self.is_crowded = True
        switches = [self.name("switch") for _ in range(count)]
        for name in switches:
            self.objects[self.rooms[0]][name] = "button", f'at="{WEST}"'
            self.scripts[name]["on click:"] = ["self.down = true"]
        all_down = " and ".join(f"{name}.down" for name in switches)
        self.scripts[switches[0]]["on talk:"] = [f'if {all_down} and not self.down: end "won"']
        return self

    @staticmethod
    def uncrowded(command):
        """The same for the game as it was before crowd()."""
        return re.sub(r"^walk switch\d+", f"walk {WEST}", command)

    def script(self, owner):
        lines = [line for heading, body in self.scripts[owner].items() for line in block(heading, body)]
        return "<script>\n" + textwrap.indent("\n".join(lines), "    ") + "\n</script>" if lines else ""

    def tags(self, room):
        return [
            f'<{tag} name="{n}" {more}>{self.script(n)}</{tag}>'
            for n, (tag, more) in self.objects[room].items()
        ]

    def write(self, folder):
        lines = [
            '<game player="hero" size="320 80">',
            BAR,
            '<prototype name="coin" kind="item" quantity="1"/>',
        ]
        lines += ['<ending name="lost" loss="true"/>'] * ("lost" in self.endings)
        lines += [*self.top, self.script("game"), *self.tags(None)]
        for room in self.rooms:
            lines += [f'<page name="{room}" size="320 80">', f'<spot name="west_{room}" at="{WEST}"/>']
            lines += [f'<spot name="east_{room}" at="{EAST}"/>'] * (room == self.wide)
            if room == self.rooms[0]:
                lines.append(HERO)
            lines += [self.script(room), *self.tags(room), "</page>"]
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "game.xml").write_text("\n".join([*filter(None, lines), "</game>", ""]))
        return folder
