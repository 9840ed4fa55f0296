"""The pygame and pygame-ce peer: it is whichever of the two this Python has.

A mode is METHOD-FORM. The method "blits" redraws in full, "each" does so without numpy, and "dirty" uses
LayeredDirty. The form of the soft-edged sprites is "plain", "rle" (RLEACCEL) or "premultiplied". Cut-outs
always have RLEACCEL. Sprites are trimmed of their clear margins.
"""

import argparse
import itertools
import json
import math
import operator
import os
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1", OPENBLAS_NUM_THREADS="1")

import numpy as np
import pygame

Step = Callable[[bool], None]  # Paints a frame, after a tick if it is given True.


def prepare(data: bytes, size: tuple[int, int], form: str) -> pygame.surface.Surface:
    """Makes a picture that has alpha ready to draw."""
    pixels = np.frombuffer(data, np.uint8).reshape(-1, 4).copy()
    alpha = pixels[:, 3:].astype(np.uint16)
    if form == "premultiplied":
        pixels[:, :3] = (pixels[:, :3] * alpha + 127) // 255
    picture = pygame.image.frombuffer(pixels.tobytes(), size, "RGBA").convert_alpha()
    if form == "rle":
        picture.set_alpha(255, pygame.RLEACCEL)
    return picture


class Scene:
    """scene.txt (see scenes.py), with its pictures in the screen's format."""

    def __init__(self, folder: Path, form: str) -> None:
        numbers = map(int, re.findall(r"-?\d+", (folder / "scene.txt").read_text()))

        def section(width: int) -> list[list[int]]:
            return [[next(numbers) for _ in range(width)] for _ in range(next(numbers))]

        self.screen = pygame.display.set_mode((next(numbers), next(numbers)), depth=32)
        (page_w, page_h, _), *others = section(3)
        self.objects, self.foregrounds, self.player = section(5), section(3), next(numbers)
        self.blend = pygame.BLEND_PREMULTIPLIED if form == "premultiplied" else 0

        cutouts = {index for index, _, _ in self.foregrounds}
        self.pictures = [pygame.image.load(folder / "ground.png").convert()]
        self.trimmed: dict[
            int, tuple[pygame.surface.Surface, tuple[int, int]]
        ] = {}  # With the anchor in each.
        with open(folder / "pictures.rgba", "rb") as raw:
            raw.seek(page_w * page_h * 4)
            for index, (w, h, opaque) in enumerate(others, 1):
                data = raw.read(w * h * 4)
                picture = prepare(data, (w, h), "rle" if index in cutouts else form)
                self.pictures.append(picture.convert() if opaque else picture)
                if index not in cutouts:
                    box = picture.get_bounding_rect()
                    part = np.frombuffer(data, np.uint32).reshape(h, w)[
                        box.top : box.bottom, box.left : box.right
                    ]
                    self.trimmed[index] = prepare(part.tobytes(), box.size, form), (w // 2 - box.x, h - box.y)
        for picture in self.pictures + [picture for picture, _ in self.trimmed.values()]:
            self.screen.blit(picture, (0, 0))  # RLE encoding belongs to loading.


def batch_drawer(scene: Scene) -> Callable[[list[Any], Any], object]:
    """The quickest call that draws many sprites, given their pictures and places."""
    screen: Any = scene.screen
    blend = scene.blend
    if hasattr(screen, "fblits"):
        return lambda images, places: screen.fblits(zip(images, places, strict=False), blend)
    if blend:
        extras = itertools.repeat(None), itertools.repeat(blend)
        return lambda images, places: screen.blits(zip(images, places, *extras, strict=False), False)
    return lambda images, places: screen.blits(zip(images, places, strict=False), False)


def full_redraw(scene: Scene) -> Step:
    """Moves, culls and sorts with numpy, and draws in batches."""
    screen, ground, draw = scene.screen, scene.pictures[0], batch_drawer(scene)
    table = np.array(scene.objects)
    anchor, velocity = table[:, 1:3].copy(), table[:, 3:5].copy()
    images = np.array([scene.trimmed[index][0] for index in table[:, 0]], dtype=object)
    size = np.array([image.get_size() for image in images])
    to_corner = np.array([scene.trimmed[index][1] for index in table[:, 0]])
    view, page = screen.get_rect(), ground.get_rect()
    pieces = [scene.pictures[index] for index, _, _ in scene.foregrounds]
    places = [scene.pictures[index].get_rect(topleft=(x, y)) for index, x, y in scene.foregrounds]

    def step(tick: bool) -> None:
        if tick:
            np.add(anchor, velocity, out=anchor)
        if scene.player >= 0:
            view.center = anchor[scene.player].tolist()
            view.clamp_ip(page)
        corner = anchor - to_corner - view.topleft
        inside = (corner < view.size) & (corner + size > 0)
        shown = np.flatnonzero(inside[:, 0] & inside[:, 1])
        shown = shown[np.argsort(anchor[shown, 1].astype(np.int16), kind="stable")]
        screen.blit(ground, (0, 0), view)
        draw(images[shown].tolist(), zip(*corner[shown].T.tolist(), strict=False))
        over = [(pieces[i], places[i].move(-view.x, -view.y)) for i in view.collidelistall(places)]
        screen.blits(over, False)

    return step


def plain_redraw(scene: Scene) -> Step:
    """Moves one Rect after another, and draws in one batch."""
    if scene.player >= 0 or scene.foregrounds:
        raise SystemExit('peer: the method "each" takes only a fixed camera and no foreground')
    screen, ground, draw = scene.screen, scene.pictures[0], batch_drawer(scene)
    images = [scene.trimmed[picture][0] for picture, *_ in scene.objects]
    places, movers = [], []
    for picture, x, y, dx, dy in scene.objects:
        left, above = scene.trimmed[picture][1]
        places.append(pygame.Rect(x - left, y - above, 0, above))  # Its bottom is the anchor's.
        if dx or dy:
            movers.append((places[-1], dx, dy))

    def step(tick: bool) -> None:
        for place, dx, dy in movers if tick else ():
            place.move_ip(dx, dy)
        depths = [place.bottom for place in places]
        in_order = operator.itemgetter(*sorted(range(len(places)), key=depths.__getitem__))
        screen.blit(ground, (0, 0))
        draw(in_order(images), in_order(places))

    return step


def dirty_redraw(scene: Scene) -> Step:
    """Repaints only what has changed, which is of no use under a moving camera."""
    if scene.player >= 0 or scene.foregrounds:
        raise SystemExit("peer: the dirty modes take only a fixed camera and no foreground")
    # Left to itself, the group goes back to full redraws after any frame that the system holds up.
    group: Any = pygame.sprite.LayeredDirty(_use_update=True, _time_threshold=math.inf)
    group.clear(scene.screen, scene.pictures[0])
    group.repaint_rect(scene.screen.get_rect())
    movers, count = [], len(scene.objects)
    for index, (picture, x, y, dx, dy) in enumerate(scene.objects):
        sprite: Any = pygame.sprite.DirtySprite()
        sprite.image, (left, above) = scene.trimmed[picture]
        sprite.blendmode, sprite.rect = scene.blend, sprite.image.get_rect(topleft=(x - left, y - above))
        group.add(sprite, layer=y * count + index)
        if dx or dy:
            movers.append((sprite, above * count + index, dx, dy))

    def step(tick: bool) -> None:
        for sprite, offset, dx, dy in movers if tick else ():
            sprite.rect.move_ip(dx, dy)
            sprite.dirty = 1
            if dy:
                group.change_layer(sprite, sprite.rect.top * count + offset)
        group.draw(scene.screen)

    return step


def peak_rss_mb() -> float:
    """VmHWM, since getrusage() would count the parent's memory from before exec."""
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def main() -> None:
    methods = {"blits": full_redraw, "each": plain_redraw, "dirty": dirty_redraw}
    forms = "plain", "rle", "premultiplied"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scene_dir", type=Path)
    parser.add_argument("frames", type=int)
    parser.add_argument("mode", choices=[f"{method}-{form}" for method in methods for form in forms])
    parser.add_argument("out", type=Path, nargs="?", help="where to save the last frame, as raw RGBA")
    args = parser.parse_args()

    pygame.display.init()
    method, form = args.mode.split("-")
    scene = Scene(args.scene_dir, form)
    step = methods[method](scene)
    step(False)  # As in `libgame profile`, one paint comes before the clock starts.
    marks = [time.perf_counter()]
    for _ in range(args.frames):
        step(True)
        marks.append(time.perf_counter())
    times = sorted((end - start) * 1000 for start, end in itertools.pairwise(marks))
    median, p99 = (times[(len(times) * percent - 1) // 100] for percent in (50, 99))
    sample = {"value": sum(times) / len(times), "median": median, "p99": p99, "memory_mb": peak_rss_mb()}
    print(json.dumps({**sample, "version": pygame.version.ver}))
    if args.out:
        args.out.write_bytes(pygame.image.tostring(scene.screen, "RGBA"))


if __name__ == "__main__":
    main()
