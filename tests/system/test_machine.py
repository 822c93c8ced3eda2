"""The sandboxed service against the real BlueZ, timedated, logind and polkit; and an upgrade."""

import re
import subprocess
from pathlib import Path

import pytest

from controls import PAD, plug, wait_until_idle
from guest import Guest
from kiosk import TRACE, Kiosk

RIG = Path(__file__).parents[1] / "rig"
CONFIG = "/etc/kmsnake.conf"
SHIPPED_CONFIG = "/usr/share/kmsnake/kmsnake.conf"
# QEMU's own keyboard and mouse cannot be unplugged.
SETTINGS = (f"trace = {TRACE}\nvenue = home\n"
            "ignore-device = AT Translated Set 2 keyboard, ImExPS/2 Generic Explorer Mouse\n")
# How far each row of the owner's menu is from its end.
CLOCK, REPORT, RESTART, SHUT_DOWN = 6, 4, 3, 2


def package_with_a_conffile(folder):
    """As version 1 had it."""
    for name, text in {
        "DEBIAN/control": "Package: kmsnake\nVersion: 1.0.0\nArchitecture: all\n"
                          "Maintainer: none\nDescription: none\n",
        "DEBIAN/conffiles": CONFIG + "\n",
        CONFIG[1:]: "#theme = night\n",
    }.items():
        (folder / "tree" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "tree" / name).write_text(text)
    subprocess.run(["dpkg-deb", "--root-owner-group", "-b", "tree", "old.deb"], cwd=folder,
                   check=True, stdout=subprocess.DEVNULL)
    return folder / "old.deb"


@pytest.fixture(scope="module")
def kiosk():
    with Guest(size=(800, 480)) as box:
        kiosk = Kiosk(box, "amd64")
        box.install(RIG / "bluetooth_pad.py", "/root")
        yield kiosk


def test_an_upgrade_never_asks_about_the_config(kiosk, tmp_path):
    box = kiosk.box
    box.install(package_with_a_conffile(tmp_path), "/root")
    box.run("dpkg --install /root/old.deb")
    kiosk.install()
    assert box.read(CONFIG) == box.read(SHIPPED_CONFIG) != ""
    box.run("dpkg --purge kmsnake")
    assert box.read(CONFIG) == ""

    box.run(f"dpkg --install /root/old.deb; echo 'theme = paper' >>{CONFIG}")
    for _ in "from a conffile", "from this version":
        kiosk.install()
        assert box.run(f"cat {CONFIG}*") == "#theme = night\ntheme = paper\n"


@pytest.fixture
def running(kiosk):
    kiosk.box.unplug_all()
    if not kiosk.box.read(SHIPPED_CONFIG):
        kiosk.install()
    kiosk.box.write("/boot/firmware/kmsnake.conf", SETTINGS)
    kiosk.restart()
    return kiosk


def switch_radio_on(box):
    box.run("modprobe hci_vhci; systemd-run --unit=radio btvirt -s")
    box.wait(lambda: "bt-server-mon" in box.run("ls /tmp"))
    box.run("systemd-run --unit=pad -p StandardOutput=truncate:/run/pad.log "
            "python3 /root/bluetooth_pad.py")
    box.wait(lambda: "UP RUNNING" in box.run("hciconfig"))


def adapter_is(box, name):
    return box.run(f"busctl get-property org.bluez /org/bluez/hci0 org.bluez.Adapter1 {name}",
                   check=False) == "b true\n"


def choose_in_owners_menu(kiosk, from_end):
    """From the title, with a pad that is plugged in now."""
    plug(kiosk, PAD)
    kiosk.box.press(PAD, "left")  # ends attract mode, and does nothing on the title
    kiosk.box.wait(lambda: kiosk.screen() == "title")
    kiosk.box.press(PAD, "up", "up", "confirm")
    kiosk.expect("screen", name="options")
    kiosk.box.press(PAD, "up", "up", "confirm")
    kiosk.expect("screen", name="owner")
    kiosk.box.press(PAD, *["up"] * from_end, "confirm")


def agree(kiosk):
    kiosk.expect("screen", name="question")
    kiosk.box.press(PAD, "down", "confirm")


