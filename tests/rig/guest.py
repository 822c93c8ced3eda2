"""A kiosk box in QEMU: real kernel, KMS driver, evdev, udev, VTs and systemd."""

import json
import re
import shutil
import time
from pathlib import Path

from machine import HERE, Machine, wait

DEVICES = {spec["id"]: spec for spec in json.loads((HERE / "devices.json").read_text())}
DISPLAYS = {
    "virtio": "virtio-gpu-pci,id=screen,xres={},yres={}",
    "bochs": "bochs-display,id=screen,xres={},yres={},vgamem=134217728",
    "cirrus": "cirrus-vga,id=screen",
    "vga": "VGA,id=screen",
}
SOUND = ["-audiodev", "wav,id=snd,path=sound.wav", "-device", "intel-hda,id=sound",
         "-device", "hda-output,audiodev=snd"]
USB = ["-device", "qemu-xhci"]
HARDENED_KERNEL = "quiet mitigations=off tsc=reliable"
# Hardening is dear under emulation. Random addresses cost the most, as QEMU translates a library
# again for each place where it is loaded.
QUICK_KERNEL = "quiet tsc=reliable norandmaps nokaslr mitigations=off init_on_alloc=0 audit=0"


def tap(down, axes):
    """A report and its undoing, to be sent as one. Apart, a slow guest could see a long press."""
    return [*down, ["SYN_REPORT", 0],
            *([name, axes.get(name, {}).get("rest", 0)] for name, _ in down)]


class Guest(Machine):
    """`display` is virtio, bochs, cirrus, vga, vkms or None.

    The host's folder `shared` is the guest's /host. With `sound`, what plays goes to `recording`.
    A `hardened` kernel has a real box's random addresses and cleared memory, for measuring.
    """

    wait = staticmethod(wait)

    def __init__(self, display="virtio", size=(1920, 1080), cmdline="", qemu_args=(), sound=False,
                 usb=False, arch="amd64", hardened=False):
        cmdline = f"{HARDENED_KERNEL if hardened else QUICK_KERNEL} {cmdline}"
        hardware = [*SOUND * sound, *USB * usb, *qemu_args]
        if display == "vkms":
            cmdline += " modules_load=vkms video=Virtual-1:{}x{}@60".format(*size)
        elif display:
            hardware += ["-device", DISPLAYS[display].format(*size)]
        super().__init__(arch, cmdline, hardware)
        self.recording = self.dir / "sound.wav"
        self.logins = {}  # who is on which VT

    def now(self):
        """The guest's CLOCK_MONOTONIC."""
        return self.call("monotonic")

    def boot_time(self):
        """The guest's CLOCK_REALTIME less its CLOCK_MONOTONIC."""
        return self.call("boot_time")

    def read(self, path, offset=0):
        """A file's text, or "" if there is none. Far cheaper than running cat."""
        return self.call("read", path, offset)

    def write(self, path, text, mode="644"):
        self.call("write", path, text, int(mode, 8))

    def install(self, file, folder="/usr/local/bin"):
        """Copies a program, or any other file, into the guest."""
        shutil.copy(file, self.shared / "upload")
        self.run(f"install -D /host/upload {folder}/{Path(file).name}")

    def log_in(self, user="pi", vt=2):
        """Logs `user` in afresh on a VT (2 to 6) and switches to it, as a person would."""
        self.run(f"systemctl stop login-tty{vt}; pkill -KILL -t tty{vt}; "
                 f"printf '\\ec' >/dev/tty{vt}; systemd-run --collect --unit=login-tty{vt} "
                 f"-p StandardInput=tty -p TTYPath=/dev/tty{vt} -p TTYReset=yes -p Restart=always "
                 f"agetty --autologin {user} --noclear tty{vt} linux && chvt {vt}")
        wait(lambda: f"{user}@kiosk:" in self.console(vt))
        self.logins[vt] = user

    def clear_prompt(self, vt=2):
        """Drops all that was typed at an idle shell, and shown. Far cheaper than a new login."""
        self.run(f"printf '\\ec' >/dev/tty{vt}; chvt {vt}")
        self.keys("ctrl-c")
        wait(lambda: re.search(r"\^C.*@kiosk:", self.console(vt), re.S))

    def console(self, vt=2):
        """The text on a VT."""
        return re.sub(r" {3,}", "\n", self.read(f"/dev/vcs{vt}"))

    def active_vt(self):
        return int(self.read("/sys/class/tty/tty0/active").removeprefix("tty"))

    def keys(self, *chords):
        """Presses keys on QEMU's keyboard, by its names: "ret", "up", "ctrl-alt-f3"."""
        for chord in chords:
            keys = [{"type": "qcode", "data": key} for key in chord.split("-")]
            self.qmp("send-key", keys=keys, **{"hold-time": 30})
            time.sleep(0.06 * len(keys))

    def type_command(self, command):
        """Has the shell on the active VT run `command`, by typing the name of a script."""
        self.write("/usr/local/bin/go", f"#!/bin/bash\n{command}\n", mode="755")
        self.keys("g", "o", "ret")

    def plug(self, spec, handle=None):
        """Plugs in a device described as in devices.json; returns its handle.

        A description may add "phys", and "ff": ["FF_RUMBLE"]. One with "uniq" becomes a plain HID
        pad of that name: ABS_X and ABS_Y (-127 to 127), hat 0, and twelve buttons from BTN_SOUTH.
        """
        self.call("plug", handle or spec["id"], spec)
        return handle or spec["id"]

    def unplug(self, handle):
        self.call("unplug", handle)

    def unplug_all(self):
        self.call("unplug_all")

    def rumbles(self, handle):
        """How many times a force feedback effect was started on the device."""
        return self.call("rumbles", handle)

    def emit(self, handle, reports, gap=0.05):
        """Sends reports, each a list of [code, value], `gap` seconds apart."""
        self.call("emit", handle, reports, gap)

    def press(self, spec, *controls, handle=None, gap=0.1):
        """Presses and releases controls ("up", "confirm"...), `gap` seconds apart."""
        taps = [tap(spec["controls"][control], spec.get("abs", {})) for control in controls]
        self.emit(handle or spec["id"], taps, gap)

    def screenshot(self, path):
        """Saves what the monitor shows, as PNG or PPM by the name's ending. Not on vkms."""
        path = Path(path).resolve()
        self.qmp("screendump", filename=str(path), format=path.suffix[1:], device="screen")
