"""Solves two-handed Lost Heir exactly, since each player there knows the other's cards.

The two share a fixed number of points, and more is never worse for either, whatever the contract.
"""

from time import monotonic
from typing import final

from game.bots.kernel.heir_rules import BOY, HEIR, UNRANKED, HeirRules, heir_worth
from game.bots.kernel.native import count, exported, lowest
from game.bots.kernel.tables import pattern

SLOTS = 1 << 19
BIAS = 8
"""This is added to each stored bound to keep it above zero."""


def points_left(cards: int) -> int:
    return (count(cards) >> 1) + heir_worth(cards)


@final
class Solver:
    def __init__(self, nodes: int, deadline: float) -> None:
        self.nodes = nodes
        """The number of nodes left to search. Once it is negative, the results are meaningless."""
        self.deadline = deadline
        self.trumps = 0
        self.loose = 0
        self.transpositions = [0] * SLOTS
        """Each slot holds a position's key, then 5 bits each for the bounds on its leader's points."""

    @exported
    def finish(self, table: HeirRules, lead: int) -> None:
        """Score the rest of the round. `lead` is the card on the table, if there is one."""
        self.loose = table.loose
        leader = table.turn if table.in_trick == 0 else 1 - table.turn
        mine = table.hands[leader] | (1 << lead if table.in_trick else 0)
        theirs = table.hands[1 - leader]
        total = points_left(mine | theirs)
        least = -3
        most = total + 3
        while least < most:
            need = least + most + 1 >> 1
            if self.root_reaches(table, mine, theirs, lead, need):
                least = need
            else:
                most = need - 1
        table.taken[leader] += least
        table.taken[1 - leader] += total - least
        table.to_play = 0

    def root_reaches(self, table: HeirRules, mine: int, theirs: int, lead: int, need: int) -> bool:
        self.trumps = table.trumps
        if table.in_trick:
            return self.lead_reaches(mine, theirs, lead, need)
        if table.trumps:
            return self.reaches(mine, theirs, need)
        leads = self.distinct(mine, theirs) & ~self.loose
        while leads:
            card = lowest(leads)
            leads &= leads - 1
            self.trumps = table.city(card)
            if self.lead_reaches(mine, theirs, card, need):
                return True
        return False

    def distinct(self, mine: int, theirs: int) -> int:
        """Return the hand without each card that is equivalent to the next lower card in it."""
        boys = 1 << HEIR | 1 << BOY
        plain = mine & ~boys & ~self.loose
        gaps = ~(mine | theirs) & 0xFEFEFEFE
        # Adding carries each card up through the played ranks to the next live one of its city.
        same = (gaps + (plain << 1 & 0xFEFEFEFE)) & plain & ~UNRANKED
        blanks = mine & self.loose & ~boys
        return mine & ~same & ~(blanks & blanks - 1)

    def key(self, mine: int, theirs: int) -> int:
        """Return a key shared by positions that differ only in ranks played or in the side cities' order."""
        live = mine | theirs
        trumps = first = second = third = 0
        for shift in range(0, 32, 8):
            city = pattern((mine & ~self.loose) >> shift & 255, (live & ~self.loose) >> shift & 255)
            if (live & ~self.loose & (1 << HEIR | 1 << BOY)) >> shift & 1:
                city |= 512 if shift == HEIR else 1024
            if self.trumps >> shift & 2:
                trumps = city
            else:
                third = max(third, min(second, city))
                second = max(second, min(first, city))
                first = max(first, city)
        held = mine & self.loose
        others = theirs & self.loose
        boys = (
            ((held >> HEIR & 1) + 2 * (others >> HEIR & 1)) * 3 + (held >> BOY & 1) + 2 * (others >> BOY & 1)
        )
        loose = (boys * 5 + count(held)) * 5 + count(others)
        return (((loose << 11 | trumps) << 11 | first) << 11 | second) << 11 | third

    def reaches(self, mine: int, theirs: int, need: int) -> bool:
        """Return whether the leader can make `need` of the points left."""
        live = mine | theirs
        least = min(heir_worth(live & 1 << BOY) + 1, 0)
        most = points_left(live) - least
        if need <= least or need > most:
            return need <= least
        key = self.key(mine, theirs)
        slot = key % (SLOTS - 1)
        if self.transpositions[slot] >> 10 == key:
            least = (self.transpositions[slot] >> 5 & 31) - BIAS
            most = (self.transpositions[slot] & 31) - BIAS
            if need <= least or need > most:
                return need <= least
        self.nodes -= 1
        if not self.nodes & 255 and monotonic() > self.deadline:
            self.nodes = -1
        if self.nodes < 0:
            return False
        made = self.any_lead_reaches(mine, theirs, need)
        if made:
            least = need
        else:
            most = need - 1
        self.transpositions[slot] = (key << 5 | least + BIAS) << 5 | most + BIAS
        return made

    def any_lead_reaches(self, mine: int, theirs: int, need: int) -> bool:
        leads = self.distinct(mine, theirs)
        # Cards that nothing of their own city can beat come first.
        masters = 0
        for shift in range(0, 32, 8):
            rivals = (theirs & ~self.loose) >> shift & 255
            rivals |= rivals >> 1
            rivals |= rivals >> 2
            masters |= (~(rivals | rivals >> 4) & 254) << shift
        while leads:
            likely = leads & masters
            card = lowest(likely or leads)
            leads &= ~(1 << card)
            if self.lead_reaches(mine, theirs, card, need):
                return True
        return False

    def lead_reaches(self, mine: int, theirs: int, lead: int, need: int) -> bool:
        """Return whether the leader makes `need` points, whatever the answer to this lead."""
        answers = self.distinct(theirs, mine)
        beating = ~self.loose
        city = 0
        if not self.loose >> lead & 1:
            city = 255 << (lead & 24) & ~self.loose
            beating = city & -(2 << lead) | self.trumps & ~city
            if theirs & (city | self.trumps):
                answers &= city | self.trumps
        mine &= ~(1 << lead)
        while answers:
            likely = answers & beating & city
            if not likely:
                likely = answers & beating
            card = lowest(likely or answers)
            answers &= ~(1 << card)
            rest = theirs & ~(1 << card)
            if beating >> card & 1:
                if self.reaches(rest, mine, points_left(mine | rest) - need + 1):
                    return False
            elif not self.reaches(mine, rest, need - 1 - heir_worth(1 << lead | 1 << card)):
                return False
        return True
