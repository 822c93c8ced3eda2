"""A card written from the file that `make image` left, and a machine that starts from it."""

import hashlib
import os
import re
import shutil
import struct
import subprocess
import tempfile
import time
from pathlib import Path

from game import Trace
from guest import Guest
from kiosk import package

FAT, DRIVERS, DATA = 1, 2, 3
OVMF = "/usr/share/OVMF/OVMF_CODE_4M.fd"
# The card has no way in, so it is followed through the kernel's log, on a serial port.
LOGGING = ("loglevel=7 printk.devkmsg=on systemd.journald.forward_to_kmsg=1 "
           "systemd.journald.max_level_kmsg=info")
# Or QEMU translates each library again for each process.
SAME_ADDRESSES = "norandmaps"
SERIAL = {"pc": "ttyS0", "pi": "ttyS1"}
KEYBOARD = "QEMU QEMU USB Keyboard"
PATIENCE = 600
CONFIG = "trace = -\r\n"
# Play leads to this level, which gives a score for going straight on.
PLAY, LEVEL = "level = lane\r\n", b"length = 1\r\n[map]\r\n>*..\r\n....\r\n"
ANSWERS = "language = en\r\nvenue = home\r\n"
# Changes to an upgrade.
NEW_KERNEL = {"kernel/id": "another\n"}


def built(board, ending):
    name = package("any").name.removesuffix("_any.deb").replace("_", "-")
    return package("any").with_name(f"{name}-{board}.{ending}")


def run(*command, **options):
    path = os.environ["PATH"] + ":/usr/sbin"
    return subprocess.run(command, **{"check": True, "stdout": subprocess.PIPE, **options},
                          env={**os.environ, "PATH": path, "LC_ALL": "C.UTF-8"}).stdout


def rename_kernel(initrd, name):
    """Has an initramfs take its kernel for another. Of two files of one name, the later counts."""
    archive = run("zstd", "-dc", initrd)
    conf = run("cpio", "--quiet", "-i", "--to-stdout", "card.conf", input=archive).decode()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "card.conf").write_text(f"{conf}kernel={name}")
        archive += run("cpio", "--quiet", "-o", "-H", "newc", input=b"card.conf", cwd=folder)
    initrd.write_bytes(run("zstd", "-c", input=archive))


def sealed(board, body):
    return body + f"kmsnake-1 {board} {hashlib.sha256(body).hexdigest()}".ljust(512).encode()


def next_version(board):
    """The built upgrade with another checksum. A Pi passes over the system that it already has."""
    return sealed(board, built(board, "upgrade").read_bytes()[:-512] + bytes(4096))


def make_upgrade(folder, changes):
    """The PC's upgrade with `changes` ({file: text, or (old, new)}), less the large drivers."""
    root, system = Path(folder) / "system", Path(folder) / "system.squashfs"
    drivers, quick = root / "kernel/drivers.squashfs", ["-quiet", "-all-root", "-comp", "lz4"]
    run("unsquashfs", "-d", root, built("pc", "upgrade"))
    run("unsquashfs", "-d", Path(folder) / "drivers", drivers, "modules")
    run("mksquashfs", Path(folder) / "drivers", drivers, *quick, "-noappend", "-wildcards", "-e",
        *(f"... {name}" for name in ("amd", "radeon", "i915", "xe")))
    if "kernel/id" in changes:
        rename_kernel(root / "kernel/initrd", changes["kernel/id"])
    for name, change in changes.items():
        if isinstance(change, tuple):
            assert change[0] in (root / name).read_text()
            change = (root / name).read_text().replace(*change)
        (root / name).write_text(change)
    run("mksquashfs", root, system, *quick)
    body = system.read_bytes()
    for unpacked in root, Path(folder) / "drivers":
        shutil.rmtree(unpacked)
    system.unlink()
    return sealed("pc", body)


