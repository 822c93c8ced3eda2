"""Looks at a running program from outside: its frames, its cost, and the state of its VT."""

import subprocess
from pathlib import Path
from typing import NamedTuple

from guest import Guest

PROBE = "PROBE_LOG=/tmp/probe LD_PRELOAD=/opt/probe.so"
PROBE_AND_FAULTS = f"{PROBE}:/opt/faults.so"

# KDGETMODE, KDGKBMODE and VT_GETMODE of the VT on standard input.
VT_STATE = r"""#!/usr/bin/perl
sub get { my $value = "\0" x 8; ioctl STDIN, $_[0], $value or die $!; ord $value }
print join(" ", qw(text graphics)[get 0x4B3B], qw(raw xlate medium unicode off)[get 0x4B44],
           qw(auto process)[get 0x5601]), "\n";
"""
VT_AS_FOUND = "text unicode auto"
# KDSETMODE, KDSKBMODE and VT_SETMODE, to make it so.
RESET_VT = """perl -e 'ioctl STDIN, 0x4B3A, 0; ioctl STDIN, 0x4B45, 3;
                       ioctl STDIN, 0x5602, $auto = pack "x8"'"""


class Frame(NamedTuple):
    at: float
    kind: str
    previous_shown_at: float
    last_press_at: float


class Usage(NamedTuple):
    at: float
    cpu_seconds: float
    wakeups: int


def install_probes(box: Guest, program: str) -> None:
    """Builds the preloads beside `program`, and puts them and `vt-state` in the guest."""
    build = Path(program).resolve().parent
    subprocess.run(["make", "-s", "preloads", f"BUILD={build}"], check=True,
                   cwd=Path(__file__).resolve().parents[2])
    for name in ("probe.so", "faults.so"):
        box.install(build / "rig" / name, "/opt")
    box.write("/usr/local/bin/vt-state", VT_STATE, mode="755")


def vt_state(box: Guest, vt: int = 2) -> str:
    return box.run(f"vt-state </dev/tty{vt}").strip()


def frames(box: Guest, since: float = 0) -> list[Frame]:
    """The frames that a program run with PROBE has handed to the display."""
    lines = [line.split() for line in box.read("/tmp/probe").split("\n")[:-1]]
    return [Frame(int(at) / 1e9, kind, int(shown_at) / 1e9, int(press_at) / 1e9)
            for at, kind, shown_at, press_at in lines if int(at) / 1e9 >= since]


def usage(box: Guest, pid: int) -> Usage:
    """Counts every time that the program was given the CPU as a wake-up."""
    on_cpu, _, times = box.read(f"/proc/{pid}/schedstat").split()
    return Usage(box.now(), int(on_cpu) / 1e9, int(times))


def status(box: Guest, pid: int, field: str) -> int:
    """A number from /proc/PID/status."""
    lines = (line.split() for line in box.read(f"/proc/{pid}/status").splitlines())
    return next(int(words[1]) for words in lines if words[0] == f"{field}:")


def sleeps(box: Guest, pid: int) -> int:
    """How often the program has gone to sleep, which a busy host does not inflate."""
    return status(box, pid, "voluntary_ctxt_switches")
