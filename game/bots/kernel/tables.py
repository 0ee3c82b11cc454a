"""Small look-up tables. A set of cards is a bit for each, and a suit is one byte of it."""

from game.bots.kernel.native import count_byte

NAT = 16
"""Merits are logarithms of odds, in sixteenths."""
CERTAIN = 1 << 20
ODDS = [int(CERTAIN * 2.718281828459045 ** (-deficit / NAT) + 0.5) for deficit in range(256)]
SQUEEZED = [
    sum((held >> bit & 1) << (live % (1 << bit)).bit_count() for bit in range(4) if live >> bit & 1)
    for live in range(16)
    for held in range(16)
]


def odds(deficit: int) -> int:
    """Against the best choice, of one whose merit is this much less."""
    return ODDS[min(deficit, 255)]


def pattern(held: int, live: int) -> int:
    """Which of a suit's live cards are held, lowest first, under a bit that marks their number."""
    low = SQUEEZED[(live & 15) << 4 | held & 15]
    high = SQUEEZED[live & 240 | held >> 4]
    return 1 << count_byte(live) | high << count_byte(live & 15) | low
