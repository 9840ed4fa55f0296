"""An image as the game knows it: frames, an anchor, a body and actions."""

from dataclasses import dataclass, field
from pathlib import Path

from .sprite import Sprite, sheet

Box = tuple[int, int, int, int]


@dataclass
class Figure:
    name: str
    frames: list[Sprite] = field(default_factory=list)
    anchor: tuple[int, int] | None = None
    body: Box | None = None
    actions: list[str] = field(default_factory=list)

    def act(self, name: str, frames: list[Sprite], fps: float, *facings: str, order: str = "") -> "Figure":
        """Add an action. `order` gives its frames as digits, if they are not each shown once."""
        first = len(self.frames)
        self.frames += frames
        shown = " ".join(str(first + int(digit)) for digit in order) or f"{first}-{len(self.frames) - 1}"
        for facing in [f' facing="{way}"' for way in facings] or [""]:
            self.actions.append(f'    <action name="{name}"{facing} frames="{shown}" fps="{fps}"/>\n')
        return self

    def write(self, game: Path) -> str:
        """Save the picture, and give the markup that defines it."""
        sheet(self.frames, 9).save(game / "pictures" / f"{self.name}.png")
        tag = f'  <image name="{self.name}" file="pictures/{self.name}.png"'
        if len(self.frames) > 1:
            tag += f' grid="{self.frames[0].width} {self.frames[0].height}"'
        if self.anchor:
            tag += f' anchor="{self.anchor[0]} {self.anchor[1]}"'
        if self.body:
            x, y, width, height = self.body
            tag += f' body="{x} {y}, {x + width} {y}, {x + width} {y + height}, {x} {y + height}"'
        return f"{tag}>\n{''.join(self.actions)}  </image>\n" if self.actions else f"{tag}/>\n"
