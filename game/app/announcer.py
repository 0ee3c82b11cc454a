"""Tells a screen reader the scene's title, the latest events and the focused widget."""

from game.scenes.scene import Scene, Stack
from game.ui.platform.speech import Speech
from game.words.language import _


class Announcer:
    def __init__(self, stack: Stack, speech: Speech) -> None:
        self._stack, self.speech = stack, speech
        self._scene: Scene | None = None
        self._title = self._toast = ""
        self._focused: tuple[str, ...] = ()
        self._warned = False

    def announce(self, news: list[str], *, prompted: bool) -> None:
        """Speaks what has changed. If `prompted` by a key, it interrupts the speech in progress."""
        scene, toast = self._stack.top, self._stack.toast.text
        if not self._warned and not self.speech.available:
            self._warned = True
            self._stack.toast.show(_("No screen reader can be reached on this computer."))
        widget = scene.focus.highlighted(scene.widgets())
        title, focused = scene.title, (widget.key, *widget.spoken) if widget else ()
        opened = scene is not self._scene
        said = [
            toast if toast != self._toast else "",
            *news,
            title if opened or title != self._title else "",
            *(focused[1:] if opened or focused != self._focused else ()),
        ]
        self._scene, self._title, self._focused, self._toast = scene, title, focused, toast
        if text := "\n".join(dict.fromkeys(filter(None, said))):
            self.speech.say(text, interrupt=prompted)
