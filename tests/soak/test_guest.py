"""Real minutes of random presses, plugging, VT switches and display loss."""
import os
import random
import time

from game import Game
from guest import DEVICES, Guest

CONTROLLERS = [spec for spec in DEVICES.values() if spec["kind"] in ("gamepad", "remote")]
UNBIND = "/sys/bus/virtio/drivers/virtio_gpu"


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

    def footprint(self):
        """Private KiB and open files, with nothing plugged in and no sound playing."""
        while self.plugged:
            self.box.unplug(self.plugged.pop()["id"])
        self.switch_vt()
        self.box.wait(lambda: "snd" not in self.box.run(f"ls -l /proc/{self.game.pid}/fd"))
        status = self.box.run(f"awk '/RssAnon/ {{ print $2 }}' /proc/{self.game.pid}/status; "
                              f"ls /proc/{self.game.pid}/fd | wc -l")
        return tuple(map(int, status.split()))

    def meddle(self, seconds):
        deeds = {self.press: 30, self.plug: 6, self.switch_vt: 2, self.switch_tv: 2,
                 self.replace_card: 0.5}
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self.dice.choices(list(deeds), list(deeds.values()))[0]()
            assert self.game.running(), self.game.stderr()


def test_nothing_sticks_leaks_or_floods():
    with Guest(size=(1280, 720), sound=True, hardened=True) as box:
        box.install(os.environ["KMSNAKE"])
        box.log_in()
        meddler = Meddler(box, game := Game(box))
        footprints = []
        for _ in range(4):
            meddler.meddle(float(os.environ["SOAK_MINUTES"]) * 60 / 4)
            footprints.append(meddler.footprint())
        losses, log = len(game.events("display-lost")), game.stderr().splitlines()
        print(f"\n{len(game.events('end'))} games, {len(game.events('device'))} devices, {losses} "
              f"display losses, {len(log)} log lines; private KiB and files: {footprints}")
        assert footprints[-1][0] <= footprints[1][0] + 256
        assert footprints[-1][1] == footprints[0][1]
        assert len(log) <= 2 * losses
        assert game.stop() == 0
