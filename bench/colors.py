"""How well and how fast `libgame convert --colors` reduces a picture, beside Pillow and pngquant."""

import resource
import shutil
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

import art
from contenders import output

NAME = "colors"
COUNTS = (256, 16)
SIZE = (1280, 960)
BLUR = 1.5

Reducer = Callable[[Path, Path, int], object]


@dataclass(frozen=True)
class Row:
    picture: str
    colors: int
    name: str
    psnr: float | None  # In dB; None if nothing was lost.
    blurred_psnr: float | None  # As from further off, where dithering blends and bands do not.
    ms: float


def psnr(a: Image.Image, b: Image.Image) -> float | None:
    error = np.mean((np.asarray(a, np.float64) - np.asarray(b)) ** 2)
    return float(10 * np.log10(255**2 / error)) if error else None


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


def _processor_ms(work: Callable[[], object]) -> float:
    def now() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    start = now()
    work()
    return (now() - start) * 1000


def measure(command: Path, folder: Path, runs: int, files: list[Path]) -> list[Row]:
    pictures = _made_pictures()
    for file in files:
        with Image.open(file) as picture:
            pictures[file.name] = picture.convert("RGB")
    source, out, blur = folder / "source.png", folder / "out.png", ImageFilter.GaussianBlur(BLUR)
    rows = []
    for title, original in pictures.items():
        original.save(source)
        for count in COUNTS:
            for name, reduce in _reducers(command).items():
                ms = statistics.median(
                    _processor_ms(partial(reduce, source, out, count)) for _ in range(runs)
                )
                with Image.open(out) as written:
                    result = written.convert("RGB")
                blurred = psnr(original.filter(blur), result.filter(blur))
                rows.append(Row(title, count, name, psnr(original, result), blurred, ms))
    return rows


def describe(rows: list[Row]) -> str:
    lines = [f"{'picture':12}{NAME:>7}  {'program':20}{'PSNR':>8}{'blurred':>8}{'ms':>7}"]
    for row in rows:
        figures = "".join(
            f"{'exact':>8}" if db is None else f"{db:8.1f}" for db in (row.psnr, row.blurred_psnr)
        )
        lines.append(f"{row.picture:12}{row.colors:7}  {row.name:20}{figures}{row.ms:7.0f}")
    return "\n".join([*lines, "PSNR is in dB. The time is the processor's, from PNG file to PNG file.\n"])
