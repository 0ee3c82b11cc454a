"""What the compiled kernel takes from the processor instead: see `build_scripts/kernel/native.pxi`."""

from typing import TypeVar

T = TypeVar("T")

count = int.bit_count
count_byte = int.bit_count
whole = int


def lowest(cards: int) -> int:
    """The lowest card of a set that is not empty."""
    return (cards & -cards).bit_length() - 1


def exported(function: T) -> T:
    """Marks what Python may call in the compiled kernel."""
    return function
