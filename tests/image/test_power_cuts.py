"""Twenty power cuts in the life of one card. Each start shows that the cut before did no harm."""

import random
import re
import time

from card import FAT, PATIENCE, PLAY, Computer
from pictures import shows_game

FIRST_START = ["starting the system", "EXT4-fs.*mounted", "EXT4-fs.*mounted", "running in system",
               "Initializing machine ID|Queued start job", "Started kmsnake.service"]


def test_twenty_power_cuts(new_card, switch_on, upgrade, tmp_path):
    card, chance, scores, cuts = new_card("pc"), random.Random(2), [], []
    card.configure(PLAY)

    def cut_after(reach, within):
        with switch_on(card) as box:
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

    def copy(box):
        box.expect_log("installing")
        goal = chance.randrange(len(upgrade))
        box.wait(lambda: box.traffic()["wr_bytes"] > goal, PATIENCE)

    for words in FIRST_START:
        cut_after(lambda box: box.expect_log(words), 0.5)
    cut_after(lambda box: box.game.answer_the_welcome(), 0.05)
    cut_after(lambda box: box.game.save_a_score(), 0)
    for _ in range(2):
        cut_after(lambda box: box.game.play(), 0.1)
    settings = (card.data(tmp_path) / "kmsnake/owner.conf").read_text()

    card.write("kmsnake-9.upgrade", upgrade)
    fat = card.partition(FAT)
    for _ in range(2):
        cut_after(lambda box: box.expect_log("Attached SCSI disk"), 0.5)
    for _ in range(2):
        cut_after(lambda box: box.expect_log("installing"), 0.1)
    for _ in range(3):
        cut_after(copy, 0)
    cut_after(lambda box: box.expect_log("starting its kernel.*Run /init"), 1)

    # Up to here the old system is the one to start, were the file taken away.
    card.mtool("mdel", "::/kmsnake-9.upgrade")
    cut_after(lambda box: box.expect_log("partition 5.*Started kmsnake.service"), 0)
    card.overwrite(FAT, 0, fat)
    cut_after(lambda box: box.expect_log(r"the upgrade is kept \(good\)"), 0)
    assert len(cuts) == 20 and scores and card.partition(FAT) == fat

    card.mtool("mdel", "::/kmsnake-9.upgrade")
    with Computer(card, firmware=True) as box:
        box.expect_log("starting its kernel.*Linux version.*partition 6")
        assert box.game.expect("screen")["name"] == "ready"
        box.wait(lambda: shows_game(box), PATIENCE)
    data = card.data(tmp_path)
    assert all((data / score).exists() for score in scores)
    assert (data / "kmsnake/owner.conf").read_text() == settings
