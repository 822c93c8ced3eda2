"""What the guest's sound card records, and the game without a card that works."""

import array
import re
import statistics

import pytest

from controls import OPEN_FIELD, PAD, plug, steer

RATE = 44100  # QEMU's, in stereo
MENU_TONE, MENU_TONE_CYCLES = 880, 48
STATUS = "/proc/asound/card0/pcm0p/sub0/status"
DRIVER = "/sys/bus/pci/drivers/snd_hda_intel"
# Gives a card the control by which an HDMI driver passes on what the screen can play.
ADD_ELD = """
import fcntl, os, struct, sys
card, formats = map(int, sys.argv[1:])
ELEM_ADD, ELEM_WRITE, PCM, BYTES = 0xC1105517, 0xC4C85513, 3, 4
controls = os.open(f"/dev/snd/controlC{card}", os.O_RDWR)
name = struct.pack("IiII44sI", 0, PCM, 0, 0, b"ELD", 0)
try:
    fcntl.ioctl(controls, ELEM_ADD, bytearray(name + struct.pack("iII196x", BYTES, 3, 128)))
except OSError:
    pass  # it has one
value = bytearray(name.ljust(1224, b"\\0"))
value[72 + 5] = formats << 4
fcntl.ioctl(controls, ELEM_WRITE, value, True)
"""
SERVER_CONF = "/etc/alsa/conf.d/99-server.conf"


def card_is_closed(box, card="card0"):
    return box.read(f"/proc/asound/{card}/pcm0p/sub0/status").strip() == "closed"


