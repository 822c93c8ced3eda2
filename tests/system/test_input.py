"""Real devices' descriptions, replayed through uinput into the running game."""

import json
import time

import pytest

from controls import (OPEN_FIELD, PAD, expect_heading, node_of, plug, steer, tap_keys, turn_right,
                      wait_until_idle)
from guest import DEVICES

KEYBOARD = {**DEVICES["ipac2"], "id": "keyboard", "name": "Plain keyboard", "vendor": 1}
SYSTEM_KEYS = {**KEYBOARD, "id": "system-keys", "name": "Keyboard System Control",
               "keys": ["KEY_POWER", "KEY_SLEEP", "KEY_RESTART"]}
PICADE = DEVICES["gpio-keys-picade"]

FLOOD = """
import os, struct, sys
node = os.open(sys.argv[1], os.O_WRONLY)
report = lambda x: struct.pack("llHHi", 0, 0, 3, 0, x) + struct.pack("llHHi", 0, 0, 0, 0, 0)
while True:
    os.write(node, (report(-3000) + report(3000)) * 500)
"""


def start_playing(play, options=OPEN_FIELD):
    game = play(options)
    plug(game, PAD)
    game.box.press(PAD, "confirm")
    game.expect("screen", name="playing")
    return game


def stir(spec):
    """Reports that throw every axis from end to end, with a finger down if there can be one."""
    axes = [name for name in spec["abs"] if name.startswith("ABS")]
    touch = [["BTN_TOUCH", 1]] * ("BTN_TOUCH" in spec["keys"])
    ends = [[[name, spec["abs"][name][end]] for name in axes] for end in ("max", "min")]
    return [touch, *ends, [[name, 0] for name, _ in touch]]


def test_every_described_device_does_the_right_thing(box, play):
    box.plug(DEVICES["dualsense-motion"])  # one before the game starts, the rest while it runs
    box.plug(PAD)
    game = play(OPEN_FIELD)
    for spec in DEVICES.values():
        if spec["id"] not in (PAD["id"], "dualsense-motion"):
            box.plug(spec)
    used = {spec["name"] for spec in DEVICES.values() if spec["kind"] != "not-a-controller"}
    box.wait(lambda: used <= {event["name"] for event in game.events("device")})

    for name in "dualsense-motion", "dualsense-touchpad", "ms-nano-transceiver":
        box.emit(name, stir(DEVICES[name]))
    box.emit("dragonrise-encoder", [[["ABS_Z", value]] for value in (128, 133, 128)])
    box.emit("plain-mouse", [[["REL_X", 2]], [["REL_Y", -300]]])
    wait_until_idle(box, game.pid)
    assert game.screen() == "ready"
    taken = {event["name"] for event in game.events("device")}
    assert not taken & ({spec["name"] for spec in DEVICES.values()} - used)

    steer(game, DEVICES["gpio-key-single"], "up")
    for spec in DEVICES.values():
        if "left" in spec["controls"]:
            steer(game, spec, "left", "down", "right", "up")
    assert game.screen() == "playing"
    for spec in (spec for spec in DEVICES.values() if "confirm" in spec["controls"]):
        box.press(PAD, "start", gap=0.01)
        game.expect("screen", name="paused")
        box.press(spec, "confirm", gap=0.01)
        game.expect("screen", name="countdown")


def test_a_finger_that_takes_anothers_slot_is_no_swipe(box, play):
    game = start_playing(play)
    frame = DEVICES["big-touch-frame"]
    plug(game, frame)
    box.emit(frame["id"], [[["ABS_MT_TRACKING_ID", finger], ["ABS_MT_POSITION_X", 16000],
                            ["ABS_MT_POSITION_Y", y]] for finger, y in ((1, 9000), (2, 30000))])
    game.expect("screen", name="paused")  # the first was a tap
    assert {step["snakes"][0]["heading"] for step in game.events("step")} <= {"right"}


