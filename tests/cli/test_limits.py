"""What is too large, endless or no file at all is refused at little cost."""
import os
import re
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image

CAPPED = ("prlimit", f"--as={64 << 20}", "--cpu=1")
FIXTURES = Path(__file__).parents[1] / "fixtures"
SAMPLE = (FIXTURES / "replays/every-key.replay").read_text()
TITLE = ("screenshot", "--screen", "title", "--mode", "200x200", "shot.png")
STATE = "state/kmsnake"

# Each is a path, the command that reads it, its limit in MiB, and the status after a refusal.
FILES = [
    ("./a.level", ("level", "./a.level"), 1, 2),
    ("a.conf", ("config", "--config", "a.conf"), 1, 2),
    ("a.replay", ("replay", "--verify", "a.replay"), 16, 2),
    ("stick/a.replay", ("scores", "--import", "stick"), 16, 1),
    ("a.theme", (*TITLE, "--theme", "a.theme"), 1, 0),
    ("a.png", (*TITLE, "--logo", "a.png"), 8, 0),
    (f"{STATE}/owner.conf", ("config",), 1, 2),
    (f"{STATE}/choices", ("config",), 1, 0),
    (f"{STATE}/till", TITLE, 1, 0),
    (f"{STATE}/counts/2027-01-02", ("stats",), 1, 0),
]


@pytest.mark.parametrize("name, command, mebibytes, status", FILES, ids=[row[0] for row in FILES])
def test_unreadable_things_are_refused_by_name(kmsnake, name, command, mebibytes, status):
    path = kmsnake.write(name, "")
    limit = f"larger than the limit of {mebibytes} MiB"

    def check(cause):
        done = kmsnake(*command, status=status, under=CAPPED)
        assert re.search(f"{name}: .*{cause}", done.stderr)
        path.unlink()

    for size in (mebibytes << 20) + 1, 5 << 30:
        os.truncate(kmsnake.write(name, ""), size)
        check(limit)
    path.symlink_to("/dev/zero")
    check(limit)
    os.mkfifo(path)
    check("a pipe")
    path.symlink_to(kmsnake.home)
    check("a directory")


@pytest.mark.parametrize("name, command", [row[:2] for row in FILES[:3]])
def test_a_missing_file_is_named(kmsnake, name, command):
    assert f"{name}: No such file" in kmsnake(*command, status=2).stderr


@pytest.fixture(scope="module")
def crowd(tmp_path_factory):
    """A folder with one replay more than an import takes."""
    folder = tmp_path_factory.mktemp("crowd")
    for number in range(100_001):
        if number % 50_000:  # ext4 allows a file 65,000 names
            os.link(folder / f"{number - 1}.replay", folder / f"{number}.replay")
        else:
            (folder / f"{number}.replay").write_text(SAMPLE)
    return folder


@pytest.mark.parametrize("name, command, status", [
    ("data/kmsnake/levels", ("level", "--list"), 0),
    (f"{STATE}/scores", ("scores",), 1),
    (f"{STATE}/scores/0123456789ab", ("scores",), 1),
    (f"{STATE}/old-scores", ("scores",), 0),
    (f"{STATE}/counts", ("stats",), 1),
])
def test_a_crowded_folder_is_refused_by_name(kmsnake, crowd, name, command, status):
    (kmsnake.home / name).parent.mkdir(parents=True)
    (kmsnake.home / name).symlink_to(crowd)
    done = kmsnake(*command, status=status, under=CAPPED)
    assert f"{name}: more than the limit of 20000 files" in done.stderr


def test_an_import_of_too_many_replays_changes_nothing(kmsnake, crowd):
    done = kmsnake("scores", "--import", crowd, status=2, under=CAPPED)
    assert "more than the limit of 100000 replays" in done.stderr
    assert not kmsnake.state_dir.exists()


def test_an_import_makes_no_table_past_the_limit(kmsnake):
    kmsnake.write("stick/first.replay", SAMPLE)
    for number in range(9_999):
        kmsnake.write(f"{STATE}/scores/{number}", "")
    kmsnake("scores", "--import", "stick", under=CAPPED)
    kmsnake.write("stick/same-table.replay", SAMPLE.replace("played = 1", "played = "))
    kmsnake.write("stick/other.replay", (FIXTURES / "replays/classic.replay").read_text())
    done = kmsnake("scores", "--import", "stick", status=1, under=CAPPED)
    assert "other.replay: there is no room past the limit of 10000 tables" in done.stderr
    assert done.stdout.startswith("Imported 1, already here 1,")


