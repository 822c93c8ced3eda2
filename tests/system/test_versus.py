"""Several people and their devices; touch and mouse; press-to-configure."""

import pytest

from controls import (OPEN_FIELD, PAD, expect_heading, node_of, plug, steer, tap_keys,
                      turn_right, wait_until_idle)
from finger import Finger
from guest import DEVICES

SLOW_FIELD = f"{OPEN_FIELD} --speed 200"
SIZE = (1280, 720)


def second_player(spec):
    return {**spec, "controls": spec["controls_p2"]}


def test_identical_pads_are_two_players_and_keep_their_seats(box, play):
    game = play(SLOW_FIELD + " --players 2")
    for handle in "ab":
        plug(game, PAD, handle)
    for handle in "ab":
        box.press(PAD, "confirm", handle=handle)
    game.expect("screen", name="playing")
    turn_right(game, PAD, snake=0, handle="a")
    turn_right(game, PAD, snake=1, handle="b")

    box.unplug("b")
    game.expect("screen", name="paused")
    box.unplug("a")
    for handle in "ab":
        plug(game, PAD, handle)
    box.press(PAD, "start", handle="b")
    game.expect("screen", name="playing")
    turn_right(game, PAD, snake=1, handle="b")
    turn_right(game, PAD, snake=0, handle="a")

    box.unplug("a")
    game.expect("screen", name="paused")
    box.press(PAD, "confirm", handle="b")
    game.expect("screen", name="playing")
    game.expect("step")


def dashers(game):
    """The snakes that have gone two cells in one step."""
    steps = [step["snakes"] for step in game.events("step")]
    return {index for before, after in zip(steps, steps[1:])
            for index, (was, now) in enumerate(zip(before, after))
            if was["alive"] and sum(abs(a - b) for a, b in zip(was["head"], now["head"])) == 2}


def test_two_pads_go_from_the_lobby_to_a_podium_and_a_verified_match(box, play):
    def get_ready():
        for handle in "ab":
            box.press(PAD, "confirm", handle=handle)
        return game.screen() != "lobby"

    game = play("--seed 0 --time 6 --lives endless --foods 32")
    for handle in "ab":
        plug(game, PAD, handle)
    box.press(PAD, "down", "down", "confirm", handle="a")
    game.expect("screen", name="lobby")
    box.wait(get_ready)
    game.expect("screen", name="playing")
    box.press(PAD, "confirm", handle="b")
    assert box.wait(lambda: dashers(game)) == {1}
    steer(game, PAD, "down", snake=0, handle="a")
    game.expect("screen", name="moment")
    game.expect("screen", name="podium")
    game.stop()
    verdict = box.run("kmsnake replay --verify /home/pi/.local/state/kmsnake/matches/1.match")
    assert verdict.startswith("Verified: 1 round, P1")


def test_four_play_on_two_encoders(box, play):
    game = play(SLOW_FIELD + " --players 4")
    players = []
    for spec in DEVICES["xinmo-dual"], DEVICES["ipac2"]:
        plug(game, spec)
        players += [spec, second_player(spec)]
    for spec in players:
        box.press(spec, "up", gap=0.01)
    game.expect("screen", name="playing")
    game.expect("step", step=2)
    for snake, spec in enumerate(players):
        turn_right(game, spec, snake)


def test_gpio_buttons_are_one_player(box, play):
    game = play(SLOW_FIELD + " --players 2")
    single = DEVICES["gpio-key-single"]
    for name in "UP", "LEFT":
        plug(game, {**single, "name": f"button@{name}", "keys": [f"KEY_{name}"]}, name)
    tap_keys(box, "UP", "KEY_UP")
    game.expect("screen", name="playing")
    expect_heading(game, "up")
    tap_keys(box, "LEFT", "KEY_LEFT")
    expect_heading(game, "left")


def test_a_crash_rumbles_the_pad_that_crashed(box, play):
    game = play("--level gentle --size 8x8")
    pad = {**PAD, "ff": ["FF_RUMBLE"]}
    for handle in "idle", "playing":
        plug(game, pad, handle)
    box.press(pad, "up", handle="playing")
    game.expect("end", result="died")
    box.wait(lambda: box.rumbles("playing"))
    assert (box.rumbles("playing"), box.rumbles("idle")) == (1, 0)


