"""Measures the game from outside, beside the floor and nSnake, in a guest on vkms.

usage: guest.py PROGRAM [WORD]...
With words, only the scenes whose names hold one of them are measured, and "launch" or "lag".
Emulation inflates every time, so read the ratios.
"""

import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

sys.path[0] = str(Path(__file__).resolve().parents[1] / "rig")  # which has its own guest.py

from guest import Guest  # noqa: E402
from probes import PROBE, Frame, Usage, frames, install_probes, status, usage  # noqa: E402

TURN_SECONDS = 0.3
STILL_SECONDS = 3
BATCH_MS = 1000
LAUNCHES = 61
PRESSES = 160
GOLDEN_RATIO = (1 + 5 ** 0.5) / 2
PERIOD = 1 / 60
FULL_HD, LARGE, SMALL = (1920, 1080), (4096, 2160), (800, 480)
NIBBLES = Path("/usr/share/gnome-nibbles/levels")
MAZES = {"usual": "level006.gnl", "dense": "level014.gnl"}
PLAYING = "kmsnake --level classic --autopilot --seed 1"


class Scene(NamedTuple):
    name: str
    command: str
    keys: tuple[str, ...] = ()
    settle: float = 2
    seconds: float = 15
    sounds: bool = False


# Longer, as it gets busier once the snakes begin to crash.
FEAST = Scene("four bots, feast", "kmsnake --autopilot --players 4 --level feast --seed 1",
              seconds=45)
SCENES = [
    Scene("nSnake, menu", "/usr/games/nsnake", seconds=STILL_SECONDS),
    Scene("playing", PLAYING),
    Scene("paused", "kmsnake --level endless", ("up", "spc"), seconds=STILL_SECONDS),
    Scene("title", "kmsnake", seconds=STILL_SECONDS),
    Scene("title, in Chinese", "kmsnake --language zh_CN", settle=8, seconds=STILL_SECONDS),
    Scene("attract", "kmsnake", settle=22),
    Scene("game over", "kmsnake --level classic --speed 60 --seed 1", ("up",), settle=5,
          seconds=STILL_SECONDS),
    Scene("four bots, 128x128", "kmsnake --autopilot --players 4 --size 128x128 --seed 1"),
    Scene("four bots, arena-2", "kmsnake --autopilot --players 4 --level arena-2 --seed 1"),
    FEAST,
    Scene("rush", "kmsnake --level rush --autopilot --seed 1"),
    Scene("rotated", f"{PLAYING} --rotate 90"),
]
LARGE_SCENES = [Scene("4K", f"{PLAYING} --mode 4096x2160", settle=3)]
SMALL_SCENES = [
    Scene("camera, open 128x128", "kmsnake --size 128x128 --length 200 --autopilot --seed 1"),
    *(Scene(f"camera, {kind} maze", f"kmsnake --level /opt/{file} --autopilot --seed 1")
      for kind, file in MAZES.items()),
]
EVERYTHING = ("kmsnake --kiosk --level rush --seed 1 --lives endless --remains --title Arcade "
              "--hours 'Mon-Sun 00:00-23:59' --scores-reset weekly --owner-code UDLRUD "
              "--pickups gold,scissors,life,reverse,slow,shield")
SOUND_SCENES = [
    Scene("everything", f"{EVERYTHING} --autopilot", sounds=True),
    Scene("everything, six twists",
          f"{EVERYTHING} --autopilot --twists stones,warp,poison,dark,flip,runaway", sounds=True),
    FEAST._replace(name="feast, with sound", sounds=True),
    Scene("everything, paused", EVERYTHING, ("up", "spc"), settle=4, seconds=STILL_SECONDS),
]


def floor_at(size: tuple[int, int]) -> str:
    return "modetest -M vkms -s Virtual-1:{}x{} -v".format(*size)


