"""`kmsnake scores --import`, `--fresh` and `--csv`, and `kmsnake stats`."""
import csv
import io
import json
import os
import random
import re
import shutil
import subprocess
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def game(kmsnake):
    """The text of a game on `gentle`, where a food is a point, as another box would store it."""
    texts = {}

    def make(points, initials="AAA", played=1800000000, seed=1, tournament=False, name="Gentle"):
        if (points, seed) not in texts:
            tool = Path(kmsnake.path).with_name("save-score")
            box = kmsnake.home / f"box-{len(texts)}"
            file = subprocess.check_output([tool, box, "gentle", str(seed), str(points)], text=True)
            texts[points, seed] = Path(file.strip()).read_text()
        text = texts[points, seed].replace("name = Gentle", f"name = {name}")
        extra = "tournament = yes\n" if tournament else ""
        return re.sub(r"initials =.*\nplayed = \d+",
                      lambda _: f"initials = {initials}\n{extra}played = {played}", text)
    return make


def scores(kmsnake, *fields):
    listed = json.loads(kmsnake("scores", "--json").stdout)
    return [tuple(entry[field] for field in fields) for entry in listed] if fields else listed


def take_in(kmsnake, path="stick", status=0):
    """Returns how many were imported, here already, too low and refused."""
    report = kmsnake("scores", "--import", path, status=status).stdout
    return [*map(int, re.findall(r"\d+", report.splitlines()[0]))]


def files(kmsnake):
    return {path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes())
            for path in kmsnake.state_dir.rglob("*")}


def test_a_folder_is_imported_at_any_depth_and_twice_changes_nothing(kmsnake, game):
    for points in range(13):
        kmsnake.write(f"stick/{'.box/' * points}{points}.REPLAY", game(points))
    kmsnake.write("stick/._1.replay", b"\0\5\26\7")
    kmsnake.write("stick/notes.txt", "not a replay")
    (kmsnake.home / "stick/loop").symlink_to(".")
    assert take_in(kmsnake) == [10, 0, 3, 0]
    assert scores(kmsnake, "score") == [(points,) for points in range(12, 2, -1)]
    before = files(kmsnake)
    assert take_in(kmsnake) == [0, 10, 3, 0]
    assert take_in(kmsnake, kmsnake.state_dir) == [0, 10, 0, 0]
    assert files(kmsnake) == before

    kmsnake.write("best", game(20))
    assert "pushed out 1" in kmsnake("scores", "--import", "best").stdout
    assert len(list(kmsnake.state_dir.rglob("*.replay"))) == 10


def test_a_game_is_known_under_any_id_or_name_and_among_the_old_tables(kmsnake, game):
    take_in(kmsnake, kmsnake.write("one.replay", game(3, "AMY")))
    file = Path(scores(kmsnake)[0]["file"])
    file.rename(file.with_stem("0123456789"))
    kmsnake.write("stick/copy.replay", game(3, "AMY").replace("\n", "\r\n"))
    kmsnake.write("stick/unsigned.replay", game(3, ""))
    assert take_in(kmsnake) == [0, 2, 0, 0]
    kmsnake("scores", "--fresh")
    assert take_in(kmsnake) == [0, 2, 0, 0]
    kmsnake.write("stick/alike.replay", game(3, "BOB"))
    kmsnake.write("stick/later.replay", game(3, "AMY", played=1800000001))
    assert take_in(kmsnake) == [2, 2, 0, 0]
    assert scores(kmsnake, "initials", "old") == [("BOB", 0), ("AMY", 0), ("AMY", 1)]


def test_bad_files_are_named_and_cost_only_themselves(kmsnake, game):
    kmsnake.write("stick/good.replay", game(2))
    kmsnake.write("stick/cheat.replay", game(1).replace("score = 1\n", "score = 99\n"))
    kmsnake.write("stick/cut.replay", game(3)[:-10])
    kmsnake.write("stick/new.replay", game(3).replace("replay = 1", "replay = 99"))
    os.mkfifo(kmsnake.home / "stick/pipe.replay")
    done = kmsnake("scores", "--import", "stick", status=1)
    for fault in "cheat.*earn 1 points, not 99", "cut.*cut short", "new.*newer", "pipe.*a pipe":
        assert re.search(fault, done.stderr)
    assert "refused 4" in done.stdout and scores(kmsnake, "score") == [(2,)]

    (kmsnake.home / "empty").mkdir()
    assert "holds no .replay" in kmsnake("scores", "--import", "empty", status=2).stderr
    assert "No such file" in kmsnake("scores", "--import", "absent", status=2).stderr
    kmsnake("scores", "--import", "stick", "--reset", status=2)
    assert scores(kmsnake, "score") == [(2,)]


