"""The catalogues, and the fonts that they need."""
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LANGUAGES = ["zh_CN", "zh_TW", "de", "es", "fr", "ja"]


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    build = tmp_path_factory.mktemp("build")
    subprocess.run(["make", "-s", f"BUILD={build}", build / "po/kmsnake.pot"], cwd=ROOT, check=True)
    return build / "po/kmsnake.pot"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_translated(template, language):
    done = subprocess.run(["msgcmp", ROOT / f"src/po/{language}.po", template],
                          capture_output=True, encoding="utf-8")
    assert not done.returncode, f"Run `make translations`, and fill them in:\n{done.stderr}"


def shoot(kmsnake, *options, **more):
    kmsnake("screenshot", "--mode", "320x240", "--seed", 1, "--screen", "options", *options,
            "shot.png", **more)
    return (kmsnake.home / "shot.png").read_bytes()


def test_each_language_works_under_the_c_locale(kmsnake):
    kmsnake.env["LANG"] = "C"
    shots = {language: shoot(kmsnake, "--language", language) for language in ["auto", *LANGUAGES]}
    assert len(set(shots.values())) == len(shots)
    kmsnake.env["LANG"] = "ja_JP.UTF-8"
    assert shoot(kmsnake) == shots["ja"]


@pytest.mark.parametrize("language, opens", [("en", False), ("fr", False), ("ja", True)])
def test_system_fonts_are_opened_only_when_needed(kmsnake, language, opens):
    shoot(kmsnake, "--language", language, under=["strace", "-f", "-e", "openat", "-o", "calls"])
    assert bool(re.search("fontconfig|fribidi|/fonts/",
                          (kmsnake.home / "calls").read_text())) == opens
