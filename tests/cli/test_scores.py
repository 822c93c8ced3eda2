"""`kmsnake scores` and `kmsnake replay`, and that no mishap during a save loses a score."""
import collections
import json
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest


@pytest.fixture
def save(kmsnake):
    """Saves a game on `gentle`, where a food is a point; returns the files reported as safe."""
    def run(points, *initials, level="gentle", under=()):
        tool = Path(kmsnake.path).with_name("save-score")
        command = (*under, tool, kmsnake.state_dir, level, 1, points, *initials)
        done = subprocess.run([*map(str, command)], env=kmsnake.env, capture_output=True,
                              text=True, timeout=120)
        assert under or done.returncode == 0, done.stderr
        return [*map(Path, done.stdout.splitlines())]
    return run


def scores(kmsnake):
    return json.loads(kmsnake("scores", "--json").stdout)


def points(kmsnake):
    return [entry["score"] for entry in scores(kmsnake)]


def test_list_export_delete_and_reset(kmsnake, save):
    assert scores(kmsnake) == [] and "No high scores" in kmsnake("scores").stdout
    save(2, "AMY")
    file = save(5, "BOB")[-1]
    best, second = scores(kmsnake)
    assert {"level": "Gentle", "score": 5, "initials": "BOB", "file": str(file),
            "place": 1}.items() <= best.items()
    assert re.search(rf"2\. AMY +2 .* {second['id']}\n", kmsnake("scores").stdout)
    assert "5 points" in kmsnake("replay", "--verify", best["id"]).stdout

    kmsnake("scores", "--delete", best["id"])
    assert "no such score" in kmsnake("scores", "--delete", best["id"], status=1).stderr
    assert f"{best['id']}: no such score" in kmsnake("replay", best["id"], status=2).stderr
    save(3, level="wide")
    assert sorted(points(kmsnake)) == [2, 3]
    assert "Deleted 2 scores" in kmsnake("scores", "--reset").stdout
    assert not list((kmsnake.state_dir / "scores").iterdir())


@pytest.mark.parametrize("export", ["--json", "--csv"])
def test_an_export_with_a_change_is_refused_and_changes_nothing(kmsnake, save, export):
    file = save(2)[-1]
    before = scores(kmsnake)
    for change in (["--reset"], ["--fresh"], ["--delete", before[0]["id"]], ["--import", file]):
        assert "only one of" in kmsnake("scores", export, *change, status=2).stderr
    assert scores(kmsnake) == before


def test_an_id_cannot_name_a_file_elsewhere(kmsnake, save):
    save(1)
    outside = kmsnake.write(kmsnake.state_dir / "x.replay", "")
    for name in "..-x", f"{scores(kmsnake)[0]['id'].split('-')[0]}-../../x":
        kmsnake("scores", "--delete", name, status=1)
    assert outside.exists()


def test_names_stay_text_in_json(kmsnake, save):
    save(1, '"\\\x1b', level=kmsnake.write("odd.level", 'name = a "b" \\ \x07 é'))
    entry, = scores(kmsnake)
    assert (entry["level"], entry["initials"]) == ('a "b" \\ ? é', '"\\?')


@pytest.mark.parametrize("old, new, status, cause", [
    ("[end]", "", 2, "cut short"),
    ("score = 1\n", "score = 99\n", 1, "the moves earn 1 points, not 99"),
    ("kmsnake-replay = 1", "kmsnake-replay = 99", 2, "newer version"),
])
def test_a_damaged_or_newer_file_costs_only_itself_and_is_kept(kmsnake, save, old, new, status,
                                                               cause):
    file, = save(1)
    text = file.read_text().replace(old, new)
    file.write_text(text)
    assert cause in kmsnake("replay", "--verify", file, status=status).stderr
    for score in range(2, 13):
        save(score)
    assert points(kmsnake) == [*range(12, 2, -1)]
    assert cause in kmsnake("scores").stderr
    kmsnake("scores", "--reset")
    assert file.read_text() == text


