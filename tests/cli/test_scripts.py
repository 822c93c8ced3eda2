"""The card's scripts, on plain files."""

import hashlib
import os
import subprocess
from pathlib import Path

import pytest

DEBIAN = Path(__file__).parents[2] / "debian"
REPLAY = Path(__file__).parents[1] / "fixtures/replays/classic.replay"


def shell(script, folder, **environment):
    return subprocess.run(["sh", "-c", script], cwd=folder, env={**os.environ, **environment},
                          capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("name", ["kmsnake 9 (1).upgrade", " kmsnake.upgrade", "NEW.UPGRADE"])
def test_an_upgrade_by_any_name_is_given_up_after_three_tries(name, tmp_path):
    functions = (DEBIAN / "image/init").read_text().split("# read_record PARTITION")[1]
    functions = functions.split("# Runs beside")[0].replace("/proc/sys/vm/drop_caches", "caches")
    system = bytes(512)
    record = f"kmsnake-1 pc {hashlib.sha256(system).hexdigest()}".ljust(512)
    (tmp_path / name).write_bytes(system + record.encode())
    assert shell(functions + """
        say() { :; }
        TRIES=3 FAT=. board=pc disk=disk sectors=4 system=6
        truncate -s 2048 disk6
        write_record 5 good 1 sum
        for _ in 1 2 3 4; do
            choose_system
            take_upgrade || break
            read_record 6 && set_state $((state + 1))
        done
        echo $state $card_news""", tmp_path) == "3 upgrade-failed\n"


@pytest.mark.parametrize("folder", ["plain", "needs ; quotes"])
def test_the_copy_to_the_card_follows_state_dir(kmsnake, folder, tmp_path):
    kmsnake.write(kmsnake.config_file, f'state-dir = "{tmp_path / folder}"\n')
    kmsnake.write("card/kmsnake-import/old.replay", REPLAY.read_bytes())
    script = (DEBIAN / "image/system/exchange").read_text().replace("/boot/firmware", "card")
    stand_ins = """
        mount() { :; }
        sync() { :; }
        kmsnake() { echo report; }
        su() { command=${5#/usr/bin/kmsnake}; "$PROGRAM" ${command%--service}; }
        """
    assert shell(stand_ins + script, tmp_path, PROGRAM=kmsnake.path, **kmsnake.env) == "d"
    assert list(tmp_path.glob("card/kmsnake-export/1/scores/*/*.replay"))
