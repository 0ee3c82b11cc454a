"""The deal, and any other stretch that the person only watches."""

from game.scenes.phases.phase import PhaseScene
from game.ui.platform.intents import Intent, Press
from game.ui.platform.keyboard import Key


class Deal(PhaseScene):
    def take(self, intent: Intent) -> bool:
        """Any key or click hurries the cards along, unless it is finding its way about the rail."""
        on_rail = intent in (Key.NEXT, Key.PREVIOUS) or (
            self.focus.key is not None and self.focus.by_keyboard
        )
        key = isinstance(intent, Key) and not on_rail
        if key or isinstance(intent, Press):
            self.controller.animator.hurry()
        return key

    def spoken(self) -> str:
        """Events are spoken as they are shown."""
        return ""
