"""The folders' include rule, and the purity that it stands for."""
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
MAY_INCLUDE = {
    "base": set(),
    "game": {"base"},
    "gfx": {"base"},
    "audio": {"base"},
    "store": {"base", "game"},
    "view": {"base", "game"},
    "match": {"base", "game", "view"},
    "ui": {"base", "game", "view", "match"},
    "paint": {"base", "game", "gfx", "view"},
    "platform": {"base"},
    "app": {"base", "game", "gfx", "audio", "store", "view", "ui", "paint", "platform"},
}
SOURCES = [path for top in ("src", "include") for path in (ROOT / top).rglob("*.[ch]")]


def folder(path):
    return path.resolve().relative_to(ROOT.resolve()).parts[1]


def code(path):
    return re.sub(r'/\*.*?\*/|"(?:\\.|[^"\\\n])*"', "", path.read_text(), flags=re.S)


def test_folders_include_only_what_they_may():
    assert {folder(path) for path in SOURCES} == set(MAY_INCLUDE)
    for path in SOURCES:
        for name in re.findall(r'#include "(.*)"', path.read_text()):
            if (path.parent / name).exists():
                assert folder(path.parent / name) == folder(path), f"{path}: private {name}"
            else:
                allowed = MAY_INCLUDE[folder(path)] | {folder(path)}
                assert folder(ROOT / "include" / name) in allowed, f"{path} includes {name}"


def test_pure_folders_have_no_clock_or_files():
    impure = r"<(time|unistd|fcntl|sys/\w+)\.h>|\b(fopen|getenv|stdout|stderr)\b"
    for path in (path for path in SOURCES if path.parent.name != "tools"):  # the build runs those
        if folder(path) in ("game", "gfx", "audio", "view", "match", "ui", "paint"):
            assert not re.search(impure, code(path)), path


def test_the_rules_use_no_floats():
    for path in SOURCES:
        if folder(path) == "game":
            assert not re.search(r"\b(float|double)\b", code(path)), path


def test_nothing_beneath_the_screens_calls_up():
    feeders = {"ui.c", "presses.c", "idle.c"}
    for path in (ROOT / "src/ui").glob("*.[ch]"):
        assert path.name in feeders or "screens/" not in path.read_text(), path


def users_in_ui(pattern):
    paths = (ROOT / "src/ui").rglob("*.[ch]")
    return {path.stem for path in paths if re.search(pattern, code(path))}


def test_only_the_owners_of_state_see_the_options():
    assert users_in_ui(r"\bui_options\b") == {"ui", "venue", "visit", "chosen_level"}


def test_only_screens_and_what_works_them_get_the_session():
    screens = {path.stem for path in (ROOT / "src/ui/screens").iterdir()}
    assert users_in_ui(r"\bsession\b") - screens <= {
        "ui", "presses", "idle", "session", "screen", "menu", "list", "hints", "wheels"}
