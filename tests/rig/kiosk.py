"""A guest with the Debian package installed, and a visitor who has only a pad."""

import contextlib
import os
import subprocess
from pathlib import Path

from controls import PAD
from game import Trace
from guest import Guest

TRACE = "/run/kmsnake/trace"
# As Notepad saves it. The board is so full of food that going straight on scores.
BOOT_CONFIG = f"\ufeffTrace = {TRACE}\r\nsize = 4x2\r\nlength = 1\r\nfoods = 7\r\n"


def package(arch):
    """What `make deb` has left beside $KMSNAKE."""
    version = subprocess.check_output(["dpkg-parsechangelog", "-S", "Version"], text=True,
                                      cwd=Path(__file__).parents[2]).strip()
    return Path(os.environ["KMSNAKE"]).with_name(f"kmsnake_{version}_{arch}.deb")


class Kiosk(Trace):
    def __init__(self, box, arch):
        super().__init__(box, TRACE)
        self.package = package(arch)
        box.write("/boot/firmware/kmsnake.conf", BOOT_CONFIG)
        box.write("/etc/systemd/system/kmsnake.service.d/trace.conf",
                  "[Service]\nRuntimeDirectory=kmsnake\nRuntimeDirectoryPreserve=yes\n")

    def install(self):
        self.box.install(self.package, "/root")
        self.box.run(f"dpkg --install /root/{self.package.name}")

    def stderr(self):
        return self.box.run("journalctl -b -n 30 -u 'kmsnake*'")

    def show(self, name, unit="kmsnake"):
        return self.box.run(f"systemctl show --value -p {name} {unit}").strip()

    def restart(self):
        self.mark()
        self.box.run("systemctl restart kmsnake")
        self.expect("display")

    def reboot(self, **how):
        self.box.reboot(**how)
        self.forget()
        self.expect("display")

    def play_a_game(self):
        """From the title to the end of a game that scores; returns its `end` event."""
        self.mark()
        ends = len(self.events("end"))
        self.box.plug(PAD)
        self.expect("device", name=PAD["name"])

        def confirm_until_playing():
            if self.screen() == "playing" or len(self.events("end")) > ends:
                return True
            self.box.press(PAD, "confirm", gap=0.6)

        self.box.wait(confirm_until_playing)
        end = self.expect("end")
        self.box.unplug(PAD["id"])
        return end


@contextlib.contextmanager
def installed_kiosk(arch="amd64", size=(800, 480), **hardware):
    """A new guest with the package installed, and its service not yet enabled."""
    with Guest(arch=arch, size=size, **hardware) as box:
        kiosk = Kiosk(box, arch)
        kiosk.install()
        yield kiosk
