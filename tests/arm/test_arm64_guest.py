"""The cross-built packages, on an arm64 kernel."""

import subprocess
from pathlib import Path

from guest import Guest
from kiosk import Kiosk, installed_kiosk

CROSS = Path(__file__).parents[2] / "debian/tools/cross"


def test_the_arm64_package_boots_into_the_game():
    with installed_kiosk("arm64") as kiosk:
        box = kiosk.box
        box.run("systemctl enable --no-reload kmsnake")
        kiosk.reboot()
        assert box.run("uname -m") == "aarch64\n"
        assert kiosk.play_a_game()["snakes"][0]["score"] > 0
        kiosk.expect("score-saved")
        assert kiosk.show("NRestarts") == "0"


def add_armhf_libraries(box):
    """From the sysroot that the package was built against, so dpkg does not know of them."""
    pack = 'cd "$SYSROOT" && tar -chf "$0" --exclude=*.a {,usr/}lib/arm-linux-gnueabihf lib/ld-*'
    subprocess.run([CROSS, "armhf", "bash", "-c", pack, box.shared / "armhf.tar"], check=True)
    box.run("tar -C / --keep-directory-symlink -xf /host/armhf.tar")


def test_the_system_call_filter_lets_the_armhf_package_play():
    with Guest(arch="arm64", size=(800, 480)) as box:
        kiosk = Kiosk(box, "armhf")
        add_armhf_libraries(box)
        box.install(kiosk.package, "/root")
        box.run(f"dpkg --force-architecture,depends --install /root/{kiosk.package.name}")
        kiosk.restart()
        process = f"/proc/{kiosk.show('MainPID')}"
        assert "arm-linux-gnueabihf" in box.read(f"{process}/maps")
        assert "Seccomp:\t2" in box.read(f"{process}/status")
        assert kiosk.play_a_game()["snakes"][0]["score"] > 0
        kiosk.expect("score-saved")
        assert kiosk.show("NRestarts") == "0" and "not permitted" not in kiosk.stderr()
