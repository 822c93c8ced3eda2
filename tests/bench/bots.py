"""Has the bots play the arenas, feast and rush, and prints Markdown tables.

Usage: bots.py KMSNAKE. The tests hold a few of these games to the same targets.
"""
import re
import subprocess
import sys
from typing import Callable, NamedTuple

ARENAS = [f"arena-{number}" for number in range(1, 9)]
SKILLS = ["easy", "normal", "hard"]
GAMES = 200
Simulate = Callable[[list[str]], str]  # from the flags to the summary


class Summary(NamedTuple):
    median: float
    longest: float
    crashes: int
    into_rivals: float  # per cent
    wins: list[int]
    score: float  # the first snake's


def play(simulate: Simulate, level: str, skills: list[str], games: int) -> Summary:
    text = simulate(f"--level {level} --players {len(skills)} --bots {len(skills)} "
                    f"--skill {','.join(skills)} --games {games} --seed 1".split())

    def number(pattern: str) -> float:
        return float(re.findall(pattern, text)[0])

    return Summary(number(r"median ([\d.]+)"), number(r"longest ([\d.]+)"),
                   int(number(r"crashes: (\d+)")),
                   number(r"([\d.]+)% into") if "into a rival" in text else 0,
                   [int(wins) for wins in re.findall(r"snake \d won (\d+)", text)],
                   number(r"mean score: ([\d.]+)"))


def share_into_rivals(rounds: list[Summary]) -> float:
    return (sum(summary.crashes * summary.into_rivals for summary in rounds) /
            sum(summary.crashes for summary in rounds))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def table(*headings: str) -> None:
    print()
    row(*headings)
    row(*["---"] * len(headings))


def main() -> None:
    def simulate(flags: list[str]) -> str:
        return subprocess.run([sys.argv[1], "simulate", *flags], env={}, check=True, text=True,
                              stdout=subprocess.DEVNULL, stderr=subprocess.PIPE).stderr

    table("normal bots", "an arena's median round, s", "longest, s", "crashes into a rival, %")
    for count in (4, 3, 2):
        rounds = [play(simulate, arena, ["normal"] * count, GAMES) for arena in ARENAS]
        medians = [summary.median for summary in rounds]
        row(count, f"{min(medians):.0f} to {max(medians):.0f}",
            f"{max(summary.longest for summary in rounds):.0f}",
            f"{share_into_rivals(rounds):.0f}")

    table("wins, %", "all arenas", "the worst arena", "`feast`")
    for below, above in zip(SKILLS, SKILLS[1:]):
        *arenas, feast = (play(simulate, level, [above, below], GAMES).wins[0] * 100 / GAMES
                          for level in ARENAS + ["feast"])
        row(f"`{above}` against `{below}`",
            *(f"{share:.0f}" for share in (sum(arenas) / len(arenas), min(arenas), feast)))

    table("`rush`", "mean score", "crashes a game")
    for skill in SKILLS:
        summary = play(simulate, "rush", [skill], GAMES)
        row(f"`{skill}`", f"{summary.score:,.0f}", f"{summary.crashes / GAMES:.1f}")


if __name__ == "__main__":
    main()
