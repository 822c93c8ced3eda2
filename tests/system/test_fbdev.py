"""A PC with only the firmware's framebuffer, and the kernel's vfb standing in for an SPI panel."""

import os
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from controls import ENDLESS, expect_keyboard
from game import Game, Trace, doctor, end_typed_command
from pictures import (ALIKE, difference, drawn, expect_picture, monitor, shows_game, shows_text,
                      still_picture)
from probes import VT_AS_FOUND, install_probes, vt_state

READY = f"{ENDLESS} --screen ready"
SIZE = (1024, 768)
PANEL = (483, 320)  # so that vfb pads its rows

# usage: set-fb NODE WIDTH HEIGHT BITS
SET_FB = """#!/usr/bin/perl
open FB, "+<", shift or die $!;
($width, $height, $bits) = @ARGV;
$mode = pack "L7 x132", $width, $height, $width + 14, $height + 16, 0, 0, $bits;
ioctl FB, 0x4601, $mode or die $!;
"""
# The last level of red in the colour map, which the console itself never sets.
LAST_RED = """perl -e '$red = $rest = ".."; $map = pack "L2 P P P Q", 31, 1, $red, $rest, $rest;
ioctl STDIN, 0x4604, $map or die $!; print unpack "S", $red' </dev/fb1"""


@pytest.fixture(scope="module")
def guest(boot_for_module):
    box = boot_for_module(display="vga", cmdline="vga=791 modprobe.blacklist=bochs")
    install_probes(box, os.environ["KMSNAKE"])
    box.write("/usr/local/bin/set-fb", SET_FB, mode="755")
    box.run("modprobe vfb vfb_enable=1; udevadm settle; set-fb /dev/fb1 {} {} 16".format(*PANEL))
    return box


@pytest.fixture
def box(guest):
    yield guest
    end_typed_command(guest)
    guest.run("rm -rf /tmp/trace /tmp/faults; chmod 660 /dev/fb*")


def start(box, options="", **how):
    game = Game(box, f"{ENDLESS} {options}", **how)
    expect_keyboard(game)
    return game


def test_a_game_with_a_switch_of_consoles(box):
    game = start(box)
    assert game.events("display", connector="fb0", width=1024, height=768)
    expect_picture(box, drawn(READY, SIZE))
    box.keys("up")
    game.expect("step", step=3)
    box.keys("ctrl-alt-f1")
    game.expect("screen", name="paused")
    box.wait(lambda: box.active_vt() == 1 and shows_text(box))
    box.keys("ctrl-alt-f2")
    box.wait(lambda: shows_game(box))

    paused = still_picture(box)
    box.run("echo scribble >/dev/tty2")
    assert monitor(box) == paused
    assert "The game is running on it" in box.run("kmsnake doctor")
    box.keys("ctrl-c")
    assert game.wait_exit() == 0 and game.stderr() == ""
    assert vt_state(box) == VT_AS_FOUND
    box.wait(lambda: shows_text(box))


@pytest.mark.parametrize("signal", ["BUS", "KILL"])
def test_the_text_returns_however_the_game_dies(box, signal):
    game = start(box)
    box.wait(lambda: shows_game(box))
    game.stop(signal)
    box.wait(lambda: shows_text(box) and vt_state(box).startswith("text"), 20)
    box.wait(lambda: not box.run("pgrep -x -r RSD vt-guard", check=False), 20)


@pytest.mark.parametrize("bits, layout", [(16, "RGB;16"), (24, "RGB"), (32, "RGBX")])
def test_a_named_panel_with_red_first_and_padded_rows(box, bits, layout):
    box.run("set-fb /dev/fb1 {} {} {}".format(*PANEL, bits))
    pitch = int(box.read("/sys/class/graphics/fb1/stride"))
    expected = drawn(READY, PANEL, 90)

    def panel():
        box.run(f"head -c {pitch * PANEL[1]} /dev/fb1 >/host/panel")
        rows = (box.shared / "panel").read_bytes()
        return Image.frombytes("RGB", PANEL, rows, "raw", layout, pitch)

    box.run("echo 0,16 >/sys/class/graphics/fb1/pan")
    with start(box, "--display fb1 --rotate 90"):
        box.wait(lambda: difference(panel(), expected) < ALIKE, 20)
        assert box.read("/sys/class/graphics/fb1/pan") == "0,0\n"
    assert panel().getbbox() is None


def test_direct_colour_gets_a_straight_colour_map(box):
    box.run("set-fb /dev/fb1 {} {} 16; mkdir /tmp/faults; touch /tmp/faults/direct-colour"
            .format(*PANEL))
    assert box.run(LAST_RED) != "65535"
    start(box, "--display fb1", prefix="LD_PRELOAD=/opt/faults.so")
    assert box.run(LAST_RED) == "65535"


