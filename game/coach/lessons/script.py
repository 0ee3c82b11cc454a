"""A lesson's round, written out move by move, so that no change to the opponents can alter it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.rules.moves import Call, Discard, Move, Play, Seat
from game.rules.view import View


@dataclass(frozen=True, kw_only=True)
class Script:
    seed: str
    """The round is shuffled as it would be in a game with this seed."""
    calls: Sequence[Call] = ()
    discards: Mapping[Seat, str] = field(default_factory=dict)
    """Each seat's discards, in order, as pairs of codes between commas."""
    tricks: Sequence[str]
    """The codes of each trick's cards, in the order played."""

    def move(self, view: View) -> Move | None:
        """The seat's next move, or None if it can see that the round has left the script."""
        pairs = [Discard(tuple(pair.split())) for pair in self.discards.get(view.seat, "").split(",") if pair]
        line = [*self.calls, *pairs, *(Play(card) for trick in self.tricks for card in trick.split())]
        seen = [
            *(turn.move for turn in view.calls),
            *map(Discard, view.discards),
            *(Play(card) for trick in (*view.tricks, view.trick) for card in trick.cards),
        ]
        if line[: len(seen)] != seen or line[len(seen)] not in view.legal:
            return None
        return line[len(seen)]
