"""A client of the binary protocol, written from docs/protocol.md, with none of the library's code in it."""

import ctypes
import math
from fractions import Fraction
from types import SimpleNamespace
from typing import NamedTuple

from serving import PASSWORD, connect

UNIT = 10000


class Ref(NamedTuple):
    generation: int
    slot: int = 0


NOTHING, GAME = Ref(0), Ref(1)


class Reader:
    def __init__(self, data):
        self.data, self.at = data, 0

    def __bool__(self):
        return self.at < len(self.data)

    def uint(self):
        number = shift = 0
        while True:
            byte = self.take(1)[0]
            number, shift = number | (byte & 127) << shift, shift + 7
            if byte < 128:
                return number

    def take(self, size):
        self.at += size
        if self.at > len(self.data):
            raise EOFError
        return self.data[self.at - size : self.at]

    def rest(self):
        return self.take(len(self.data) - self.at)

    def int(self):
        number = self.uint()
        return -(number + 1) // 2 if number % 2 else number // 2

    def index(self):
        return number - 1 if (number := self.uint()) else None

    def amount(self):
        return Fraction(self.uint(), UNIT)

    def point(self):
        return self.int(), self.int()

    def vec(self):
        return Fraction(self.int(), UNIT), Fraction(self.int(), UNIT)

    def ref(self):
        return Ref(generation, self.uint()) if (generation := self.uint()) else NOTHING

    def text(self):
        return self.take(self.data.index(0, self.at) - self.at + 1)[:-1].decode()

    def value(self):
        tag = self.uint()
        if tag < 3:
            return (None, False, True)[tag]
        if tag == 7:
            return [self.value() for _ in range(self.uint())]
        return {3: self.int, 4: lambda: Fraction(self.int(), UNIT), 5: self.text, 6: self.ref}[tag]()

    def phrase(self):
        return plain(self.value())

    def params(self):
        return {self.text(): self.value() for _ in range(self.uint())}

    def fields(self, layout):
        """Reads "name:type ...", where no type is uint."""
        pairs = (field.partition(":")[::2] for field in layout.split())
        return {name: getattr(self, kind or "uint")() for name, kind in pairs}


def plain(phrase):
    return phrase[0] if isinstance(phrase, list) else phrase


def uint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + uint(number >> 7)


def signed(number):
    return uint(2 * number if number >= 0 else -2 * number - 1)


def text(words):
    return words.encode() + b"\0"


def ref(target):
    return uint(target.generation) + (uint(target.slot) if target.generation else b"")


def vec(x, y):
    return signed(int(x * UNIT)) + signed(int(y * UNIT))


def value(given):
    if given is None or isinstance(given, bool):
        return uint((None, False, True).index(given))
    if isinstance(given, Ref):
        return uint(6) + ref(given)
    if isinstance(given, list):
        return uint(7) + uint(len(given)) + b"".join(map(value, given))
    return uint(5) + text(given) if isinstance(given, str) else uint(4) + signed(int(given * UNIT))


def unpack(frame):
    zstd = ctypes.CDLL("libzstd.so.1")
    zstd.ZSTD_getFrameContentSize.restype = zstd.ZSTD_decompress.restype = ctypes.c_size_t
    size = zstd.ZSTD_getFrameContentSize(frame, ctypes.c_size_t(len(frame)))
    room = ctypes.create_string_buffer(size)
    assert zstd.ZSTD_decompress(room, ctypes.c_size_t(size), frame, ctypes.c_size_t(len(frame))) == size
    return room.raw


SENT = [
    "hello",
    "register",
    "login",
    "resume",
    "command",
    "line",
    "say",
    "post",
    "fetch",
    "watch",
    "ping",
    "quit",
]
RECEIVED = {
    32: ("greeting", "version title:text"),
    33: ("welcome", "name:text token:rest"),
    34: ("refused", "reason why:text"),
    35: ("update", "data:rest"),
    36: ("done", "serial fault why:text"),
    37: ("text", "line:text"),
    38: ("chat", "scope name:text to:text speaker:ref words:text"),
    39: ("posted", "name:text target:ref sender:ref params:params"),
    40: ("piece", "data:rest"),
    41: ("pong", "number"),
    42: ("bye", "reason why:text"),
}

