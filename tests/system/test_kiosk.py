"""The package and its service, on a box that also has a splash, a desktop and an autologin."""

import re
import struct

import pytest

from controls import node_of
from guest import DEVICES
from kiosk import installed_kiosk
from television import (ACTIVE_SOURCE, FEATURE_ABORT, GIVE_AUDIO_STATUS, GIVE_POWER_STATUS,
                        MENU_REQUEST, MENU_STATUS, REPORT_POWER_STATUS, REQUEST_ACTIVE_SOURCE,
                        SET_STREAM_PATH, Television)

KIOSK_VT = 10
KEYBOARD = {**DEVICES["ipac2"], "keys": ["FULL_KEYBOARD", "KEY_RESTART"]}
WAYS_OUT = [
    "LEFTCTRL C", "LEFTCTRL Z", "LEFTCTRL BACKSLASH", "LEFTCTRL LEFTALT F1", "LEFTALT F2",
    "LEFTALT LEFT", "LEFTALT SYSRQ R", "LEFTALT SYSRQ K", "LEFTALT SYSRQ B", "SLEEP", "SUSPEND",
    "RESTART", "POWER", *["LEFTCTRL LEFTALT DELETE"] * 9]
UNITS = {
    "getty@tty1.service.d/autologin.conf": """[Service]
        ExecStart=
        ExecStart=-/sbin/agetty --autologin pi --noclear %I linux""",
    # It takes over stopping Plymouth, as LightDM and GDM do.
    "desktop.service": """[Unit]
        After=systemd-user-sessions.service plymouth-quit.service
        Conflicts=plymouth-quit.service
        [Service]
        ExecStart=sleep infinity
        [Install]
        Alias=display-manager.service""",
    # The boot ends only if the game does not wait for the network.
    "late-network.service": """[Unit]
        DefaultDependencies=no
        Wants=network.target
        Before=network.target sysinit.target
        [Service]
        Type=oneshot
        ExecStart=sh -c 'until systemctl -q is-active kmsnake; do sleep 1; done'
        [Install]
        WantedBy=sysinit.target""",
}


@pytest.fixture(scope="module")
def installed():
    splash = "splash plymouth.ignore-serial-consoles"
    with installed_kiosk(sound=True, usb=True, cmdline=splash) as kiosk:
        for name, text in UNITS.items():
            kiosk.box.write(f"/etc/systemd/system/{name}", re.sub(r"\n +", "\n", text))
        kiosk.box.run("systemctl enable --now desktop; systemctl restart getty@tty1")
        yield kiosk


@pytest.fixture
def kiosk(installed):
    installed.box.unplug_all()
    installed.restart()
    return installed


def try_the_ways_out(kiosk):
    """On a keyboard plugged in this very moment."""
    box = kiosk.box
    boot = box.read("/proc/sys/kernel/random/boot_id")
    box.plug(KEYBOARD)
    for _ in ("before udev has announced it", "and after"):
        for chord in WAYS_OUT:
            keys = [f"KEY_{name}" for name in chord.split()]
            box.emit(KEYBOARD["id"], [[[key, 1]] for key in keys] + [[[key, 0] for key in keys]],
                     gap=0.005)
        box.run("udevadm settle")
    box.keys("ctrl-alt-f1", "ctrl-alt-delete", "alt-sysrq-b", "ctrl-c")
    box.unplug(KEYBOARD["id"])
    assert box.active_vt() == KIOSK_VT
    assert box.run("systemctl list-jobs --no-legend sleep.target reboot.target") == ""
    assert box.read("/proc/sys/kernel/random/boot_id") == boot
    assert not re.search("will (suspend|hibernate|reboot)|Power key pressed|is rebooting|sysrq:",
                         box.run("journalctl -b"))


def logind_listens_to(box, name):
    # readlink fails for a file that is closed meanwhile, and lists the others.
    files = box.run("readlink /proc/$(pidof systemd-logind)/fd/*", check=False).split()
    assert "/dev/null" in files
    return node_of(box, {"name": name}) in files


def assert_console_is_back(box):
    box.wait(lambda: box.active_vt() == 1 and "pi@kiosk" in box.console(1))
    box.run("printf '\\ec' >/dev/tty1")
    box.type_command("echo shell of $USER")
    box.wait(lambda: "shell of pi" in box.console(1))
    box.wait(lambda: box.run("systemctl is-active kmsnake-lockdown", check=False) == "inactive\n")
    assert box.read("/proc/sys/kernel/sysrq") != "0\n"
    assert not box.read("/run/systemd/logind.conf.d/zz-kmsnake.conf")
    box.wait(lambda: logind_listens_to(box, "AT Translated Set 2 keyboard"))


