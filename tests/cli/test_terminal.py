"""The terminal view, in a real terminal emulator."""
import fcntl
import json
import os
import re
import pty
import select
import signal
import subprocess
import termios
import time
from pathlib import Path

import pytest


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Terminal:
    def __init__(self, program):
        self.program = program

    def tmux(self, *arguments):
        return subprocess.run(["tmux", "-u", "-f", "/dev/null", "-S", "tmux", *arguments],
                              env=self.program.env, cwd=self.program.home, check=True,
                              capture_output=True, encoding="utf-8").stdout

    def start(self, options, shell="sh", size=(80, 24)):
        self.tmux("new-session", "-d", "-x", str(size[0]), "-y", str(size[1]),
                  f"env PS1=prompt: {shell}")
        self.wait_for("prompt:")
        self.keys(f"{self.program.path} --display terminal {options}; echo exit $?", "Enter")

    def game_pid(self):
        shell = self.tmux("display-message", "-p", "#{pane_pid}").strip()
        return int(Path(f"/proc/{shell}/task/{shell}/children").read_text())

    def keys(self, *keys):
        self.tmux("send-keys", *keys)

    def wait_for(self, text):
        deadline = time.monotonic() + 30
        while text not in (screen := self.tmux("capture-pane", "-p")):
            assert time.monotonic() < deadline, f"no {text!r} in:\n{screen}"
            time.sleep(0.05)
        return screen


@pytest.fixture
def terminal(kmsnake):
    terminal = Terminal(kmsnake)
    yield terminal
    terminal.tmux("kill-server")


def test_a_whole_game_with_a_score_in_80x24(kmsnake, terminal):
    kmsnake.write("lane.level", "speed = 50\n[map]\n..>.*\n.....\n")
    terminal.start("--level lane.level")
    terminal.wait_for("Ready?")
    terminal.keys("Right")
    terminal.wait_for("Enter your initials")
    terminal.keys("a", "d", "e", "Enter")
    terminal.wait_for("10 is a new record!")
    terminal.keys("C-c")
    terminal.wait_for("exit 0")
    assert "ADE" in kmsnake("scores").stdout
    terminal.keys("echo $((6 * 7))", "Enter")
    terminal.wait_for("42")


def test_wide_characters_keep_their_columns(kmsnake, terminal):
    name = "贪吃蛇 Змейка Φίδι cafe\u0301"
    kmsnake.write("names.level", f"name = {name}\n")
    terminal.start("--language zh_CN --seed 1 --level names.level")
    terminal.wait_for("选一个方向即可开始")
    terminal.keys("Right", "Space")
    assert f"{name}   得分 0   最高 0" in terminal.wait_for("已暂停")
    terminal.keys("Down", "Down", "Enter")
    terminal.wait_for("排行榜")  # the pause has 退出 too
    lines = terminal.wait_for("退出").splitlines()
    assert {" " * 37 + "排行榜", " " * 38 + "退出"} <= set(lines)


def test_the_campaigns_map_is_worked_by_keys(kmsnake, terminal):
    kmsnake.write(kmsnake.state_dir / "choices",
                  "kmsnake-choices = 2\ngardens-cleared = 2\nstars = 32\n")
    terminal.start("")
    terminal.wait_for("More games")
    terminal.keys("Down", "Enter")
    terminal.wait_for("Garden 3 / 36")
    terminal.keys("Enter")
    screen = terminal.wait_for("5 / 108")
    assert " 1 ***   2 **·   3 ···   4 " in screen and " 36 " in screen
    terminal.keys("Left", "Left", "Enter", "Right")
    assert "Lives 3" in terminal.wait_for("The Lawn   Goal")


def test_a_low_terminal_scrolls_a_menu_to_its_focus(terminal):
    terminal.start("", size=(40, 12))
    terminal.wait_for("Versus")
    terminal.keys("Up", "Up", "Enter")
    terminal.wait_for("Owner's menu")
    terminal.keys("Up", "Up", "Enter")
    terminal.wait_for("Check the box")
    terminal.keys("Up", "Up")
    terminal.wait_for("Shut down")


def test_a_small_terminal_has_every_garden_and_the_maps_buttons(terminal):
    terminal.start("", size=(40, 12))
    terminal.wait_for("More games")
    terminal.keys("Down", "Enter")
    terminal.wait_for("Garden 1 / 36")
    terminal.keys("Enter")
    numbers = re.findall(r"\d+", terminal.wait_for("0 / 108"))
    assert set(numbers) >= {str(garden) for garden in range(1, 37)}
    terminal.keys(*["Down"] * 6)
    terminal.wait_for("Two players")


def test_a_narrow_terminal_has_whole_hints(terminal):
    terminal.start("--level rush", size=(40, 12))
    terminal.wait_for("Ready?")
    terminal.keys("Up")
    terminal.wait_for("Enter: Dash   Space: Pause")


def test_a_narrow_terminal_has_the_points_of_all_four(terminal):
    terminal.start("--level classic --size 16x16 --players 4 --bots 3", size=(40, 12))
    terminal.wait_for("Enter: Start")
    terminal.keys("Enter")
    assert len(re.findall(r" \d+(/\d+)? [~×]", terminal.wait_for("~").splitlines()[0])) == 4


