"""Finding a display, and keeping it. What QEMU's drivers never do, tests/rig/faults.c acts out."""

import os
import time

import pytest
from PIL import ImageChops

from controls import ENDLESS, expect_keyboard
from game import Game, end_typed_command
from guest import DEVICES
from pictures import (ALIKE, difference, drawn, expect_picture, monitor, shows_game, shows_text,
                      still_picture)
from probes import PROBE_AND_FAULTS, frames, install_probes, sleeps, usage

READY = f"{ENDLESS} --screen ready"
SIZE = (1280, 720)
LEGACY = "not-atomic"
BOTH_WAYS = pytest.mark.parametrize("driver", [[], [LEGACY]], ids=["atomic", "legacy"])
VIRTIO = "/sys/bus/virtio/drivers/virtio_gpu"


def start(box, options="", faults=()):
    box.run("rm -rf /tmp/probe /tmp/faults; mkdir -m777 /tmp/faults")
    inject(box, *faults)
    return Game(box, f"{ENDLESS} {options}", prefix=PROBE_AND_FAULTS)


def inject(box, *faults):
    for fault in faults:
        box.run(f"umask 0; : >/tmp/faults/{fault}")


def start_playing(box, options="", faults=()):
    game = start(box, options, faults)
    expect_keyboard(game)
    box.keys("up")
    game.expect("step", step=2)
    return game


def expect_paused_and_kept(game):
    """The game paused, the display came back, and the game goes on from where it was."""
    game.expect("display-lost")
    game.expect("screen", name="paused")
    step = game.events("step")[-1]["step"]
    game.expect("display")
    game.box.wait(lambda: shows_game(game.box))
    game.box.keys("spc")
    assert game.expect("step")["step"] == step + 1
    assert not game.events("end")


def assert_quiet(game, sleeps_a_second=0):
    """Nothing spins, draws or logs."""
    box, pid = game.box, game.pid
    time.sleep(1.5)
    log, before, slept = game.stderr(), usage(box, pid), sleeps(box, pid)
    time.sleep(2)
    slept, after = sleeps(box, pid) - slept, usage(box, pid)
    seconds = after.at - before.at
    assert slept <= 1 + sleeps_a_second * seconds
    assert after.cpu_seconds - before.cpu_seconds < seconds / 4
    assert game.stderr() == log and not frames(box, since=before.at)


def announce_change(box):
    box.run("echo change >$(echo /sys/class/drm/card*-Virtual-1)/device/uevent; udevadm settle")


def set_tv(box, state):
    box.run(f"echo {state} >$(echo /sys/class/drm/card*-Virtual-1)/status")
    announce_change(box)


def mode_of(event):
    return event["width"], event["height"]


def card_file(box, connector, name):
    card = box.run(f"ls -d /sys/class/drm/card*-{connector}").split("/card")[1].split("-")[0]
    return box.read(f"/sys/kernel/debug/dri/{card}/{name}")


