"""Times start-up and the casebook with many saved games: `python -m build_scripts.measure.casebook`.

Each trial is a new process with the shipped loop, so late imports and first paints are paid for.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from pathlib import Path
from statistics import median

from build_scripts.project import ROOT

LIMIT = 0.5
"""The casebook must open within this many seconds."""
_DISTINCT_GAMES = 60
_TRIALS = 5


def save_games(home: Path, count: int) -> None:
    """Save `count` games, by repeating a few whole games under different ids and dates."""
    from game.bots.choice import choose
    from game.games import Game
    from game.match import chance, text
    from game.rules.levels import Level
    from game.rules.moves import Turn
    from game.rules.view import Phase
    from game.session import opening
    from game.storage.games import SavedGames

    rng, games, records = random.Random(1), SavedGames(home / "games"), []
    for number in range(min(count, _DISTINCT_GAMES)):
        game = rng.choice(list(Game))
        players = rng.choice((2, 3, 4, 4) if game is Game.LOST_HEIR else (3, 4, 4, 6, 12))
        match = opening.seated(opening.new_match(game, players, {}, seed=str(number)), "Ada")
        while (position := match.position).phase is not Phase.OVER:
            if seat := min(position.to_act, default=0):
                match, _events = match.after(Turn(seat, choose(position.view(seat), Level.CASUAL, 0)))
            else:
                match, _events = match.after(chance.next_shuffle(position, str(number)))
        records.append(match.record)
    games.folder.mkdir(parents=True)
    now = datetime.now(UTC)
    for number in range(count):
        record, begun, left = rng.choice(records), now - timedelta(hours=5 * number), rng.random() < 0.1
        details = replace(
            record.details,
            id=f"{number:012x}",
            date=begun.isoformat(timespec="seconds"),
            levels=(rng.choice(list(Level)),) * record.players,
            hints=rng.random() < 0.2,
            closed=not left,
        )
        record = replace(record, details=details, entries=record.entries[: 80 if left else None])
        path = games.path_for(record)
        path.write_text(text.write(record), encoding="utf-8")
        os.utime(path, (begun.timestamp(), begun.timestamp()))


def trial(home: Path, *, fill: bool) -> dict[str, float]:
    """Start the game and open the casebook, and return the timings in seconds."""
    began, cpu_began = time.perf_counter(), time.process_time()
    from game.app.loop import App
    from game.app.navigator import Navigator
    from game.session.thinker import ProcessThinker
    from game.ui.platform.window import open_window

    window = open_window()
    window.size = (1920, 1080)
    app = App(window, Navigator(home, ProcessThinker()))
    app.begin()
    app.step(0)
    started, cpu_started = time.perf_counter(), time.process_time()
    next(widget for widget in app.stack.top.widgets() if widget.key == "casebook").action()
    app.stack.paint(app.painter)
    app.painter.present()
    window.flip()
    moments, cpu_opened = [time.perf_counter()], time.process_time()
    while fill and app.stack.top.active:
        app.step(1 / 60)
        moments.append(time.perf_counter())
    app.loader.close()
    frames = [after - before for before, after in pairwise(moments)] or [0]
    return {
        "start": started - began,
        "open": moments[0] - started,
        "start_cpu": cpu_started - cpu_began,
        "open_cpu": cpu_opened - cpu_started,
        "fill_cpu": time.process_time() - cpu_opened,
        "fill": sum(frames),
        "frame": median(frames),
        "worst": max(frames),
    }


def _measure(home: Path, *options: str) -> dict[str, float]:
    command = [sys.executable, "-m", "build_scripts.measure.casebook", "--trial", str(home), *options]
    hidden = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    printed = subprocess.check_output(command, cwd=ROOT, env=hidden | dict(os.environ))
    times: dict[str, float] = json.loads(printed.splitlines()[-1])
    return times


def _report(title: str, trials: list[dict[str, float]]) -> float:
    usual = {key: median(each[key] for each in trials) for key in trials[0]}
    line = "menu after {start:.3f} s ({start_cpu:.3f} of CPU), open in {open:.3f} s ({open_cpu:.3f} of CPU)"
    print(f"{title:<24}{line.format(**usual)}", flush=True)
    return usual["open"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--trial", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--fill", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.trial:
        print(json.dumps(trial(arguments.trial, fill=arguments.fill)))
        return 0
    with tempfile.TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty"), Path(folder, "full")
        save_games(full, arguments.games)
        _report("No games", [_measure(empty) for _trial in range(_TRIALS)])
        first = _report(f"{arguments.games} games, no index", [_measure(full) for _trial in range(_TRIALS)])
        filling = _measure(full, "--fill")
        later = _report(f"{arguments.games} games, indexed", [_measure(full) for _trial in range(_TRIALS)])
    print("The index fills in {fill:.1f} s ({fill_cpu:.1f} of CPU)".format(**filling))
    print("Meanwhile the median frame takes {frame:.3f} s, and the longest {worst:.3f} s".format(**filling))
    return int(max(first, later) > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
