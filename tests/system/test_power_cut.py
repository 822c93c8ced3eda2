"""High scores on a real kernel's disks: through a power cut, when full and when read-only."""

import json

import pytest

from game import Game

LEVEL = "speed = 50\nfoods = 3\n[map]\n..>***.#\n........\n"


def play_for_a_score(box, options=""):
    box.write("/tmp/short.level", LEVEL)
    game = Game(box, f"--level /tmp/short.level --seed 1 {options}")
    game.expect("screen", name="ready")
    box.keys("ret")
    return game, game.expect("end")["snakes"][0]["score"]


def stored_scores(box, state_dir):
    return json.loads(box.run(f"kmsnake scores --json --state-dir {state_dir} 2>/dev/null"))


def test_a_saved_score_survives_a_power_cut(boot):
    box = boot(size=(800, 480))
    box.run("sync")
    game, score = play_for_a_score(box)
    saved = game.expect("score-saved", score=score)
    box.run("echo never synced >/home/pi/witness")
    box.reboot(cause=box.reset)

    assert not box.read("/home/pi/witness"), "the cut let the guest write its caches"
    entry, = stored_scores(box, "/home/pi/.local/state/kmsnake")
    assert (entry["score"], entry["file"]) == (score, saved["file"])
    box.run(f"kmsnake replay --verify {saved['file']}")


@pytest.mark.parametrize("spoil, mend", [
    ("mount -o remount,ro /mnt", "mount -o remount,rw /mnt"),
    ("cat /dev/zero >/mnt/filler; true", "rm /mnt/filler"),
], ids=["read-only", "full"])
def test_the_game_goes_on_without_a_disk_and_saves_once_it_has_one(box, spoil, mend):
    box.run(f"mount -t tmpfs -o size=64k,mode=777 none /mnt && {spoil}")
    try:
        game, score = play_for_a_score(box, "--state-dir /mnt/state")
        with game:
            game.expect("screen", name="initials")
            assert not game.events("score-saved") and not stored_scores(box, "/mnt/state")
            box.run(mend)
        assert [entry["score"] for entry in stored_scores(box, "/mnt/state")] == [score]
    finally:
        box.run("umount -l /mnt")


def test_what_root_saves_among_a_users_scores_is_that_users(box):
    box.run("install -d -o visitor /tmp/state")
    box.write("/tmp/short.level", LEVEL)
    with Game(box, "--level /tmp/short.level --state-dir /tmp/state", prefix="sudo") as game:
        game.expect("screen", name="ready")
        box.keys("ret")
        game.expect("score-saved")
    assert not box.run("find /tmp/state ! -user visitor")
