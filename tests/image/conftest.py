"""Fixtures for the tests of the files that `make image` wrote."""

import functools

import pytest

from card import Card, make_upgrade

START = "usr/libexec/kmsnake/start"


@pytest.fixture(scope="session")
def written(tmp_path_factory):
    """`written("pi")` is that board's card as it leaves Imager. Tests only read it."""
    return functools.cache(lambda board: Card(board, tmp_path_factory.mktemp(board) / "card.img"))


@pytest.fixture
def new_card(written, tmp_path):
    yield lambda board: Card(board, tmp_path / "card.img", like=written(board))
    (tmp_path / "card.img").unlink(missing_ok=True)


@pytest.fixture(scope="session")
def upgrade(tmp_path_factory):
    """For the PC. Its system logs "the new system" as it starts."""
    return make_upgrade("pc", tmp_path_factory.mktemp("upgrade"),
                        {START: ("\nexec ", '\nsay "the new system"\nexec ')})
