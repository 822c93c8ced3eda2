"""Fixtures for tests in the guest."""

import contextlib
import functools
import os

import pytest

from game import Game
from guest import Guest
from probes import RESET_VT

# Started first, so that no worker is left alone with a long file at the end.
LONGEST_FILES = ["kiosk", "machine", "owner_jobs", "input", "display", "console"]

# Undoes what a test may leave behind, short of changing the hardware.
RESET = f"""
pkill -KILL -x 'go|kmsnake|modetest|tmux: .*|ssh|aplay'
while pgrep -x -r RSDT 'kmsnake|vt-guard'; do sleep 0.1; done
rm -rf /tmp/* /etc/kmsnake.conf /{{root,home/*}}/.{{config,local,bash_history}}
{RESET_VT} </dev/tty2
"""


def pytest_collection_modifyitems(items):
    order = {f"test_{name}": place for place, name in enumerate(LONGEST_FILES)}
    items.sort(key=lambda item: order.get(item.path.stem, len(order)))


@contextlib.contextmanager
def guest_with_the_game(user="pi", **hardware):
    with Guest(**hardware) as box:
        box.install(os.environ["KMSNAKE"])
        if user:
            box.log_in(user)
        yield box


@pytest.fixture(scope="session")
def shared_box():
    with guest_with_the_game(user=None, size=(1280, 720), sound=True, usb=True) as box:
        yield box


@pytest.fixture
def user():
    """Who is logged in on `box`, unless the test has a parameter of this name."""
    return "pi"


@pytest.fixture
def box(shared_box, user):
    """A 1280x720 virtio guest with sound and USB, and an empty prompt on VT 2.

    All tests share it: one that changes its display or its services uses `boot` instead.
    """
    if shared_box.logins.get(2) == user:
        shared_box.clear_prompt()
    else:
        shared_box.log_in(user)
    yield shared_box
    shared_box.run(RESET)
    shared_box.unplug_all()


@pytest.fixture
def play(box):
    """`play("--level classic")` starts the game in `box` and returns its Game."""
    return functools.partial(Game, box)


def guest_factory():
    with contextlib.ExitStack() as guests:
        yield lambda **options: guests.enter_context(guest_with_the_game(**options))


@pytest.fixture
def boot():
    """`boot(display="cirrus", user="pi")` gives the test a guest of its own, with the game."""
    yield from guest_factory()


@pytest.fixture(scope="module")
def boot_for_module():
    """As `boot`, for a guest that a file's tests share."""
    yield from guest_factory()