@contextmanager
def running(box: Guest, command: str) -> Iterator[int]:
    """Starts `command` from the shell on the VT, with its frames logged, and gives its pid."""
    box.run("rm -rf /tmp/probe /tmp/launch /home/pi/.local")
    box.type_command("echo $$ $EPOCHREALTIME >/tmp/launch; "
                     f"{PROBE} PROBE_BATCH_MS={BATCH_MS} exec {command} 2>/dev/null")
    time.sleep(0.7)  # Asking the one-core guest anything now would slow the launch.
    pid = int(box.wait(lambda: box.read("/tmp/launch")).split()[0])
    try:
        yield pid
    finally:
        box.run(f"kill {pid}; while kill -0 {pid}; do sleep 0.1; done")
        time.sleep(0.3)  # The console redraws itself.


def frames_so_far(box: Guest, since: float) -> list[Frame]:
    time.sleep(1.2 * BATCH_MS / 1000)
    return frames(box, since)


def launch_ms(box: Guest, command: str) -> float:
    with running(box, command):
        first = box.wait(lambda: frames(box))[0]
        return (first.at + box.boot_time() - float(box.read("/tmp/launch").split()[1])) * 1e3


def dropped_percent(shown: list[Frame]) -> float:
    """The share of vblanks that showed nothing new."""
    vblanks = round((shown[-1].previous_shown_at - shown[0].previous_shown_at) / PERIOD)
    return 100 * (1 - (len(shown) - 1) / vblanks)


def take_turns(boxes: list[Guest], seconds: float) -> None:
    """The host's speed drifts, so the guests run by turns, and each meets the same host.

    A guest's clocks stop with it, so it does not notice.
    """
    for box in boxes * round(seconds / TURN_SECONDS):
        box.qmp("cont")
        time.sleep(TURN_SECONDS)
        box.qmp("stop")


def figures_since(box: Guest, pid: int, before: Usage) -> dict[str, float]:
    after = usage(box, pid)
    peak, private = (status(box, pid, field) / 1024 for field in ("VmHWM", "RssAnon"))
    shown = [frame for frame in frames_so_far(box, before.at) if frame.at <= after.at]
    seconds, cpu = after.at - before.at, after.cpu_seconds - before.cpu_seconds
    figures = {"frames/s": len(shown) / seconds, "CPU %": cpu / seconds * 100,
               "wake-ups/s": (after.wakeups - before.wakeups) / seconds,
               "peak RSS, MB": peak, "private, MB": private}
    if len(shown) > seconds:
        figures["dropped, %"] = dropped_percent(shown)
        figures["CPU ms a frame"] = cpu / len(shown) * 1e3
    return figures


def is_sounding(box: Guest) -> bool:
    return "RUNNING" in box.read("/proc/asound/card0/pcm0p/sub0/status")


def compare(*pairs: tuple[Guest, Scene]) -> list[dict[str, float]]:
    """The figures of each scene in its own guest, over as long as the last asks for."""
    with ExitStack() as stack:
        starts = []
        for box, scene in pairs:
            pid = stack.enter_context(running(box, scene.command))
            time.sleep(0.5)
            box.keys(*scene.keys)
            time.sleep(scene.settle)
            starts.append((pid, usage(box, pid)))
            box.qmp("stop")
        take_turns([box for box, _ in pairs], pairs[-1][1].seconds)
        figures = []
        for (box, scene), start in zip(pairs, starts):
            box.qmp("cont")
            figures.append(figures_since(box, *start))
            assert is_sounding(box) or not scene.sounds, f"{scene.name} has lost its sound"
        return figures


def print_scenes(box: Guest, floor_box: Guest, scenes: list[Scene], size: tuple[int, int]) -> None:
    if not scenes:
        return
    columns = ["frames/s", "dropped, %", "CPU ms a frame", "times the floor", "CPU %",
               "wake-ups/s", "peak RSS, MB", "private, MB"]

    def print_row(name: str, figures: dict[str, float]) -> None:
        cells = (f"{figures[column]:.3g}" if column in figures else "" for column in columns)
        print(f"| {name} |", " | ".join(cells), "|", flush=True)

    print("\n| |", " | ".join(columns), "|\n|" + " --- |" * (len(columns) + 1))
    floors = []
    for scene in scenes:
        floor, figures = compare((floor_box, Scene("floor", floor_at(size), settle=0.5)),
                                 (box, scene))
        floors.append(floor)
        if cost := figures.get("CPU ms a frame"):
            figures["times the floor"] = cost / floor["CPU ms a frame"]
        print_row(scene.name, figures)
    medians = {name: statistics.median(each[name] for each in floors) for name in floors[0]}
    print_row("floor", {**medians, "times the floor": 1})


