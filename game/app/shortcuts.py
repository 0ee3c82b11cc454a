"""The shortcuts that work in every scene: mute, full screen, the list of keys, pastes and drops."""

from game.app import drops
from game.app.navigator import Navigator
from game.scenes.keys import Keys
from game.scenes.scene import Scene
from game.table.geometry import Point
from game.ui.platform import clipboard
from game.ui.platform.intents import Dropped, Inspect, Intent, Release
from game.ui.platform.keyboard import Key
from game.ui.widgets.fields import TextField
from game.ui.widgets.toast import corner
from game.words.language import _


def take(navigator: Navigator, intent: Intent) -> bool:
    """Handles the intent if it is a shortcut, and returns whether it was."""
    stack, preferences = navigator.stack, navigator.preferences
    settings = preferences.settings
    if stack.top.full_screen and not isinstance(intent, Dropped):
        return False
    match intent:
        case Dropped():
            drops.receive(navigator, intent)
        case Key.PASTE:
            drops.receive(navigator, Dropped(text=clipboard.read()))
        case Inspect(point) if field := _field_at(stack.top, point):
            stack.top.focus.key = field.key
            drops.receive(navigator, Dropped(text=clipboard.read()))
        case Key.FULL_SCREEN:
            preferences.change(full_screen=not settings.full_screen)
        case Release(point, start) if settings.full_screen and all(
            map(corner(stack.screen).holds, (point, start))
        ):
            preferences.change(full_screen=False)
        case Key.MUTE if not stack.top.typing:
            preferences.change(muted=not settings.muted)
            stack.toast.show(
                _("The sound is on.") if settings.muted else _("The sound is off. M brings it back.")
            )
        case Key.KEYS if not stack.top.typing and not isinstance(stack.top, Keys):
            stack.push(Keys(stack))
        case _:
            return False
    return True


def _field_at(scene: Scene, point: Point) -> TextField | None:
    return next((each for each in scene.widgets() if isinstance(each, TextField) and each.holds(point)), None)