def test_installing_leaves_the_screen_alone_and_enabling_takes_it(installed):
    box = installed.box
    assert installed.show("ActiveState") == "inactive"
    assert installed.show("UnitFileState") == "disabled"
    assert box.active_vt() == 1
    assert "game would use" in box.run("kmsnake doctor --kiosk")  # `make kiosk` looks for this
    box.run("systemctl enable --now kmsnake")
    installed.expect("display")
    assert box.active_vt() == KIOSK_VT
    assert installed.show("ActiveState", "desktop") == "inactive"
    box.wait(lambda: not logind_listens_to(box, "AT Translated Set 2 keyboard"))
    assert logind_listens_to(box, "Power Button")


def test_it_boots_into_a_game_that_a_pad_alone_can_play(installed, tmp_path):
    box = installed.box
    box.run("systemctl enable --no-reload kmsnake late-network")
    installed.reboot()
    box.run("systemctl disable --no-reload late-network")
    assert installed.show("ActiveState", "desktop") == "inactive"
    assert installed.show("ActiveState", "plymouth-start") == "active"
    assert not box.run("pgrep plymouthd", check=False)
    assert installed.show("NRestarts") == "0"
    assert "ordering cycle" not in box.run("journalctl -b")

    assert installed.play_a_game()["snakes"][0]["score"] > 0
    assert installed.expect("score-saved")["file"].startswith("/var/lib/kmsnake/")
    box.screenshot(tmp_path / "shot.ppm")
    pixels = (tmp_path / "shot.ppm").read_bytes()[-800 * 480 * 3:]
    assert len(set(struct.iter_unpack("3B", pixels))) > 100, "a text console has few colours"
    box.wait(lambda: any(box.recording.read_bytes()[44:]))


def test_the_service_is_unprivileged_and_sandboxed(kiosk):
    kiosk.box.run("systemd-analyze security --threshold=15 kmsnake")
    assert kiosk.box.run("systemd-analyze verify --man=no kmsnake.service") == ""
    status = kiosk.box.read(f"/proc/{kiosk.show('MainPID')}/status")
    assert "CapBnd:\t0000000000000000" in status and "Uid:\t0\t" not in status


def test_no_key_leads_out_of_the_running_game(kiosk):
    pid = kiosk.show("MainPID")
    try_the_ways_out(kiosk)
    assert kiosk.show("MainPID") == pid


def test_no_key_leads_out_between_two_runs_and_stopping_then_unlocks(installed):
    box, delay = installed.box, "/run/systemd/system/kmsnake.service.d/delay.conf"
    box.write(delay, "[Service]\nRestartSec=1h\n")
    box.run("systemctl daemon-reload")
    try:
        for signal in ["KILL", "TERM"]:  # only the second lets it tidy up the console
            installed.restart()
            box.run(f"pkill -{signal} -x kmsnake")
            box.wait(lambda: installed.show("SubState") == "auto-restart")
            try_the_ways_out(installed)
        box.run("systemctl stop kmsnake")
    finally:
        box.run(f"rm {delay}; systemctl daemon-reload")
    assert_console_is_back(box)


def test_the_game_returns_after_any_number_of_crashes_and_after_a_hang(kiosk):
    locked_at = kiosk.show("ActiveEnterTimestampMonotonic", "kmsnake-lockdown")
    for signal in ["KILL", "SEGV", "TERM", "KILL", "ABRT", "HUP", "STOP"]:
        kiosk.mark()
        kiosk.box.run(f"pkill -{signal} -x kmsnake")
        kiosk.expect("display")
    assert "Watchdog timeout" in kiosk.stderr()
    kiosk.restart()
    assert kiosk.show("ActiveEnterTimestampMonotonic", "kmsnake-lockdown") == locked_at
    assert kiosk.play_a_game()["steps"] > 0


def test_the_lock_holds_however_slow_its_start(installed):
    """A start that timed out would be followed by the unlock, under a running game."""
    box, splash = installed.box, "/usr/local/bin/plymouth"
    box.run("systemctl stop kmsnake kmsnake-lockdown")
    box.write(splash, "#!/bin/sh\nexec sleep infinity\n", mode="755")
    try:
        installed.mark()
        box.run("systemctl start --no-block kmsnake")
        box.wait(lambda: installed.show("SubState", "kmsnake-lockdown") == "start")
        assert installed.show("TimeoutStartUSec", "kmsnake-lockdown") == "infinity"
        installed.expect("display")
    finally:
        box.run(f"rm {splash}")
    assert installed.show("ActiveState", "kmsnake-lockdown") == "active"
    assert box.active_vt() == KIOSK_VT and box.read("/proc/sys/kernel/sysrq") == "0\n"


def test_bad_lines_on_the_boot_partition_are_skipped(kiosk):
    box, path = kiosk.box, "/boot/firmware/kmsnake.conf"
    good = box.read(path)
    box.write(path, good + "thme = paper\r\nkiosk = no\r\nlevel = /no/such.level\r\n")
    kiosk.restart()
    box.write(path, good)
    assert f"{path}:5" in kiosk.stderr()
    box.keys("ctrl-c", "ctrl-alt-f1")
    assert kiosk.play_a_game()["steps"] > 0
    assert kiosk.show("NRestarts") == "0" and box.active_vt() == KIOSK_VT


