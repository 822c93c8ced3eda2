"""1.0.0's own package is played with, and then upgraded to today's."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from controls import OPEN_FIELD, plug, steer
from game import Game
from guest import DEVICES, Guest
from kiosk import Kiosk, package
from pictures import monitor

CONFIG = "/etc/kmsnake.conf"
LEVELS = "/home/pi/.local/share/kmsnake/levels"
LANE = "name = My lane\nlength = 1\n[map]\n>*..\n....\n"
FOOD_AHEAD = "--level classic --seed 7"
LIST_SCORES = "kmsnake scores --json 2>/dev/null"
ENCODER = DEVICES["dragonrise-encoder"]
WIRES = ENCODER["controls"]
MISWIRED = {**ENCODER, "controls": {
    "up": WIRES["left"], "down": WIRES["right"], "left": WIRES["down"], "right": WIRES["up"],
    "confirm": [["BTN_BASE6", 1]], "back": [["BTN_BASE5", 1]]}}


def install(box, file):
    """With no terminal, so that any question fails."""
    box.install(file, "/tmp")
    box.run(f"dpkg --install /tmp/{file.name}")


@pytest.fixture
def box():
    old = subprocess.check_output([Path(__file__).with_name("build-old-package")], text=True)
    with Guest(size=(800, 480)) as box:
        install(box, Path(old.strip()))
        assert "1.0.0" in box.run("kmsnake --version")
        yield box


def upgrade(box):
    install(box, package("amd64"))
    assert package("amd64").name.split("_")[1] in box.run("kmsnake --version")


def as_pi(box, command):
    return box.run(f"setpriv --reuid pi --regid pi --init-groups --reset-env "
                   f"env LANG=C.UTF-8 {command}")


def assert_scores_are_kept(before, after):
    """Today's have more fields."""
    kept = {score["id"]: score for score in json.loads(after)}
    assert len(kept) == len(before)
    for score in before:
        assert score.items() <= kept[score["id"]].items()


class Terminal:
    """The game's screens as text, worked by their labels."""

    def __init__(self, box):
        self.box = box
        as_pi(box, "tmux -u new-session -d -x 80 -y 24 kmsnake --display terminal")

    def text(self, options=""):
        return as_pi(self.box, f"tmux capture-pane -p {options}")

    def shows(self, pattern):
        try:
            self.box.wait(lambda: re.search(pattern, self.text()))
        except TimeoutError:
            raise AssertionError(f"no {pattern!r} in:\n{self.text()}") from None

    def press(self, key):
        before = self.text("-e")
        as_pi(self.box, f"tmux send-keys {key}")
        self.box.wait(lambda: self.text("-e") != before)

    def go_to(self, label):
        self.shows(label)
        on_green = f"\x1b\\[42m *{label}"
        self.box.wait(lambda: re.search(on_green, self.text("-e")) or self.press("Down"))

    def choose(self, label):
        self.go_to(label)
        self.press("Enter")


def go_straight_for_a_score(game, initials):
    game.expect("screen", name="ready")
    game.box.keys("right")
    game.expect("screen", name="initials")
    game.box.keys(*initials, "ret")
    game.expect("screen", name="over")


def play_with_the_old_version(box):
    box.write(f"{LEVELS}/lane.level", LANE)
    box.run(f"chown -R pi: /home/pi; sed -i 's/^#screen-off = 0/screen-off = 1800/' {CONFIG}")
    box.log_in()
    for options, initials in (FOOD_AHEAD, "ann"), ("--level lane --seed 7", "bob"):
        with Game(box, options) as game:
            go_straight_for_a_score(game, initials)
    with Game(box, "--goal 1") as game:  # the first garden's first food lies straight ahead
        box.keys("down", "ret")
        game.expect("screen", name="ready")
        box.keys("right")
        assert game.expect("end")["result"] == "won"
        game.expect("score-saved")
    with Game(box, "--seed 7") as game:
        box.keys("up", "up", "ret")
        game.expect("screen", name="options")
        box.keys("down", "right", "down", "down", "right", "down", "left", "left", "down")
        plug(game, MISWIRED)
        box.keys("ret")
        game.expect("screen", name="controls")
        box.press(MISWIRED, "up", "down", "left", "right", "confirm", "back", "confirm")
        game.expect("screen", name="options")
        box.press(MISWIRED, "back")
        game.expect("screen", name="title")
        box.keys("ret")
        go_straight_for_a_score(game, "cat")