def recorded(box, since):
    """The left channel, from a byte of the recording on."""
    data = box.recording.read_bytes()[max(since, 44):]
    return array.array("h", data[:len(data) // 4 * 4])[::2]


def mark(box):
    return box.recording.stat().st_size // 4 * 4


def cycles(samples):
    """Their lengths, in samples."""
    rises = [i + before / (before - after)
             for i, (before, after) in enumerate(zip(samples, samples[1:])) if before < 0 <= after]
    return [later - rise for rise, later in zip(rises, rises[1:])]


def menu_is_heard(box):
    """Moves the menu's focus until it sounds, as a card that failed is not tried again at once."""
    since = mark(box)

    def heard():
        box.press(PAD, "down", "up", gap=0.2)
        return max(recorded(box, since), default=0) > 500
    return box.wait(heard)


def start(play, options=""):
    game = play(f"--volume 100 --seed 1 --initials no {options}")
    plug(game, PAD)
    return game


def plays_on_quietly(game):
    game.box.press(PAD, "confirm")
    game.expect("screen", name="ready")
    steer(game, PAD, "up", "left")
    game.box.press(PAD, "back", "down", "down", "confirm")
    game.expect("screen", name="title")
    assert game.stderr() == ""


def put_back(box, card):
    """The driver finds its codec a while after it is bound."""
    box.run(f"[ -e {DRIVER}/{card} ] || echo {card} >{DRIVER}/bind")
    box.wait(lambda: "[on]" in box.run("udevadm settle; amixer set Master 100% unmute",
                                       check=False))


@pytest.fixture
def card(box):
    """The card's PCI address. It is put back afterwards."""
    address = box.run(f"basename {DRIVER}/0000:*").strip()
    yield address
    put_back(box, address)


def test_an_effect_is_heard_and_then_the_card_is_let_go(box, play):
    game = start(play)
    assert card_is_closed(box)
    since = mark(box)

    def record_a_tones_length():
        """On a busy host QEMU leaves pieces out, even most of a tone."""
        box.press(PAD, "down")
        box.wait(lambda: not card_is_closed(box))
        box.wait(lambda: card_is_closed(box))
        return len(cycles(recorded(box, since))) >= MENU_TONE_CYCLES

    box.wait(record_a_tones_length)
    samples = recorded(box, since)
    assert 1000 < max(samples) < 30000
    assert RATE / statistics.median(cycles(samples)) == pytest.approx(MENU_TONE, rel=0.02)
    box.wait(lambda: box.run(f"ls /proc/{game.pid}/task").split() == [str(game.pid)])
    assert "/dev/snd" not in box.run(f"ls -l /proc/{game.pid}/fd")


def test_the_stream_stays_open_while_a_game_runs(box, play):
    game = start(play, OPEN_FIELD)
    box.press(PAD, "confirm")
    began = game.expect("step")["time"]
    opener = box.wait(lambda: re.search(r"owner_pid.*", box.read(STATUS)))[0]
    game.expect("step", where=lambda step: step["time"] > began + 5)
    assert opener in box.read(STATUS)
    box.press(PAD, "start")
    box.wait(lambda: card_is_closed(box))


def test_the_stream_starts_again_after_it_has_run_dry(box, play):
    box.write("/tmp/direct.conf", "pcm.default { type hw; card 0 }")  # dmix would hide it
    game = play(OPEN_FIELD, prefix="ALSA_CONFIG_PATH=/tmp/direct.conf")
    plug(game, PAD)
    box.press(PAD, "confirm")
    game.expect("step")
    box.wait(lambda: "RUNNING" in box.read(STATUS))
    box.run(f"kill -STOP {game.pid}")
    box.wait(lambda: "RUNNING" not in box.read(STATUS))
    box.run(f"kill -CONT {game.pid}")
    box.wait(lambda: "RUNNING" in box.read(STATUS))


def test_a_busy_card_is_silence_until_it_is_free(box, play):
    game = start(play, "--walls wrap")
    other = box.run("aplay -q -D hw:0 -f dat /dev/zero &>/dev/null & echo $!").strip()
    box.wait(lambda: not card_is_closed(box))
    plays_on_quietly(game)
    box.run(f"kill {other}")
    assert menu_is_heard(box)


def test_a_card_may_vanish_while_it_plays_and_come_back(box, play, card):
    game = start(play, "--walls wrap")
    assert menu_is_heard(box)
    box.run(f"echo {card} >{DRIVER}/unbind")  # returns once the game has closed it
    plays_on_quietly(game)
    put_back(box, card)
    assert menu_is_heard(box)


def test_no_card_is_no_error(box, play, card):
    box.run(f"echo {card} >{DRIVER}/unbind")
    plays_on_quietly(start(play, "--walls wrap"))


def test_an_open_that_never_returns_holds_up_nothing(box, play):
    box.run("mkfifo /tmp/alsa.conf")
    game = play(OPEN_FIELD, prefix="ALSA_CONFIG_PATH=/tmp/alsa.conf")
    plug(game, PAD)
    box.press(PAD, "back", "confirm")
    box.wait(lambda: len(box.run(f"ls /proc/{game.pid}/task").split()) == 2)
    steer(game, PAD, "up", "left")
    box.keys("ctrl-c")
    assert game.wait_exit() == 0


@pytest.fixture
def usb_card(box):
    """A second card, after the built-in one. Its id is the fixture's value."""
    box.qmp("device_add", driver="usb-audio", id="speaker", audiodev="snd")
    box.wait(lambda: box.read("/proc/asound/card1/pcm0p/sub0/status"))
    box.run("udevadm settle")
    yield box.read("/proc/asound/card1/id").strip()
    box.run(f"rm -f {SERVER_CONF}; pkill -x kmsnake", check=False)
    box.qmp("device_del", id="speaker")
    # A file of the card's that is open as the card goes gives EINVAL, so none is read.
    box.wait(lambda: "card1" not in box.run("ls /sys/class/sound").split())


def card_that_plays(play, options="", prefix=""):
    game = play(options, prefix=prefix)
    box = game.box
    game.expect("device")

    def opened():
        box.keys("down")
        return [card for card in ("card0", "card1") if not card_is_closed(box, card)]
    cards = box.wait(opened)
    game.stop()
    return cards


def test_a_usb_card_is_preferred_unless_another_is_chosen(box, play, usb_card):
    assert card_that_plays(play) == ["card1"]
    assert card_that_plays(play, "--sound-device intel") == ["card0"]
    report = box.run("kmsnake doctor")
    assert f"Sound would go to {usb_card}." in report and "Intel" in report
    assert "there is no such output" in box.run("kmsnake doctor --sound-device 'file:/tmp/out'")
    assert not box.run("ls /tmp/out 2>/dev/null", check=False)


def test_a_card_that_comes_later_is_opened_by_its_own_route(box, play, request):
    """A USB card's is shared, as a Pi's HDMI's makes IEC958 frames."""
    start(play, OPEN_FIELD)
    box.press(PAD, "confirm")
    box.wait(lambda: not card_is_closed(box))
    box.press(PAD, "start")
    box.wait(lambda: card_is_closed(box))
    request.getfixturevalue("usb_card")
    box.press(PAD, "confirm")
    box.wait(lambda: not card_is_closed(box, "card1"))
    box.run("aplay -q -D sysdefault:1 -f dat -s 480 /dev/zero")


def test_a_sound_server_comes_first_and_without_one_the_chosen_card(box, play, usb_card):
    box.write(SERVER_CONF, "pcm.!default { type plug; slave.pcm { type hw; card 0 } }")
    assert card_that_plays(play) == ["card0"]
    box.write(SERVER_CONF, "pcm.!default { type pipewire }")
    assert "Sound would go to " + usb_card in box.run("kmsnake doctor")
    assert card_that_plays(play, prefix="ALSA_CARD=Intel") == ["card0"]


def test_hdmi_to_a_screen_without_speakers_is_passed_over(box, card):
    box.write("/tmp/eld.py", ADD_ELD)
    box.run("modprobe snd-dummy id=vc4hdmi0; udevadm settle")
    try:
        box.run(f"echo {card} >{DRIVER}/unbind; python3 /tmp/eld.py 1 0")
        report = box.run("kmsnake doctor")
        assert "HDMI: its screen has no speakers" in report and "would go to" not in report
        assert "would go to vc4hdmi0" in box.run("kmsnake doctor --sound-device vc4hdmi0")
        box.run("python3 /tmp/eld.py 1 1")
        assert "would go to vc4hdmi0" in box.run("kmsnake doctor")
    finally:
        box.run("rmmod snd-dummy")