PLAYER, UNIT_FLAG, CARRIED = 1, 4, 8
LABEL = "ref:ref page:index flags title:text name:text kind:text offers all_offers order radius:amount"
EXTRAS = {
    1: "color:text portrait:index",
    2: "icon:index icon_frame quantity",
    4: "corner:point size:point",
    8: "keys:value",
    16: "health:value max_health:value",
}
LOOKS = {16: "hover:index pressed:index", 128: "time cued_at", 2048: "strokes:value"}


def read_flagged(reader, flags, layouts):
    return {k: v for bit, layout in layouts.items() if flags & bit for k, v in reader.fields(layout).items()}


def read_label(reader):
    label = reader.fields(LABEL)
    label |= reader.fields("stance sort:int" if label["flags"] & UNIT_FLAG else "")
    return label | read_flagged(reader, reader.uint(), EXTRAS)


def read_look(reader):
    look = reader.fields("image:index flags")
    flags = look["flags"]
    look |= reader.fields(
        ("" if flags & 1 else "action" if flags & 2 else "frame") + (" start" if flags & 3 else "")
    )
    if flags & 8:
        look |= reader.fields("opacity brightness:int tint scale:amount fade flips")
        look["worn"] = [reader.index() for _ in range(reader.uint())]
    return SimpleNamespace(**look, **read_flagged(reader, flags, LOOKS))


class Way:
    def __init__(self, reader, tick):
        self.since, head = tick - reader.uint(), reader.uint()
        self.facing, legs, self.manner = head % 8, head // 8 % 8, head // 64
        self.points = [reader.point()]
        self.pace = reader.uint() / 10 if legs else 0
        for _ in range(legs):
            self.points.append(tuple(a + b for a, b in zip(self.points[-1], reader.point(), strict=True)))

    def at(self, tick):
        left = (tick - self.since) * self.pace / 60
        for start, end in zip(self.points, self.points[1:], strict=False):
            if left < (length := math.dist(start, end)):
                return tuple(a + 0.5 + (b - a) * left / length for a, b in zip(start, end, strict=True))
            left -= length
        return tuple(part + 0.5 for part in self.points[-1])


class Replica:
    """`bound` gives, for each interface, how many bound attributes each of its widgets has."""

    def __init__(self, bound=()):
        self.bound, self.tick = bound, 0
        self.objects, self.interfaces, self.tidings = {}, {}, []
        self.inventory, self.speech, self.sounds, self.ground, self.prompt = [], [], [], [], None
        self.own = self.state = self.pages = self.camera = None

    def apply(self, data):
        reader = Reader(data)
        head = reader.uint()
        assert bool(head % 2) == (self.own is None), "just the first update of a connection replaces all"
        self.tick += head // 2
        while reader:
            number, parts = divmod(reader.uint(), 8)
            if parts:
                self.read_object(reader, number, parts)
            elif not number:
                del self.objects[reader.uint()]
            else:
                section = Reader(reader.take(reader.uint()))
                getattr(self, f"read_{SECTIONS[number - 1]}")(section)
                assert not section

    def read_object(self, reader, handle, parts):
        if parts & 1:
            old, label = self.objects.get(handle), read_label(reader)
            stays = old and old.page == label["page"]
            self.objects[handle] = SimpleNamespace(**label, look=stays and old.look, way=stays and old.way)
        if parts & 2:
            self.objects[handle].look = read_look(reader)
        if parts & 4:
            self.objects[handle].way = Way(reader, self.tick)

    def read_own(self, reader):
        self.own = own = SimpleNamespace(**reader.fields("done at:vec bearing"))
        own.walking = own.bearing > 0 and own.bearing % 2 == 0
        own.to_goal = reader.point() if own.walking else None

    def read_state(self, reader):
        self.state = SimpleNamespace(**reader.fields("player:ref flags speed:amount radius:amount"))

    def read_pages(self, reader):
        self.pages, self.ground = [], []
        for _ in range(3):
            page = SimpleNamespace(ref=reader.ref())
            if page.ref.generation:
                page.index, page.perspective = reader.index(), [reader.vec() for _ in range(reader.uint())]
            self.pages.append(page)

    def read_camera(self, reader):
        away = "followed:ref goal:point " if reader.uint() & 1 else ""
        moves = "start:point departs pan_ticks shakes shake_ticks pixels style way begins ticks serial flags"
        self.camera = SimpleNamespace(**reader.fields(away + moves))

    def read_inventory(self, reader):
        self.inventory = list(iter(lambda: reader.ref() if reader else None, None))

    def read_speech(self, reader):
        self.speech = list(iter(lambda: (reader.ref(), reader.phrase()) if reader else None, None))

    def read_prompt(self, reader):
        self.prompt = reader.value() if reader else None

    def read_sounds(self, reader):
        self.sounds = []
        while reader:
            sound = reader.fields(
                "id sound group flags time cued_at gain:amount volume:amount final:amount fade"
            )
            self.sounds.append(
                SimpleNamespace(**sound, **read_flagged(reader, sound["flags"], {4: "at:point reach"}))
            )

    def read_tiding(self, reader):
        kind = reader.uint()
        more = " speaker:value" if kind == 0 else " count icon:index frame" if kind in (7, 8) else ""
        self.tidings.append(SimpleNamespace(kind=kind, **reader.fields("words:phrase" + more)))

    def read_interfaces(self, reader):
        self.interfaces = dict.fromkeys(reader.rest())

    def read_interface(self, reader):
        index = reader.uint()
        self.interfaces[index] = list(self.widgets(reader, self.bound[index], 0))

    def widgets(self, reader, bound, place):
        widget = SimpleNamespace(place=place, **reader.fields("flags items:value"))
        widget.values = [reader.value() for _ in range(bound[place])]
        yield widget
        while step := reader.uint():
            yield from self.widgets(reader, bound, place + step)

    def read_ground(self, reader):
        self.ground = list(
            iter(lambda: (reader.uint(), reader.uint(), reader.uint()) if reader else None, None)
        )

    def seen(self):
        """The objects on pages, by their titles."""
        return {thing.title: thing for thing in self.objects.values() if thing.page is not None}

    def find(self, target):
        (found,) = (thing for thing in self.objects.values() if thing.ref == target)
        return found

    def carried(self):
        return [self.find(item).title for item in self.inventory]


