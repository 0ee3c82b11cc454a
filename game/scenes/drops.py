"""What becomes of something that is dropped on the window or pasted into it, whatever the scene."""

from game.scenes.parlour import Parlour
from game.ui.intents import Dropped


def receive(parlour: Parlour, dropped: Dropped) -> None:
    """Pictures, folders and archives are a pack to import. Text is a record or a deal code."""
    from game.scenes.casebook import casebook

    casebook.receive(parlour, dropped)
