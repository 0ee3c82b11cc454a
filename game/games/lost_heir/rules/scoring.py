"""Scores a round, and decides who goes out."""

from collections.abc import Sequence

from game.games.lost_heir.rules.auction import Contract
from game.games.lost_heir.rules.setup import BOY, HEIR, HeirItem, LostHeirSetup
from game.rules.moves import Seat, Side
from game.rules.sheet import ScoreLine
from game.rules.tricks import Trick


def made(setup: LostHeirSetup, tricks: Sequence[Trick], side: Side) -> int:
    """Return the side's points toward its contract. The price does not count."""
    return sum(line.points[side - 1] for line in _taken(setup, tricks))


def lines(
    setup: LostHeirSetup, tricks: Sequence[Trick], dealer: Seat, contract: Contract | None
) -> tuple[ScoreLine, ...]:
    def line(item: HeirItem, side: Side, points: int) -> ScoreLine:
        return ScoreLine(item, tuple(points if each == side else 0 for each in setup.sides))

    sheet = _taken(setup, tricks)
    if contract is None:
        return sheet
    if contract.sold:
        sheet += (line(HeirItem.PRICE, setup.side(dealer), contract.figure),)
    side = setup.side(contract.seat)
    surplus = made(setup, tricks, side) - contract.figure
    if surplus < 0:
        sheet += (line(HeirItem.FAILED_CONTRACT, side, -sum(each.points[side - 1] for each in sheet)),)
    elif surplus and setup.figure_only:
        sheet += (line(HeirItem.OVER_THE_FIGURE, side, -surplus),)
    return sheet


def placings(setup: LostHeirSetup, placed: tuple[Side, ...], totals: Sequence[int]) -> tuple[Side, ...]:
    """List the sides already out, then any that go out on these totals."""
    while len(placed) < setup.places:
        waiting = {side: totals[side - 1] for side in setup.sides if side not in placed}
        highest = max(waiting.values())
        leaders = [side for side, total in waiting.items() if total == highest]
        if highest < setup.target or len(leaders) > 1:
            break
        placed += (leaders[0],)
    return placed


def _taken(setup: LostHeirSetup, tricks: Sequence[Trick]) -> tuple[ScoreLine, ...]:
    won = [[trick for trick in tricks if trick.winner in setup.members(side)] for side in setup.sides]
    boys = (
        ScoreLine(item, tuple(setup.worth(card) * sum(card in trick.cards for trick in pile) for pile in won))
        for item, card in ((HeirItem.HEIR, HEIR), (HeirItem.WRONG_BOY, BOY))
    )
    return (ScoreLine(HeirItem.TRICKS, tuple(map(len, won))), *boys)
