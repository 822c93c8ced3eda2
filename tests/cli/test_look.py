"""The owner's title, logo and theme."""
import io
import os
from pathlib import Path

import pytest
from PIL import Image

THEME = (Path(__file__).parents[1] / "fixtures/themes/museum.theme").read_text()
MAGENTA = (250, 0, 250)


def png(size, colour=MAGENTA, mode="RGB"):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, "PNG")
    return file.getvalue()


def shoot(kmsnake, *options, screen="title"):
    done = kmsnake("screenshot", "--seed", 1, "--mode", "480x320", "--screen", screen, *options,
                   "shot.png")
    return Image.open(kmsnake.home / "shot.png").convert("RGB"), done.stderr


def count(picture, colour):
    return {found: n for n, found in picture.getcolors(1 << 20)}.get(colour, 0)


@pytest.mark.parametrize("screen", ["title", "attract"])
def test_files_beside_the_config_file_are_shown(kmsnake, screen):
    kmsnake.write("card/kmsnake.conf", "logo = ours.png\r\ntheme = ours.theme\r\n")
    kmsnake.write("card/ours.png", png((1500, 1000)))
    kmsnake.write("card/ours.theme.txt", THEME)
    shot, log = shoot(kmsnake, "--config", "card/kmsnake.conf", screen=screen)
    assert not log
    assert count(shot, MAGENTA) > 1000 and count(shot, (0xfd, 0xf0, 0xe6)) > 10000
    assert count(shot, (0xc0, 0x39, 0x2b)) > 1000
    assert "theme = card/ours.theme\n" in kmsnake("config", "--config", "card/kmsnake.conf").stdout


@pytest.mark.parametrize("screen, is_shown", [("title", 1), ("attract", 1), ("playing", 0)])
def test_where_the_title_is_shown(kmsnake, screen, is_shown):
    one, other = (shoot(kmsnake, "--title", title, screen=screen)[0] for title in ("Bar", "Pub"))
    assert (one != other) == is_shown


def test_none_undoes_an_earlier_file_s_look(kmsnake):
    plain = shoot(kmsnake)
    kmsnake.write(kmsnake.config_file, "title = Bar\nlogo = bar.png\n")
    assert shoot(kmsnake, "--title", "none", "--logo", "none") == plain


def test_a_clear_logo_shows_what_is_behind_it(kmsnake):
    kmsnake.write("clear.png", png((1, 3000), (*MAGENTA, 0), "RGBA"))
    kmsnake.write("half.png", png((9, 9), (255, 255, 255, 128), "RGBA"))
    assert not count(shoot(kmsnake, "--logo", "clear.png")[0], MAGENTA)
    assert count(shoot(kmsnake, "--logo", "half.png", "--theme", "contrast")[0], (128,) * 3) > 5000


BAD_FILES = {
    "missing.png": (None, "No such file"),
    "pipe.png": (os.mkfifo, "pipe"),
    "photo.png": (b"\xff\xd8\xff\xe0" + bytes(99), "cannot be read as a PNG file"),
    "cut.png": (png((900, 900))[:999], "is damaged"),
    "vast.png": (png((9000, 9000), 0, "1"), "is 9000x9000"),
    "heavy.png": (bytes(9 << 20), "8 MiB"),
    "missing.theme": (None, "No such file"),
    "heavy.theme": (b"#" * (2 << 20), "1 MiB"),
    "colour.theme": ("\nfood = #12345", ":2: food must be a colour"),
    "key.theme": ("flor = #123", "floor"),
    "base.theme": ("base = custom", "base must be"),
    "blank.theme": ("backdrop = #fff", "text is too close to backdrop"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_named_and_the_game_goes_on(kmsnake, name):
    content, cause = BAD_FILES[name]
    if callable(content):
        content(kmsnake.home / name)
    elif content:
        kmsnake.write(name, content)
    shot, log = shoot(kmsnake, "--logo" if name.endswith("png") else "--theme", name)
    assert name in log and cause in log
    plain, below_the_notice = shoot(kmsnake)[0], (0, 120, 480, 320)
    assert shot != plain and shot.crop(below_the_notice) == plain.crop(below_the_notice)


def test_a_fault_names_the_file_that_notepad_saved(kmsnake):
    kmsnake.write("ours.theme", THEME)
    kmsnake.write("ours.theme.txt", "flor = #123")
    assert "ours.theme.txt:1: unknown key" in shoot(kmsnake, "--theme", "ours.theme")[1]