def test_a_pad_on_two_nodes_is_one_player(box, play):
    keys, buttons = DEVICES["split-pad-keys"], DEVICES["split-pad-buttons"]
    game = play(OPEN_FIELD + " --players 2")
    for spec in keys, buttons, PAD:
        plug(game, spec)
    box.press(buttons, "confirm")
    box.press(PAD, "confirm")
    game.expect("step")
    turn_right(game, keys, snake=0)
    turn_right(game, PAD, snake=1)


def test_a_back_key_on_a_node_of_its_own_needs_no_set_up(box, play):
    keys = DEVICES["stratus-xl-keys"]
    box.plug(keys)
    box.run("udevadm settle")
    game = start_playing(play)
    for screen in "paused", "countdown":
        box.press(keys, "back")
        game.expect("screen", name=screen)


def test_a_pad_on_two_nodes_keeps_its_set_up_whichever_comes_first(box, play):
    keys, buttons = DEVICES["split-pad-keys"], DEVICES["split-pad-buttons"]
    with play() as game:
        plug(game, buttons)
        plug(game, keys)
        box.emit(buttons["id"], [[["BTN_TL", 1]]])
        game.expect("screen", name="controls")
        box.press(keys, "down", "up", "right", "left")
        box.press(buttons, "back", "confirm", "back")
        game.expect("screen", name="title")
    box.unplug_all()
    game = play(OPEN_FIELD)
    plug(game, keys)
    box.press(keys, "down")
    expect_heading(game, "up")


def test_an_ignored_card_reader_types_neither_here_nor_in_the_shell(box, play):
    reader = DEVICES["card-reader"]
    box.plug(reader)
    box.run("udevadm settle")
    game = play(OPEN_FIELD + " --ignore-device 'some other, FFFF:0035'")
    plug(game, PAD)
    tap_keys(box, reader["id"], "KEY_4", "KEY_2", "KEY_ENTER")
    wait_until_idle(box, game.pid)
    assert game.screen() == "ready" and not game.events("device", name=reader["name"])
    game.stop()
    box.keys("x")
    box.wait(lambda: "$ x" in box.console())
    assert "42" not in box.console()


def test_a_mat_sets_itself_up_and_gets_its_defaults_back(box, play):
    mat = {**DEVICES["dance-mat"], "name": "USB Joystick", "vendor": 1}  # nothing gives it away

    def hold_until(game, screen):
        box.emit(mat["id"], [[["BTN_BASE5", 1]]])
        game.expect("screen", name=screen)
        box.emit(mat["id"], [[["BTN_BASE5", 0]]])

    def start(options=""):
        game = play(options)
        game.expect("device", name=mat["name"])
        return game

    box.plug(mat)
    with start(OPEN_FIELD) as game:
        box.press(mat, "centre", "up", "centre", "left", "right")  # which brings the offer
        hold_until(game, "controls")
        for control in "up", "down", "left", "right", "confirm", "back", "confirm":
            box.press(mat, "centre", control)
        game.expect("screen", name="title")
    with start(OPEN_FIELD) as game:
        steer(game, mat, "up", "left")
        box.press(mat, "centre")
        steer(game, mat, "up")
        assert "down" not in {step["snakes"][0]["heading"] for step in game.events("step")}
    with start() as game:
        hold_until(game, "controls")
        hold_until(game, "title")
    game = start(OPEN_FIELD)
    box.press(mat, "centre")
    expect_heading(game, "down")


def test_volume_keys_on_a_node_of_their_own_set_the_volume(box, play):
    knob = DEVICES["volume-wheel"]
    box.plug(knob)
    box.run("udevadm settle")
    plug(play(), PAD)
    tap_keys(box, knob["id"], "KEY_VOLUMEDOWN", "KEY_VOLUMEDOWN", "KEY_VOLUMEUP")
    box.wait(lambda: "volume = 60" in box.read("/home/pi/.local/state/kmsnake/choices"))


