"""The cards in their machines."""

import io
import os
import random
from pathlib import Path

from PIL import Image

from card import ANSWERS, DATA, PATIENCE, PLAY, Computer, next_version
from pictures import monitor, shows_game

EXPORT = "kmsnake-export/1"
OLD_SCORE = Path(__file__).parents[1] / "fixtures/replays/classic.replay"
WAYS_OUT = "ctrl-alt-delete", "ctrl-c", "alt-sysrq-b", "ctrl-alt-f2"
DEAD_BATTERY = ["-rtc", "base=2001-01-01"]
OWN_DISKS = "ide-hd", "nvme", "virtio-blk"
IMAGERS_CUSTOMISATION = (" systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot"
                         " systemd.unit=kernel-command-line.target")
LOGO, BACKDROP = (255, 0, 255), (0, 64, 0)


def own_disks(folder):
    """One of each kind that a PC has inside it."""
    arguments = []
    for name in OWN_DISKS:
        with open(folder / name, "wb") as file:
            file.truncate(1 << 24)
        arguments += ["-drive", f"file={folder / name},format=raw,if=none,id={name}",
                      "-device", f"{name},drive={name},serial={name}"]
    return arguments


def meddle_until_the_game_shows(box):
    """On the PS/2 keyboard. The kernel's log is on, and none of it may reach the screen."""
    box.expect_log("Linux version")
    left_by_firmware = monitor(box)

    def shown():
        box.keys(*WAYS_OUT)
        picture = monitor(box)
        log = box.log()
        assert "Restarting system" not in log and log.count("Linux version") == 1
        if shows_game(box):
            return True
        assert picture == left_by_firmware or not picture.getbbox() or "Snake kiosk" in log

    box.wait(shown, PATIENCE)
    box.expect_log("keys are off.*serio: i8042 KBD port.*input: AT Translated")


def welcome_and_score(box):
    box.game.expect("screen", name="welcome")
    box.game.await_keyboard()
    box.keys("ctrl-alt-delete-sysrq-b")
    score = box.game.save_a_score()
    assert box.game.events("step")[0]["food"] == [[1, 0]] and shows_game(box)
    assert box.log().count("Run /init") == 1 and not box.game.events("display-lost")
    return score


def visit_a_computer(card):
    logo = io.BytesIO()
    Image.new("RGB", (200, 100), LOGO).save(logo, "png")
    card.write("logo.png", logo.getvalue())
    card.write("mine.theme", b"backdrop = #%02x%02x%02x\r\n" % BACKDROP)
    card.configure("logo = logo.png\r\ntheme = mine.theme\r\ntitle = 蛇\r\n")
    card.write("kmsnake-import/old.replay", OLD_SCORE.read_bytes())
    card.write("kmsnake-9.upgrade", next_version(card.board))


def shows_the_owners_look(box):
    pixels = monitor(box).resize((64, 48), Image.NEAREST).getdata()
    logo, backdrop = (sum(all(abs(a - b) < 16 for a, b in zip(pixel, colour)) for pixel in pixels)
                      for colour in (LOGO, BACKDROP))
    return logo > 20 and backdrop > 500


def copy_to_the_card(box):
    """Each of these rows is counted from the bottom of its menu."""
    assert box.game.expect("screen")["name"] == "title"
    box.wait(lambda: shows_the_owners_look(box), PATIENCE)
    box.game.go_to_the_title()
    for screen in "options", "owner":
        box.keys("w", "w", "ret")
        box.game.expect("screen", name=screen)
    box.keys(*["w"] * 4, "ret")
    box.expect_log(r"kmsnake-exchange@\S*: Deactivated successfully")


def check_the_font_cache_was_used(card, folder):
    """The title needed a font. Had the card's cache been refused, the game would have made one."""
    assert not list(card.data(folder).glob("kmsnake/.cache/fontconfig/*"))


def check_the_export(card, score):
    assert card.read(f"{EXPORT}/{score.removeprefix('kmsnake/')}")
    rows = card.read(f"{EXPORT}/scores.csv").decode("utf-8-sig").splitlines()
    assert len(rows) == 3 and Path(score).stem in "".join(rows)
    assert b"games" in card.read(f"{EXPORT}/stats.csv")
    assert b"is running" in card.read(f"{EXPORT}/doctor.txt")
    assert {name for name in card.names() if "import/" in name or "old.replay" in name} == {
        "kmsnake-import/", f"{EXPORT}/imported/old.replay"}


def test_a_pi_from_the_welcome_through_a_power_cut_to_an_upgrade(new_card, tmp_path):
    card = new_card("pi")
    card.write("cmdline.txt", (card.cmdline() + IMAGERS_CUSTOMISATION).encode())
    card.configure(PLAY)
    with Computer(card) as box:
        score = welcome_and_score(box)
    scored_at = os.path.getmtime(card.data(tmp_path) / score)

    visit_a_computer(card)
    with Computer(card) as box:
        copy_to_the_card(box)
        box.expect_log(r"partition 6.*the upgrade is kept \(good\)")
    assert os.path.getmtime(card.data(tmp_path) / "clock") > scored_at
    check_the_export(card, score)
    check_the_font_cache_was_used(card, tmp_path)


def test_a_pc_from_the_welcome_through_a_power_cut_to_an_upgrade(new_card, tmp_path):
    card = new_card("pc")
    card.configure(PLAY)
    with Computer(card, firmware=True, qemu_args=own_disks(tmp_path), usb_keys=False) as box:
        meddle_until_the_game_shows(box)
        box.qmp("device_add", driver="usb-kbd")
        score = welcome_and_score(box)
        assert [box.traffic(name)["wr_operations"] for name in OWN_DISKS] == [0, 0, 0]
    scored_at = os.path.getmtime(card.data(tmp_path) / score)

    visit_a_computer(card)
    with Computer(card, firmware=True, qemu_args=own_disks(tmp_path) + DEAD_BATTERY) as box:
        copy_to_the_card(box)
        box.expect_log(r"partition 6.*the upgrade is kept \(good\)")
        box.expect_log("Watching system buttons")
        assert [box.traffic(name)["wr_operations"] for name in OWN_DISKS] == [0, 0, 0]
        box.qmp("system_powerdown")
        assert box.qemu.wait(PATIENCE) == 0 and "starting its kernel" not in box.log()
    assert os.path.getmtime(card.data(tmp_path) / "clock") > scored_at
    check_the_export(card, score)
    check_the_font_cache_was_used(card, tmp_path)


def test_a_damaged_data_partition_is_repaired_or_else_left_alone(new_card, switch_on, tmp_path):
    card = new_card("pc")
    card.configure(PLAY + ANSWERS)
    with switch_on(card) as box:
        score = box.game.save_a_score()
        assert not box.game.events("screen", name="welcome")

    card.overwrite(DATA, 1024, bytes(4096))  # the superblock and the list of groups
    with switch_on(card) as box:
        box.expect_log("repairing.*Started kmsnake.service")
        assert "damaged" not in box.log()
    assert (card.data(tmp_path) / score).exists()

    for megabyte in range(0, 256, 8):  # wherever ext4 may keep a copy of them
        card.overwrite(DATA, megabyte << 20, random.Random(megabyte).randbytes(1 << 16))
    before = card.partition(DATA)
    with switch_on(card) as box:
        box.expect_log("the data partition is damaged")
        box.game.save_a_score()
    assert card.partition(DATA) == before
