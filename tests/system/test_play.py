"""A whole game on the display, from the shell's prompt and back to it."""

import time

import pytest

from controls import PAD, expect_keyboard, plug
from finger import Finger
from pictures import difference, drawn, expect_picture, monitor, shows_text, still_picture

# Up leads to the food and then round and round. Left ends at a hedge, whenever it is pressed.
LEVEL = """\
name = Lift
walls = wrap
speed = 250
[map]
#..........#
#....*.....#
#..........#
#..........#
#....>.....#
#..........#
#..........#
#..........#
"""
KEYS = {"confirm": "ret", "start": "spc"}
PAUSE_BUTTON = (0.945, 0.06)


@pytest.fixture(params=["keyboard", "pad"])
def press(request, box):
    if request.param == "keyboard":
        return lambda *controls: box.keys(*(KEYS.get(name, name) for name in controls))
    box.plug(PAD)
    box.run("udevadm settle")
    return lambda *controls: box.press(PAD, *controls)


def head_of(step):
    return step["snakes"][0]


def test_a_whole_game(box, play, press, tmp_path):
    (level := tmp_path / "lift.level").write_text(LEVEL)
    box.install(level, "/opt")
    game = play("--level /opt/lift.level --seed 1 --initials no")
    assert game.expect("display").items() >= {"connector": "Virtual-1", "width": 1280,
                                              "height": 720}.items()
    expect_keyboard(game)
    ready = drawn(f"--level {level} --seed 1 --screen ready", (1280, 720))
    expect_picture(box, ready)

    press("up")
    eaten = game.expect("step", where=lambda step: head_of(step)["score"])
    assert (eaten["step"], head_of(eaten)["head"], head_of(eaten)["length"]) == (3, [5, 1], 4)
    playing = monitor(box)
    box.wait(lambda: monitor(box) != playing)

    press("start")
    game.expect("screen", name="paused")
    assert difference(still_picture(box), playing) > 0.01
    steps = len(game.events("step"))
    time.sleep(1)
    assert len(game.events("step")) == steps

    press("start")
    game.expect("screen", name="playing")
    press("left")
    end = game.expect("end")
    assert (end["result"], head_of(end)["cause"]) == ("died", "wall")
    saved, = box.wait(lambda: game.events("score-saved"))  # before or after the next screen
    assert saved["score"] == head_of(end)["score"] >= 10

    # The result takes no presses at first. From its top, "up" is the main menu, and then Quit.
    game.expect("screen", name="over")
    time.sleep(2)
    assert difference(still_picture(box), ready) > 0.01
    press("up", "confirm")
    game.expect("screen", name="title")
    press("up", "confirm")
    assert game.wait_exit() == 0
    assert game.stderr() == ""
    box.wait(lambda: shows_text(box))


def test_a_game_cut_short_by_a_signal_keeps_its_score_and_can_be_watched(box, play):
    box.write("/tmp/lift.level", LEVEL)
    game = play("--level /tmp/lift.level --speed 100")
    expect_keyboard(game)
    box.keys("up")
    game.expect("step", step=5)
    assert game.stop() == 0
    played, saved = game.expect("end", result="stopped"), game.expect("score-saved")

    watched = play(f"replay {saved['file']}")
    watched.expect("display")
    assert watched.expect("step", step=played["steps"])["snakes"][0].items() <= head_of(
        played).items()


def test_the_autopilot_plays_again_and_again(play):
    game = play("--autopilot --size 4x4 --speed 20 --seed 3")
    assert [game.expect("end")["seed"] for _ in range(2)] == [3, 4]


def test_a_button_and_a_tap_dash_and_holding_or_the_pause_button_pauses(box, play):
    game = play("--level classic --size 40x20 --walls wrap --length 12 --speed 300 --dash "
                "--seed 1")
    finger = Finger(box)
    for spec in PAD, finger.spec:
        plug(game, spec)
    box.press(PAD, "right")
    game.expect("screen", name="playing")

    finger.stroke((0.5, 0.5))
    dashed = game.expect("step", where=lambda step: head_of(step)["length"] == 10)
    game.expect("step", step=dashed["step"] + 4)
    assert game.screen() == "playing"
    finger.stroke(PAUSE_BUTTON)
    game.expect("screen", name="paused")

    box.press(PAD, "start")
    game.expect("screen", name="playing")
    box.press(PAD, "confirm")
    game.expect("step", where=lambda step: head_of(step)["length"] == 8)
    box.emit(PAD["id"], [PAD["controls"]["confirm"]])
    game.expect("screen", name="paused")