def test_a_player_finds_everything_again(box):
    play_with_the_old_version(box)
    scores, config = json.loads(as_pi(box, LIST_SCORES)), box.read(CONFIG)
    assert sorted(score["initials"] for score in scores) == ["", "ANN", "BOB", "CAT"]
    settings = set(as_pi(box, "kmsnake config").splitlines())
    assert {"theme = paper", "volume = 50", "screen-off = 1800"} <= settings
    upgrade(box)

    assert_scores_are_kept(scores, as_pi(box, LIST_SCORES))
    for score in scores:
        as_pi(box, f"kmsnake replay --verify {score['id']}")
    assert box.read(CONFIG) == config
    assert {line for line in settings if not line.startswith("#")} <= set(
        as_pi(box, "kmsnake config").splitlines())
    assert "My lane" in as_pi(box, "kmsnake level --list")

    with Game(box, OPEN_FIELD) as game:
        game.expect("device", name=MISWIRED["name"])
        box.wait(lambda: min(monitor(box).resize((1, 1)).getpixel((0, 0))) > 160)  # paper
        steer(game, MISWIRED, "up", "left", "down", "right")

    terminal = Terminal(box)
    terminal.choose("High scores")
    terminal.shows(r"CAT.*old rules|old rules.*CAT")
    terminal.press("Escape")
    terminal.choose("Levels & options")
    terminal.shows(r"Speed +< Fast >(?s:.*)Theme +< Paper >(?s:.*)Volume +< 50% >")
    terminal.go_to("Speed")
    terminal.press("Left")
    terminal.press("Escape")
    terminal.choose("High scores")
    terminal.shows("ANN +10")
    terminal.go_to("Level")
    terminal.press("Left")
    terminal.shows("BOB +10(?s:.*)My lane|My lane(?s:.*)BOB +10")
    terminal.press("Escape")
    terminal.choose("More games")
    terminal.shows("Garden 2 / 36")


def test_a_running_kiosk_goes_on_with_its_scores(box):
    kiosk = Kiosk(box, "amd64")
    box.run("systemctl daemon-reload; systemctl enable --now kmsnake")
    kiosk.expect("display")
    kiosk.play_a_game()
    kiosk.expect("score-saved")
    scores = json.loads(box.run("kmsnake scores --service --json"))
    assert scores
    kiosk.mark()
    upgrade(box)

    kiosk.expect("display")
    assert box.run(f"readlink /proc/{kiosk.show('MainPID')}/exe") == "/usr/bin/kmsnake\n"
    assert box.read(CONFIG) == box.read("/usr/share/kmsnake/kmsnake.conf")
    assert_scores_are_kept(scores, box.run("kmsnake scores --service --json"))
    box.keys("ctrl-alt-f1")
    kiosk.play_a_game()
    assert box.active_vt() == 10
    # Both games are in one table.
    assert Path(kiosk.expect("score-saved")["file"]).parent == Path(scores[0]["file"]).parent
    assert kiosk.show("UnitFileState") == "enabled" and kiosk.show("NRestarts") == "0"

    box.run("systemctl stop kmsnake")  # today's script undoes 1.0.0's lock
    box.wait(lambda: box.active_vt() == 1)
    box.run("dpkg --purge kmsnake")
    assert box.run("find /etc /var/lib /usr -name '*kmsnake*' -not -name '*.service.d'") == ""
