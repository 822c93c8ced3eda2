"""`kmsnake level`: finding levels, and the other games' as their packages install them."""
import json
import re
from pathlib import Path

import pytest

NSNAKE = sorted(Path("/usr/share/games/nsnake/levels").glob("*.nsnake"))
NIBBLES = sorted(Path("/usr/share/gnome-nibbles/levels").glob("*.gnl"))
STEPS = {(0, -1), (1, 0), (0, 1), (-1, 0)}


def listed(kmsnake):
    return [line.split()[0] for line in kmsnake("level", "--list").stdout.splitlines()]


def name_of(kmsnake, level):
    return kmsnake("level", level).stdout.splitlines()[0].removeprefix("name = ")


def cells(rows, characters):
    return {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row)
            if cell in characters}


def their_map(path):
    lines = path.read_text().splitlines()
    if path.suffix == ".gnl":
        return lines, "┃━┗┛┏┓┻┣┫┳╋"
    rows = lines[lines.index("start") + 1:lines.index("end")]
    return [row[1:-1] for row in rows[1:-1]], "#"


def walkable_from(start, rows, wrap):
    width, height = len(rows[0]), len(rows)
    unvisited, reached = cells(rows, ".^v<>abcdefghij") - {start}, [start]
    for x, y in reached:
        for dx, dy in STEPS:
            cell = ((x + dx) % width, (y + dy) % height) if wrap else (x + dx, y + dy)
            if cell in unvisited:
                unvisited.remove(cell)
                reached.append(cell)
    return set(reached)


def test_all_57_are_installed_and_listed(kmsnake):
    assert (len(NSNAKE), len(NIBBLES)) == (31, 26), "install nsnake and gnome-nibbles"
    assert {path.stem for path in NSNAKE + NIBBLES} <= set(listed(kmsnake))


@pytest.mark.parametrize("path", NSNAKE + NIBBLES, ids=lambda path: path.name)
def test_another_games_level_opens_whole_and_plays(kmsnake, path):
    printed = kmsnake("level", path).stdout
    rows = printed.split("[map]\n")[1].splitlines()
    theirs, walls = their_map(path)
    assert (len(rows[0]), len(rows)) == (len(theirs[0]), len(theirs))
    assert cells(rows, "#") == cells(theirs, walls)
    assert kmsnake("level", kmsnake.write("copy.level", printed)).stdout == printed

    kmsnake("simulate", "--level", path.stem, "--seed", 1, "--foods", 32, "--moves", ".",
            "--trace", "trace")
    start, first = map(json.loads, (kmsnake.home / "trace").read_text().splitlines()[:2])
    assert first["snakes"][0]["alive"]
    assert start["food"]
    if not cells(rows, "ABCDEFGHIJ"):
        head = tuple(start["snakes"][0]["head"])
        assert set(map(tuple, start["food"])) <= walkable_from(head, rows, path.suffix == ".gnl")


def test_folders_are_listed_and_a_bad_level_costs_only_itself(kmsnake):
    kmsnake.write(kmsnake.level_dir / "bad.level", "\nsped = 100\n")
    kmsnake.write(kmsnake.level_dir / "mine.level", "name = The user's")
    kmsnake.write(kmsnake.level_dir / "notes.txt", "not a level")
    kmsnake.write("system/kmsnake/levels/shared.level", "name = Everyone's")
    ids = listed(kmsnake)
    assert ids[0] == "classic" and ids[ids.index("daily"):][:3] == ["daily", "mine", "shared"]
    assert "bad.level:2: unknown key 'sped'" in kmsnake("level", "--list").stderr
    assert name_of(kmsnake, "shared") == "Everyone's"


