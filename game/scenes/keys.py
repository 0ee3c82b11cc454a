"""The help overlay: what each key does."""

from game.games import Game
from game.scenes.scene import PaperOverlay, Stack
from game.table.geometry import Box
from game.ui.platform.intents import Intent
from game.ui.platform.keyboard import Key, chord_name
from game.ui.render.game_theme import theme_of
from game.ui.render.painter import Painter
from game.ui.render.theme import BODY, CRIMSON, HEADING, IVORY, OLD_BRASS, STRONG, TITLE
from game.ui.widgets.widget import Button, Widget
from game.words.language import _, one_of
from game.words.names import game_name

_ROW = 29


def _columns() -> tuple[dict[str, dict[str, str]], ...]:
    anywhere = {
        _("Arrows, Tab"): _("Move the focus"),
        _("Enter"): _("Choose, or hurry the cards"),
        _("Escape"): _("Go back, or pause"),
        "M": _("Mute"),
        chord_name(Key.FULL_SCREEN): _("Full screen"),
        "K, F2": _("This list"),
        chord_name(Key.PASTE): _("Paste a record or a deal code"),
    }
    close_up = {
        "+  −": _("Closer and further"),
        _("Arrows"): _("Step, or move about"),
        _("Space"): _("Turn the card over"),
    }
    with_slips = [game_name(game) for game in Game if theme_of(game).slip]
    table = {
        _("Space"): _("Mark a discard"),
        "D": _("Discard for me, once"),
        "A": _("Discard for me, all round"),
        "H": _("Hint; again to compare the choices"),
        f"U, {chord_name(Key.UNDO)}": _("Undo"),
        f"R, {chord_name(Key.REDO)}": _("Redo"),
        "L": _("Call back the last trick"),
        "E": _("Enlarge a card; or right-click it"),
        "C": _("Show or hide the memory aid"),
        "S": _("{game}’s slip of ranks").format(game=one_of(with_slips)),
        "T": _("The table log"),
        "I": _("Introduce the company"),
        "F1": _("The rules of this part of the game"),
    }
    return {_("Anywhere"): anywhere, _("An enlarged card"): close_up}, {_("At the table"): table}


class Keys(PaperOverlay):
    size = 860, 540

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack, "close")

    @property
    def title(self) -> str:
        groups = (group for column in _columns() for group in column.items())
        return "\n".join(f"{title}. " + ". ".join(map(": ".join, keys.items())) for title, keys in groups)

    def widgets(self) -> list[Widget]:
        return [Button("close", _("Close"), self._box.inset(350, 0).strip(-58, 36), self.leave, main=True)]

    def handle(self, intent: Intent) -> None:
        super().handle(Key.BACK if intent is Key.KEYS else intent)

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        page = self._box.inset(34, 0)
        painter.text(_("The keys"), TITLE, page.strip(18, 36))
        for groups, column in zip(_columns(), page.columns(2, 24), strict=True):
            row = column.strip(64, _ROW)
            for title, keys in groups.items():
                painter.text(title, HEADING.inked(CRIMSON), row, "left")
                for key, meaning in keys.items():
                    row = row.moved(0, _ROW)
                    cap = row._replace(width=112).inset(0, 3)
                    painter.fill(cap, IVORY, 5)
                    painter.outline(cap, OLD_BRASS, 5)
                    painter.text(key, STRONG, cap.inset(5, 0))
                    painter.text(meaning, BODY, Box(cap.right + 12, row.y, row.width - 124, _ROW), "left")
                row = row.moved(0, _ROW + 14)