SECTIONS = [
    "own",
    "state",
    "pages",
    "camera",
    "inventory",
    "speech",
    "prompt",
    "sounds",
    "tiding",
    "interfaces",
]
SECTIONS += ["interface", "ground"]


class WireClient:
    """`heard` has every byte that the server has sent, unpacked, and `packets` all but the updates."""

    def __init__(self, address, bound=()):
        self.socket = connect(address, "libgame/1")
        self.world = Replica(bound)
        self.unread, self.heard, self.packets = b"", b"", []
        self.serial = self.packed = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def send(self, kind, *fields):
        body = bytes([SENT.index(kind) + 1]) + b"".join(fields)
        self.socket.sendall(uint(len(body)) + body)

    def ask(self, kind, *fields):
        self.serial += 1
        self.send(kind, uint(self.serial), *fields)

    def frame(self):
        while True:
            reader = Reader(self.unread)
            try:
                frame = reader.take(reader.uint())
            except EOFError:
                more = self.socket.recv(65536)
                assert more, f"the server closed after {self.packets[-3:]}"
                self.unread += more
            else:
                self.unread = reader.rest()
                return frame

    def receive(self):
        frame = self.frame()
        reader = Reader(unpack(frame[1:]) if frame[0] & 128 else frame[1:])
        self.packed += frame[0] >= 128
        self.heard += reader.data
        kind, layout = RECEIVED[frame[0] & 127]
        packet = SimpleNamespace(kind=kind, **reader.fields(layout))
        assert not reader
        if kind == "update":
            self.world.apply(packet.data)
        else:
            self.packets.append(packet)
        return packet

    def next(self, *kinds):
        while (packet := self.receive()).kind not in kinds:
            pass
        return packet

    def until(self, condition):
        while not (self.world.own and condition(self.world)):
            self.receive()

    def greet(self, wants=1):
        self.send("hello", uint(1), uint(wants), text(""))
        return self.next("greeting")

    def register(self, name, wants=1):
        self.greet(wants)
        self.send("register", text(name), text(PASSWORD))
        self.welcome = self.next("welcome", "refused")
        assert self.welcome.kind == "welcome", self.welcome
        if wants & 1:
            self.next("update")
        return self

    def counted_in(self):
        self.until(lambda world: world.own.done == self.serial)

    def act(self, name, target=GAME, given=None):
        self.ask("command", uint(1), ref(target), text(name), value(given))
        self.counted_in()

    def click(self, target, x, y):
        self.ask("command", uint(0), ref(target), vec(x, y))
        self.counted_in()

    def steer(self, x, y):
        self.ask("command", uint(2), ref(NOTHING), vec(x, y))
        self.counted_in()

    def line(self, command):
        """Gives the `done` of a text command."""
        self.ask("line", text(command))
        return self.next("done")