def test_levels_with_one_name_all_stay_within_reach(kmsnake):
    kmsnake.write(kmsnake.level_dir / "classic.level", "name = My classic")
    kmsnake.write(kmsnake.level_dir / "tetris.level", "name = My tetris")
    kmsnake.write(kmsnake.level_dir / "LOUD.LEVEL", "name = From a FAT disk")
    names = {"classic": "Classic", "classic.level": "My classic", "tetris": "My tetris",
             "tetris.nsnake": "Tetris", "LOUD": "From a FAT disk"}
    assert set(names) <= set(listed(kmsnake))
    assert {level: name_of(kmsnake, level) for level in names} == names


def test_the_daily_level_follows_the_local_date(kmsnake):
    names = set()
    for zone in "EAST-13", "WEST+11":
        kmsnake.env["TZ"] = zone
        names.add(name_of(kmsnake, "daily"))
    assert len(names) == 2


def test_flags_and_config_keys_override_a_level(kmsnake):
    kmsnake.write(kmsnake.config_file, "speed = 90\nwalls = wrap\n")
    printed = kmsnake("level", "pocket", "--speed", 70).stdout
    assert "speed = 70\n" in printed and "walls = wrap\n" in printed
    assert "its map is 30x30" in kmsnake("level", "garden-01", "--size", "9x9", status=2).stderr


def test_an_unknown_name_points_to_the_list(kmsnake):
    assert "level --list" in kmsnake("level", "clasic", status=2).stderr


def test_control_characters_never_reach_the_terminal(kmsnake):
    kmsnake.write(kmsnake.level_dir / "a\x1b[2J.level", "name = b\x1b]0;x\a")
    kmsnake.write(kmsnake.level_dir / "c\x1b[2J.level", "\x1b[2J = 1")
    done = kmsnake("level", "--list")
    assert "a?[2J" in done.stdout and "c?[2J" in done.stderr
    assert "\x1b" not in done.stdout + done.stderr


@pytest.mark.parametrize("rows, warnings", [
    ("..>.*\n.....", []),
    ("..>#*\n...##", ["the start in row 1, column 3 faces a wall",
                      "the food in row 1, column 5 is sealed off"]),
    (">A#A\n..#.", ["the start in row 1, column 1 faces a wall"]),
    (">A#A*\n..#..", []),
    ("..>#.\n#####", ["the start in row 1, column 3 faces a wall",
                      "no room for food; any free floor is sealed off"]),
])
def test_an_unfair_level_is_printed_with_warnings(kmsnake, rows, warnings):
    kmsnake.write("a.level", "[map]\n" + rows)
    done = kmsnake("level", "a.level")
    assert done.stdout.endswith(rows + "\n")
    assert done.stderr.splitlines() == [f"kmsnake: a.level: warning: {text}" for text in warnings]


def test_each_listed_id_opens_its_own_level(kmsnake):
    system = kmsnake.home / "system/kmsnake/levels"
    files = [kmsnake.level_dir / name for name in (
        "Daily.level", "CLASSIC.level", "classic.level", "a.level", "a.level.level", "a.LEVEL",
        "a.level.txt", "note.level.txt", "v1.2.level", "odd\x07.level", "odd?.level")]
    files += [system / "a.level", system / "classic.level"]
    for number, file in enumerate(files):
        kmsnake.write(file, f"name = Mine {number}")
    for here in "classic.level", "v1.2":
        kmsnake.write(here, "name = Not listed")
    rows = [re.match(r"(.*?) +\d+x\d+ +(.*)", line).groups()
            for line in kmsnake("level", "--list").stdout.splitlines()]
    mine = {name: level for level, name in rows if name.startswith("Mine")}
    assert len(mine) == len(files) and mine["Mine 7"] == "note"
    for name, level in mine.items():
        assert f"name = {name}\n" in kmsnake("level", level).stdout
    assert "Mine 7" in kmsnake("level", "note.level.txt").stdout


def test_speed_up_by_takes_tenths(kmsnake):
    assert "speed-up-by = 2.5\n" in kmsnake("level", "classic", "--speed-up-by", 2.5).stdout
    assert "one decimal" in kmsnake("level", "classic", "--speed-up-by", 2.55, status=2).stderr
