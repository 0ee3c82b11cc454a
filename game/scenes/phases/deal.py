"""The deal, and any other stretch that the person only watches."""

from game.scenes.phases.phase import PhaseScene
from game.ui.intents import Intent, Key, Press


class Deal(PhaseScene):
    def take(self, intent: Intent) -> bool:
        """Enter, Space or a click on the table hurries the cards along."""
        aside = self.focus.key is not None and self.focus.by_keyboard
        if isinstance(intent, Press) or (intent in (Key.CHOOSE, Key.MARK) and not aside):
            self.sitting.animator.hurry()
        return intent in (Key.CHOOSE, Key.MARK) and not aside
