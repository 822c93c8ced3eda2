"""What the game promises the console that it covers, however it is started and ended."""

import os
import re
import signal
import time

import pytest

from controls import ENDLESS, expect_heading, expect_keyboard
from game import Trace
from pictures import shows_game, shows_text, still_picture
from probes import VT_AS_FOUND, install_probes, vt_state

TRACED = f"kmsnake {ENDLESS} --trace /tmp/trace"
QUITTING = {signal.SIGHUP, signal.SIGINT, signal.SIGPIPE, signal.SIGTERM}
HARMLESS = {signal.SIGCHLD, signal.SIGCONT, signal.SIGURG, signal.SIGWINCH}
STOPPING = {signal.SIGTSTP, signal.SIGTTIN, signal.SIGTTOU}
DEADLY = set(range(1, 32)) - QUITTING - HARMLESS - STOPPING - {signal.SIGKILL, signal.SIGSTOP}


@pytest.fixture(scope="module", autouse=True)
def probes(shared_box):
    install_probes(shared_box, os.environ["KMSNAKE"])


def start_moving(game, press):
    """Starts the game with "up", and sees that the snake obeys."""
    game.box.wait(lambda: shows_game(game.box))
    press("up")
    expect_heading(game, "up")


def type_secret(box):
    box.keys("q", "q", "q")


def assert_shell_got_nothing(box):
    """With a key left over, the shell would not find the command that is typed here."""
    box.wait(lambda: shows_text(box))
    box.type_command("touch /tmp/shell-works")
    box.wait(lambda: "shell-works" in box.run("ls /tmp") or "not found" in box.console())
    assert "qq" not in box.console() and "not found" not in box.console()


def tmux(box, arguments):
    return box.run(f"runuser -u pi -- env -C /home/pi LANG=C.UTF-8 tmux {arguments}")


@pytest.mark.parametrize("user, prefix", [("pi", ""), ("pi", "sudo"), ("visitor", "")])
def test_switching_away_pauses_and_switching_back_restores(box, play, user, prefix):
    """`visitor` is outside group input, and so plays with the terminal's keys."""
    game = play(ENDLESS, prefix=prefix)
    if user == "pi":
        expect_keyboard(game)
    start_moving(game, box.keys)
    type_secret(box)

    box.keys("ctrl-alt-f1")
    game.expect("screen", name="paused")
    box.wait(lambda: box.active_vt() == 1 and shows_text(box))
    box.keys("z", "z")
    box.wait(lambda: "zz" in box.console(1))
    box.keys("ctrl-u", "ctrl-alt-f2")
    game.expect("display")
    box.wait(lambda: shows_game(box))
    assert game.screen() == "paused" and not game.events("end")

    box.keys("spc")
    game.expect("screen", name="playing")
    box.keys("ctrl-c")
    assert game.wait_exit() == 0 and game.stderr() == ""
    assert any("keyboard" in device["name"] for device in game.events("device")) == (user == "pi")
    assert vt_state(box) == VT_AS_FOUND
    assert_shell_got_nothing(box)


def test_a_game_started_behind_another_vt_waits_its_turn(box):
    box.type_command(f"until [ -e /tmp/now ]; do sleep 0.1; done; {TRACED}")
    box.wait(lambda: box.run("pgrep -x go", check=False))
    box.run("chvt 1; touch /tmp/now")
    game = Trace(box)
    game.expect("screen")
    box.wait(lambda: vt_state(box).endswith("process"))
    assert shows_text(box) and not game.events("display")
    box.run("chvt 2")
    box.wait(lambda: shows_game(box))


def test_every_catchable_signal_restores_the_console(box):
    numbers = [*sorted(QUITTING | DEADLY), signal.SIGRTMAX]
    box.type_command(f"""
        ulimit -c 0; trap : INT; before=$(stty -g)
        for number in {" ".join(str(int(number)) for number in numbers)}; do
            rm -f /tmp/trace; mkfifo /tmp/trace
            (exec </tmp/trace; grep -qm1 '"device"'; pkill -$number -x kmsnake; cat) >/dev/null &
            {TRACED} --mode 640x480
            echo "$? $(vt-state) $([ $(stty -g) = $before ] && echo sane)" >>/tmp/results
            wait
        done 2>/dev/null""")
    box.wait(lambda: box.read("/tmp/results").count("\n") == len(numbers), 240)
    assert box.read("/tmp/results").splitlines() == [
        f"{0 if number in QUITTING else 128 + number} {VT_AS_FOUND} sane" for number in numbers]
    assert_shell_got_nothing(box)


@pytest.mark.parametrize("name", ["TERM", "SEGV"])
def test_the_text_returns_while_another_program_has_the_card_open(box, play, name):
    game = play(ENDLESS)
    box.wait(lambda: shows_game(box))
    holder = box.run("sleep 600 </dev/dri/card0 &>/dev/null & echo $!")
    try:
        game.stop(name)
        box.wait(lambda: shows_text(box), 20)
    finally:
        box.run(f"kill {holder}")