def test_doctor_sees_what_the_service_sees(kiosk):
    box, path = kiosk.box, "/boot/firmware/kmsnake.conf"
    for command in "kmsnake doctor", "runuser -l pi -c 'kmsnake doctor'":
        report = box.run(command)
        for words in "is running", path, "choices: /var/lib/kmsnake", "No problems":
            assert words in report, report
    good = box.read(path)
    box.write(path, good + "thme = paper\r\nstate-dir = /srv\r\n")
    box.run("chown kmsnake /srv; chmod 600 /dev/snd/*; rm /run/kmsnake-lockdown/locked")
    report = box.run("kmsnake doctor")
    box.write(path, good)
    box.run("chmod 660 /dev/snd/*; chmod 755 /dev/snd/by-*; touch /run/kmsnake-lockdown/locked")
    assert "the lock is not on" in report
    for words in f"{path}:5", "ReadWritePaths=/srv", "udevadm trigger --action=add /dev/snd/":
        assert words in report, report


def test_doctor_tells_a_slow_start_from_a_stop(installed):
    box, delay = installed.box, "/run/systemd/system/kmsnake.service.d/delay.conf"
    box.write(delay, "[Service]\nExecStartPre=sleep infinity\nTimeoutStartSec=infinity\n")
    try:
        box.run("systemctl daemon-reload; systemctl restart --no-block kmsnake")
        box.wait(lambda: installed.show("SubState") == "start-pre")
        assert "The service is starting" in box.run("kmsnake doctor")
    finally:
        box.run(f"systemctl stop kmsnake; rm {delay}; systemctl daemon-reload")


def test_the_tv_hears_of_the_game_and_its_remote_plays(kiosk):
    tv = Television(kiosk.box)
    assert tv.receive(ACTIVE_SOURCE) == tv.address_of_box
    assert tv.receive(MENU_STATUS) == [0]
    assert tv.ask(GIVE_POWER_STATUS, answer=REPORT_POWER_STATUS) == [0]
    assert tv.ask(MENU_REQUEST, 2, answer=MENU_STATUS) == [0]
    assert tv.ask(GIVE_AUDIO_STATUS, answer=FEATURE_ABORT) == [GIVE_AUDIO_STATUS, 0]
    tv.broadcast(REQUEST_ACTIVE_SOURCE)
    assert tv.receive(ACTIVE_SOURCE) == tv.address_of_box

    tv.broadcast(ACTIVE_SOURCE, 0, 0)  # somebody watches television
    tv.broadcast(REQUEST_ACTIVE_SOURCE)
    tv.ask(GIVE_POWER_STATUS, answer=REPORT_POWER_STATUS)
    assert ACTIVE_SOURCE not in tv.skipped
    tv.broadcast(SET_STREAM_PATH, *tv.address_of_box)
    assert tv.receive(ACTIVE_SOURCE) == tv.address_of_box

    kiosk.mark()
    tv.press_ok()
    kiosk.expect("screen")
    report = kiosk.box.run("kmsnake doctor --ignore-device 0001:0001,0002:0006")  # both PS/2
    for words in "HDMI-CEC: a TV is there", ": remote", "there is no keyboard":
        assert words in report, report


def test_it_plays_on_a_read_only_root(kiosk):
    box, saved = kiosk.box, len(kiosk.events("score-saved"))
    box.run("systemctl stop kmsnake kmsnake-lockdown; journalctl --relinquish-var; "
            "mount -o remount,ro /")
    try:
        kiosk.restart()
        assert box.active_vt() == KIOSK_VT
        assert kiosk.play_a_game()["snakes"][0]["score"] > 0
        kiosk.expect("screen", name="initials")
        assert len(kiosk.events("score-saved")) == saved
        assert kiosk.show("NRestarts") == "0"
    finally:
        box.run("mount -o remount,rw /")


def test_removing_gives_the_console_back_and_keeps_the_scores(kiosk):
    box = kiosk.box
    kiosk.play_a_game()
    box.wait(lambda: "score" in box.run("kmsnake scores --service --json"))
    box.run("dpkg --remove kmsnake")
    assert_console_is_back(box)
    kiosk.install()
    assert "score" in box.run("kmsnake scores --service --json")


def test_purging_empties_a_partition_that_holds_the_scores(installed):
    box, state = installed.box, "/var/lib/kmsnake"
    box.run(f"systemctl stop kmsnake; mount -t tmpfs scores {state}; mkdir {state}/scores")
    try:
        box.run("dpkg --purge kmsnake")
        assert box.run(f"ls -A {state}") == ""
    finally:
        box.run(f"umount {state}")
        installed.install()


def test_the_power_button_shuts_down(kiosk):
    kiosk.box.qmp("system_powerdown")
    assert kiosk.box.qemu.wait(timeout=120) == 0