def test_a_changed_copy_of_an_imported_game_is_still_verified(kmsnake, game):
    take_in(kmsnake, kmsnake.write("one.replay", game(2)))
    kmsnake.write("one.replay", game(2).replace("score = 2\n", "score = 3\n"))
    assert take_in(kmsnake, "one.replay", status=1) == [0, 0, 0, 1]


def test_a_good_copy_makes_up_for_a_damaged_score(kmsnake, game):
    kmsnake.write("stick/one.replay", game(2))
    take_in(kmsnake)
    file = Path(scores(kmsnake)[0]["file"])
    file.write_text(game(2)[:-10])
    assert take_in(kmsnake) == [1, 0, 0, 0]
    assert scores(kmsnake, "score") == [(2,)]


def test_boxes_merge_to_one_tournament_table_of_100_in_any_order(kmsnake, game):
    chance = random.Random(14)
    games = [(chance.randint(1, 6), f"{number:03}", chance.randint(1, 3)) for number in range(130)]
    for number, (points, initials, played) in enumerate(games):
        kmsnake.write(f"stick/{number % 3}/{number}.replay",
                      game(points, initials, played, tournament=True))
    kmsnake.write("stick/0/ordinary.replay", game(7))
    kmsnake.write("stick/1/other-seed.replay", game(8, seed=2, tournament=True))
    take_in(kmsnake)
    at_once = scores(kmsnake, "tournament", "seed", "score", "place", "id")
    assert [entry[:3] for entry in at_once if entry[2] > 6] == [(False, 1, 7), (True, 2, 8)]
    assert [entry[2] for entry in at_once if entry[:2] == (True, 1)] == sorted(
        (points for points, _, _ in games), reverse=True)[:100]
    assert "Verified" in kmsnake("replay", "--verify", at_once[-1][-1]).stdout

    shutil.move(kmsnake.state_dir, kmsnake.home / "export")
    for box in "2", "0", "1":
        take_in(kmsnake, f"stick/{box}")
    assert scores(kmsnake, "tournament", "seed", "score", "place", "id") == at_once
    assert take_in(kmsnake, "export") == [0, 102, 0, 0]


def test_old_tables_are_listed_watched_and_deleted_by_the_same_ids(kmsnake, game):
    kmsnake("scores", "--fresh")
    for points in 5, 4:
        take_in(kmsnake, kmsnake.write("one.replay", game(points)))
        (first,), *_ = scores(kmsnake, "id")
        kmsnake("scores", "--fresh")
        kmsnake("scores", "--fresh")
    assert scores(kmsnake, "score", "old") == [(4, 2), (5, 1)]
    shutil.copy(FIXTURES / "state/scores/.began", kmsnake.state_dir / "old-scores/2")
    assert "old set 2 from 2027-01-02\n" in kmsnake("scores").stdout
    assert "4 points" in kmsnake("replay", "--verify", first).stdout
    kmsnake("scores", "--delete", first)
    assert "Deleted 1 score" in kmsnake("scores", "--reset").stdout


def test_the_oldest_sets_go_past_64_mib_and_never_the_latest(kmsnake, game):
    for points, mebibytes in (1, 30), (2, 30), (3, 30), (4, 100):
        take_in(kmsnake, kmsnake.write("one.replay", game(points)))
        os.truncate(kmsnake.write(kmsnake.state_dir / "scores/ballast", ""), mebibytes << 20)
        assert len(scores(kmsnake)) == points
        kmsnake("scores", "--fresh")
    assert scores(kmsnake, "score") == [(4,), (3,), (2,)]
    assert not (kmsnake.state_dir / "old-scores/1").exists()


@pytest.mark.parametrize("mishap, status", [("signal=KILL", -9), ("error=ENOSPC", 1)])
def test_an_import_that_is_cut_off_loses_nothing_and_can_be_done_again(kmsnake, game, mishap,
                                                                       status):
    for points in range(1, 13):
        kmsnake.write(f"{'stick' if points > 10 else 'earlier'}/{points}.replay", game(points))
    for call, which in ("write", 1), ("syncfs", 1), ("rename", 2), ("syncfs", 2):
        shutil.rmtree(kmsnake.state_dir, ignore_errors=True)
        take_in(kmsnake, "earlier")
        kmsnake("scores", "--import", "stick", status=status, under=(
            "strace", "-o", "/dev/null", "-e", f"inject=/^{call}:{mishap}:when={which}"))
        assert {(points,) for points in range(3, 11)} <= {*scores(kmsnake, "score")}
        assert status < 0 or not list(kmsnake.state_dir.rglob(".saving-*"))
        take_in(kmsnake)
        assert scores(kmsnake, "score") == [(points,) for points in range(12, 2, -1)]


