"""Runs the built program with a home of its own."""
import os
import subprocess
from pathlib import Path

import pytest


class Program:
    """Call it with arguments; it checks the exit status and returns the finished process."""

    def __init__(self, home):
        self.path = os.environ.get("KMSNAKE", str(Path(__file__).parents[2] / "build/kmsnake"))
        self.home = home
        self.state_dir = home / "state/kmsnake"
        self.config_file = home / "config/kmsnake/kmsnake.conf"
        self.level_dir = home / "data/kmsnake/levels"
        self.env = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "TZ": "UTC",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={home}/no-bus",  # never this machine's
            "HOME": str(home),
            "XDG_STATE_HOME": str(home / "state"),
            "XDG_CONFIG_HOME": str(home / "config"),
            "XDG_DATA_HOME": str(home / "data"),
            "XDG_DATA_DIRS": str(home / "system"),
        }

    def __call__(self, *arguments, status=0, under=(), timeout=120):
        """`status=None` accepts any; `under` is a command to run it with, such as strace."""
        done = subprocess.run([*map(str, (*under, self.path, *arguments))], env=self.env,
                              cwd=self.home, stdin=subprocess.DEVNULL, capture_output=True,
                              encoding="utf-8", timeout=timeout)
        assert status in (None, done.returncode), f"exit {done.returncode}: {done.stderr}"
        return done

    def write(self, path, content):
        """Writes text or bytes to a path under its home, making the folders."""
        path = self.home / path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path


@pytest.fixture
def kmsnake(tmp_path):
    return Program(tmp_path)
