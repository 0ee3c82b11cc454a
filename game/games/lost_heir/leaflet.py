"""The printed score sheet has a column for each round's bid."""

from game.decks.printing.leaflet import Leaflet
from game.words.language import N_

LEAFLET = Leaflet(score_columns=(N_("Bid"),))