def test_copies_that_save_at_once_lose_nothing_of_each_others(kmsnake, save):
    games = [20, 20, *range(1, 19)]
    with ThreadPoolExecutor(len(games)) as pool:
        list(pool.map(lambda score: save(score, "TWO"), games))
    assert points(kmsnake) == sorted(games, reverse=True)[:10]
    assert {entry["initials"] for entry in scores(kmsnake)} == {"TWO"}


def calls_of_a_save(kmsnake, save):
    """Each system call from the first touch of the state folder on: its name, and which of that
    name it is."""
    log = kmsnake.home / "strace.log"
    save(20, "NEW", under=("strace", "-o", log))
    counts, calls = collections.Counter(), []
    for line in log.read_text().splitlines()[1:-1]:
        name = line.split("(")[0]
        counts[name] += 1
        if calls or str(kmsnake.state_dir) in line:
            calls.append((name, counts[name]))
    return calls


def each_mishap(kmsnake, save, earlier, mishap, only=None):
    """Saves from the same start again and again, with the mishap at each system call in turn."""
    start = kmsnake.home / "start"
    kmsnake.state_dir.mkdir(parents=True)
    for score in earlier:
        save(score)
    shutil.copytree(kmsnake.state_dir, start)
    calls = calls_of_a_save(kmsnake, save)
    assert {"write", "fsync"} <= {name for name, _ in calls}
    for name, which in calls:
        if not only or re.match(only, name):
            shutil.rmtree(kmsnake.state_dir)
            shutil.copytree(start, kmsnake.state_dir)
            yield save(20, "NEW", under=("strace", "-o", "/dev/null", "-e",
                                         f"inject={name}:{mishap}:when={which}"))


def assert_nothing_lost(kmsnake, earlier, reported):
    done = kmsnake("scores", "--json")
    assert "passed over" not in done.stderr
    found = [(entry["score"], entry["initials"]) for entry in json.loads(done.stdout)]
    before = [(score, "") for score in earlier]
    stages = [before, [(20, ""), *before][:10], [(20, "NEW"), *before][:10]]
    assert found in stages[len(reported):]


@pytest.mark.parametrize("earlier, only", [
    ([], None),
    (range(10, 0, -1), "write|fsync|rename|unlink|exit"),  # the rest only read the table
], ids=["first", "full table"])
def test_a_kill_at_any_system_call_loses_nothing(kmsnake, save, earlier, only):
    stages = set()
    for reported in each_mishap(kmsnake, save, earlier, "signal=KILL", only):
        assert_nothing_lost(kmsnake, earlier, reported)
        stages.add(len(reported))
    assert stages == {0, 1, 2}


@pytest.mark.parametrize("error", ["ENOSPC", "EROFS", "EIO"])
def test_a_failing_disk_loses_nothing_and_leaves_no_litter(kmsnake, save, error):
    stages = set()
    for reported in each_mishap(kmsnake, save, [3], f"error={error}",
                                only="open|write|fsync|rename|mkdir"):
        assert_nothing_lost(kmsnake, [3], reported)
        assert not list(kmsnake.state_dir.rglob(".saving-*"))
        stages.add(len(reported))
    assert stages == {0, 1, 2}


def test_a_score_is_reported_only_after_the_file_and_its_folders_are_synced(kmsnake, save):
    log = kmsnake.home / "strace.log"
    kmsnake.state_dir.mkdir(parents=True)
    file, = save(1, under=("strace", "-y", "-o", log, "-e", "trace=/fsync|rename|write"))
    calls = [re.match(r"(fsync|rename|write)\w*\((?:\d+<(.*?)>)?", line).groups()
             for line in log.read_text().splitlines()[:-1]]
    temporary = calls[2][1]
    assert calls[:-1] == [("fsync", str(kmsnake.state_dir)), ("fsync", str(file.parents[1])),
                          ("write", temporary), ("fsync", temporary), ("rename", None),
                          ("fsync", str(file.parent))]
