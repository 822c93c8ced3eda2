import json

import pytest
from bench import bots


def events(text):
    return [json.loads(line) for line in text.splitlines()]


def test_moves_stop_when_they_run_out(kmsnake):
    end, = events(kmsnake("simulate", "--seed", 1, "--moves", "u.L").stdout)
    assert (end["result"], end["seed"], end["steps"]) == ("stopped", 1, 3)
    assert end["snakes"] == [{"head": [14, 13], "heading": "left", "length": 4, "score": 0,
                              "alive": True, "lives": 1,
                              "body": [[14, 13], [15, 13], [15, 14], [15, 15]]}]


def test_the_trace_has_every_step_and_the_fatal_one(kmsnake):
    kmsnake("simulate", "--size", "6x6", "--length", 2, "--moves", ".....", "--trace", "trace")
    *steps, end = events((kmsnake.home / "trace").read_text())
    assert [step["step"] for step in steps] == [0, 1, 2, 3]
    assert steps[0]["interval"] == 150 and steps[0]["bonus"] is None
    assert len(steps[0]["food"]) == 1
    assert (end["result"], end["steps"], end["snakes"][0]["cause"]) == ("died", 3, "edge")


def test_each_moves_flag_is_a_player(kmsnake):
    kmsnake.write("duel.level", "length = 1\n[map]\n>...<\n*....\n")
    end, = events(kmsnake("simulate", "--level", "duel.level", "--moves", "..", "--moves", "..")
                  .stdout)
    assert [snake["cause"] for snake in end["snakes"]] == ["snake", "snake"]


def test_games_take_successive_seeds_and_repeat(kmsnake):
    arguments = ("simulate", "--size", "8x6", "--seed", 7, "--games", 3)
    done = kmsnake(*arguments)
    assert [(end["seed"], end["result"], end["snakes"][0]["length"])
            for end in events(done.stdout)] == [(seed, "won", 48) for seed in (7, 8, 9)]
    assert "3 games: 3 won" in done.stderr
    assert kmsnake(*arguments).stdout == done.stdout


def test_the_summary_counts_seconds_crashes_and_scores(kmsnake):
    kmsnake.write("duel.level", "length = 1\nspeed = 500\n[map]\n>*..<\n.....\n....v\n.....\n")
    done = kmsnake("simulate", "--level", "duel.level", "--seed", 1,
                   "--moves", "...", "--moves", "...", "--moves", "...")
    assert done.stderr.splitlines()[-3:] == ["seconds: shortest 1.0, median 1.0, longest 1.0",
                                             "crashes: 2, 50.0% into a rival",
                                             "mean score: 10.0 0.0 0.0"]


@pytest.mark.parametrize("flags, result", [
    ("--lives endless --players 2", "stopped"),
    ("--lives endless --bots 1 --players 1 --skill easy", "stopped"),
    ("--pickups scissors --pickup-every 1 --lives endless --players 2 --teams together", "stopped"),
    ("--lives endless --players 2 --time 3000", "time"),
])
def test_a_game_that_nobody_can_lose_still_ends(kmsnake, flags, result):
    end, = events(kmsnake("simulate", "--size", "12x12", "--seed", 1, *flags.split()).stdout)
    assert end["result"] == result


def test_one_player_is_the_autopilot_unless_it_is_a_bot(kmsnake):
    alone = ("simulate", "--size", "8x8", "--seed", 1, "--players", 1, "--skill", "easy")
    assert events(kmsnake(*alone).stdout)[0]["result"] == "won"
    assert events(kmsnake(*alone, "--bots", 1).stdout)[0]["result"] == "died"


@pytest.fixture
def simulate(kmsnake):
    return lambda flags: kmsnake("simulate", *flags).stderr


def test_four_normal_bots_make_short_rounds_and_crash_into_each_other(simulate):
    rounds = [bots.play(simulate, arena, ["normal"] * 4, 25) for arena in bots.ARENAS]
    assert all(25 <= summary.median <= 60 and summary.longest <= 90 for summary in rounds)
    assert bots.share_into_rivals(rounds) >= 60


@pytest.mark.parametrize("skills", [["normal", "easy"], ["normal", "hard"]])
@pytest.mark.parametrize("levels, games", [(bots.ARENAS, 12), (["feast"], 20)])
def test_each_strength_beats_the_one_below(simulate, skills, levels, games):
    stronger = 1 if "hard" in skills else 0
    wins = sum(bots.play(simulate, level, skills, games).wins[stronger] for level in levels)
    assert wins >= 0.75 * games * len(levels)


def test_skill_shows_in_rush(simulate):
    easy, normal, hard = (bots.play(simulate, "rush", [skill], 10).score for skill in bots.SKILLS)
    assert easy < normal < hard and hard >= 2 * easy


@pytest.mark.parametrize("arguments, cause", [
    (["simulate", "--level", "nowhere"], "nowhere"),
    (["simulate", "--trace", "no/such/folder"], "No such file"),
    (["simulate", "extra"], "takes no argument"),
    (["--games", "2"], "--games goes with: simulate"),
    (["scores", "--level", "pocket", "--reset"], "takes no --level"),
    (["screenshot"], "usage: kmsnake screenshot PNG"),
    (["dance\033[2J"], 'unknown command "dance?[2J"'),
])
def test_bad_usage_names_its_cause(kmsnake, arguments, cause):
    assert cause in kmsnake(*arguments, status=2).stderr


def test_help_and_version(kmsnake):
    assert "screenshot PNG" in kmsnake("--help").stdout
    assert kmsnake("--version").stdout.startswith("kmsnake ")


def test_a_full_disk_is_a_failure(kmsnake):
    done = kmsnake("simulate", "--size", "4x4", under=("sh", "-c", '"$@" >/dev/full', "sh"),
                   status=1)
    assert "standard output" in done.stderr
    assert "incomplete" in kmsnake("simulate", "--size", "4x4", "--trace", "/dev/full",
                                   status=1).stderr
