"""The styles that an unknown player may have, and how likely each is before any move is seen.

People follow rules of thumb of their own, so a search that expects only its learned styles misreads them.
A rule player has seven weights for each of four situations, such as leading. Each weight is one of four that
a sensible person might have, so two bits choose it, and one random word is a whole player.
"""

SKILLED = 0
CASUAL = 1
RULE_PLAYER = 1 << 60
"""This bit marks a style whose lower bits choose a rule player's weights."""

SKILLED_PERCENT = 20
SKILLED_PARTNER_PERCENT = 55
"""A partner is more often skilled, since most partners are opponents of the same level."""
CASUAL_PERCENT = 40
"""This share of the players who are not skilled are casual."""

SITUATIONS = 4
RULE_WEIGHTS = 7
RULE_BITS = 2 * RULE_WEIGHTS
RULE_UNIT = 12
"""The score of one unit of a rule's weight. A rank is worth about three."""


def rule_index(style: int, weight: int) -> int:
    """Return the place, in a game's table of rules, of this player's value for a weight."""
    return 4 * weight + (style >> 2 * weight & 3)
