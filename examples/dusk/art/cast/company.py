"""Who is in the cast, what each can do, and how that becomes sheets and markup."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from . import ida, magpie, maud, orrin, pell, tobias
from .brush import SHADOW, SUN, Brush, mix
from .icons import ICONS
from .rig import Pose
from .sheets import bounds, save, sharpened, sheet

Figure = Callable[[Brush, Pose], None]
CANVAS, FEET = (160, 196), 80 + 182j
PORTRAIT, ICON = 96, 48


@dataclass(frozen=True)
class Action:
    name: str
    fps: float
    poses: list[Pose]


BREATH = [Pose(breath=b) for b in (0, 0, 0, 0, 0.5, 0.5, 1, 1, 1, 1, 0.5, 0.5, 0, 0)]
STAND = Action("stand", 8, [*BREATH, *BREATH[:2], Pose(blink=True), *BREATH[2:]])
SYLLABLES = [Pose(mouth=m, gesture=g) for m, g in ((0.5, 0.6), (1, 0.75), (0, 0.8), (0.6, 0.85), (0.25, 0.7))]
TALK = Action("talk", 9, [SYLLABLES[i] for i in (0, 1, 2, 3, 2, 1, 4, 0, 4, 3, 2, 2, 1, 4)])
REACH = Action("reach", 12, [Pose(reach=r) for r in (0.3, 0.65, 1, 1, 1, 0.65, 0.3)])
SLEEP = Action("sleep", 3, [Pose(breath=b, asleep=True) for b in (0, 0.3, 0.7, 1, 1, 0.7, 0.3, 0, 0)])


def cycle(name: str, frames: int, fps: float) -> Action:
    return Action(name, fps, [Pose(step=i / frames) for i in range(frames)])


@dataclass(frozen=True)
class Player:
    name: str
    side: Figure
    head: complex
    backdrop: str
    shadow: float  # The radius of the one on the ground.
    actions: list[Action]
    end_on: dict[str, Figure] = field(default_factory=dict)
    size: float = 1
    zoom: float = 1.72  # Of the portrait.


COMPANY = [
    Player(
        "ida",
        ida.side,
        ida.HEAD - 1j,
        "#d88a5c",
        20,
        [STAND, TALK, cycle("walk", 12, 20), REACH],
        {"down": ida.front, "up": ida.back},
    ),
    Player("maud", maud.side, maud.HEAD - 2j, "#8c5468", 24, [STAND, TALK, cycle("walk", 10, 11), REACH]),
    Player(
        "tobias",
        tobias.side,
        tobias.HEAD + 1j,
        "#4c4c8c",
        24,
        [STAND, TALK, cycle("walk", 10, 10), REACH],
        zoom=1.62,
    ),
    Player("orrin", orrin.side, orrin.HEAD, "#4c7c94", 32, [STAND, TALK, SLEEP], zoom=1.5),
    Player("pell", pell.side, pell.HEAD - 1j, "#d8a458", 30, [STAND, TALK], zoom=1.6),
    Player(
        "magpie",
        magpie.side,
        magpie.HEAD + 3j,
        "#c8a068",
        0,
        [STAND, TALK, cycle("fly", 6, 14)],
        size=1.35,
        zoom=3.5,
    ),
]


def frame(player: Player, facing: str, pose: Pose) -> Image.Image:
    b = Brush(CANVAS, FEET, player.size, mirror=facing == "left")
    player.end_on.get(facing, player.side)(b, pose)
    b.dusk()
    ground = Brush(CANVAS, FEET)
    if player.shadow:
        ground.glow(player.shadow * 0.6 - 1j, player.shadow * 1.4, SHADOW, 0.4, 0.15)
        ground.glow(2 - 1j, player.shadow, SHADOW, 0.55, 0.22)
    return Image.alpha_composite(ground.picture(0), sharpened(b.picture()))


def portrait(player: Player) -> Image.Image:
    size = (PORTRAIT, PORTRAIT)
    backdrop = Brush(size)
    backdrop.flat("0 0!, 96 0!, 96 96!, 0 96!", mix(player.backdrop, SHADOW, 0.35))
    backdrop.glow(30 + 40j, 75, player.backdrop, 1)
    backdrop.glow(8 + 34j, 55, SUN, 0.55)
    b = Brush(size, 48 + 47j - player.head * player.zoom, player.zoom)
    player.side(b, Pose())
    b.dusk(0.6)
    whole = Image.alpha_composite(backdrop.picture(0), b.picture(0.3))
    mount = Brush(size)
    mount.flat(
        "9 0!, 87 0!, 93.4 2.6, 96 9!, 96 87!, 93.4 93.4, 87 96!, 9 96!, 2.6 93.4, 0 87!, 0 9!, 2.6 2.6", SUN
    )
    whole.putalpha(mount.picture(0).getchannel("A"))
    return whole


def make_player(player: Player, game: Path) -> list[str]:
    numbers: dict[tuple[str, Pose], int] = {}
    actions = []
    for facing in ("right", "left", *player.end_on):
        for action in player.actions:
            order = " ".join(str(numbers.setdefault((facing, pose), len(numbers))) for pose in action.poses)
            actions.append(
                f'    <action name="{action.name}" facing="{facing}" fps="{action.fps}" frames="{order}"/>'
            )
    frames = [frame(player, facing, pose) for facing, pose in numbers]
    left, top, right, bottom = box = bounds(frames)
    save(
        sheet([f.crop(box) for f in frames], len(frames) // (2 + len(player.end_on))),
        game / f"cast/{player.name}.png",
    )
    save(portrait(player), game / f"cast/{player.name}_face.png")
    layout = f'grid="{right - left} {bottom - top}" anchor="{FEET.real - left:g} {FEET.imag - top:g}"'
    return [
        f'  <image name="{player.name}" file="cast/{player.name}.png" {layout}>',
        *actions,
        "  </image>",
        f'  <image name="{player.name}_face" file="cast/{player.name}_face.png"/>',
        "",
    ]


def make_icons(game: Path) -> list[str]:
    frames = []
    for draw in ICONS:
        b = Brush((ICON, ICON), complex(ICON, ICON) / 2)
        draw(b)
        frames.append(b.picture(0.2))
    save(sheet(frames, len(frames)), game / "cast/icons.png")
    return [
        f'  <image name="icons" file="cast/icons.png" grid="{ICON} {ICON}"/>',
        *(f'  <image name="icon_{draw.__name__}" from="icons" frame="{i}"/>' for i, draw in enumerate(ICONS)),
    ]
