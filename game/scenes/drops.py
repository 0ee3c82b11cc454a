"""What becomes of something that is dropped on the window or pasted into it, whatever the scene."""

from game.decks.kinds import may_hold_scans
from game.scenes.parlour import Parlour
from game.ui.intents import Dropped


def receive(parlour: Parlour, dropped: Dropped) -> None:
    """Pictures, folders and archives are a pack to import. Text is a record or a deal code."""
    if any(map(may_hold_scans, dropped.paths)):
        from game.scenes.packs.importing import import_scans

        import_scans(parlour, dropped.paths)
        return
    from game.scenes.casebook import casebook

    casebook.receive(parlour, dropped)
