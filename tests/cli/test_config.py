"""`kmsnake config` and --help."""
import re
from pathlib import Path

SAMPLE = Path(__file__).parents[1] / "fixtures/settings/every-key.conf"


def test_every_key_is_a_flag_with_help(kmsnake):
    pairs = [line.split(" = ") for line in SAMPLE.read_text().splitlines() if line[0] != "#"]
    flags = [f"--{key}=" + value.strip('"') for key, value in pairs]
    assert kmsnake("config", *flags).stdout == SAMPLE.read_text()
    described = set(re.findall(r"^  --(\S+)", kmsnake("--help").stdout, re.MULTILINE))
    assert {key for key, _ in pairs} <= described


def test_what_it_prints_is_a_config_file(kmsnake):
    printed = kmsnake("config", "--theme", "LCD", "--level", "Pocket", "--goal", 5).stdout
    assert "theme = lcd\n" in printed and "level = pocket\n" in printed
    kmsnake.write(kmsnake.config_file, printed)
    assert kmsnake("config").stdout == printed


def test_a_bad_line_stops_a_user_but_not_a_kiosk(kmsnake):
    kmsnake.write(kmsnake.config_file, "volume = loud\r\ntheme = paper\r\n")
    assert f"{kmsnake.config_file}:1: volume must be" in kmsnake("config", status=2).stderr
    assert "Usage:" in kmsnake("--help").stdout
    done = kmsnake("config", "--kiosk")
    assert ":1: volume must be" in done.stderr and "theme = paper\n" in done.stdout


def test_reading_makes_no_files(kmsnake):
    for command in ["config"], ["scores"], ["scores", "--reset"], ["level", "--list"]:
        kmsnake(*command)
    assert not list(kmsnake.home.iterdir())
