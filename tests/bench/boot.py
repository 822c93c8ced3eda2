"""Times the PC image's boot to the title, beside the same kernel with only the game.

usage: boot.py [ROUNDS]
Both start from the kernel, which leaves out the firmware. Emulation inflates the times.
"""

import re
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parents[1] / "rig")

from card import ANSWERS, DRIVERS, KEYBOARD, Card, Computer, built, run  # noqa: E402
from pictures import shows_game  # noqa: E402

LIBRARIES = "usr/lib/x86_64-linux-gnu"
LOADER = "lib64/ld-linux-x86-64.so.2"
LOADED_LATER = "libasound.so.2 libsystemd.so.0"
FLOOR_INIT = """#!/bin/busybox sh
/bin/busybox mount -t proc proc /proc
mount -t devtmpfs dev /dev
mount -t sysfs sys /sys
for module in /*.ko; do insmod $module; done
exec /kmsnake --kiosk
"""


def floor_card(card: Card, folder: Path) -> Card:
    """The same card, with the game, its libraries and the display's driver as its initramfs."""
    system, drivers, root = folder / "system", folder / "drivers", folder / "root"
    (folder / "drivers.squashfs").write_bytes(card.partition(DRIVERS))
    drivers.mkdir()
    run("unsquashfs", "-d", system, built("pc", "upgrade"))
    run("unsquashfs", "-d", drivers / "lib", folder / "drivers.squashfs", "modules")
    for name in "bin", "dev", "proc", "sys", "lib64", LIBRARIES:
        (root / name).mkdir(parents=True)
    loader = system / LIBRARIES / Path(LOADER).name
    linked = run(loader, "--library-path", system / LIBRARIES, "--preload", LOADED_LATER,
                 "--list", system / "usr/bin/kmsnake")
    for library in re.findall(r"=> (\S+)", linked.decode()):
        shutil.copy(library, root / LIBRARIES)
    release = next((drivers / "lib/modules").iterdir()).name
    modules = run("modprobe", "-d", drivers, "-S", release, "--show-depends", "bochs").decode()
    for order, module in enumerate(re.findall(r"insmod (\S+)", modules), 10):
        shutil.copy(module, root / f"{order}.ko")
    shutil.copy(loader, root / LOADER)
    shutil.copy(system / "usr/bin/busybox", root / "bin")
    shutil.copy(system / "usr/bin/kmsnake", root)
    (root / "init").write_text(FLOOR_INIT)
    (root / "init").chmod(0o755)
    floor = Card("pc", folder / "floor.img", like=card)
    floor.write("boot/initrd", run("sh", "-c", "find . | cpio --quiet -o -H newc", cwd=root))
    return floor


def seconds_until(start: float, condition: Callable[[], bool]) -> float:
    while not condition():
        if time.monotonic() > start + 300:
            raise TimeoutError("no title")
        time.sleep(0.05)
    return time.monotonic() - start


def boot(card: Card) -> tuple[float, float]:
    """The seconds to the title, and the megabytes read by then, with the kernel and initramfs."""
    with Computer(card, cmdline=None) as box:
        title = seconds_until(time.monotonic(), lambda: shows_game(box))
        loaded = sum((box.dir / name).stat().st_size for name in ("kernel", "initrd"))
        return title, (box.traffic()["rd_bytes"] + loaded) / 1e6


def keyboard_delay(card: Card) -> float:
    """The seconds from the first picture until the game has opened the USB keyboard."""
    with Computer(card) as box:
        box.game.await_keyboard()
        opened = box.game.events("device", name=KEYBOARD)[0]["time"]
        return opened - box.game.expect("display")["time"]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        image = Card("pc", f"{folder}/card.img")
        image.configure(ANSWERS)
        cards = {"floor": floor_card(image, Path(folder)), "image": image}
        rounds = [{name: boot(card) for name, card in cards.items()}
                  for _ in range(int(sys.argv[1]) if sys.argv[1:] else 15)]
        delay = statistics.median(keyboard_delay(image) for _ in range(3))
    print("| | to the title, s | times the floor | read, MB |\n| --- | --- | --- | --- |")
    for name in cards:
        seconds, megabytes = map(statistics.median, zip(*(each[name] for each in rounds)))
        ratio = statistics.median(each[name][0] / each["floor"][0] for each in rounds)
        print(f"| {name} | {seconds:.1f} | {ratio:.2f} | {megabytes:.1f} |")
    print(f"\nA USB keyboard answers {delay:.1f} s after the title.")


if __name__ == "__main__":
    main()
