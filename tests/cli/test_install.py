"""What is installed beside the program agrees with it."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs/kmsnake.6"
CONFIG = ROOT / "systemd/kmsnake.conf"


def make(*arguments):
    environment = {"PATH": os.environ["PATH"]}
    return subprocess.run(["make", "-s", "-C", ROOT, *arguments], env=environment, text=True,
                          capture_output=True)


def test_the_man_page_has_every_command_and_option(kmsnake, tmp_path):
    usage = kmsnake("--help").stdout
    fresh = tmp_path / PAGE.name
    fresh.write_text(PAGE.read_text())
    subprocess.run(["/usr/bin/python3", ROOT / "tests/manual.py", fresh], input=usage, text=True,
                   check=True)
    assert PAGE.read_text() == fresh.read_text(), "run: make manual"
    for flag in re.findall(r"^  (--\S+)", usage, re.MULTILINE):
        assert flag.replace("-", r"\-") in PAGE.read_text()
    commands = PAGE.read_text().split(".SH COMMANDS")[1].split(".SH")[0]
    assert (re.findall(r"^\.BI? ([a-z]+)", commands, re.MULTILINE)
            == re.findall(r"^  ([a-z]+)", usage, re.MULTILINE))


def test_the_config_file_shows_the_real_defaults(kmsnake):
    shown = re.findall(r"^#([a-z].*)", CONFIG.read_text(), re.MULTILINE)
    defaults = kmsnake("config").stdout
    assert shown and set(shown) <= set(defaults.splitlines())
    assert kmsnake("config", "--config", CONFIG).stdout == defaults


@pytest.mark.parametrize("previous, word, expected", [
    ("kmsnake", "s", "scores stats simulate screenshot"),
    ("kmsnake", "--the", "--theme"),
    ("--kiosk", "--ver", "--verify --version"),
    ("--walls", "", "solid wrap"),
    ("--theme", "", "night paper garden lcd contrast"),
    ("--language", "z", "zh_CN zh_TW"),
    ("--rotate", "", "0 90 180 270 auto"),
    ("--display", "t", "terminal"),
    ("--level", "poc", "pocket"),
    ("level", "clas", "classic"),
    ("--speed", "", ""),
])
def test_completion(kmsnake, previous, word, expected):
    script = f'. {ROOT}/src/app/completion.bash; _kmsnake "$0" "$@"; echo "${{COMPREPLY[@]}}"'
    assert kmsnake(word, previous, under=["bash", "-c", script]).stdout.strip() == expected


def test_install_honours_prefix_and_destdir_and_uninstall_undoes_it(kmsnake, tmp_path):
    build, stage = tmp_path / "build", tmp_path / "stage"
    build.mkdir()
    (build / "kmsnake").symlink_to(kmsnake.path)
    where = [f"--old-file={build}/kmsnake", f"BUILD={build}", f"DESTDIR={stage}", "PREFIX=/opt/k"]
    assert make("install", *where).returncode == 0
    unit = (stage / "opt/k/lib/systemd/system/kmsnake.service").read_text()
    assert "ExecStart=/opt/k/bin/kmsnake --kiosk" in unit
    assert os.access(stage / "opt/k/bin/kmsnake", os.X_OK)

    config = stage / "etc/kmsnake.conf"
    config.write_text("theme = paper\n")
    assert make("install", *where).returncode == 0
    assert make("uninstall", *where).returncode == 0
    assert [path for path in stage.rglob("*") if path.is_file()] == [config]
    assert config.read_text() == "theme = paper\n"


def test_uninstall_leaves_the_owners_levels(tmp_path):
    levels = tmp_path / "usr/local/share/kmsnake/levels"
    levels.mkdir(parents=True)
    assert make("uninstall", f"DESTDIR={tmp_path}").returncode == 0
    assert levels.is_dir()


def test_the_default_prefix_puts_the_polkit_rule_where_debian_12_reads_it():
    assert ":/etc/polkit-1/rules.d/60-kmsnake.rules" in make("-n", "uninstall").stdout


def test_make_names_what_is_missing(tmp_path):
    done = make(f"BUILD={tmp_path}", "PKG_CONFIG=false", "FONT=/no/font.ttf")
    assert done.returncode != 0
    assert re.match(r"Missing: libdrm .* /no/font.ttf\n", done.stderr)