def test_a_suspended_game_gives_everything_back_until_it_is_in_the_foreground(box, play):
    game = play(ENDLESS)
    expect_keyboard(game)
    start_moving(game, box.keys)
    for number in HARMLESS:
        box.run(f"kill -{int(number)} {game.pid}")

    def stopped():
        return box.run(f"ps -o state= {game.pid}").strip() == "T"

    # Our own process stops first, so that the shell does not take the terminal back before then.
    box.run(f"kill -TSTP {game.pid}")
    box.wait(stopped)
    box.run(f"kill -TSTP $(ps -o ppid= {game.pid})")
    box.wait(lambda: "Stopped" in box.console() and shows_text(box))
    assert vt_state(box) == VT_AS_FOUND and game.screen() == "paused"
    box.run("timeout 20 chvt 1 && chvt 2")

    box.keys("b", "g", "ret")
    box.wait(lambda: "go &" in box.console())
    box.wait(stopped)
    assert shows_text(box)

    # The shell believes that the job is running, and would not continue it.
    box.run(f"kill -TSTP $(ps -o ppid= {game.pid})")
    box.keys("ret", "f", "g", "ret")
    game.expect("display")
    expect_keyboard(game)
    box.keys("spc")
    game.expect("screen", name="playing")


@pytest.mark.parametrize("user", ["pi", "visitor"])
def test_sigkill_leaves_a_working_console_with_nothing_typed_on_it(box, play, user):
    game = play(ENDLESS)
    if user == "pi":
        expect_keyboard(game)
    type_secret(box)
    start_moving(game, box.keys)
    assert game.stop("KILL") == 128 + signal.SIGKILL
    assert_shell_got_nothing(box)
    box.run("timeout 20 chvt 1")


