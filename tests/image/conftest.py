"""Fixtures for the tests of the files that `make image` wrote."""

import functools

import pytest

from card import NEW_KERNEL, Card, Computer, make_upgrade


def pytest_collection_modifyitems(items):
    """The longest test starts first, with only quick ones queued behind it."""
    items.sort(key=lambda item: ["power_cuts" not in item.nodeid, "contents" not in item.nodeid])


@pytest.fixture(scope="session")
def written(tmp_path_factory):
    """`written("pi")` is that board's card as it leaves Imager. Tests only read it."""
    return functools.cache(lambda board: Card(board, tmp_path_factory.mktemp(board) / "card.img"))


@pytest.fixture
def new_card(written, tmp_path):
    yield lambda board: Card(board, tmp_path / "card.img", like=written(board))
    (tmp_path / "card.img").unlink(missing_ok=True)


@pytest.fixture(scope="session")
def switch_on(tmp_path_factory):
    """Starts a PC from a card, sparing it the kernel's start."""
    return functools.partial(Computer, state=tmp_path_factory.mktemp("pc") / "state")


@pytest.fixture(scope="session")
def upgrade(tmp_path_factory):
    """For the PC."""
    return make_upgrade(tmp_path_factory.mktemp("upgrade"), NEW_KERNEL)
