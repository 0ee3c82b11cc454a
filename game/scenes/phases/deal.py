"""The dealing phase, also used whenever the player has no decision to make."""

from game.scenes.phases.phase import PhaseScene
from game.ui.platform.intents import Intent, Press
from game.ui.platform.keyboard import Key


class Deal(PhaseScene):
    def take(self, intent: Intent) -> bool:
        """Hurries the cards on any key or click, except keys that navigate the top bar."""
        in_top_bar = intent in (Key.NEXT, Key.PREVIOUS) or (
            self.focus.key is not None and self.focus.by_keyboard
        )
        key = isinstance(intent, Key) and not in_top_bar
        if key or isinstance(intent, Press):
            self.controller.animator.hurry()
        return key

    def spoken(self) -> str:
        """Says nothing, since the controller speaks each event as it is shown."""
        return ""