def test_initials_are_typed_by_the_consoles_keymap(box, play):
    box.write("/tmp/azerty.map", "keycode 16 = a\nkeycode 17 = z\nkeycode 2 = ampersand one\n")
    box.run("dumpkeys >/tmp/before.map; loadkeys /tmp/azerty.map")
    try:
        game = play("--kiosk --level classic --size 4x2 --length 1 --foods 7")  # keyboard mode off
        game.expect("device")
        box.keys("ret")
        game.expect("screen", name="initials")
        box.keys("q", "w", "1", "ret")
        box.wait(lambda: "AZ1" in box.run("runuser -l pi -c 'kmsnake scores'"))
    finally:
        box.run("loadkeys /tmp/before.map")


def test_a_thousand_quick_u_turns_lose_no_turn(box, play):
    game = start_playing(play, f"{OPEN_FIELD} --speed 10 --volume 0")
    headings, wanted, offset = ["right"], ["right"], 0

    def follow():
        nonlocal offset
        text = box.read(game.path, offset).rpartition("\n")[0]
        offset += len(text.encode())
        for event in map(json.loads, filter(None, text.split("\n"))):
            assert event["event"] != "end"
            if event["event"] == "step" and event["snakes"][0]["heading"] != headings[-1]:
                headings.append(event["snakes"][0]["heading"])

    deadline = time.monotonic() + 600
    for back in ["left", "right"] * 500:
        box.press(PAD, "down", back, gap=0)
        wanted += ["down", back]
        while len(headings) < len(wanted) - (len(wanted) < 2000):  # the queue holds three
            assert time.monotonic() < deadline
            time.sleep(0.005)
            follow()
    assert headings == wanted


