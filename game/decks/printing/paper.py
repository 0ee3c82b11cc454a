"""The sizes of paper, in millimetres."""

from typing import NamedTuple

from game.words.language import N_


class Paper(NamedTuple):
    name: str
    width: float
    height: float


PAPERS = {"a4": Paper(N_("A4"), 210, 297), "letter": Paper(N_("Letter"), 215.9, 279.4)}
