"""Short finished games, saved under whatever details a test needs."""

from dataclasses import replace
from functools import cache

from game.games import Game
from game.match import text
from tests.session.sitting import over, play_until, sit


@cache
def finished(game=Game.LOST_HEIR, *, won=True):
    for seed in range(50):
        session = play_until(sit(game, seed=str(seed), target=1), over)
        if (session.view.side in session.view.winners) == won:
            return session.record
    raise AssertionError("no seed gave that result")


def save_game(home, number, record=None, *, entries=None, name=None, **details):
    """Save a game in the data folder. Games with higher numbers were begun later."""
    record = record or finished()
    usual = {"id": f"{number:04}", "date": f"2025-{number // 28 + 1:02}-{number % 28 + 1:02}T12:00:00"}
    details = replace(record.details, **{"closed": entries is None, **usual, **details})
    path = home / "games" / (name or f"{number:04}.txt")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text.write(replace(record, details=details, entries=record.entries[:entries])), "utf-8")
    return path
