"""Counts the forms that hints take, and prints a sample to read: `python -m build_scripts.measure.hints`."""

import argparse
import random
from collections import Counter, defaultdict

from build_scripts.measure.review import first_round
from game.coach.judge import advise
from game.coach.reasons import ReasonKind, sentences
from game.games import Game
from game.match.notation import move_text
from game.rules.levels import Level
from game.rules.view import View


def described(view: View) -> str:
    calls = ", ".join(f"{turn.seat} {move_text(turn.move)}" for turn in view.calls)
    earlier = " / ".join(" ".join(trick.cards) for trick in view.tricks)
    parts = {
        f"seat {view.seat}, dealer {view.dealer}, hand": " ".join(sorted(view.hand)),
        "trick": " ".join(view.trick.cards),
        "calls": calls,
        "gone": earlier,
    }
    return " | ".join(f"{name} {text}" for name, text in parts.items() if text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=4, help="of each game, with all four seats advised")
    parser.add_argument("--first", type=int, default=0, help="the first deal's seed")
    parser.add_argument("--hints", type=int, default=0, help="how many to print for each phase")
    parser.add_argument("--findings", type=int, default=0, help="how many to print for each phase")
    parser.add_argument("--games", type=Game, nargs="+", default=list(Game))
    arguments = parser.parse_args()
    forms: dict[str, list[tuple[ReasonKind, ...]]] = defaultdict(list)
    hints: dict[str, list[str]] = defaultdict(list)
    findings: dict[str, list[str]] = defaultdict(list)
    for game in arguments.games:
        for seed in range(arguments.first, arguments.first + arguments.deals):
            for played in first_round(game, 4, Level.BEGINNER, str(seed)).turns:
                if not played.had_choice:
                    continue
                view, move = played.before.view(played.turn.seat), played.turn.move
                advice, phase = advise(view, move), f"{game} {view.phase}"
                forms[phase].append(tuple(reason.kind for reason in advice.reasons))
                hints[phase].append(f"{described(view)}\n    {sentences(advice.reasons)}")
                if rating := advice.mistake(move):
                    findings[phase].append(
                        f"{described(view)}\n    -{rating.loss} {sentences(rating.reasons)}"
                    )
    for phase, found in forms.items():
        print(f"\n{phase}: {len(found)} hints")
        for title, counts in (
            ("whole hint", Counter(found)),
            ("sentence", Counter((kind,) for form in found for kind in form)),
        ):
            shares = (
                f"{'+'.join(kind.name for kind in form)} {count / len(found):.0%}"
                for form, count in counts.most_common(4)
            )
            print(f"  commonest {title}: {', '.join(shares)}")
        for sample, size in ((hints[phase], arguments.hints), (findings[phase], arguments.findings)):
            print(*random.Random(0).sample(sample, min(size, len(sample))), sep="\n")


if __name__ == "__main__":
    main()
