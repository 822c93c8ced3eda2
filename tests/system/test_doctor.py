"""`kmsnake doctor` on real devices, and whether its fixes fix."""

import re

from game import doctor
from guest import DEVICES


def fixes(report):
    return re.findall(r"Fix: (.*)", report)


def test_it_lists_what_the_game_would_use(box):
    for name in ("xbox360-wired", "dualsense-motion"):
        box.plug(DEVICES[name])
    box.run("udevadm settle")
    report = doctor(box)
    for line in (r"/dev/dri/card0  virtio_gpu", r"Virtual-1  connected", r"1920x1080@60",
                 r"would use Virtual-1 at 1280x720", r"X-Box 360 pad: gamepad",
                 r"Motion Sensors: not used", r"keyboard: keyboard", "would go to Intel",
                 r"Scores and choices: /home/pi/.local/state/kmsnake", r"No problems"):
        assert re.search(line, report), report


def test_its_commands_give_a_new_user_every_device(box):
    box.run("useradd -m newcomer; mkdir /tmp/locked")
    try:
        commands = fixes(doctor(box, "--state-dir /tmp/locked/scores", "newcomer"))
        assert [command.split()[3] for command in commands[:3]] == ["video", "input", "audio"]
        box.run("set -e\n" + "\n".join(commands))
        assert "No problems" in doctor(box, "--state-dir /tmp/locked/scores", "newcomer")
    finally:
        box.run("userdel -rf newcomer", check=False)


def test_it_finds_scores_that_root_has_copied_in(box):
    state = "/home/pi/.local/state/kmsnake"
    box.run(f"runuser -u pi -- mkdir -p {state}/scores; mkdir -m 700 {state}/lost+found")
    assert "No problems" in doctor(box)
    box.run(f"mkdir {state}/scores/table {state}/counts")
    commands = fixes(doctor(box))
    assert len(commands) == 2
    box.run("set -e\n" + "\n".join(commands))
    assert "No problems" in doctor(box)


def test_it_sees_a_card_in_use_and_leaves_the_game_alone(box, play):
    game = play()
    game.expect("display")
    report = doctor(box)
    assert "The game is running on it" in report and "Virtual-1  connected" in report
    assert "another program" not in report and "The game would use Virtual-1" in report
    assert not game.events("display-lost")


def test_it_names_a_connector_or_mode_that_is_not_there(box):
    assert "there is no connector DSI-1, only Virtual-1" in doctor(box, "--display DSI-1")
    assert re.match(r"kmsnake --mode 1280x720@\d+$", *fixes(doctor(box, "--mode 801x600")))


def test_it_calls_a_plain_code_a_problem_and_keeps_it_secret(box):
    report = doctor(box, "--owner-code UDUDUD")
    assert "could enter the owner's code" in report and "UDUDUD" not in report
    assert "owner's code" not in doctor(box, "--owner-code UUDDLR")


def test_it_says_what_each_odd_controller_is_taken_for(box):
    buttons = {**DEVICES["xbox360-wired"], "id": "box", "name": "Button box", "abs": {}}
    for name in "split-pad-keys", "split-pad-buttons", "joycon-left-sideways", "card-reader":
        box.plug(DEVICES[name])
    box.plug(buttons)
    box.run("udevadm settle")
    report = doctor(box, "--ignore-device ffff:0035")
    for words in (", one player with Split pad", "Left Joy-Con: gamepad, held sideways",
                  "ffff:0035  USB card reader: ignored", "Button box has no stick or d-pad",
                  "1 problem."):
        assert words in report, report