def test_a_pad_pairs_itself_returns_after_a_reboot_and_no_stranger_pairs_in_public(running):
    kiosk, box = running, running.box
    switch_radio_on(box)
    kiosk.expect("screen", name="pairing")
    box.run("echo show >/run/pad")
    kiosk.expect("device", name="Virtual pad")
    kiosk.expect("screen", name="title")
    box.wait(lambda: not adapter_is(box, "Pairable") and not adapter_is(box, "Discovering"))

    box.run("sed -i 's/= home/= public/' /boot/firmware/kmsnake.conf")
    box.run("systemctl enable --no-reload kmsnake")
    choose_in_owners_menu(kiosk, RESTART)
    kiosk.reboot(cause=lambda: agree(kiosk))
    switch_radio_on(box)
    box.wait(lambda: "PSCAN" in box.run("hciconfig"))
    box.run("echo call >/run/pad")
    kiosk.expect("device", name="Virtual pad")
    box.run("echo press >/run/pad")
    kiosk.expect("screen", where=lambda screen: screen["name"] != "attract")

    # The pad is forgotten, and the box listens as it would for another.
    box.unplug_all()
    kiosk.restart()
    box.run("bluetoothctl remove $(bluetoothctl devices | cut -d' ' -f2)")
    box.wait(lambda: "disconnected" in box.read("/run/pad.log"))
    box.run("hciconfig hci0 pscan; echo stranger >/run/pad")
    box.wait(lambda: re.search("refused|bonded", box.read("/run/pad.log")))
    assert "bonded" not in box.read("/run/pad.log")
    assert not kiosk.events("screen", name="pairing")
    box.run("systemctl stop pad radio")


def test_the_clock_is_set_although_network_time_is_on(running):
    kiosk, box = running, running.box
    # Not by timedatectl, which has systemd reload, and gives up if that is slow.
    box.run("systemctl enable --now --no-reload systemd-timesyncd")
    box.run("timedatectl set-timezone Africa/Accra")
    assert box.run("timedatectl show -p NTP") == "NTP=yes\n"
    kiosk.restart()
    year = int(box.run("date +%Y"))
    choose_in_owners_menu(kiosk, CLOCK)
    kiosk.expect("screen", name="clock")

    def open_zones():
        """It is refused until timedated has named them."""
        box.press(PAD, "confirm", gap=0.4)
        wait_until_idle(box, kiosk.show("MainPID"))
        return kiosk.screen() == "zones"

    box.wait(open_zones)
    box.press(PAD, "confirm", "confirm", "up", "confirm")  # each list opens on the present zone
    box.wait(lambda: "Africa/Abidjan" in box.run("readlink /etc/localtime"))
    box.press(PAD, "down", "right", *["down"] * 5, "confirm")
    box.wait(lambda: "kmsnake-clock-set" in box.run("ls /run/kmsnake"))
    assert int(box.run("date +%Y")) == year + 1


def test_a_new_zone_or_time_is_heeded_at_once(running):
    kiosk, box = running, running.box
    box.run("timedatectl set-timezone UTC; timedatectl set-time '2030-01-01 12:00'")
    box.write("/boot/firmware/kmsnake.conf", SETTINGS + "hours = 09:00-17:00\n")
    kiosk.restart()
    box.run("timedatectl set-timezone Asia/Tokyo")
    kiosk.expect("screen", name="closed")
    box.run("timedatectl set-time 10:00")
    kiosk.expect("screen", name="title")


def test_the_report_is_made_in_the_sandbox_beside_the_game(running):
    kiosk, box = running, running.box
    box.run("systemd-run --unit=writes strace -f --trace=write --string-limit=9999 "
            f"--attach={kiosk.show('MainPID')}")
    box.wait(lambda: "attached" in box.run("journalctl -u writes"))
    choose_in_owners_menu(kiosk, REPORT)
    report = box.wait(lambda: box.run("journalctl -u writes -o cat | grep Displays", check=False))
    box.run("systemctl stop writes")
    for words in "as the service sees it", "ignored, by the setting", PAD["name"], "No problems":
        assert words in report


def test_the_service_is_granted_nothing_more(running):
    allowed = running.box.run(f"""for action in $(pkaction); do
        pkcheck --process {running.show("MainPID")} --action-id $action &>/dev/null && echo $action
        done""", check=False).split()
    open_to_all = running.box.run("""pkaction --verbose |
        awk '/^org/ { name = $1 } /implicit any: +yes/ { print name }' | tr -d :""").split()
    assert {name.split(".", 2)[2] for name in set(allowed) - set(open_to_all)} == {
        "login1.power-off", "login1.power-off-multiple-sessions", "login1.reboot",
        "login1.reboot-multiple-sessions", "timedate1.set-ntp", "timedate1.set-time",
        "timedate1.set-timezone", "login1.set-wall-message"}


def test_shutting_down_waits_for_an_upgrade_but_not_for_a_login(running):
    kiosk, box = running, running.box
    box.run("systemd-run --unit=upgrade systemd-inhibit --what=shutdown sleep infinity; "
            "systemd-run -p PAMName=login -p User=pi sleep infinity")
    box.wait(lambda: "shutdown" in box.run("systemd-inhibit --list"))
    box.run("systemd-run --unit=calls busctl monitor org.freedesktop.login1")
    box.wait(lambda: "Monitoring" in box.run("journalctl -u calls"))
    choose_in_owners_menu(kiosk, SHUT_DOWN)
    agree(kiosk)
    box.wait(lambda: "sleep infinity" in box.run("journalctl -u calls"))
    box.run("systemctl stop upgrade")
    box.press(PAD, "confirm")
    agree(kiosk)
    assert box.qemu.wait(timeout=120) == 0
