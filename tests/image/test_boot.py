"""The cards in their machines."""

import os
import random
from pathlib import Path

import pytest

from card import ANSWERS, CONFIG, DATA, Computer, make_upgrade
from pictures import monitor, shows_game

EXPORT = "kmsnake-export/1"
OLD_SCORE = Path(__file__).parents[1] / "fixtures/replays/classic.replay"
WAYS_OUT = "ctrl-alt-delete", "alt-sysrq-b", "ctrl-alt-f2", "ctrl-c"
DEAD_BATTERY = ["-rtc", "base=2001-01-01"]
OLD_SYSTEM = "starting the system in partition 5"


def own_disks(folder):
    """One of each kind that a PC has inside it."""
    arguments = []
    for name in "ide-hd", "nvme", "virtio-blk":
        with open(folder / name, "wb") as file:
            file.truncate(1 << 24)
        arguments += ["-drive", f"file={folder / name},format=raw,if=none,id={name}",
                      "-device", f"{name},drive={name},serial={name}"]
    return arguments


def meddle_until_the_game_shows(box):
    """The kernel's log is on for the test, and even so none of it may reach the screen."""
    box.expect_log("Run /init")
    left_by_firmware = monitor(box)

    def shown():
        box.keys(*WAYS_OUT)
        picture = monitor(box)
        if shows_game(box):
            return True
        assert picture == left_by_firmware or not picture.getbbox() or "Snake kiosk" in box.log()

    box.wait(shown, 400)


def copy_to_the_card(box):
    """Each of these rows is counted from the bottom of its menu."""
    box.game.await_keyboard()
    box.game.go_to_the_title()
    for rows, screen in (2, "options"), (2, "owner"):
        box.keys(*["up"] * rows, "ret")
        box.game.expect("screen", name=screen)
    box.keys(*["up"] * 4, "ret")
    box.expect_log(r"kmsnake-exchange@\S*: Deactivated successfully")


@pytest.mark.parametrize("board", ["pc", "pi"])
def test_from_the_welcome_to_a_score_that_outlasts_a_power_cut(new_card, board, tmp_path):
    card, is_pc = new_card(board), board == "pc"
    card.configure(CONFIG)
    with Computer(card, firmware=is_pc, qemu_args=own_disks(tmp_path) * is_pc) as box:
        if is_pc:
            meddle_until_the_game_shows(box)
        box.game.expect("screen", name="welcome")
        box.game.await_keyboard()
        box.keys(*WAYS_OUT)
        box.game.enter_until("title")
        assert shows_game(box)
        score = box.game.save_a_score()
        assert box.log().count("Run /init") == 1 and not box.game.events("display-lost")
        for name in ["ide-hd", "nvme", "virtio-blk"] * is_pc:
            assert box.traffic(name)["wr_operations"] == 0
    card.write("kmsnake-import/old.replay", OLD_SCORE.read_bytes())
    scored_at = os.path.getmtime(card.data(tmp_path) / score)

    with Computer(card, firmware=is_pc, qemu_args=DEAD_BATTERY) as box:
        assert box.game.expect("screen")["name"] == "title"
        copy_to_the_card(box)
        if is_pc:
            box.expect_log("Watching system buttons")
            box.qmp("system_powerdown")
            assert box.qemu.wait(400) == 0
    assert os.path.getmtime(card.data(tmp_path) / "clock") > scored_at
    assert card.read(f"{EXPORT}/{score.removeprefix('kmsnake/')}")
    rows = card.read(f"{EXPORT}/scores.csv").decode("utf-8-sig").splitlines()
    assert len(rows) == 3 and Path(score).stem in "".join(rows)
    assert b"games" in card.read(f"{EXPORT}/stats.csv")
    assert b"is running" in card.read(f"{EXPORT}/doctor.txt")
    assert {name for name in card.names() if "import/" in name or "old.replay" in name} == {
        "kmsnake-import/", f"{EXPORT}/imported/old.replay"}


def test_a_damaged_data_partition_is_repaired_or_else_left_alone(new_card, tmp_path):
    card = new_card("pc")
    card.configure(CONFIG + ANSWERS)
    with Computer(card) as box:
        assert box.game.expect("screen")["name"] == "title"
        box.game.await_keyboard()
        score = box.game.save_a_score()

    card.overwrite(DATA, 1024, bytes(4096))  # the superblock and the list of groups
    with Computer(card) as box:
        box.game.expect("display")
        assert "repairing" in box.log() and "damaged" not in box.log()
    assert (card.data(tmp_path) / score).exists()

    for megabyte in range(0, 256, 8):  # wherever ext4 may keep a copy of them
        card.overwrite(DATA, megabyte << 20, random.Random(megabyte).randbytes(1 << 16))
    before = card.partition(DATA)
    with Computer(card) as box:
        box.expect_log("the data partition is damaged")
        box.game.await_keyboard()
        box.game.save_a_score()
    assert card.partition(DATA) == before


def test_a_broken_upgrade_leaves_the_old_system(new_card, upgrade):
    card = new_card("pc")
    for broken in upgrade[:len(upgrade) // 2], upgrade[:5000] + b"junk" + upgrade[5004:]:
        card.write("kmsnake-9.upgrade", broken)
        with Computer(card) as box:
            box.expect_log(f"upgrade-damaged.*{OLD_SYSTEM}")
            assert "installing" not in box.log()


def test_an_upgrade_that_does_not_start_the_game_gives_way_to_the_old_system(new_card, tmp_path):
    card = new_card("pc")
    card.configure(CONFIG + ANSWERS)
    card.write("kmsnake-9.upgrade", make_upgrade("pc", tmp_path, {
        "usr/lib/systemd/system/kmsnake.service": ("--kiosk", "--no-such-option")}))
    with Computer(card, cmdline="trial_seconds=30") as box:
        box.expect_log(f"partition 6.*did not start the game.*upgrade-failed.*{OLD_SYSTEM}")
        box.game.expect("display")
