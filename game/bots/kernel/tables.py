"""Small look-up tables. A set of cards has one bit for each card, and one byte for each suit."""

from game.bots.kernel.native import count_byte

NAT = 16
"""Move scores are natural logarithms of odds, multiplied by this number."""
CERTAIN = 1 << 20
"""A probability of 1, in fixed point."""
ODDS = [int(CERTAIN * 2.718281828459045 ** (-deficit / NAT) + 0.5) for deficit in range(256)]
PACKED_NIBBLES = [
    sum((held >> bit & 1) << (live % (1 << bit)).bit_count() for bit in range(4) if live >> bit & 1)
    for live in range(16)
    for held in range(16)
]


def odds(deficit: int) -> int:
    """Return the odds, out of `CERTAIN`, of a move that scores `deficit` less than the best one."""
    return ODDS[min(deficit, 255)]


def pattern(held: int, live: int) -> int:
    """Return a bit for each live card of a suit, set if it is held, under a 1 that marks the length."""
    low = PACKED_NIBBLES[(live & 15) << 4 | held & 15]
    high = PACKED_NIBBLES[live & 240 | held >> 4]
    return 1 << count_byte(live) | high << count_byte(live & 15) | low
