"""Real minutes of random presses, plugging, VT switches and display loss."""
import os
import random
import time
from pathlib import Path
from typing import NamedTuple

import pytest

from controls import ENDLESS, PAD, plug
from game import Game
from guest import DEVICES, Guest, tap

CONTROLLERS = [spec for spec in DEVICES.values()
               if spec["kind"] in ("gamepad", "remote") and "confirm" in spec["controls"]]
UNBIND = "/sys/bus/virtio/drivers/virtio_gpu"
UNUSED_WAYS = [["ABS_RX", -32768], ["ABS_RX", 32767], ["ABS_RY", 32767]]
COUNTING = "LD_PRELOAD=/opt/heap.so"
# The sprite cache and the snakes' rings would become resident only as play fills them, so malloc
# writes to each block at once. heap.so can give back free pages in full only from the first arena.
WEIGHING = "MALLOC_PERTURB_=165 MALLOC_ARENA_MAX=1"
# Some memory is taken once, on first use: a thread's stack, or a longer list for a fuller picture.
WARM_UP_SECONDS = 300


class Footprint(NamedTuple):
    private_kib: int
    files: int
    heap_blocks: int
    heap_bytes: int


class Meddler:
    def __init__(self, box, game):
        self.box, self.game, self.dice, self.plugged = box, game, random.Random(20), []

    def press(self):
        if not self.plugged:
            return self.plug()
        spec = self.dice.choice(self.plugged)
        for control in self.dice.choices(list(spec["controls"]), k=12):
            # Up from the first item, and down to the last, is Quit.
            if self.game.screen() in ("title", "paused") and control in ("up", "down"):
                self.box.press(spec, "down", "confirm", gap=0.03)
            else:
                self.box.press(spec, control, gap=0.03)

    def plug(self):
        spec = self.dice.choice(CONTROLLERS)
        if spec in self.plugged:
            self.plugged.remove(spec)
            self.box.unplug(spec["id"])
        else:
            self.plugged.append(spec)
            self.box.plug(spec)

    def lose_display(self, away, back):
        self.game.mark()
        self.box.run(away)
        self.game.expect("display-lost")
        self.box.run(back)
        self.game.expect("display")

    def switch_vt(self):
        self.lose_display("chvt 1", "chvt 2")

    def switch_tv(self):
        self.lose_display(*(f"echo {state} | tee /sys/class/drm/card*-Virtual-*/status; "
                            "echo change | tee /sys/class/drm/card?/uevent"
                            for state in ("off", "on")))

    def replace_card(self):
        device = self.box.run(f"basename {UNBIND}/virtio?").strip()
        self.lose_display(f"echo {device} >{UNBIND}/unbind", f"echo {device} >{UNBIND}/bind")

    def go_home(self):
        """To the title, with nothing plugged in. A game, a preview and a ghost hold 0.4 MB each.

        The way is through set-up, which closes any screen. Three unused axes bring its offer.
        """
        while self.plugged:
            self.box.unplug(self.plugged.pop()["id"])
        self.game.mark()
        pad = plug(self.game, {**PAD, "name": "A pad that never steers"})
        self.box.emit(pad, [tap([way], {}) for way in UNUSED_WAYS])
        for screen in "controls", "title":
            self.box.emit(pad, [[["BTN_EAST", 1]]])
            self.game.expect("screen", name=screen)
            self.box.emit(pad, [[["BTN_EAST", 0]]])
        self.box.unplug(pad)

    def footprint(self):
        """Once no sound plays."""
        self.switch_vt()
        links = f"readlink /proc/{self.game.pid}/fd/*"  # fails if one closes meanwhile
        self.box.wait(lambda: "snd" not in self.box.run(f"{links} || echo snd"))
        status = self.box.run(f"awk '/RssAnon/ {{ print $2 }}' /proc/{self.game.pid}/status; "
                              f"ls /proc/{self.game.pid}/fd | wc -l; od -An -td8 /tmp/heap")
        return Footprint(*map(int, status.split()))

    def plug_strangers(self, batch):
        """One of each controller, such as the game has never met, and then none."""
        found, lost = (len(self.game.events(kind)) for kind in ("device", "device-lost"))
        for place, spec in enumerate(CONTROLLERS):
            self.box.plug({**spec, "name": f"{spec['name']} {batch}", "phys": f"{batch}.{place}"})
        self.box.wait(lambda: len(self.game.events("device")) == found + len(CONTROLLERS))
        self.box.unplug_all()
        self.box.wait(lambda: len(self.game.events("device-lost")) == lost + len(CONTROLLERS))

    def meddle(self, seconds):
        deeds = {self.press: 30, self.plug: 6, self.switch_vt: 2, self.switch_tv: 2,
                 self.replace_card: 0.5}
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self.dice.choices(list(deeds), list(deeds.values()))[0]()
            assert self.game.running(), self.game.stderr()


@pytest.fixture
def box():
    with Guest(size=(1280, 720), sound=True, hardened=True) as box:
        program = Path(os.environ["KMSNAKE"])
        box.install(program)
        box.install(program.parent / "rig/heap.so", "/opt")
        box.log_in()
        yield box


def test_plugging_and_display_loss_leave_no_block_behind(box):
    meddler = Meddler(box, game := Game(box, ENDLESS, prefix=COUNTING))
    game.expect("device", where=lambda device: "Mouse" in device["name"])
    footprints = []
    for batch in range(12):
        meddler.plug_strangers(batch)
        for lose_display in 3 * [meddler.switch_vt, meddler.switch_tv, meddler.replace_card]:
            lose_display()
        footprints.append(meddler.footprint())
    print(f"\n{len(game.events('device'))} devices, {len(game.events('display-lost'))} display "
          f"losses: {footprints[0]} to {footprints[-1]}")
    # A leak raises even the least of the later counts, and a block in passing does not.
    assert 0 < min(each.heap_blocks for each in footprints[-3:]) <= footprints[0].heap_blocks
    assert min(each.heap_bytes for each in footprints[-3:]) <= footprints[0].heap_bytes + 1024


def test_nothing_sticks_leaks_or_floods(box):
    meddler = Meddler(box, game := Game(box, prefix=f"{COUNTING} {WEIGHING}"))
    footprints = []
    quarter = float(os.environ["SOAK_MINUTES"]) * 60 / 4
    for seconds in 2 * [max(quarter, WARM_UP_SECONDS / 2)] + 2 * [quarter]:
        meddler.meddle(seconds)
        meddler.go_home()
        footprints.append(meddler.footprint())
    losses, log = len(game.events("display-lost")), game.stderr().splitlines()
    print(f"\n{len(game.events('end'))} games, {len(game.events('device'))} devices, {losses} "
          f"display losses, {len(log)} log lines", *footprints, sep="\n")
    assert footprints[-1].private_kib <= footprints[1].private_kib + 256
    # A saved game's text comes and goes, and the renderer's lists keep their largest size.
    assert footprints[-1].heap_blocks <= footprints[1].heap_blocks + 4
    assert footprints[-1].heap_bytes <= footprints[1].heap_bytes + 64 * 1024
    assert footprints[-1].files == footprints[0].files
    assert len(log) <= 2 * losses
    assert game.stop() == 0
