"""Four owners set a box up with nothing but its own controls and the boot partition."""

import csv

import pytest

from controls import PAD
from finger import Finger
from guest import DEVICES
from kiosk import BOOT_CONFIG, TRACE, installed_kiosk
from pictures import shows_game, still_picture

STATE = "/var/lib/kmsnake"
CODE = ["up", "up", "down", "down", "left", "right"]
WITH_CODE = BOOT_CONFIG + "owner-code = UUDDLR\r\n"
FOCUSED, BUTTON = (0x4e, 0xcc, 0xa3), (0x39, 0x3c, 0x66)
# Rows of the owner's menu.
LOOK, PICTURE, VISITORS, SCORES = range(4)


class ByPad:
    """Someone at the box who has only this device."""

    def __init__(self, kiosk, spec):
        self.kiosk, self.box, self.spec = kiosk, kiosk.box, spec
        self.plug()

    def plug(self):
        self.box.plug(self.spec)
        self.kiosk.expect("device", name=self.spec["name"])

    def steer(self, *directions):
        self.box.press(self.spec, *directions)

    def confirm(self):
        self.box.press(self.spec, "confirm")

    def move(self, rows):
        self.steer(*["down" if rows > 0 else "up"] * abs(rows))

    def choose(self, rows):
        """The item so many rows from the focus."""
        self.move(rows)
        self.confirm()

    def confirm_code(self):
        self.confirm()

    def open_owners_menu(self):
        self.choose(-1)
        self.kiosk.expect("screen", name="options")
        self.choose(-2)
        self.kiosk.expect("screen", name="code")
        self.steer(*CODE)
        self.confirm_code()
        self.kiosk.expect("screen", name="owner")