class Card:
    """What an owner can do with the card in another computer."""

    def __init__(self, board, path, like=None):
        self.board, self.path = board, Path(path)
        if like:
            run("cp", "--sparse=always", like.path, path)
        else:
            with open(path, "wb") as file:
                run("xz", "-dc", built(board, "img.xz"), stdout=file)
            # QEMU's SD card is a power of two.
            os.truncate(path, 1 << os.path.getsize(path).bit_length())

    def extent(self, partition):
        with open(self.path, "rb") as file:
            file.seek(0x1be + 16 * (partition - 1) + 8)
            return [512 * sectors for sectors in struct.unpack("<II", file.read(8))]

    def partition(self, number):
        start, size = self.extent(number)
        with open(self.path, "rb") as file:
            file.seek(start)
            return file.read(size)

    def overwrite(self, partition, offset, data):
        with open(self.path, "r+b") as file:
            file.seek(self.extent(partition)[0] + offset)
            file.write(data)

    def mtool(self, tool, *arguments, **options):
        return run(tool, "-i", f"{self.path}@@{self.extent(FAT)[0]}", *arguments, **options)

    def names(self):
        listing = self.mtool("mdir", "-b", "-/", "::/").decode()
        return [line.removeprefix("::/") for line in listing.splitlines()]

    def read(self, name):
        return self.mtool("mcopy", f"::/{name}", "-")

    def write(self, name, data):
        self.mtool("mcopy", "-o", "-", f"::/{name}", input=data)

    def configure(self, lines):
        self.write("kmsnake.conf", (CONFIG + lines).encode())
        self.write("kmsnake-levels/lane.level", LEVEL)

    def cmdline(self):
        if self.board == "pi":
            return self.read("cmdline.txt").decode().strip()
        entry = self.read("loader/entries/kmsnake.conf").decode()
        return re.search("^options (.*)", entry, re.M)[1]

    def data(self, folder):
        """Checks the data partition and copies its files, as its journal has them."""
        copy, files = Path(folder) / "data.ext4", Path(tempfile.mkdtemp(dir=folder))
        start, size = self.extent(DATA)
        run("dd", f"if={self.path}", f"of={copy}", "bs=1M", "conv=sparse", "status=none",
            f"skip={start >> 20}", f"count={size >> 20}")
        run("e2fsck", "-p", "-E", "journal_only", copy, check=False)
        run("e2fsck", "-fn", copy, stderr=subprocess.STDOUT)
        run("debugfs", "-R", f"rdump / {files}", copy, stderr=subprocess.DEVNULL)
        return files


