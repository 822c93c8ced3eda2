"""kmsnake replay with a match's file."""
from pathlib import Path

import pytest

SAMPLE = Path(__file__).parents[1] / "fixtures/matches/newcomer.match"


def test_the_sample_verifies(kmsnake):
    assert kmsnake("replay", "--verify", SAMPLE).stdout == (
        "Verified: 4 rounds, P1 2, P2 4, Bot 3 6\n")


@pytest.mark.parametrize("old, new, status, message", [
    ("earned = 0", "earned = 2", 1, "round 1: the moves earn seat 1 0 points, not 2"),
    ("points = 2\nearned", "points = 5\nearned", 1, "round 2: seat 2 starts with 2 points, not 5"),
    ("\n2!", "\n2U", 1, "round 2: the moves do not lead to the recorded position"),
    ("rounds = 4", "rounds = 5", 2, "the match is cut short"),
    ("rounds = 4", "rounds = 3", 2, "more rounds than the 3 that it names"),
    ("rounds = 4", "rounds = 25", 2, "rounds must be"),
    ("player = person", "player = hard", 2, "people must sit first"),
    ("kmsnake-match = 2", "kmsnake-match = 99", 2, "from a newer version"),
])
def test_a_changed_match_is_refused(kmsnake, old, new, status, message):
    changed = kmsnake.write("changed.match", SAMPLE.read_text().replace(old, new, 1))
    assert message in kmsnake("replay", "--verify", changed, status=status).stderr
