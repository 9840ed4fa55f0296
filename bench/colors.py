"""How well and how fast `libgame convert --colors` reduces a picture, beside Pillow and pngquant."""

import resource
import shutil
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

import art
from rows import Context, Row, Sample, output

COUNTS = (256, 16)
SIZE = (1280, 960)
BLUR = 1.5

Reducer = Callable[[Path, Path, int], object]


def psnr(a: Image.Image, b: Image.Image) -> str:
    error = np.mean((np.asarray(a, np.float64) - np.asarray(b)) ** 2)
    return f"{10 * np.log10(255**2 / error):.1f}" if error else "exact"


def _made_pictures() -> dict[str, Image.Image]:
    x, y = np.meshgrid(*(np.linspace(0, 1, side) for side in SIZE))
    glow = np.exp(-8 * np.hypot(x - 0.7, y - 0.8) ** 2)
    planes = {
        "spectrum": [x, y, 1 - (x + y) / 2],
        "sky": [0.1 + 0.3 * y + 0.6 * glow, 0.2 + 0.3 * y + 0.3 * glow, 0.7 - 0.3 * glow],
    }
    made = {name: Image.fromarray((np.dstack(rgb) * 255).astype(np.uint8)) for name, rgb in planes.items()}
    return {**made, "painting": art.painting(np.random.default_rng(0), SIZE)}


def _pillow(method: Image.Quantize, source: Path, out: Path, count: int) -> None:
    with Image.open(source) as picture:
        picture.quantize(count, method).save(out)


def _reducers(command: Path) -> dict[str, Reducer]:
    def ours(*options: str) -> Reducer:
        return lambda source, out, count: output(
            command, "convert", source, out, "--colors", str(count), *options
        )

    def pngquant(*options: str) -> Reducer:
        return lambda source, out, count: output("pngquant", "-f", *options, "-o", out, str(count), source)

    reducers: dict[str, Reducer] = {
        "libgame": ours("--no-dither"),
        "libgame, dithered": ours(),
        "Pillow median cut": partial(_pillow, Image.Quantize.MEDIANCUT),
        "Pillow octree": partial(_pillow, Image.Quantize.FASTOCTREE),
    }
    if shutil.which("pngquant"):
        reducers.update({"pngquant": pngquant("--nofs"), "pngquant, dithered": pngquant()})
    return reducers


def _time(reduce: Reducer, source: Path, out: Path, count: int) -> Sample:
    def now() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    start = now()
    reduce(source, out, count)
    return Sample((now() - start) * 1000)


def _compare(context: Context, title: str, original: Image.Image, count: int) -> Iterator[Row]:
    reducers, folder = _reducers(context.command), context.scratch
    source, outs = folder / "source.png", {name: folder / f"{name}.png" for name in reducers}
    original.save(source)
    figures = context.interleave(
        {name: partial(_time, reduce, source, outs[name], count) for name, reduce in reducers.items()}
    )

    def quality(name: str) -> str:
        """Dithering is judged as from further off, where it blends and bands do not."""
        blur = ImageFilter.GaussianBlur(BLUR if "dithered" in name else 0)
        with Image.open(outs[name]) as written:
            return psnr(original.filter(blur), written.convert("RGB").filter(blur))

    for peer in [name for name in reducers if not name.startswith("libgame")]:
        ours = "libgame, dithered" if "dithered" in peer else "libgame"
        note = f"{quality(ours)} dB beside {quality(peer)}"
        yield Row(f"{title}, {count} colours", "ms", figures[ours], figures[peer], note=note)


def measure(context: Context) -> Iterator[Row]:
    pictures = _made_pictures()
    for file in context.pictures:
        with Image.open(file) as picture:
            pictures[file.stem] = picture.convert("RGB")
    for title, original in pictures.items():
        for count in COUNTS:
            yield from _compare(context, title, original, count)
