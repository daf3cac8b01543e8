"""Records the README's animation from the real program.

Usage: record_demo.py PROGRAM

Needs `pip install pyte pillow`, and the DejaVu fonts (Debian: fonts-dejavu-core).
"""

import sys
import tempfile
from pathlib import Path
from typing import Any

import pyte
from PIL import Image, ImageDraw, ImageFont

from console import Console

WIDTH, HEIGHT, MARGIN = 9, 18, 10
PAPER, INK = "#1e1e1e", "#dddddd"
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 15) for weight in ("", "-Bold")]


class Camera:
    def __init__(self) -> None:
        self.frames: list[Any] = []
        self.durations: list[int] = []

    def open(self, command: list[str]) -> None:
        self.console = Console(command)
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)

    def press(self, keys: str, seconds: float) -> None:
        """Types the keys, and shows the screen for as long as the program really waits."""
        self.console.type(keys)
        # A picture that is held must not catch the cards while they are still sliding.
        settling = 0.6 if seconds > 1 else 0.1
        self.stream.feed(self.console.watch(settling))
        self.frames.append(self.picture())
        self.durations.append(round(seconds * 1000))
        self.stream.feed(self.console.watch(max(seconds - settling, 0)))

    def answer(self, text: str, seconds: float) -> None:
        for key in text:
            self.press(key, 0.15)
        self.press("\r", seconds)

    def watch(self, seconds: float) -> None:
        """Films cards that are moving."""
        for _ in range(round(seconds / 0.1)):
            self.press("", 0.1)

    def close(self) -> None:
        self.console.type("\x03")
        self.console.process.wait(10)

    def picture(self) -> Any:
        image = Image.new("RGB", (80 * WIDTH + 2 * MARGIN, 24 * HEIGHT + 2 * MARGIN), PAPER)
        pen = ImageDraw.Draw(image)
        for row in range(24):
            for column in range(80):
                cell = self.screen.buffer[row][column]
                ink = INK if cell.fg == "default" else f"#{cell.fg}"
                paper = PAPER if cell.bg == "default" else f"#{cell.bg}"
                if cell.reverse:
                    ink, paper = paper, ink
                x, y = MARGIN + column * WIDTH, MARGIN + row * HEIGHT
                pen.rectangle((x, y, x + WIDTH, y + HEIGHT), paper)
                pen.text((x, y), cell.data, ink, FONTS[cell.bold])
        return image


def main() -> None:
    camera = Camera()
    with tempfile.TemporaryDirectory() as folder:
        program = [sys.argv[1], "--data-dir", folder]
        camera.open(program)
        camera.press("", 2)
        camera.press("\r", 4)
        camera.answer("two", 1)
        camera.answer("8", 0.1)
        camera.watch(6)
        camera.press("", 2)
        camera.press("\r", 5)
        camera.press("\r", 3)
        camera.answer("26", 3)
        camera.press("\r", 4)
        camera.answer("3 9", 3)
        # On to the page that draws the two totals as bars.
        for seconds in [0.1, 0.1, 5]:
            camera.press("\x1b[B", seconds)
        camera.answer("34", 4)
        camera.answer("17", 3)
        camera.answer("8 9", 0.1)
        camera.watch(0.5)
        camera.press("", 4)
        camera.close()
    first, *rest = camera.frames
    output = Path(__file__).parent.parent / "docs/cardwit.gif"
    first.save(output, save_all=True, append_images=rest, duration=camera.durations, loop=0)


if __name__ == "__main__":
    main()