class TestOneCard:
    """A virtio card, behind a card0 that has no outputs."""

    @pytest.fixture(scope="class")
    def guest(self, boot_for_module):
        box = boot_for_module(size=SIZE, cmdline="modules_load=vgem")
        install_probes(box, os.environ["KMSNAKE"])
        box.gpu = box.run(f"basename {VIRTIO}/virtio*").strip()
        return box

    @pytest.fixture
    def box(self, guest):
        yield guest
        end_typed_command(guest)

    def test_a_card_without_outputs_is_passed_over_and_closed(self, box):
        assert "vgem" in box.read("/sys/kernel/debug/dri/0/name")
        game = start(box)
        expect_picture(box, drawn(READY, SIZE))
        assert box.run(f"readlink /proc/{game.pid}/fd/* | grep /dev/dri") == "/dev/dri/card1\n"

    @pytest.mark.parametrize("rotation", [90, 180, 270])
    def test_rotation(self, box, rotation):
        start(box, f"--rotate {rotation}")
        expect_picture(box, drawn(READY, SIZE, rotation))
        assert difference(monitor(box), drawn(READY, SIZE, (rotation + 180) % 360)) > ALIKE

    def test_a_margin_keeps_the_edges_clear(self, box):
        start(box, "--margin 10")
        expect_picture(box, drawn(f"{READY} --margin 10", SIZE))
        assert difference(monitor(box), drawn(READY, SIZE)) > ALIKE

    def test_a_4k_tv_gets_1080p(self, box):
        assert mode_of(start(box, faults=["4k-tv"]).expect("display")) == (1920, 1080)
        expect_picture(box, drawn(READY, (1920, 1080)))

    def test_a_mode_that_is_asked_for(self, box):
        with start(box, "--mode 800x600 --display virtual-1") as game:
            expect_picture(box, drawn(READY, (800, 600)))
            assert game.stderr() == ""
        game = start(box, "--mode 801x600")
        assert mode_of(game.expect("display")) == SIZE
        assert "not available; showing 1280x720" in game.stderr()

    def test_a_connector_that_does_not_exist_stops_a_run_but_not_a_kiosk(self, box):
        game = start(box, "--display HDMI-A-9")
        assert game.wait_exit() == 1
        assert game.stderr() == "kmsnake: there is no connector HDMI-A-9, only Virtual-1\n"
        assert start(box, "--display HDMI-A-9 --kiosk").expect("display", connector="Virtual-1")

    @pytest.mark.parametrize("fault", ["small-memory", "no-memory-at-modeset-once",
                                       "refuse-mode-once"])
    def test_a_mode_that_does_not_work_gives_way_to_another(self, box, fault):
        game = start(box, faults=[fault])
        size = mode_of(game.expect("display", where=lambda event: mode_of(event) != SIZE))
        assert "memory" not in fault or size[0] * size[1] < SIZE[0] * SIZE[1]
        expect_picture(box, drawn(READY, size))

    def test_a_legacy_driver_that_refuses_a_mode(self, box):
        game = start(box, "--display Virtual-1", [LEGACY, "refuse-mode"])
        assert game.wait_exit() == 1 and "Virtual-1: no mode can be set" in game.stderr()
        size = mode_of(start(box, faults=[LEGACY, "refuse-mode-once"]).expect("display"))
        expect_picture(box, drawn(READY, size))

    @pytest.mark.parametrize("faults, kind", [([], "flip"), (["no-page-flip"], "modeset")])
    def test_a_legacy_driver_plays_and_gives_the_console_back(self, box, faults, kind):
        game = start(box, faults=[LEGACY, *faults])
        expect_picture(box, drawn(READY, SIZE))
        expect_keyboard(game)
        box.keys("up")
        moving = game.expect("step", step=2)["time"]
        game.expect("step", step=6)
        assert {frame.kind for frame in frames(box, since=moving)} == {kind}
        assert "virtio_gpu, legacy" in box.run("LD_PRELOAD=/opt/faults.so kmsnake doctor")
        box.run("chvt 1; chvt 2")
        expect_paused_and_kept(game)
        assert game.stop() == 0 and game.stderr() == ""
        box.wait(lambda: shows_text(box))

    def test_on_narrow_pixels_the_picture_is_stretched(self, box):
        start(box, "--pixel-aspect 1:2")
        expect_picture(box, drawn(f"{READY} --pixel-aspect 1:2", SIZE))
        assert difference(monitor(box).reduce((2, 1)), drawn(READY, (640, 720))) < ALIKE

    def test_on_wide_pixels_a_touch_lands_on_what_is_seen(self, box):
        """Moving the focus shows where the title's second item is."""
        panel = box.plug(DEVICES["ads7846"])
        game = Game(box, "--pixel-aspect 2:1")
        game.expect("device", name=DEVICES[panel]["name"])
        before = still_picture(box)
        box.keys("down")
        box.wait(lambda: monitor(box) != before)
        left, top, right, bottom = ImageChops.difference(before, still_picture(box)).getbbox()
        game.mark()
        box.keys("ret")
        second = game.expect("screen")["name"]
        box.keys("esc")
        game.expect("screen", name="title")
        still_picture(box)
        x, y = (left + right) / 2 / SIZE[0], (top + 3 * bottom) / 4 / SIZE[1]
        box.emit(panel, [[["ABS_X", int(x * 4095)], ["ABS_Y", int(y * 4095)], ["BTN_TOUCH", 1]],
                         [["BTN_TOUCH", 0]]])
        assert game.expect("screen")["name"] == second
        box.unplug(panel)

    def test_without_vblank_the_timer_paces_clipped_flips_and_a_pause_sleeps(self, box):
        game = start_playing(box)
        game.expect("step", step=12)
        box.wait(lambda: len(frames(box)) > 13)
        box.keys("spc")
        game.expect("screen", name="paused")
        modeset, *flips = frames(box)
        assert modeset.kind == "modeset" and {flip.kind for flip in flips} == {"clipped-flip"}
        allowed = (flips[-1].at - modeset.at) * (game.events("display")[0]["refresh"] + 1)
        assert 12 < len(flips) <= allowed + 2
        still_picture(box)
        assert_quiet(game)

    def test_with_vblank_and_without_xrgb(self, box):
        box.run("modprobe vkms; udevadm settle")
        try:
            with start(box, "--display Virtual-2 --autopilot", faults=["no-xrgb"]) as game:
                game.expect("step", step=10)
                assert "format=AR24" in card_file(box, "Virtual-2", "state")
                box.wait(lambda: len(frames(box)) > 10)
                shown = frames(box)
                assert 10 < len(shown) <= (shown[-1].at - shown[0].at) * 61 + 3
                assert game.stderr() == ""
        finally:
            box.run("rmmod vkms")

    def test_composite_serves_until_something_better_is_plugged_in(self, box):
        with start(box, faults=["composite"]) as game:
            game.expect("display", connector="Composite-1")
            box.run("modprobe vkms")
            game.expect("display", connector="Virtual-2")
        box.run("rmmod vkms")

    @BOTH_WAYS
    def test_one_busy_answer_goes_unnoticed(self, box, driver):
        game = start_playing(box, faults=driver)
        inject(box, "busy-once")
        box.wait(lambda: "busy" not in box.run("ls /tmp/faults"))
        later = game.expect("step", step=game.events("step")[-1]["step"] + 10)
        box.wait(lambda: frames(box, since=later["time"]))
        assert not game.events("display-lost") and game.stderr() == ""

    def test_a_lost_flip_gets_a_modeset(self, box):
        game = start_playing(box)
        inject(box, "lose-flip-once")
        expect_paused_and_kept(game)
        assert [frame.kind for frame in frames(box)].count("modeset") == 2

    def test_buffers_that_are_taken_away_in_mid_frame(self, box):
        game = start_playing(box, faults=["memory"])
        box.run("mv /tmp/faults/memory /tmp; : >/tmp/memory")
        expect_paused_and_kept(game)

    @pytest.mark.parametrize("fault", ["lose-flip", "busy"])
    def test_a_card_that_stays_stuck_is_opened_afresh(self, box, fault):
        game = start(box, "--autopilot")
        game.expect("step", step=2)
        inject(box, "not-atomic-once", fault)  # the former strikes only as a card is opened
        box.wait(lambda: "not-atomic" not in box.run("ls /tmp/faults"))
        box.run(f"rm /tmp/faults/{fault}")
        game.mark()
        step = game.expect("step")["step"]
        game.expect("step", step=step + 10)
        assert not game.events("end")

    def test_a_bad_link_is_trained_again(self, box):
        game = start_playing(box)
        inject(box, "bad-link")
        announce_change(box)
        expect_paused_and_kept(game)
        assert box.run("ls /tmp/faults") == ""

    def test_the_tv_goes_off_and_on(self, box):
        game = start_playing(box)
        set_tv(box, "off")
        try:
            box.wait(lambda: "no screen is connected" in game.stderr())
            assert_quiet(game, sleeps_a_second=3)
        finally:
            # With no event from udev, as on a Pi 3.
            box.run("echo detect >$(echo /sys/class/drm/card*-Virtual-1)/status")
        expect_paused_and_kept(game)

    def test_a_kiosk_waits_for_a_tv_that_is_off_at_the_start(self, box):
        set_tv(box, "off")
        try:
            game = start(box, "--kiosk")
            box.wait(lambda: "waiting for a display" in game.stderr())
        finally:
            set_tv(box, "detect")
        game.expect("display")
        box.wait(lambda: shows_game(box))

    def test_a_kiosk_waits_for_another_master_to_leave(self, box):
        holder = box.run("exec 3<>/dev/dri/card1; sleep 600 &>/dev/null & echo $!")
        try:
            game = start(box, "--kiosk")
            box.wait(lambda: "another program" in game.stderr())
            assert_quiet(game, sleeps_a_second=3)
            report = box.run("kmsnake doctor")
            assert "With the other program gone, the game would use Virtual-1" in report
        finally:
            box.run(f"kill {holder}")
        game.expect("display")
        box.wait(lambda: shows_game(box))

    @BOTH_WAYS
    def test_an_idle_screen_goes_off_and_the_press_that_wakes_it_does_no_more(self, box, driver):
        game = start(box, "--kiosk --screen-off 5", driver)
        box.wait(lambda: frames(box))
        box.wait(lambda: "\tactive=0" in card_file(box, "Virtual-1", "state"))
        announce_change(box)
        assert_quiet(game)
        screens = game.events("screen")
        box.keys("ret")
        box.wait(lambda: "\tactive=1" in card_file(box, "Virtual-1", "state") and shows_game(box))
        assert game.events("screen") == screens

    def test_the_card_is_replaced_in_mid_game(self, box):
        game = start_playing(box)
        box.run(f"echo {box.gpu} >{VIRTIO}/unbind")
        box.wait(lambda: "no display card" in game.stderr())
        assert_quiet(game)
        box.run(f"echo {box.gpu} >{VIRTIO}/bind")
        expect_paused_and_kept(game)

    def test_with_no_card_a_kiosk_waits_and_a_player_gets_the_terminal(self, box):
        box.run(f"echo {box.gpu} >{VIRTIO}/unbind; udevadm settle")
        with start(box) as game:
            box.wait(lambda: "Ready?" in box.console())
            assert game.stderr() == ("kmsnake: there is no display card in /dev/dri, and no "
                                     "/dev/fb0; trying the terminal instead\n")
        game = start(box, "--kiosk")
        box.wait(lambda: "waiting for a display" in game.stderr())
        box.wait(lambda: "waiting for a display: there is no display card" in box.console())
        box.run(f"echo {box.gpu} >{VIRTIO}/bind")
        game.expect("display")
        box.wait(lambda: shows_game(box))

    def test_of_two_equal_cards_the_same_one_wins_whichever_comes_first(self, box):
        """vkms is later on the buses than virtio, but here it is there first, as card1."""
        box.run(f"echo {box.gpu} >{VIRTIO}/unbind; udevadm settle; modprobe vkms; udevadm settle")
        try:
            with start(box, "--kiosk") as game:
                game.expect("display", connector="Virtual-1")
                box.run(f"echo {box.gpu} >{VIRTIO}/bind")
                game.expect("display", connector="Virtual-2")
                box.wait(lambda: shows_game(box))
            with start(box) as game:
                assert game.expect("display")["connector"] == "Virtual-2"
        finally:
            box.run("rmmod vkms")


