"""Each screen is held to a reference picture. `make references` draws them afresh."""
import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops

FOLDER = Path(__file__).parents[1] / "fixtures/pictures"
PICTURES = {
    "title": "--mode 640x360",
    "games": "--mode 480x320",
    "options": "--mode 360x640 --theme paper",
    "levels": "--mode 480x320",
    "campaign": "--mode 640x360",
    "scores": "--mode 320x240 --theme lcd",
    "lobby": "--mode 640x360 --theme garden",
    "podium": "--mode 480x320 --level classic --players 3 --shields 1,0,2 --steps 0",
    "standings": "--mode 640x360 --level classic --players 4 --shields 1,0,2 --steps 0",
    "controls": "--mode 320x240 --theme contrast",
    "ready": "--mode 480x320 --level arena-2 --players 4 --bots 3",
    "playing": "--mode 960x540 --level garden-11 --steps 260",
    "paused": "--mode 360x640 --level endless --steps 90 --theme garden",
    "over": "--mode 640x360 --level pocket --steps 200 --theme paper",
    "initials": "--mode 480x320 --steps 90",
    "attract": "--mode 480x320 --steps 400",
}
# Compilers and processors shade the edges of shapes a little differently.
SHADE_TOLERANCE = 24
# The daily level is on some screens.
ON_A_FIXED_DAY = ("faketime", "2027-01-04 12:00")


@pytest.mark.parametrize("screen", PICTURES)
def test_a_screen_looks_like_its_reference(kmsnake, screen):
    reference = FOLDER / f"{screen}.png"
    shot = reference if os.environ.get("DRAW_REFERENCES") else kmsnake.home / "shot.png"
    kmsnake("screenshot", "--seed", 1, "--screen", screen, *PICTURES[screen].split(), shot,
            under=ON_A_FIXED_DAY)
    seen, wanted = Image.open(shot), Image.open(reference)
    assert seen.size == wanted.size
    wrong = ImageChops.difference(seen, wanted).point(lambda value: value > SHADE_TOLERANCE)
    assert wrong.getbbox() is None, f"{shot} differs from {reference}"