def test_two_share_the_keyboard_from_the_lobby_to_the_points(terminal):
    terminal.start("--seed 0 --speed 20")
    terminal.wait_for("Versus")
    terminal.keys("Down", "Down", "Enter", "Enter", "w")
    terminal.wait_for("WASD + E")
    wait_until(lambda: terminal.keys("Enter", "e") or terminal.tmux(
        "capture-pane", "-p").count("Ready!") == 2)
    screen = terminal.wait_for("Next round")
    assert "A draw" in screen and "P1: Hit P2" in screen and "0/3" in screen


def test_a_saved_match_is_watched_to_its_podium(terminal):
    terminal.start(f"replay {Path(__file__).parents[1]}/fixtures/matches/newcomer.match")
    terminal.wait_for("P1 0/6 ~6)")
    terminal.keys("Space", "Down", "Down", "Left")
    terminal.wait_for("< 4 / 4 >")
    terminal.keys("Up", "Up", "Enter")
    assert "1. Bot 3" in terminal.wait_for("Verified")
    terminal.keys("Enter")
    terminal.wait_for("exit 0")


def test_classic_fits_in_colour_and_pauses(terminal):
    terminal.start("--walls wrap")
    terminal.wait_for("High scores")
    terminal.keys("Enter", "Up")
    assert "▀" in terminal.wait_for("Space: Pause")
    assert "\033[34m" in terminal.tmux("capture-pane", "-p", "-e")
    terminal.keys("Escape")
    terminal.wait_for("Paused")


def test_a_large_board_scrolls(terminal):
    terminal.start("--level classic --size 128x128 --walls wrap --seed 1")
    assert re.search(r"[<>^]|\bv\b", terminal.wait_for("Ready?"))  # to food that is out of sight
    terminal.keys("Up")
    assert "needs a terminal" not in terminal.wait_for("Space: Pause")


@pytest.mark.parametrize("flags", ["--players 2", "--camera no"])
def test_a_board_that_may_not_scroll_waits_for_room(terminal, flags):
    terminal.start(f"--level classic --size 100x60 {flags}")
    terminal.wait_for("needs a terminal of 102x33")
    terminal.keys("Enter")
    terminal.wait_for("Paused")
    terminal.tmux("resize-window", "-x", "110", "-y", "40")
    terminal.wait_for("▀")


@pytest.mark.parametrize("detour", [[], ["bg; wait %1; echo again $?", "Enter"]], ids=["fg", "bg"])
def test_keys_steer_after_sigstop(kmsnake, terminal, detour):
    terminal.start("--level gentle --walls wrap --trace trace", shell="bash --norc")
    terminal.wait_for("Ready?")
    os.kill(terminal.game_pid(), signal.SIGSTOP)
    terminal.wait_for("exit 147")
    if detour:
        terminal.keys(*detour)
        terminal.wait_for("again 147")
    terminal.keys("clear; fg", "Enter")
    wait_until(lambda: "prompt:" not in terminal.wait_for("Ready?"))
    terminal.keys("Up")
    wait_until(lambda: '"heading":"up"' in (kmsnake.home / "trace").read_text())


@pytest.fixture
def on_pty(kmsnake):
    """Starts a fast game on a terminal that nobody reads; returns it and the terminal."""
    master, slave = pty.openpty()
    games = []

    def start(*options):
        games.append(subprocess.Popen(
            ["setsid", "--ctty", kmsnake.path, "--display=terminal", "--autopilot", "--speed=10",
             *options], env={**kmsnake.env, "TERM": "xterm"}, cwd=kmsnake.home, stdin=slave,
            stdout=slave, stderr=slave))
        wait_until(lambda: select.select([master], [], [], 0)[0])
        return games[0], master

    yield start
    games[0].kill()
    games[0].wait()
    os.close(master)
    os.close(slave)


@pytest.mark.parametrize("number, status", [(signal.SIGTERM, 0), (signal.SIGUSR1, -signal.SIGUSR1)])
def test_a_terminal_that_stops_reading_does_not_hold_up_a_signal(on_pty, number, status):
    game, master = on_pty()
    with open(f"/proc/{game.pid}/fd/1", "wb", opener=lambda path, _: os.open(
            path, os.O_WRONLY | os.O_NOCTTY)) as terminal:
        termios.tcflow(terminal, termios.TCOOFF)
    # A system call's first argument comes second: here, standard output.
    wait_until(lambda: Path(f"/proc/{game.pid}/syscall").read_text().split()[1:2] == ["0x1"])
    game.send_signal(number)
    assert game.wait(30) == status
    assert termios.tcgetattr(master)[3] & termios.ICANON


def test_a_trace_fifo_needs_no_reader_and_keeps_events_for_a_late_one(kmsnake, on_pty):
    os.mkfifo(kmsnake.home / "fifo")
    game, _ = on_pty("--trace=fifo")
    with open(kmsnake.home / "fifo") as fifo:
        game.terminate()
        assert game.wait(30) == 0
        assert "screen" in [json.loads(line)["event"] for line in fifo]


def test_a_game_plays_on_past_a_trace_that_is_not_read(kmsnake, on_pty):
    os.mkfifo(kmsnake.home / "fifo")
    with open(kmsnake.home / "fifo", "r+b", buffering=0) as fifo:
        game, master = on_pty("--trace=fifo")
        fifo.write(b"\n" * (fcntl.fcntl(fifo, fcntl.F_GETPIPE_SZ) * 2 // 3))
        shown = b""
        while len(shown) < 20000:
            assert select.select([master], [], [], 30)[0]
            shown += os.read(master, 4096)
        game.terminate()
        while b"nobody reads the trace" not in shown:
            assert select.select([master], [], [], 30)[0]
            shown += os.read(master, 4096)
        assert game.wait(30) == 0
