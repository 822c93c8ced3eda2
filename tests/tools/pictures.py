"""Makes the README's pictures. Usage: pictures.py BUILD-FOLDER PICTURE-FOLDER"""
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

WIDTH, HEIGHT, HERTZ = 800, 450, 50
SCENES = [  # seconds skipped, seconds shown, options
    (20, 6, "--level rush --seed 2"),
    (10, 5, "--level garden-19 --theme garden --seed 1"),
    (12, 5, "--level arena-2 --players 4 --skill hard --seed 3"),
]
STILLS = [
    "--screen title",
    "--screen campaign",
    "--screen playing --level garden-20 --theme paper --steps 150",
    "--screen playing --level feast --players 4 --steps 200",
]


def run(program: Path, arguments: str) -> bytes:
    """Runs with an empty home, so that nobody's own settings or scores show."""
    with tempfile.TemporaryDirectory() as home:
        return subprocess.run([program, *arguments.split()], check=True, stdout=subprocess.PIPE,
                              env={"HOME": home, "PATH": os.defpath}).stdout


def film_scene(build: Path, skipped: int, seconds: int, options: str) -> list[Image.Image]:
    data = run(build / "film", f"{skipped * HERTZ} {seconds * HERTZ} --autopilot "
                               f"--mode {WIDTH}x{HEIGHT}@{HERTZ} {options}")
    size = WIDTH * HEIGHT * 4
    return [Image.frombytes("RGB", (WIDTH, HEIGHT), data[at:at + size], "raw", "BGRX")
            for at in range(0, len(data), size)]


def share_palette(frames: list[Image.Image]) -> list[Image.Image]:
    """With one palette, a GIF frame holds only what changed."""
    samples = frames[::HERTZ]
    sheet = Image.new("RGB", (WIDTH, HEIGHT * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, HEIGHT * index))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def make_animation(build: Path, path: Path) -> None:
    first, *rest = [frame for scene in SCENES for frame in share_palette(film_scene(build, *scene))]
    first.save(path, save_all=True, append_images=rest, duration=1000 // HERTZ, loop=0)
    subprocess.run(["gifsicle", "--batch", "--no-warnings", "-O3", path], check=True)


def make_stills(build: Path, path: Path) -> None:
    sheet = Image.new("RGB", (WIDTH * 2, HEIGHT * 2))
    for index, options in enumerate(STILLS):
        run(build / "kmsnake", f"screenshot --seed 1 --mode {WIDTH}x{HEIGHT} {options} {path}")
        sheet.paste(Image.open(path), (index % 2 * WIDTH, index // 2 * HEIGHT))
    sheet.save(path, optimize=True)


if __name__ == "__main__":
    make_stills(Path(sys.argv[1]), Path(sys.argv[2]) / "screens.png")
    make_animation(Path(sys.argv[1]), Path(sys.argv[2]) / "play.gif")