class TestTwoCards:
    """A 1366x768 bochs card, and a cirrus card whose panel is mounted on its side.

    cirrus copies only the damage clips to the screen, so a missed clip would show.
    """

    @pytest.fixture(scope="class")
    def guest(self, boot_for_module):
        box = boot_for_module(display="bochs", size=(1366, 768),
                              qemu_args=["-device", "cirrus-vga,id=panel"],
                              cmdline="video=VGA-1:panel_orientation=right_side_up")
        install_probes(box, os.environ["KMSNAKE"])
        return box

    @pytest.fixture
    def box(self, guest):
        yield guest
        end_typed_command(guest)

    @pytest.mark.parametrize("faults", [[], ["wide-pitch"]])
    def test_1366x768_does_not_shear(self, box, faults):
        start(box, "--display Virtual-1", faults)
        expect_picture(box, drawn(READY, (1366, 768)))

    def test_a_sideways_panel_in_rgb565(self, box):
        game = start(box, faults=["no-xrgb"])
        size = mode_of(game.expect("display", connector="VGA-1"))
        expect_picture(box, drawn(READY, size, 90), "panel")
        assert "format=RG16" in card_file(box, "VGA-1", "state")

    def test_rotate_overrules_the_panel(self, box):
        size = mode_of(start(box, "--rotate 0").expect("display", connector="VGA-1"))
        expect_picture(box, drawn(READY, size), "panel")

    def test_clipped_frames_add_up_to_a_full_repaint(self, box):
        game = start_playing(box)
        box.keys("spc")
        game.expect("screen", name="paused")
        first = still_picture(box, "panel")
        # Pausing changes the whole board, which would hide a bad clip. The menu changes little.
        inject(box, "busy-once")
        box.keys("down", "down")
        box.wait(lambda: monitor(box, "panel") != first)
        clipped = still_picture(box, "panel")
        assert frames(box)[-1].kind == "clipped-flip"
        box.run("chvt 1; chvt 2")
        box.wait(lambda: frames(box)[-1].kind == "modeset")
        box.wait(lambda: monitor(box, "panel") == clipped, 20)
