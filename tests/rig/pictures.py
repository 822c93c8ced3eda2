"""What the guest's monitor shows, beside what the game should show."""

import collections
import os
import subprocess
import tempfile

from PIL import Image, ImageChops

from guest import Guest

# Wider than RGB565's rounding, and than a glow's breathing.
CHANNEL_TOLERANCE = 32
# The share of pixels that food, eyes and the like may have moved.
ALIKE = 0.004


def monitor(box: Guest, device: str = "screen") -> Image.Image:
    path = box.dir / "monitor.ppm"
    box.qmp("screendump", filename=str(path), device=device)
    _, size, _, rows = path.read_bytes().split(b"\n", 3)
    width, height = map(int, size.split())
    # QEMU pads the rows, which a PPM reader would show as a shear at 1366 pixels.
    return Image.frombytes("RGB", (width, height), rows, "raw", "RGB", len(rows) // height)


def drawn(options: str, size: tuple[int, int], rotation: int = 0) -> Image.Image:
    """`kmsnake screenshot` for a panel of `size`, drawn upright and then turned clockwise."""
    width, height = size[::-1] if rotation % 180 else size
    with tempfile.TemporaryDirectory() as home:
        subprocess.run([os.environ["KMSNAKE"], "screenshot", *options.split(), "--mode",
                        f"{width}x{height}", "picture.png"], cwd=home, env={"HOME": home},
                       check=True)
        return Image.open(f"{home}/picture.png").convert("RGB").rotate(-rotation, expand=True)


def difference(first: Image.Image, second: Image.Image) -> float:
    """The share of pixels that plainly differ."""
    if first.size != second.size:
        return 1
    red, green, blue = ImageChops.difference(first, second).split()
    largest = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return sum(largest.histogram()[CHANNEL_TOLERANCE:]) / (first.width * first.height)


def expect_picture(box: Guest, expected: Image.Image, device: str = "screen") -> None:
    try:
        box.wait(lambda: difference(monitor(box, device), expected) < ALIKE, 20)
    except TimeoutError:
        seen, folder = monitor(box, device), tempfile.mkdtemp(prefix="kmsnake-pictures-")
        seen.save(f"{folder}/seen.png")
        expected.save(f"{folder}/expected.png")
        raise AssertionError(f"{difference(seen, expected):.2%} differs: see {folder}") from None


def shows_text(box: Guest) -> bool:
    """Whether the top has writing on black. A dark output has QEMU's own notice in the middle."""
    picture = monitor(box).convert("L").crop((0, 0, 640, 160))
    return 0.7 < picture.histogram()[0] / (picture.width * picture.height) < 1


def shows_game(box: Guest) -> bool:
    """Whether the default theme's dark blue ground fills much of the screen."""
    picture = monitor(box).resize((64, 36), Image.NEAREST)
    return sum(red + 8 < blue < 100 for red, _, blue in picture.getdata()) > 64 * 36 / 3


def still_picture(box: Guest, device: str = "screen") -> Image.Image:
    """The picture, once it has stopped moving."""
    shots = collections.deque(maxlen=5)

    def settled() -> bool:
        shots.append(monitor(box, device))
        return shots.count(shots[-1]) == shots.maxlen

    box.wait(settled)
    return shots[-1]