def test_a_panel_whose_driver_goes_is_a_lost_display(box):
    """An SPI panel's driver takes its memory away. vfb's does not, so that is acted out."""
    driver = "/sys/bus/platform/drivers/vfb"
    box.run("set-fb /dev/fb1 {} {} 16; install -Dm666 /dev/null /tmp/faults/memory".format(*PANEL))
    game = start(box, "--display fb1 --size 16x4 --foods 32", prefix="LD_PRELOAD=/opt/faults.so")
    box.keys("right")
    game.expect("step", where=lambda step: step["snakes"][0]["score"] > 0)
    box.run(": >/tmp/faults/memory")
    game.expect("display-lost")
    box.run(f"echo vfb.0 >{driver}/unbind")
    box.wait(lambda: "waiting for a display" in game.stderr())
    game.mark()
    box.run(f"echo vfb.0 >{driver}/bind; set-fb /dev/fb1 {PANEL[0]} {PANEL[1]} 16; "
            "udevadm trigger -s graphics")  # it comes back with 8 bits
    game.expect("display", connector="fb1")
    assert game.screen() == "paused" and not game.events("end")
    score = game.events("step")[-1]["snakes"][0]["score"]
    box.keys("ret")
    assert game.expect("step")["snakes"][0]["score"] >= score
    assert game.stop() == 0


def test_a_panel_of_256_colours_is_refused_with_the_cause(box):
    box.run("set-fb /dev/fb1 {} {} 8".format(*PANEL))
    game = Game(box, "--display fb1", wait=False)
    assert game.wait_exit() == 1
    assert "/dev/fb1: its 8-bit pixels are not true colour" in game.stderr()
    assert "fbset -fb /dev/fb1 -depth 16" in doctor(box, "--display fb1")
    box.run("set-fb /dev/fb1 {} {} 16".format(*PANEL))


def test_away_from_the_console_it_must_be_named_and_the_text_still_returns(box):
    """A desktop could be drawing there, and nothing would say so."""
    assert "only if --display names it" in box.run("runuser -u pi kmsnake", check=False)
    assert "Fix: kmsnake --display fb0" in doctor(box)
    box.run(f"runuser -u pi -- kmsnake {ENDLESS} --display fb0 --trace /tmp/trace &>/dev/null &")
    Trace(box).expect("device")
    expect_picture(box, drawn(READY, SIZE))
    box.run("pkill -x kmsnake")
    box.wait(lambda: shows_text(box))


def test_a_kiosk_says_why_it_waits_and_goes_black_when_idle(box):
    box.run("chmod 600 /dev/fb*")
    game = start(box, "--kiosk --screen-off 5")
    box.wait(lambda: "waiting for a display: /dev/fb0: Permission denied" in box.console())
    box.wait(lambda: shows_text(box))
    assert vt_state(box) == "text off process"
    box.run("chmod 660 /dev/fb*; udevadm trigger -s graphics")
    game.expect("display", connector="fb0")
    assert vt_state(box) == "graphics off process" and "waiting" not in box.console()
    box.wait(lambda: monitor(box).getbbox() is None)
    box.keys("ret")
    box.wait(lambda: shows_game(box))


def make_kiosk(report, folder):
    """Runs the recipe with stand-ins for its commands; returns its status and what was enabled."""
    (folder / "report").write_text(report)
    (folder / "log").write_text("")
    for name, script in {"sudo": 'exec "$@"', "apt-get": "", "kmsnake": f"cat {folder}/report",
                         "systemctl": f'echo "$@" >>{folder}/log'}.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    done = subprocess.run(["make", "-s", "-o", "deb", "kiosk", f"DEB={folder}/report"],
                          cwd=Path(__file__).parents[2], capture_output=True,
                          env={"PATH": f"{folder}:{os.environ['PATH']}"})
    return done.returncode, (folder / "log").read_text()


def test_make_kiosk_locks_only_a_box_that_has_a_display(box, tmp_path):
    assert make_kiosk(box.run("kmsnake doctor --kiosk"), tmp_path) == (0, "enable --now kmsnake\n")
    dark = box.run("mkdir /dev/away; mv /dev/fb? /dev/away; kmsnake doctor --kiosk; "
                   "mv /dev/away/* /dev; rmdir /dev/away")
    assert "there is no display card in /dev/dri, and no /dev/fb0" in dark
    assert make_kiosk(dark, tmp_path) == (2, "")


def test_a_card_that_appears_takes_over(box):
    """Last, since the firmware's framebuffer does not come back."""
    game = start(box)
    box.keys("up")
    game.expect("step", step=2)
    box.run("modprobe bochs")
    game.expect("display", connector="Virtual-1")
    assert game.screen() == "paused" and not game.events("end")
    box.wait(lambda: shows_game(box))
    assert vt_state(box) == "text unicode process"
    assert game.stop() == 0
    box.wait(lambda: shows_text(box))
