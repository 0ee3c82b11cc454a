"""How rule players score a move in Crime Club."""

from game.bots.kernel.club_rules import CROOKS, JUSTICE, MASK, ClubRules
from game.bots.kernel.native import count_byte, lowest
from game.bots.kernel.styles import CASUAL, RULE_UNIT, RULE_WEIGHTS, rule_index

CLUB_DISCARDING = 0
CLUB_LEADING = RULE_WEIGHTS
CLUB_THROWING = 2 * RULE_WEIGHTS
CLUB_FOLLOWING = 3 * RULE_WEIGHTS
CLUB_RULES = [
    # Discarding, leading and throwing off share their features.
    2, 3, 3, 1,  # the rank
    0, 3, 6, 16,  # a crook
    -6, 24, 36, 50,  # the Masked Man
    0, 12, 20, 26,  # Justice
    0, -2, -5, -9,  # each card held of the colour
    0, 0, 1, 2,  # the lowest rank held of the colour
    0, 0, 0, 0,  # nobody else has the colour
    # Leading.
    -3, -3, -3, -1,
    0, -3, -16, 4,
    -60, -60, -60, -60,
    -40, -40, -25, -10,
    0, -2, -6, 2,
    0, 0, 0, 0,
    0, 0, -30, -30,
    # Throwing off.
    3, 3, 2, 1,
    0, 6, 24, 24,
    40, 60, 60, 60,
    0, 14, 22, 26,
    0, 0, -2, -6,
    0, 0, 0, 2,
    0, 0, 0, -10,
    # Following.
    3, 3, 3, -3,  # the rank of a card that ducks
    -3, -3, -3, 3,  # the rank of a card that takes the trick so far
    3, 3, 3, -3,  # the rank of a card that takes it as the last to play
    0, 0, 60, 60,  # taking a harmless trick as the last to play
    0, 0, 0, 50,  # taking a harmless trick earlier, in a colour that is still plentiful
    0, 0, 0, 0,
    0, 0, 0, 0,
]  # fmt: skip
TAKING = -50
"""Every rule player avoids taking the trick by this much."""


def club_rule(style: int, weight: int) -> int:
    return CLUB_RULES[rule_index(style, weight)]


def discarder(style: int) -> int:
    """Class a style, under 4, by the hands that it keeps: a rule player may or may not empty its colours."""
    return style if style <= CASUAL else 2 + (club_rule(style, CLUB_DISCARDING + 4) < -2)


def joker_keeper(style: int) -> int:
    """Class a style, under 6, by whether it keeps the Jokers."""
    if style <= CASUAL:
        return style
    return 2 + 2 * (club_rule(style, CLUB_DISCARDING + 2) < 0) + (club_rule(style, CLUB_DISCARDING + 3) == 0)


class ClubStyles(ClubRules):
    def add_rule_choices(self, style: int) -> None:
        hand = self.hands[self.turn]
        cards = hand if self.exchanges else self.playable()
        first = CLUB_DISCARDING if self.exchanges else CLUB_THROWING if self.in_trick else CLUB_LEADING
        last = self.in_trick == self.players - 1
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            rank = card & 7
            held = hand >> (card & 56) & 255
            out = count_byte((self.live & ~hand) >> (card & 56) & 255)
            takes = self.beating >> card & 1
            score = TAKING * takes
            if card >= JUSTICE:
                score += club_rule(style, first + 2) if card == MASK else club_rule(style, first + 3)
                score += TAKING * takes * (card == MASK)
            elif self.led >> card & 1:
                score += rank * club_rule(style, CLUB_FOLLOWING + takes + (takes & last))
                if takes and not self.stake and not CROOKS >> card & 1 and (last or out > 3):
                    score += club_rule(style, CLUB_FOLLOWING + 4 - last)
            else:
                score += rank * club_rule(style, first) + (CROOKS >> card & 1) * club_rule(style, first + 1)
                score += (count_byte(held) - 1) * club_rule(style, first + 4)
                score += lowest(held) * club_rule(style, first + 5) + (out == 0) * club_rule(style, first + 6)
            self.score = score * RULE_UNIT
            self.add_choice(card)
