"""The sizes of paper, in millimetres."""

from typing import NamedTuple


class Paper(NamedTuple):
    name: str
    width: float
    height: float


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}