@pytest.mark.parametrize("key, most, cause", [
    ("hours", "1:00-2:00," * 4, "up to 4 spans a day"),
    ("ignore-device", "a" * 511, "shorter than 512 bytes"),
    ("sound-device", "a" * 63, "shorter than 64 bytes"),
    ("logo", "a" * 4095, "shorter than 4096 bytes"),
    ("owner-code", "UDLR" * 3, "6 to 12"),
], ids=lambda value: value[:16])
def test_a_value_past_its_limit_is_refused(kmsnake, key, most, cause):
    kmsnake("config", f"--{key}", most, under=CAPPED)
    assert cause in kmsnake("config", f"--{key}", most * 2, status=2, under=CAPPED).stderr


def test_the_largest_logo_is_read(kmsnake):
    Image.new("1", (2236, 2236)).save(kmsnake.home / "a.png")
    assert not kmsnake(*TITLE, "--logo", "a.png", under=CAPPED).stderr


@pytest.mark.parametrize("kind, head", [(b"zTXt", b"k\0\0"), (b"iTXt", b"k\0\1\0\0\0")])
def test_gigabytes_of_text_in_a_logo_are_not_unpacked(kmsnake, kind, head):
    Image.new("RGB", (4, 4)).save(kmsnake.home / "a.png")
    png, body = (kmsnake.home / "a.png").read_bytes(), kind + head + zlib.compress(b"a" * 7_000_000)
    chunk = struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    kmsnake.write("a.png", png[:33] + chunk * 900 + png[33:])
    assert not kmsnake(*TITLE, "--logo", "a.png", under=CAPPED).stderr


def test_a_logo_that_claims_gigabytes_is_refused_without_asking_for_them(kmsnake):
    Image.new("RGB", (4, 4)).save(kmsnake.home / "a.png")
    png = (kmsnake.home / "a.png").read_bytes()
    kmsnake.write("a.png", png[:33] + b"\x7f\0\0\0tEXt" + png[33:])
    done = kmsnake(*TITLE, "--logo", "a.png", under=("strace", "-e", "trace=/mmap"))
    assert "a.png: cannot be read" in done.stderr
    assert max(map(int, re.findall(r"mmap2?\(\w+, (\d+)", done.stderr))) < 64 << 20


def test_a_match_is_read_up_to_its_limit(kmsnake):
    text = (FIXTURES / "matches/newcomer.match").read_text()
    text = re.sub(r"steps = \d+", "steps = 3000000", text, count=1)
    for turns, status, cause in (1_000_000, 1, "round 1"), (1_100_000, 2, "limit of 2 MiB"):
        kmsnake.write("a.match", re.sub(r"(?<=\[turns]\n).*", "UR" * turns, text, count=1))
        assert cause in kmsnake("replay", "--verify", "a.match", status=status, under=CAPPED).stderr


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
    (1_000_000, "UR" * 8_000_000, "a turn comes after the last step"),
    (10_000_000, "UR" * 2_000_001, "limit of 4000000 turns"),
], ids=["steps", "turns past the steps", "turns"])
def test_a_replay_past_the_step_limit_is_refused(kmsnake, steps, turns, cause):
    text = SAMPLE.replace("steps = 36", f"steps = {steps}").replace("[end]", f"{turns}\n[end]")
    path = kmsnake.write("long.replay", text)
    assert cause in kmsnake("replay", "--verify", path, status=2, under=CAPPED).stderr


def test_the_largest_replay_is_judged(kmsnake):
    text = SAMPLE.replace("steps = 36", "steps = 10000000")
    text = re.sub(r"(?<=\[turns]\n).*", "UR" * 2_000_000, text)
    path = kmsnake.write("long.replay", text.ljust(16 << 20))
    assert "the moves earn" in kmsnake("replay", "--verify", path, status=1, under=CAPPED).stderr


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