class Mouse:
    """Like a Finger, but a mouse, which finds its place from the top left corner."""

    spec = DEVICES["plain-mouse"]

    def __init__(self, box, rotation):
        self.box = box
        self.counts = [800 * side / min(SIZE) for side in (SIZE[::-1] if rotation % 180 else SIZE)]

    def move(self, start, end):
        return [[name, round((to - at) * counts)]
                for name, at, to, counts in zip(("REL_X", "REL_Y"), start, end, self.counts)]

    def stroke(self, *points):
        self.box.emit(self.spec["id"], [
            self.move((2, 2), (0, 0)), self.move((0, 0), points[0]), [["BTN_LEFT", 1]],
            *map(self.move, points, points[1:]), [["BTN_LEFT", 0]]], gap=0.01)


@pytest.mark.parametrize("kind, rotation", [(Finger, 0), (Finger, 90), (Mouse, 270)])
def test_a_pointer_alone_plays(box, play, kind, rotation):
    game = play(f"--rotate {rotation} --size 128x128 --walls wrap")
    plug(game, kind.spec)
    pointer = kind(box, rotation)
    pid = game.pid
    for row in range(1, 25):  # from the top, the first button is Play
        pointer.stroke((0.72, row / 25))
        wait_until_idle(box, pid)
        if game.screen() != "title":
            break
    game.expect("screen", name="ready")
    pointer.stroke((0.2, 0.8), (0.2, 0.6), (0.1, 0.6), (0.1, 0.9))
    for heading in "up", "left", "down":
        expect_heading(game, heading)
    pointer.stroke((0.02, 0.5))
    game.expect("screen", name="paused")
    pointer.stroke((0.02, 0.5))
    game.expect("screen", name="playing")


def test_a_usb_tablet_is_a_mouse(box, play):
    def send(kind, **data):
        box.qmp("input-send-event", events=[{"type": kind, "data": data}])

    name = "QEMU QEMU USB Tablet"
    game = play(OPEN_FIELD)
    box.qmp("device_add", driver="usb-tablet", id="tablet")
    try:
        game.expect("device", name=name)
        node = node_of(box, {"name": name})
        send("abs", axis="y", value=25000)
        send("btn", button="left", down=True)
        # QEMU would merge a move into a press that the guest has yet to fetch, making a click.
        box.wait(lambda: box.run(f"evtest --query {node} EV_KEY BTN_LEFT || echo $?") == "10\n")
        send("abs", axis="y", value=10000)
        send("btn", button="left", down=False)
        expect_heading(game, "up")
    finally:
        box.qmp("device_del", id="tablet")
    game.expect("device-lost", name=name)


def test_press_to_configure_is_remembered(box, play):
    straight = DEVICES["dragonrise-encoder"]
    wiring = straight["controls"]
    odd = {**straight, "controls": {
        "up": wiring["left"], "down": wiring["right"], "left": wiring["down"],
        "right": wiring["up"], "confirm": [["BTN_BASE6", 1]], "back": [["BTN_BASE5", 1]]}}
    with play() as game:
        plug(game, odd)
        box.press(straight, "up", "up", "confirm")
        game.expect("screen", name="options")
        box.press(straight, "up", "up", "up", "confirm")
        game.expect("screen", name="controls")
        box.emit(odd["id"], [[["ABS_Z", value]] for value in odd["noise"]["ABS_Z"]])
        box.press(odd, "up", "down", "left", "right", "confirm", "back")
        box.press(odd, "confirm")
        game.expect("screen", name="options")
        box.press(odd, "back")
        game.expect("screen", name="title")

    game = play(OPEN_FIELD)
    game.expect("device", name=odd["name"])
    steer(game, odd, "up", "left", "down", "right")


def test_directions_follow_a_turned_board(box, play):
    """Upright, a wide board is a quarter turn anticlockwise, so its right is the picture's up."""
    game = play("--level classic --rotate 90 --size 128x64 --walls wrap --seed 1 --camera no")
    finger = Finger(box, 90)
    plug(game, PAD)
    plug(game, Finger.spec)
    for pressed, heading in ("right", "down"), ("up", "right"), ("left", "up"):
        game.mark()
        box.press(PAD, pressed)
        expect_heading(game, heading)
    game.mark()
    finger.stroke((0.5, 0.3), (0.5, 0.45), (0.5, 0.6))
    expect_heading(game, "left")
