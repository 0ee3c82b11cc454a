"""Python versions of the bit operations that `build_scripts/kernel/native.pxi` defines in C."""

from typing import TypeVar

T = TypeVar("T")

count = int.bit_count
count_byte = int.bit_count
truncated = int


def lowest(cards: int) -> int:
    """Return the lowest card of a set that is not empty."""
    return (cards & -cards).bit_length() - 1


def exported(function: T) -> T:
    """Mark a function that Python code may call in the compiled kernel."""
    return function