def print_launches(box: Guest) -> None:
    commands = {"floor": floor_at(FULL_HD), "title": "kmsnake",
                "a level": "kmsnake --level classic", "the autopilot": PLAYING}
    rounds = [[launch_ms(box, command) for command in commands.values()] for _ in range(LAUNCHES)]
    medians = [statistics.median(times) for times in zip(*rounds)]
    print("\n| launch to the first frame | ms | times the floor |\n| --- | --- | --- |")
    for name, median in zip(commands, medians):
        print(f"| {name} | {median:.0f} | {median / medians[0]:.2f} |", flush=True)


def print_lag(box: Guest) -> None:
    """From a turn's key to the vblank that shows the first frame drawn after it was read.

    The keys are pressed from outside, which leaves the guest's one core to the game. Their
    beat spreads them evenly over a frame; random times would leave the median 0.7 ms in doubt.
    """
    with running(box, "kmsnake --level endless --foods 1 --seed 1"):
        time.sleep(2)
        box.keys("w")
        time.sleep(2)
        since, began = box.now(), time.monotonic()
        for count, key in enumerate("dw" * (PRESSES // 2), 1):
            time.sleep(max(began + count * (5 + GOLDEN_RATIO) * PERIOD - time.monotonic(), 0))
            box.keys(key)
        shown = [frame for frame in frames_so_far(box, since) if frame.last_press_at > since]
    lags = [1e3 * (after.previous_shown_at - frame.last_press_at)
            for before, frame, after in zip(shown, shown[1:], shown[2:])
            if frame.last_press_at != before.last_press_at]
    median, slow = statistics.median(lags), statistics.quantiles(lags, n=10)[8]
    print("\n| press to vblank | median, ms | 90%, ms | times half a frame | dropped, % |\n"
          f"| --- | --- | --- | --- | --- |\n| {len(lags)} turns | {median:.1f} | {slow:.1f} | "
          f"{median / (PERIOD * 500):.2f} | {dropped_percent(shown):.2f} |")


@contextmanager
def guest_with(program: str, size: tuple[int, int], sound: bool = False) -> Iterator[Guest]:
    with Guest("vkms", size=size, hardened=True, sound=sound) as box:
        box.install(program)
        for file in MAZES.values():
            box.install(NIBBLES / file, "/opt")
        install_probes(box, program)
        box.log_in()
        yield box


def main(program: str, *words: str) -> None:
    def wanted(name: str) -> bool:
        return not words or any(word in name for word in words)

    scenes, large, small, loud = ([scene for scene in each if wanted(scene.name)]
                                  for each in (SCENES, LARGE_SCENES, SMALL_SCENES, SOUND_SCENES))
    if scenes or large or wanted("launch") or wanted("lag"):
        with guest_with(program, FULL_HD) as box:
            with guest_with(program, FULL_HD) as floor_box:
                print_scenes(box, floor_box, scenes, FULL_HD)
                print_scenes(box, floor_box, large, LARGE)
            if wanted("launch"):
                print_launches(box)
            if wanted("lag"):
                print_lag(box)
    if small:
        with guest_with(program, SMALL) as box, guest_with(program, SMALL) as floor_box:
            print_scenes(box, floor_box, small, SMALL)
    if loud:
        with guest_with(program, FULL_HD, sound=True) as box:
            with guest_with(program, FULL_HD) as floor_box:
                print_scenes(box, floor_box, loud, FULL_HD)
            print_lag(box)


if __name__ == "__main__":
    main(*sys.argv[1:])
