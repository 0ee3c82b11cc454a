import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from game.games import Game
from game.rules.view import Phase
from game.storage import statistics
from game.storage.games import SavedGames, read_record
from game.storage.index import SummaryIndex

TIMEOUT = 120


def killed(game, frames, chance):
    """Play until killed, and return how many entries of each game had been on the screen."""
    command = [sys.executable, "-m", "tests.robustness.self_player", game]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], bufsize=0, **pipes) as process:
        early = b"".join(process.stdout.readline() for _ in range(frames))
        with suppress(subprocess.TimeoutExpired):
            process.wait(chance.random() * 0.03)
        process.kill()
        # The worker shares these pipes, which therefore end only when it has gone too.
        late, errors = process.communicate(timeout=TIMEOUT)
    assert errors == b""
    lines = (line.split() for line in (early + late).decode().split("\n")[:-1])
    return {line[1]: int(line[2]) for line in lines if line[0] == "seen"}


def test_a_kill_loses_no_move_counts_no_result_twice_and_leaves_no_worker(home, long):
    chance, seen, before = random.Random(1), {}, {}
    for _kill in range(200 if long else 3):
        seen |= killed(chance.choice(list(Game)), chance.randrange(2, 150), chance)
        matches = [read_record(path) for path in home.glob("games/*.txt")]
        entries = {match.record.details.id: match.record.entries for match in matches}
        assert len(entries) == len(matches)
        assert all(len(entries[game]) >= count for game, count in seen.items())
        assert all(entries[game][: len(old)] == old for game, old in before.items())
        before = entries

        index = SummaryIndex(SavedGames(home / "games"))
        while index.unread:
            index.read_some()
        counted = statistics.counted(index.summaries, statistics.eligibilities(index.summaries))
        assert len(counted) == sum(match.position.phase is Phase.OVER for match in matches)
    assert any(seen.values())
    assert counted or not long