def test_root_leaves_what_it_imports_to_the_folders_owner(kmsnake, game):
    kmsnake.state_dir.mkdir(parents=True)
    owner = os.geteuid() or 1234
    os.chown(kmsnake.state_dir, owner, -1)
    take_in(kmsnake, kmsnake.write("one.replay", game(3)))
    kmsnake("scores", "--fresh")
    assert [path.stat().st_uid for path in kmsnake.state_dir.rglob("*")] == [owner] * 4


def test_a_kill_during_a_fresh_start_loses_nothing(kmsnake, game):
    outcomes = set()
    for call, which in ("mkdir", 1), ("rename", 1), ("fsync", 1), ("fsync", 2), ("fsync", 3):
        shutil.rmtree(kmsnake.state_dir, ignore_errors=True)
        take_in(kmsnake, kmsnake.write("one.replay", game(3)))
        kmsnake("scores", "--fresh", status=-9, under=(
            "strace", "-o", "/dev/null", "-e", f"inject=/^{call}:signal=KILL:when={which}"))
        outcomes.add(*scores(kmsnake, "score", "old"))
    assert outcomes == {(3, 0), (3, 1)}


@pytest.mark.parametrize("name, shown", [
    ('Tom\'s "maze", é', 'Tom\'s "maze", é'), ("迷宫", "迷宫"), ("Market 5", "Market 5"),
    ("May", "May"), ("a;=1+1", "a;'=1+1"), ("a; b", "a; b"),
    *((name, "'" + name) for name in ("=1+1", "+1", "-1", "@A1", "＝1", "007", "1/2", "£5",
                                      "TRUE", "March 3", "dec-25")),
])
def test_a_name_stays_text_in_a_spreadsheet(kmsnake, game, name, shown):
    take_in(kmsnake, kmsnake.write("one.replay", game(2, "1E5", name=name)))
    row, = csv.DictReader(io.StringIO(kmsnake("scores", "--csv").stdout))
    entry, = scores(kmsnake)
    assert entry["level"] == name and entry["steps"] > 0
    assert row == {key: str(value) for key, value in entry.items() if key != "file"} | {
        "level": shown, "initials": "'1E5", "played": "2027-01-15 08:00:00", "tournament": "no",
        "cleared": "no"}


def test_stats_lists_each_day_and_passes_over_a_damaged_one(kmsnake):
    assert kmsnake("stats", "--csv").stdout == "date,games,minutes,coins\n"
    shutil.copytree(FIXTURES / "state/counts", kmsnake.state_dir / "counts")
    kmsnake.write(kmsnake.state_dir / "counts/2027-01-03", "kmsnake-counts = 1\ngames = many")
    done = kmsnake("stats", "--csv")
    assert done.stdout == "date,games,minutes,coins\nunknown,2,0.8,0\n2027-01-02,41,65.5,12\n"
    assert "2027-01-03:2: games must be" in done.stderr
    assert kmsnake("stats").stdout.split()[-4:] == ["total", "43", "66.2", "12"]


def test_clears_rank_by_steps_and_a_false_one_is_refused(kmsnake):
    tool = Path(kmsnake.path).with_name("save-score")
    for seed, foods in *((seed, 99) for seed in range(12)), (1, 3):
        file = subprocess.check_output(
            [tool, kmsnake.home / f"stick/{seed}-{foods}", "garden-01", str(seed), str(foods)])
    failed = Path(file.decode().strip())
    failed.write_text(failed.read_text().replace("initials", "cleared = yes\ninitials"))
    assert take_in(kmsnake, status=1) == [10, 0, 2, 1]
    steps = [int(re.search(r"\nsteps = (\d+)", path.read_text())[1])
             for path in kmsnake.home.glob("stick/*-99/**/*.replay")]
    assert scores(kmsnake, "steps", "cleared") == [(count, True) for count in sorted(steps)[:10]]
    assert f"cleared in {min(steps)} steps" in kmsnake("scores").stdout.splitlines()[1]
