"""What becomes of something that is dropped on the window or pasted into it, whatever the scene."""

from game.decks.kinds import may_hold_scans
from game.scenes.parlour import Parlour
from game.ui.platform.intents import Dropped, Typed
from game.words.language import _

_LONGEST_PASTE = 4096
"""Characters. No field has a use for more, not even for a path."""


def receive(parlour: Parlour, dropped: Dropped) -> None:
    """Pictures, folders and archives are a pack to import. Text is a record, a code or a field's."""
    from game.match.letter import holds_record
    from game.scenes.casebook import arrivals
    from game.scenes.casebook.casebook import Casebook

    stack, top = parlour.stack, parlour.stack.top
    busy = any(scene.unsaved for scene in stack.scenes)
    if any(map(may_hold_scans, dropped.paths)):
        from game.scenes.decks.importing import import_scans

        import_scans(parlour, dropped.paths)
    elif isinstance(top, Casebook) and top.page is top.deals and not dropped.paths:
        arrivals.open_text(parlour, dropped.text, top.deals.enter)
    elif top.typing and not dropped.paths and (busy or not holds_record(dropped.text)):
        stack.handle(Typed(" ".join(dropped.text[:_LONGEST_PASTE].strip().splitlines())))
    elif busy:
        stack.toast.show(_("Finish with the pack before you open a game."))
    elif dropped.paths:
        arrivals.open_files(parlour, dropped.paths)
    else:
        arrivals.open_text(parlour, dropped.text)
