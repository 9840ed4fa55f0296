"""A message sent and handled by a short script, beside the same in a coroutine of Lua 5.4."""

import shutil
from functools import partial
from pathlib import Path

from rows import HERE, BenchError, Context, Row, Sample, Words, json_output, sample_of

OBJECTS = 1000
HOPS = 20
LONGEST_WAIT = 8  # In ticks.
SCRIPT = """
on relay:
    self.total += message.amount
    self.seen += 1
    if message.left > 0:
        send relay to self.next with amount = message.amount + 1, left = message.left - 1

on linger:
    wait self.delay
    self.total += message.amount
    self.seen += 1
    send linger to self.next with amount = message.amount + 1, left = message.left
"""


def write_game(folder: Path) -> None:
    things = "".join(
        f'<thing name="o{index}" like="node">'
        f'<param name="delay" value="{(index % LONGEST_WAIT + 1) / 60:.4f}"/></thing>\n'
        for index in range(OBJECTS)
    )
    params = "".join(f'<param name="{name}" value="0"/>' for name in ("total", "seen", "next", "delay"))
    (folder / "game.xml").write_text(
        '<game size="64 64">\n'
        f'<prototype name="node" kind="thing">{params}<script>{SCRIPT}</script></prototype>\n'
        f'<page name="ring" size="64 64">\n{things}</page>\n</game>\n'
    )


def run(command: Words, ticks: int, states: list[object]) -> Sample:
    """Times one side, which must leave every object as the first run did. Its percentiles are of ticks."""
    result = json_output(*command, str(OBJECTS), str(ticks), str(HOPS))
    states.append((result["total"], result["seen"]))
    if states[-1] != states[0] or not any(result["seen"]):
        raise BenchError(f"{' '.join(map(str, command))} does not end in the state that libgame did")
    a_tick = sum(result["seen"]) / ticks
    times = [time / a_tick for time in result["tick_ns"]]
    return sample_of(times, result["peak_kb"] / 1024, result.get("version", ""))


def measure(context: Context) -> list[Row]:
    if not (lua := shutil.which("lua5.4")):
        raise BenchError("lua5.4 is missing; on Debian: apt install lua5.4")
    write_game(context.scratch)
    ours, peer = (
        (context.compile("messages", "messages.c", libgame=True), context.scratch),
        (lua, HERE / "messages.lua"),
    )
    relayed: list[object] = []
    lingered: list[object] = []
    ticks = max(context.frames // 5, 2)
    relay = context.interleave(
        {
            "libgame": partial(run, (*ours, "relay"), ticks, relayed),
            "Lua, coroutines": partial(run, (*peer, "relay"), ticks, relayed),
            "Lua, plain calls": partial(run, (*peer, "plain"), ticks, relayed),
        }
    )
    wait = context.interleave(
        {
            "libgame": partial(run, (*ours, "wait"), 2 * ticks, lingered),
            "Lua, coroutines": partial(run, (*peer, "wait"), 2 * ticks, lingered),
        }
    )
    return [
        Row("a message", "ns", relay["libgame"], relay["Lua, coroutines"], target=1),
        Row("a message whose handler waits", "ns", wait["libgame"], wait["Lua, coroutines"], target=1),
        Row(
            "a message, beside a call",
            "ns",
            relay["libgame"],
            relay["Lua, plain calls"],
            note="Lua's handlers cannot wait",
        ),
    ]