class ByFinger(ByPad):
    """Swipes move the focus, and a tap goes wherever the picture shows it."""

    ENDS = {"up": (0.5, 0.2), "down": (0.5, 0.8), "left": (0.2, 0.5), "right": (0.8, 0.5)}

    def __init__(self, kiosk):
        super().__init__(kiosk, Finger.spec)
        self.finger = Finger(self.box)

    def steer(self, *directions):
        for direction in directions:
            self.finger.stroke((0.5, 0.5), self.ENDS[direction])

    def tap_wide_patch(self, colour, height):
        """At that fraction of the way down the rows in which it runs wider than any picture's."""
        picture = still_picture(self.box)
        rows = [(picture.crop((0, y, picture.width, y + 1)).tobytes().find(bytes(colour) * 250), y)
                for y in range(picture.height)]
        (start, top), *_, (_, bottom) = [row for row in rows if row[0] >= 0]
        self.finger.stroke(((start // 3 + 10) / picture.width,
                            (top + (bottom - top) * height) / picture.height))

    def confirm(self):
        self.tap_wide_patch(FOCUSED, 0.5)

    def confirm_code(self):
        self.tap_wide_patch(BUTTON, 0.25)  # the first of two


@pytest.fixture(scope="module")
def installed():
    with installed_kiosk() as kiosk:
        kiosk.box.run("systemctl enable --no-reload kmsnake")
        yield kiosk


@pytest.fixture
def start(installed):
    """Starts a new box with that on its boot partition."""
    def with_config(text):
        installed.box.unplug_all()
        installed.box.run(f"systemctl stop kmsnake; rm -rf {STATE}/*")
        installed.box.write("/boot/firmware/kmsnake.conf", text)
        installed.box.run("sync")  # or a power cut would take the config, and with it the trace
        installed.restart()
        return installed
    return with_config


def saved(kiosk, name, text):
    kiosk.box.wait(lambda: text in kiosk.box.read(f"{STATE}/{name}"))


def table(kiosk, command):
    return [*csv.DictReader(kiosk.box.run(f"kmsnake {command} --csv --service").splitlines())]


def test_a_museum_sets_its_picture_and_hours_by_touch(start):
    kiosk = start(WITH_CODE)
    box = kiosk.box
    box.run("timedatectl set-time 12:00")
    owner = ByFinger(kiosk)
    owner.open_owners_menu()
    owner.choose(PICTURE)
    owner.move(1)
    owner.steer("right", "right")
    saved(kiosk, "owner.conf", "margin = 2")
    box.wait(lambda: still_picture(box).getpixel((18, 12)) == FOCUSED)  # a corner's mark
    owner.choose(2)
    owner.choose(VISITORS - PICTURE)
    owner.choose(3)
    kiosk.expect("screen", name="hours")
    owner.choose(4)
    saved(kiosk, "owner.conf", "hours = Mon-Sun 09:00-17:00")

    kiosk.restart()
    box.run("timedatectl set-time 20:00")
    kiosk.expect("screen", name="closed")
    box.wait(lambda: box.read("/sys/class/drm/card0-Virtual-1/dpms") == "Off\n")
    box.run("timedatectl set-time 09:30")
    kiosk.expect("screen", name="title")
    box.wait(lambda: shows_game(box))
    assert "UUDDLR" not in box.read(TRACE) + box.run("journalctl -b").upper()


def test_a_pad_crosses_between_the_columns_of_a_menu(start):
    kiosk = start(WITH_CODE)
    owner = ByPad(kiosk, PAD)
    owner.open_owners_menu()
    for across, rows, screen in ("right", 0, "clock"), ("left", 4, "controllers"):
        still_picture(kiosk.box)  # what lies across is known once it has been drawn
        owner.steer(across)
        owner.choose(rows)
        kiosk.expect("screen", name=screen)
        kiosk.box.press(PAD, "back")
        kiosk.expect("screen", name="owner")


def test_a_bar_takes_coins_and_keeps_them_over_a_power_cut(start):
    kiosk = start(WITH_CODE)
    stick = DEVICES["dragonrise-encoder"]
    owner = ByPad(kiosk, stick)
    owner.open_owners_menu()
    owner.choose(VISITORS)
    owner.choose(2)
    saved(kiosk, "owner.conf", "coins = 1")
    for _ in range(2):
        kiosk.box.emit(stick["id"], [[["BTN_BASE3", 1]], [["BTN_BASE3", 0]]])
    saved(kiosk, "till", "coins = 2")
    kiosk.box.wait(lambda: [day["coins"] for day in table(kiosk, "stats")] == ["2"])

    kiosk.reboot(cause=kiosk.box.reset)
    assert kiosk.play_a_game()["snakes"][0]["score"] > 0
    saved(kiosk, "till", "coins = 1")
    kiosk.box.wait(lambda: [day["games"] for day in table(kiosk, "stats")] == ["1"])


def test_a_classroom_holds_a_tournament_on_a_pupils_level(start, installed):
    installed.box.write("/boot/firmware/kmsnake-levels/mine.level.txt", "name = =1+1\r\n")
    kiosk = start(WITH_CODE + "level = mine\r\nseed = 7\r\n")
    teacher = ByPad(kiosk, PAD)
    kiosk.box.press(PAD, "back")
    kiosk.expect("screen", name="title")
    teacher.open_owners_menu()
    teacher.choose(SCORES)
    teacher.choose(2)
    saved(kiosk, "owner.conf", "tournament = yes")
    kiosk.box.unplug_all()
    kiosk.restart()
    assert kiosk.play_a_game()["seed"] == 7
    kiosk.expect("score-saved")

    kiosk.box.run(f"cp -r {STATE}/scores /root/other-box")
    kiosk = start(WITH_CODE)
    for _ in range(2):
        kiosk.box.run("kmsnake scores --service --import /root/other-box")
    assert [row["level"] for row in table(kiosk, "scores")] == ["'=1+1"]


def test_a_living_room_continues_after_a_power_cut_and_shuts_down(start):
    kiosk = start(f"trace = {TRACE}\nwelcome = yes\nwalls = wrap\n")
    child = ByPad(kiosk, PAD)
    assert kiosk.screen() == "welcome"
    for screen in None, "title", "ready", "playing":
        child.confirm()
        if screen:
            kiosk.expect("screen", name=screen)
    child.steer("up")  # until then a newcomer's button does not pause
    kiosk.expect("step", step=3)
    child.confirm()
    kiosk.expect("screen", name="paused")
    step = kiosk.events("step")[-1]
    saved(kiosk, "saved-game", f"steps = {step['step']}\n")
    kiosk.box.run(f"sync {STATE}")  # the file can be read just before its folder is synced

    kiosk.reboot(cause=kiosk.box.reset)
    child.plug()
    child.confirm()
    assert kiosk.expect("step")["snakes"] == step["snakes"]
    kiosk.expect("screen", name="paused")
    child.choose(2)
    kiosk.expect("end")
    kiosk.restart()
    kiosk.expect("device", name=PAD["name"])
    child.choose(-1)
    child.choose(-1)
    assert kiosk.box.qemu.wait(timeout=120) == 0