class Computer(Guest):
    """A PC with the card on USB, or a Pi 3, either with 512 MB. With `firmware`, the PC starts
    through OVMF; otherwise the kernel is taken from the card. `cmdline` is added to the card's;
    None leaves that alone.

    With `state`, a file, the PC's kernel starts only once. It is saved there while it waits for the
    stick, and each later PC goes on from that moment.
    """

    def __init__(self, card, firmware=False, cmdline="", qemu_args=(), state=None, usb_keys=True):
        self.card, self.dir = card, Path(tempfile.mkdtemp(prefix="kmsnake-card-"))
        self.qemu = None
        added = "" if cmdline is None else (
            f" console={SERIAL[card.board]} {LOGGING} {SAME_ADDRESSES}"
            f" trial_seconds={PATIENCE} {cmdline}")
        try:
            hardware = self._pi() if card.board == "pi" else self._pc(plugged=not state)
            start = self._through_firmware(added) if firmware else self._directly(added)
            resume = ["-incoming", f"exec:cat <'{state}'"] if state and state.exists() else []
            listener = self._listen("qmp")
            self.qemu = subprocess.Popen(
                [*hardware, *start, *resume, "-accel", "tcg", "-nodefaults", "-display", "none",
                 "-serial", "file:console.log", "-qmp", "unix:qmp", *qemu_args,
                 *["-device", "usb-kbd"] * usb_keys], cwd=self.dir, stdin=subprocess.DEVNULL)
            self._qmp = self._accept(listener)
            self._qmp.readline()
            self.qmp("qmp_capabilities")
            if state:
                self._plug_stick_in(state)
        except BaseException:
            self.cut_power()
            raise
        self.game = Game(self)

    def _plug_stick_in(self, state):
        if not state.exists():
            self.expect_log("Product: QEMU USB Keyboard")
            self.expect_log("squashfs: version")
            self.save_memory(state)
        self.wait(lambda: self.qmp("query-status")["status"] != "inmigrate", PATIENCE)
        self.qmp("cont")
        self.qmp("device_add", driver="usb-storage", drive="card")

    def _pc(self, plugged):
        return ["qemu-system-x86_64", "-M", "q35", "-cpu", "qemu64,+rdrand", "-m", "512",
                "-device", "qemu-xhci", "-device", "bochs-display,xres=640,yres=480",
                "-drive", f"file={self.card.path},format=raw,if=none,id=card",
                *["-device", "usb-storage,drive=card,bootindex=1"] * plugged]

    def _pi(self):
        """QEMU has no vc4, so the picture goes to the framebuffer that the firmware leaves."""
        tree = self.dir / "pi.dtb"
        tree.write_bytes(self.card.read("bcm2837-rpi-3-b.dtb"))
        node = "/chosen/framebuffer@3c100000"
        run("fdtput", "-c", tree, node)
        for kind, *change in [
                ("x", "/chosen", "#address-cells", "1"), ("x", "/chosen", "#size-cells", "1"),
                ("x", "/chosen", "ranges"), ("s", node, "compatible", "simple-framebuffer"),
                ("x", node, "reg", "3c100000", "96000"), ("u", node, "width", "640"),
                ("u", node, "height", "480"), ("u", node, "stride", "1280"),
                ("s", node, "format", "r5g6b5"), ("s", "/gpu", "status", "disabled")]:
            run("fdtput", "-t", kind, tree, *change)
        return ["qemu-system-aarch64", "-M", "raspi3b", "-dtb", tree, "-serial", "null",
                "-drive", f"file={self.card.path},format=raw,if=sd,id=card"]

    def _directly(self, added):
        for name in "kernel", "initrd":
            (self.dir / name).write_bytes(self.card.read(f"boot/{name}"))
        # What a Zero 2 W's firmware leaves of its 512 MB.
        cmdline = self.card.cmdline() + added + " mem=448M" * (self.card.board == "pi")
        return ["-kernel", "kernel", "-initrd", "initrd", "-append", cmdline]

    def _through_firmware(self, added):
        # systemd-boot adds this string of the firmware's to the command line.
        extra = ["-smbios", f"type=11,value=io.systemd.boot.kernel-cmdline-extra={added.strip()}"]
        return ["-drive", f"if=pflash,format=raw,readonly=on,file={OVMF}", "-drive",
                f"if=pflash,format=raw,snapshot=on,file={OVMF.replace('CODE', 'VARS')}",
                *extra * bool(added)]

    def qmp(self, command, **arguments):
        if command == "screendump":
            del arguments["device"]  # the Pi's has no name, and there is only one
        return super().qmp(command, **arguments)

    def keys(self, *chords):
        """Each goes down and up at once, so that a slow machine never sees it held. QEMU's USB
        keyboard queues 16 codes, two for most keys and four for an arrow, so wait for the game to
        answer before sending more."""
        for names in (chord.split("-") for chord in chords):
            self.qmp("input-send-event", events=[
                {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": name}}}
                for down in (True, False) for name in names])
            time.sleep(0.05)

    def log(self):
        return (self.dir / "console.log").read_text(errors="replace")

    def expect_log(self, pattern):
        try:
            return self.wait(lambda: re.search(pattern, self.log(), re.S), PATIENCE)
        except TimeoutError:
            raise AssertionError(f"no {pattern!r} in: {self.log()[-4000:]}") from None

    def read(self, path, offset=0):
        """The game's trace, whatever the path."""
        return "".join(re.findall(r'kmsnake\[\d+\]: (\{.*\}\n)', self.log()))[offset:]

    def traffic(self, drive="card"):
        return next(entry["stats"] for entry in self.qmp("query-blockstats")
                    if entry["device"] == drive)


class Game(Trace):
    def expect(self, event, /, **fields):
        return super().expect(event, seconds=PATIENCE, **fields)

    def stderr(self):
        return self.box.log()[-4000:]

    def await_keyboard(self):
        self.box.wait(lambda: self.events("device", name=KEYBOARD), PATIENCE)

    def answer_the_welcome(self):
        """English, at home. With one page left, the second Enter chooses Play."""
        self.await_keyboard()
        if self.screen() == "welcome":
            self.box.keys("ret", "ret")
            self.box.wait(lambda: self.screen() != "welcome", PATIENCE)

    def go_to_the_title(self):
        """A slow start may have got as far as attract mode. Left does nothing on the title."""
        self.await_keyboard()
        self.box.keys("left")
        self.box.wait(lambda: self.screen() == "title", PATIENCE)
        self.mark()

    def play(self):
        """On a card configured with PLAY. The trace lags behind the game, so it cannot say
        whether the welcome's last Enter has chosen Play; Esc undoes that if so."""
        self.await_keyboard()
        if self.screen() == "welcome":
            self.answer_the_welcome()
            self.box.keys("esc", "ret")
        elif not self.events("screen", name="ready"):
            self.box.keys("left", "ret")  # a slow machine's title may have gone to attract mode
        self.box.wait(lambda: self.events("screen", name="ready"), PATIENCE)
        self.box.wait(lambda: self.events("step", step=1) or self.box.keys("right"), PATIENCE)
        self.box.wait(lambda: self.events("end"), PATIENCE)

    def save_a_score(self):
        """Returns the score's file in the data partition."""
        self.play()
        saved = self.box.wait(lambda: self.events("score-saved"), PATIENCE)
        return saved[0]["file"].removeprefix("/var/lib/")
