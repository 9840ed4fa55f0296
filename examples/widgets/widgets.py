"""Every kind of widget, with a game in a window among them."""

from pathlib import Path

import libgame as gm

HERE = Path(__file__).parent
GOODS = ["Rope", "Lantern", "Oil", "Net", "Apple", "Chart"]


def build(window: gm.Window) -> None:
    window.add_file(HERE / "widgets.xml")
    window["goods"].items = [[f"{name} {n}", n * 7 % 40, n % 9] for n in range(1, 500) for name in GOODS]
    window["player"].add_view(gm.load(HERE.parent / "harbour", engine=window.engine), grow=1)

    window["quit"].on("click")(window.request_close)
    window["light"].on("change")(lambda on: window.set(theme="light" if on else "dark"))
    window["play"].on("click")(lambda: window["player"].set(visible=True))
    window["speed"].on("change")(lambda value: window["health"].set(value=value))
    window["remove"].on("click")(lambda: window["question"].set(visible=True))
    window["keep"].on("click")(lambda: window["question"].set(visible=False))

    @window["sure"].on("click")
    def remove() -> None:
        window["name"].text = ""
        window["question"].visible = False


if __name__ == "__main__":
    with gm.Window(title="Widgets", size=(800, 600)) as shown:
        build(shown)
        shown.run()