def test_two_hundred_plug_cycles_leak_nothing(box, play):
    game = play(OPEN_FIELD + " --volume 0")
    specs = [spec for spec in DEVICES.values() if spec["kind"] == "gamepad"][:12]
    specs += [DEVICES[name] for name in ("ipac2", "vc4-hdmi-cec", "rpi-7in-kms", "plain-mouse")]
    names = {spec["name"] for spec in specs}
    pid, usage = game.pid, []

    def count(event):
        return sum(found["name"] in names for found in game.events(event))

    for rounds in range(1, 14):
        for spec in specs:
            box.plug(spec)
        box.wait(lambda: count("device") == 16 * rounds)
        box.unplug_all()
        box.wait(lambda: count("device-lost") == 16 * rounds)
        usage.append([int(number) for number in box.run(
            f"ls /proc/{pid}/fd | wc -l; awk '/RssAnon/ {{print $2}}' /proc/{pid}/status").split()])
    assert len({fds for fds, _ in usage}) == 1
    # The heap may take a step now and then, but a leak grows it in every round.
    growth = sorted(after - before for (_, before), (_, after) in zip(usage, usage[1:]))
    assert growth[len(growth) // 2] <= 0 and sum(growth) < 16 * 20, usage  # kB: 20 a device


def test_a_flood_stalls_nothing_and_shuts_nobody_out(box, play):
    game = start_playing(play)
    noisy = DEVICES["switch-pro"]
    plug(game, noisy)
    box.write("/tmp/flood.py", FLOOD)
    flood = box.run(f"python3 /tmp/flood.py {node_of(box, noisy)} &>/dev/null & echo $!").strip()
    try:
        box.wait(lambda: int(box.read(f"/proc/{flood}/io").split()[3]) > 1_000_000)
        steer(game, PAD, *["down", "left", "down", "right"] * 3)
    finally:
        box.run(f"kill {flood}")
    steer(game, noisy, "up")


def test_a_release_lost_to_an_overflow_sticks_nothing(box, play):
    game = start_playing(play)
    box.emit(PAD["id"], [[["BTN_START", 1]]])
    game.expect("screen", name="paused")
    box.run(f"kill -STOP {game.pid}")
    box.emit(PAD["id"], [[["BTN_START", 0]]] + [[["ABS_X", 3000]], [["ABS_X", 0]]] * 400, gap=0)
    box.run(f"kill -CONT {game.pid}")
    wait_until_idle(box, game.pid)
    box.press(PAD, "start")
    game.expect("screen", name="countdown")


def test_a_keyboard_with_a_key_down_is_taken_and_types_nothing(box, play):
    box.plug(KEYBOARD)
    box.emit("keyboard", [[["KEY_F13", 1]]])
    game = play(OPEN_FIELD, prefix="</dev/null")
    game.expect("device", name=KEYBOARD["name"])
    tap_keys(box, "keyboard", "KEY_Z", "KEY_Z", "KEY_UP")
    expect_heading(game, "up")
    box.emit("keyboard", [[["KEY_LEFTCTRL", 1]], [["KEY_C", 1]]])
    assert game.wait_exit() == 0
    box.emit("keyboard", [[["KEY_C", 0], ["KEY_LEFTCTRL", 0]]])
    tap_keys(box, "keyboard", "KEY_X")
    box.wait(lambda: "$ x" in box.console())


@pytest.fixture
def logind_heard(box):
    """Lists the keys that logind has seen in this test. It is kept from acting on them."""
    box.run("systemd-run --unit=hold-keys systemd-inhibit --what=handle-power-key:"
            "handle-suspend-key:handle-reboot-key sleep infinity")
    box.wait(lambda: "handle-power-key" in box.run("systemd-inhibit --list"))
    log = "journalctl -o cat -u systemd-logind"
    earlier = len(box.run(log).splitlines())

    def heard(about="key pressed"):
        return [line for line in box.run(log).splitlines()[earlier:] if about in line]

    yield heard
    box.unplug_all()
    box.run("systemctl stop hold-keys")


def test_power_keys_work_through_a_grab(box, play, logind_heard):
    game = play(OPEN_FIELD)
    plug(game, KEYBOARD)
    box.wait(lambda: logind_heard(KEYBOARD["name"]))
    # Both are waiting when the first is passed on, and neither may come round again.
    box.run(f"kill -STOP {game.pid}")
    tap_keys(box, "keyboard", "KEY_POWER", "KEY_SLEEP")
    box.run(f"kill -CONT {game.pid}")
    box.wait(lambda: len(logind_heard()) >= 2)
    assert game.screen() == "ready"
    steer(game, KEYBOARD, "up")
    assert [line.split()[0] for line in logind_heard()] == ["Power", "Suspend"]


def test_a_kiosk_heeds_only_the_boxs_own_power_button(box, play, logind_heard):
    game = play(OPEN_FIELD + " --kiosk")
    visitors = [SYSTEM_KEYS, KEYBOARD, DEVICES["vc4-hdmi-cec"]]
    own = [{**DEVICES["power-button"], "name": "pwr_button"}, PICADE]
    for spec in visitors + own:
        box.plug(spec)
        box.wait(lambda: logind_heard(spec["name"]))
    game.expect("device", name=PICADE["name"])
    for spec in visitors:
        tap_keys(box, spec["id"], "KEY_POWER", "KEY_SLEEP", "KEY_RESTART")
    for chord in ("KEY_LEFTCTRL", "KEY_LEFTALT", "KEY_F3"), ("KEY_LEFTCTRL", "KEY_C"):
        box.emit("keyboard", [[[key, value]] for value in (1, 0) for key in chord], gap=0.01)
    steer(game, PICADE, "up")
    assert logind_heard() == [] and box.active_vt() == 2
    for count, spec in enumerate(own + [PICADE], 1):
        tap_keys(box, spec["id"], "KEY_POWER")
        box.wait(lambda: len(logind_heard("Power key pressed")) == count)
