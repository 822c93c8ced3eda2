"""Twenty power cuts in the life of one card. Each start shows that the cut before did no harm."""

import random
import re
import time

from card import CONFIG, FAT, PATIENCE, Computer

FIRST_START = ["starting the system", "EXT4-fs.*mounted", "EXT4-fs.*mounted", "running in system",
               "Initializing machine ID|Queued start job", "Started kmsnake.service"]
TRIAL = "trial_seconds=1000"  # the host may be busy


def test_twenty_power_cuts(new_card, upgrade, tmp_path):
    card, chance, scores, cuts = new_card("pc"), random.Random(2), [], []
    card.configure(CONFIG)

    def cut_after(reach, within):
        with Computer(card, cmdline=TRIAL) as box:
            reach(box)
            time.sleep(chance.uniform(0, within))
            box.qemu.kill()
            box.qemu.wait()
            assert not re.search("repairing|damaged|upgrade-failed", box.log())
            scores.extend(found["file"].removeprefix("/var/lib/")
                          for found in box.game.events("score-saved"))
        data = card.data(tmp_path)
        assert all((data / score).exists() for score in scores)
        cuts.append(reach)

    def answer(box):
        box.game.await_keyboard()
        box.game.enter_until("title")

    def play(box):
        answer(box)
        box.game.mark()
        box.game.enter_until("playing")
        box.game.expect("end")

    def copy(box):
        box.expect_log("installing")
        goal = chance.randrange(len(upgrade))
        box.wait(lambda: box.traffic()["wr_bytes"] > goal, PATIENCE)

    for words in FIRST_START:
        cut_after(lambda box: box.expect_log(words), 0.5)
    cut_after(answer, 0.05)
    cut_after(lambda box: (answer(box), box.game.save_a_score()), 0)
    for _ in range(2):
        cut_after(play, 0.1)
    settings = (card.data(tmp_path) / "kmsnake/owner.conf").read_text()

    card.write("kmsnake-9.upgrade", upgrade)
    fat = card.partition(FAT)
    for _ in range(2):
        cut_after(lambda box: box.expect_log("Attached SCSI disk"), 0.5)
    for _ in range(2):
        cut_after(lambda box: box.expect_log("installing"), 0.1)
    for _ in range(3):
        cut_after(copy, 0)
    cut_after(lambda box: box.expect_log("the new system"), 1)

    # Up to here the old system is the one to start, were the file taken away.
    card.mtool("mdel", "::/kmsnake-9.upgrade")
    cut_after(lambda box: box.expect_log("partition 5.*Started kmsnake.service"), 0)
    card.overwrite(FAT, 0, fat)
    cut_after(lambda box: box.expect_log("the upgrade is kept"), 0)
    assert len(cuts) == 20 and scores and card.partition(FAT) == fat

    card.mtool("mdel", "::/kmsnake-9.upgrade")
    with Computer(card) as box:
        assert box.game.expect("screen")["name"] == "title"
        assert "the new system" in box.log()
    data = card.data(tmp_path)
    assert all((data / score).exists() for score in scores)
    assert (data / "kmsnake/owner.conf").read_text() == settings
