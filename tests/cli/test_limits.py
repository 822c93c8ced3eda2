"""What is too large, endless or no file at all is refused at little cost."""
import os
from pathlib import Path

import pytest

CAPPED = ("prlimit", f"--as={64 << 20}", "--cpu=1")
READERS = {"level": (("level",), 1), "config": (("config", "--config"), 1),
           "replay": (("replay", "--verify"), 16)}
SAMPLE = (Path(__file__).parents[1] / "fixtures/replays/every-key.replay").read_text()


@pytest.mark.parametrize("command, mebibytes", READERS.values(), ids=READERS)
def test_unreadable_things_are_refused_by_name(kmsnake, command, mebibytes):
    os.truncate(kmsnake.write("huge", ""), 5 << 30)
    os.mkfifo(kmsnake.home / "fifo")
    (kmsnake.home / "folder").mkdir()
    kmsnake.write("just-over", "\n" * ((mebibytes << 20) + 1))
    limit = f"larger than the limit of {mebibytes} MiB"
    for path, cause in {"huge": limit, "just-over": limit, "/dev/zero": limit, "fifo": "a pipe",
                        "folder": "a directory", "./missing": "No such file"}.items():
        stderr = kmsnake(*command, path, status=2, under=CAPPED).stderr
        assert path in stderr and cause in stderr


@pytest.mark.parametrize("line", ["\n", "# a comment\n", "speed = 100\n"])
def test_a_file_at_the_limit_is_read(kmsnake, line):
    kmsnake.write("full", (line * (1 << 20))[:(1 << 20) // len(line) * len(line)])
    kmsnake("level", "full", under=CAPPED)
    kmsnake("config", "--config", "full", under=CAPPED)


def test_a_kiosk_passes_over_a_mebibyte_of_bad_lines_without_flooding_the_log(kmsnake):
    kmsnake.write("junk", "sped=1\n" * 149000)
    done = kmsnake("config", "--kiosk", "--config", "junk", under=CAPPED)
    assert "kiosk = yes" in done.stdout
    assert len(done.stderr.splitlines()) == 51


@pytest.mark.parametrize("steps, turns, cause", [
    (4_000_000_000, "", "from 0 to 10000000"),
    (10_000_000, "UR" * 8_000_000, "a turn comes after the last step"),
], ids=["steps", "turns"])
def test_a_replay_past_the_step_limit_is_refused(kmsnake, steps, turns, cause):
    text = SAMPLE.replace("steps = 36", f"steps = {steps}").replace("[end]", f"{turns}\n[end]")
    path = kmsnake.write("long.replay", text)
    assert cause in kmsnake("replay", "--verify", path, status=2, under=CAPPED).stderr


def test_a_replay_that_loops_through_a_portal_to_the_limit_is_judged(kmsnake):
    rows = "\n".join(["A>A", *["." * 128] * 127])
    path = kmsnake.write("loop.replay", "kmsnake-replay = 1\nscore = 10\nsteps = 10000000\n"
                         f"[level]\nlength = 1\n[map]\n{rows}\n[turns]\n[end]\n")
    done = kmsnake("replay", "--verify", path, status=1, under=("prlimit", "--cpu=20"))
    assert "the moves earn 0 points, not 10" in done.stderr


def test_a_start_loads_no_library_that_it_may_not_need(kmsnake):
    """One comes back if a call to it is missing from its header's list of FROM_LIBRARY names."""
    loaded = kmsnake(under=("ldd",)).stdout
    assert "libdrm" in loaded
    for name in "asound fontconfig freetype fribidi ncurses png systemd tinfo".split():
        assert f"lib{name}" not in loaded
