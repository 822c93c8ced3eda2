"""Working a Game through made-up devices."""

from guest import DEVICES, tap

PAD = DEVICES["xbox360-wired"]
# Nothing to crash into, for as long as a test takes.
OPEN_FIELD = "--level gentle --size 128x128 --walls wrap --speed 60 --seed 1"
# It wraps too, and always looks the same before its first step.
ENDLESS = "--level endless --seed 1 --foods 1"


def plug(game, spec, handle=None):
    """Plugs a device in and waits until the game has it."""
    handle = game.box.plug(spec, handle)
    game.expect("device", name=spec["name"])
    return handle


def expect_keyboard(game):
    """Waits until the game has QEMU's keyboard."""
    game.expect("device", where=lambda device: "keyboard" in device["name"])


def node_of(box, spec):
    """The event node of the only device with this name."""
    found = box.run(f"grep -lxF '{spec['name']}' /sys/class/input/event*/device/name")
    return "/dev/input/" + found.split("/")[4]


def wait_until_idle(box, pid):
    """Once the game sleeps, it has dealt with all that was sent before."""
    box.wait(lambda: "poll" in box.read(f"/proc/{pid}/wchan"))


def tap_keys(box, handle, *keys):
    box.emit(handle, [tap([[key, 1]], {}) for key in keys], gap=0.04)


def expect_heading(game, heading, snake=0):
    return game.expect("step", where=lambda step: step["snakes"][snake]["heading"] == heading)


def steer(game, spec, *headings, snake=0, handle=None):
    """Presses each direction, and waits for the snake to take it."""
    for heading in headings:
        game.mark()
        game.box.press(spec, heading, handle=handle, gap=0.01)
        expect_heading(game, heading, snake)


def turn_right(game, spec, snake=0, handle=None):
    """Turns a snake whatever its heading, and checks that no other turns."""
    clockwise = ["up", "right", "down", "left", "up"]
    expected = [each["heading"] for each in game.events("step")[-1]["snakes"]]
    expected[snake] = clockwise[clockwise.index(expected[snake]) + 1]
    steer(game, spec, expected[snake], snake=snake, handle=handle)
    assert [each["heading"] for each in game.events("step")[-1]["snakes"]] == expected
