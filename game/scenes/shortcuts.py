"""What works in every scene: mute, full screen, the list of keys, and drops."""

from game.scenes import drops
from game.scenes.keys import Keys
from game.scenes.parlour import Parlour
from game.ui.fixtures import corner
from game.ui.intents import Dropped, Intent, Key, Release
from game.words.language import _


def take(parlour: Parlour, intent: Intent) -> bool:
    """Returns whether it had a use for the intent."""
    stack, settings = parlour.stack, parlour.settings
    if stack.top.full_screen and not isinstance(intent, Dropped):
        return False
    match intent:
        case Dropped():
            drops.receive(parlour, intent)
        case Key.FULL_SCREEN:
            parlour.choose("full_screen", not settings.full_screen)
        case Release(point) if settings.full_screen and corner(stack.screen).holds(point):
            parlour.choose("full_screen", False)
        case Key.MUTE if not stack.top.typing:
            parlour.choose("muted", not settings.muted)
            stack.toast.show(
                _("The sound is on.") if settings.muted else _("The sound is off. M brings it back.")
            )
        case Key.KEYS if not stack.top.typing and not isinstance(stack.top, Keys):
            stack.push(Keys(stack))
        case _:
            return False
    return True