def test_a_key_that_is_held_while_the_game_quits_does_not_repeat_into_the_shell(box, play):
    def send(key, down):
        box.qmp("input-send-event", events=[
            {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": key}}}])

    game = play(ENDLESS)
    expect_keyboard(game)
    send("ctrl", True)
    send("c", True)
    for _ in range(20):  # as a PS/2 keyboard repeats it
        time.sleep(0.05)
        send("c", True)
    send("c", False)
    send("ctrl", False)
    assert game.wait_exit() == 0
    assert_shell_got_nothing(box)


def test_a_keyboard_plugged_in_during_the_game_types_nothing_on_the_console(box):
    """Over SSH nothing reads the console's keys for us, so only the grab protects its shell."""
    game = start_over_ssh(box)
    box.qmp("device_add", driver="usb-kbd", id="late")
    try:
        game.expect("device", where=lambda device: "USB Keyboard" in device["name"])
        type_secret(box)
        start_moving(game, box.keys)
    finally:
        box.qmp("device_del", id="late")
    game.expect("device-lost")
    box.run("pkill -KILL -x kmsnake")
    assert_shell_got_nothing(box)


@pytest.mark.parametrize("user", ["pi", "visitor"])
def test_one_press_acts_once(box, play, user):
    """The Enter that started the game does nothing, and a Space seen twice would resume."""
    game = play(ENDLESS)
    box.wait(lambda: shows_game(box))
    time.sleep(1)
    assert game.screen() == "ready"
    start_moving(game, box.keys)
    box.keys("spc")
    game.expect("screen", name="paused")
    still_picture(box)
    assert [screen["name"] for screen in game.events("screen")] == ["ready", "playing", "paused"]


def test_in_tmux(box):
    box.type_command(f"tmux new '{TRACED}; echo $? >/tmp/status'")
    game = Trace(box)
    expect_keyboard(game)
    start_moving(game, box.keys)
    type_secret(box)

    # It may not switch VTs from here, so it steps aside and the kernel takes the second press.
    box.keys("ctrl-alt-f1")
    game.expect("screen", name="paused")
    box.wait(lambda: shows_text(box) and "again to switch" in box.console())
    box.keys("x")
    game.expect("display")
    box.keys("ctrl-alt-f1")
    game.expect("display-lost")
    box.keys("ctrl-alt-f1")
    box.wait(lambda: box.active_vt() == 1)
    box.keys("ctrl-alt-f2")
    game.expect("display")

    box.run("chvt 1")
    game.expect("display-lost")
    box.run("chvt 2")
    game.expect("display")
    box.keys("ctrl-c")
    assert box.wait(lambda: box.read("/tmp/status")) == "0\n"
    box.wait(lambda: "exited" in box.console())
    assert_shell_got_nothing(box)


def start_over_ssh(box):
    box.run("systemctl start ssh")
    tmux(box, f"new -d 'ssh -t localhost {TRACED}; echo $? >/tmp/status'")
    game = Trace(box)
    expect_keyboard(game)
    return game


def test_over_ssh_the_picture_is_on_the_box_and_both_keyboards_steer(box):
    game = start_over_ssh(box)
    start_moving(game, lambda key: tmux(box, f"send-keys {key}"))
    type_secret(box)
    box.keys("left")
    expect_heading(game, "left")
    tmux(box, "send-keys C-c")
    assert box.wait(lambda: box.read("/tmp/status")) == "0\n"
    assert_shell_got_nothing(box)


def test_over_ssh_and_outside_group_input_the_console_stays_in_sight_unless_one_insists(box):
    def start(options):
        box.run("rm -f /tmp/trace; systemctl start ssh")
        tmux(box, f"new -d 'ssh -t localhost {TRACED} {options}; sleep 600'")
        Trace(box).expect("screen")

    box.run("gpasswd -d pi input")
    try:
        start("")
        box.wait(lambda: "Ready?" in tmux(box, "capture-pane -p"))
        assert shows_text(box)
        assert "needs --display Virtual-1" in box.run("runuser -u pi -- kmsnake doctor")
        box.run("pkill -x kmsnake; while pgrep -x kmsnake; do sleep 0.1; done")
        box.wait(lambda: "--display Virtual-1 shows it" in tmux(box, "capture-pane -pJ -S -"))
        start("--display Virtual-1")
        box.wait(lambda: shows_game(box))
    finally:
        box.run("gpasswd -a pi input")


def test_under_a_desktop_it_says_why_and_plays_in_the_terminal(box):
    box.type_command("modetest -M virtio_gpu -s Virtual-1:1280x720")
    box.wait(lambda: not shows_text(box) and "setting mode" in box.console())
    desktop = still_picture(box)
    tmux(box, "new -d -x 80 -y 24 'kmsnake --level classic --speed 1000 --camera no "
              "--trace /tmp/trace; echo status $?; sleep 600'")
    game = Trace(box)
    box.wait(lambda: "Ready?" in tmux(box, "capture-pane -p"))
    assert re.search(r"\x1b\[4[1-7]m", tmux(box, "capture-pane -ep"))
    tmux(box, "send-keys up")
    expect_heading(game, "up")

    tmux(box, "resize-window -x 20 -y 8")
    game.expect("screen", name="paused")
    tmux(box, "resize-window -x 120 -y 24")
    box.wait(lambda: "Paused" in tmux(box, "capture-pane -p"))
    tmux(box, "send-keys C-c")
    box.wait(lambda: "status 0" in tmux(box, "capture-pane -p"))
    assert re.findall(r"\S.*\S", tmux(box, "capture-pane -pJ -S -"))[-2:] == [
        "kmsnake: /dev/dri/card0: another program, such as a desktop, is using it; "
        "trying the terminal instead", "status 0"]
    assert not game.events("device") and still_picture(box) == desktop


def test_a_desktop_that_shares_our_vt_keeps_it(box):
    """So it is for whatever a window manager starts, after `startx`."""
    box.type_command("""exec 3<>/dev/dri/card0; perl -e 'ioctl STDIN, 0x4B3A, 1'
        kmsnake 2>/dev/null >/dev/null; echo $? $(vt-state) >/tmp/result
        perl -e 'ioctl STDIN, 0x4B3A, 0'""")
    assert box.wait(lambda: box.read("/tmp/result")) == "1 graphics unicode auto\n"


def test_a_kiosk_locks_its_vt_and_unlocks_it_on_the_way_out(box, play):
    game = play(f"{ENDLESS} --kiosk")
    expect_keyboard(game)
    assert vt_state(box) == "graphics off process"
    start_moving(game, box.keys)
    box.keys("ctrl-alt-f1", "ctrl-c")
    box.run(f"kill -TSTP {game.pid}; ! timeout 2 chvt 1")
    game.mark()
    game.expect("step")
    assert box.active_vt() == 2 and not game.events("display-lost")
    assert game.stop() == 0
    assert vt_state(box) == VT_AS_FOUND
    assert_shell_got_nothing(box)


def test_a_service_takes_its_own_vt_feeds_the_watchdog_and_stays_locked_through_a_crash(box):
    box.run("systemd-run --collect --unit=trial -p Type=notify -p WatchdogSec=4 -p Restart=always "
            "-p LimitCORE=0 -p User=pi -p TTYPath=/dev/tty9 -p StandardInput=tty "
            f"-p StandardOutput=journal -p RestartSec=2 {TRACED} --kiosk")
    try:
        game = Trace(box)
        game.expect("display")
        assert (box.active_vt(), vt_state(box, 9)) == (9, "graphics off process")
        time.sleep(5)
        assert len(game.events("screen")) == 1
        box.run("systemctl kill -s SEGV trial; while pgrep -x kmsnake; do sleep 0.1; done")
        assert (box.active_vt(), vt_state(box, 9)) == (9, "graphics off process")
        game.expect("display")
    finally:
        box.run("systemctl stop trial")
    box.wait(lambda: box.active_vt() == 1 and shows_text(box))
