"""Times the commands on small and large inputs, and prints a Markdown table.

Usage: commands.py BUILD_DIR. Each figure is the least CPU time of several runs.
"""
import datetime
import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

# Those that read what is stored.
SCREENS = ("title", "levels", "scores", "campaign", "matches", "attract")
MATCH = Path(__file__).resolve().parents[1] / "fixtures/matches/newcomer.match"
BUILD = Path(sys.argv[1]).resolve()
Arguments = tuple[object, ...]


def run(program: str, arguments: Arguments, home: Path) -> str:
    environment = {"HOME": str(home), "XDG_DATA_DIRS": str(home)}
    return subprocess.check_output([BUILD / program, *map(str, arguments)], env=environment,
                                   stderr=subprocess.DEVNULL, text=True)


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def milliseconds(program: str, arguments: Arguments, home: Path, runs: int = 5) -> float:
    times = []
    for _ in range(runs):
        shutil.rmtree(home / "new", ignore_errors=True)
        before = children_seconds()
        run(program, arguments, home)
        times.append(children_seconds() - before)
    return 1000 * min(times)


def write_level(path: Path, side: int, speed: int = 150) -> Path:
    rows = ["".join("%" if x % 8 == y % 8 == 4 else "." for x in range(side))
            for y in range(side)]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"speed = {speed}\n[map]\n" + "\n".join(rows))
    return path


def state_dir(home: Path) -> Path:
    return home / ".local/state/kmsnake"


def save_score(home: Path, level: object, foods: int) -> Path:
    return Path(run("save-score", (state_dir(home), level, 1, foods), home).strip())


def write_copies(folder: Path, game: Path, numbers: range) -> None:
    """Each is another game, since it was played at another time."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in numbers:
        (folder / f"{number}{game.suffix}").write_text(
            re.sub(r"played = \d+", f"played = {number}", game.read_text()))


def write_counts(folder: Path, days: int) -> None:
    folder.mkdir(parents=True)
    for day in range(days):
        date = datetime.date(2027, 1, 1) + datetime.timedelta(day)
        (folder / str(date)).write_text("kmsnake-counts = 1\ngames = 9\nseconds = 99\ncoins = 9\n")


def furnish(home: Path, side: int, levels: int, tables: int, foods: int) -> dict[str, Arguments]:
    """Fills a home with level files and full tables, and returns the commands to time there."""
    for number in range(levels):
        level = write_level(home / f".local/share/kmsnake/levels/{number}.level", side)
    for number in range(tables):
        first = save_score(home, write_level(home / "scored.level", 30, 100 + number), 30)
        write_copies(first.parent, first, range(9))
        write_copies(home / f"box/{number}", first, range(10))
        write_copies(home / f"boxes/{number}", first, range(100))
    write_counts(state_dir(home) / "counts", levels)
    write_copies(state_dir(home) / "matches", MATCH, range(1, min(levels, 20) + 1))
    (home / "open.level").write_text(f"size = {side}x{side}")
    replay = save_score(home / "apart", home / "open.level", foods)
    merged, new = ("--state-dir", home / "merged"), ("--state-dir", home / "new")
    run("kmsnake", ("scores", "--import", home / "box", *merged), home)
    picture = ("screenshot", "--level", home / "scored.level", home / "shot.png", "--screen")
    return {
        "`config`": ("config",),
        "`level FILE`": ("level", level),
        "`level --list`": ("level", "--list"),
        "`scores --json`": ("scores", "--json"),
        "`scores --csv`": ("scores", "--csv"),
        "`scores --import`": ("scores", "--import", home / "box", *new),
        "`scores --import`, again": ("scores", "--import", home / "box", *merged),
        "`scores --import` of ten boxes": ("scores", "--import", home / "boxes", *new),
        "`stats --csv`": ("stats", "--csv"),
        "`replay --verify`": ("replay", "--verify", replay),
        "`replay --verify` of a match": ("replay", "--verify", MATCH),
        "`simulate`, 30 foods": ("simulate", "--level", level, "--goal", 30, "--seed", 1),
        "`screenshot` of the title, 1080p": (*picture, "title"),
        "`screenshot` of play, 1080p": (*picture, "playing", "--level", level),
        **{f"opening `{name}`": (*picture, name, "--mode", "64x64") for name in SCREENS},
    }


def measure(home: Path, **sizes: int) -> dict[str, float]:
    times = {name: milliseconds("kmsnake", arguments, home)
             for name, arguments in furnish(home, **sizes).items()}
    saving = (state_dir(home), home / "scored.level", 1, 1)
    times["saving a score to a full table"] = milliseconds("save-score", saving, home)
    for flag in "--fresh", "--reset":  # the second run would have nothing to do
        times[f"`scores {flag}`"] = milliseconds("kmsnake", ("scores", flag), home, runs=1)
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        small = measure(Path(folder, "small"), side=30, levels=10, tables=1, foods=30)
        large = measure(Path(folder, "large"), side=128, levels=1000, tables=100, foods=16384)
    print("| command | small, ms | large, ms |\n| --- | --- | --- |")
    for name in small:
        print(f"| {name} | {small[name]:.1f} | {large[name]:.1f} |")


if __name__ == "__main__":
    main()
