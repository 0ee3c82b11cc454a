"""Saying which scan is which card: one is held up, and is laid on its place in the pack."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.decks.folder import places
from game.decks.report import place_name
from game.scenes.scene import Scene, Stack
from game.table.geometry import CARD_RATIO, Box, Pose
from game.table.layout import RAIL
from game.table.noises import Noise
from game.ui.intents import Inspect, Intent, Key
from game.ui.notices import paint_banner, paint_table
from game.ui.painter import Painter
from game.ui.theme import ASIDE, BODY, BRASS, CREAM, STRONG, SUIT_COLOURS, ink_on
from game.ui.widgets import Attention, Button, Offer, Widget, focus_ring
from game.words.exhibits import BACK, LID, suit_row, suits
from game.words.language import _, ngettext

if TYPE_CHECKING:
    from game.decks.draft import Draft

_ASIDE = 264


@dataclass(kw_only=True)
class Place(Widget):
    scan: Path | None

    def paint(self, painter: Painter, attention: Attention) -> None:
        box = self.box
        if attention is not Attention.NONE:
            painter.glow(Pose(*box.centre, box.width))
        if self.scan:
            painter.picture(self.scan, box)
        else:
            self._paint_empty(painter)
        if attention is Attention.FOCUSED:
            focus_ring(painter, box, 3)

    def _paint_empty(self, painter: Painter) -> None:
        box, sign = self.box, self.key[0] if len(self.key) == 2 else self.key.rstrip("12")
        painter.fill(box, "#0b0d0ac8", 4)
        painter.outline(box, BRASS + "90", 4)
        if self.key in (BACK, LID):
            painter.paragraph(self.label, STRONG.sized(13).inked(CREAM), box.inset(3))
            return
        badge = Box.around(
            box.point(0.5, 0.7 if len(self.key) == 2 else 0.5), box.width * 0.56, box.width * 0.56
        )
        painter.fill(badge, SUIT_COLOURS[sign], 4)
        painter.sign(sign, badge.centre, badge.width * 0.74, ink_on(sign))
        if len(self.key) == 2:
            painter.text(
                self.key[1], STRONG.sized(box.width * 0.46).inked(CREAM), box.strip(2, box.height * 0.46)
            )


class WhichIsWhich(Scene):
    def __init__(self, stack: Stack, draft: "Draft") -> None:
        super().__init__(stack, places(draft.game)[0])
        self._draft, self.game, self.sorting = draft, draft.game, draft.sorting

    @property
    def title(self) -> str:
        if not (waiting := self.sorting.waiting):
            return _("No card is waiting.")
        text = ngettext("{count} card is waiting.", "{count} cards are waiting.", len(waiting))
        return f"{text.format(count=len(waiting))}\n{waiting[0].file}"

    def widgets(self) -> list[Widget]:
        sorting, placed = self.sorting, self.sorting.placed
        cards = [
            Place(
                code,
                place_name(code),
                box,
                partial(self._put, code),
                note=placed[code].file if code in placed else _("This place is empty."),
                scan=self._draft.preview(placed[code]) if code in placed else None,
            )
            for code, box in self._places().items()
        ]
        offers: tuple[Offer, ...] = (
            ("turn", _("Turn"), self._turn, bool(sorting.waiting)),
            ("skip", _("Leave out"), partial(self._do, sorting.leave_out), bool(sorting.waiting)),
            ("undo", _("Undo"), self._undo, sorting.can_undo),
            ("done", _("Done"), self.leave, True),
        )
        boxes = [box for down in (-76, -34) for box in self._aside.strip(down, 34).columns(2, 10)]
        return cards + [
            Button(key, label, box, action, enabled, main=key == "done" and not sorting.waiting)
            for (key, label, action, enabled), box in zip(offers, boxes, strict=True)
        ]

    def handle(self, intent: Intent) -> None:
        placed = self.sorting.placed
        if intent is Key.UNDO:
            self._undo()
        elif intent is Key.MARK and self.sorting.waiting:
            self._turn()
        elif intent is Key.MARK and self.focus.key in placed:
            self.sorting.turn(placed[self.focus.key])
        elif isinstance(intent, Inspect):
            for code, box in self._places().items():
                if code in placed and box.holds(intent.point):
                    self.sorting.turn(placed[code])
        else:
            super().handle(intent)

    def paint(self, painter: Painter) -> None:
        paint_table(painter, self.game, _("Which is which"), 260)
        aside, waiting = self._aside, self.sorting.waiting
        rail = Box(300, 0, painter.screen.width - 332, RAIL)
        painter.text(_("Space turns a card end for end, and U undoes."), ASIDE.inked(CREAM), rail, "right")
        easel = Box.around((aside.centre[0], aside.y + 26 + 125 * CARD_RATIO), 250, 250 * CARD_RATIO)
        count, *file = self.title.splitlines()
        painter.text(count, STRONG.sized(16).inked(BRASS), aside.strip(0, 22))
        attended = self.focus.attended(self.widgets())
        if waiting:
            painter.haze(easel.moved(3, 7), "#000000b0", 16, 12)
            painter.picture(self._draft.preview(waiting[0]), easel)
            painter.text(file[0][-36:], ASIDE.sized(14).inked(CREAM), easel.strip(easel.height + 8, 20))
        elif isinstance(attended, Place) and attended.scan:
            painter.picture(attended.scan, easel)
        else:
            painter.outline(easel, BRASS + "90", 12)
            text = _("Choose a card to take it up again, or drop more pictures on the window.")
            painter.paragraph(text, BODY.sized(18).inked(CREAM), easel.inset(22))
        prompt = _("Choose this card’s place.") if waiting else ""
        banner = attended.label if isinstance(attended, Place) else prompt
        paint_banner(painter, aside.strip(-122, 32), banner)

    @property
    def _cloth(self) -> Box:
        screen = self.stack.screen
        return Box.around((screen.centre[0], (screen.height + RAIL) / 2), min(screen.width - 64, 1000), 534)

    @property
    def _aside(self) -> Box:
        return self._cloth._replace(width=_ASIDE)

    def _places(self) -> dict[str, Box]:
        rows = [[*suit_row(suit)] for suit in suits(self.game)]
        rest = [code for code in places(self.game) if len(code) > 2]
        if len(rest) > len(rows):
            rows.append(rest)
        else:
            for row, code in zip(rows, rest, strict=False):
                row.append(code)
        cloth = self._cloth._replace(x=self._aside.right + 20, width=self._cloth.width - _ASIDE - 20)
        across, down = cloth.width / max(map(len, rows)), cloth.height / len(rows)
        width = min(across - 7, (down - 7) / CARD_RATIO)
        return {
            code: Box.around(
                (cloth.x + (x + 0.5) * across, cloth.y + (y + 0.5) * down), width, width * CARD_RATIO
            )
            for y, row in enumerate(rows)
            for x, code in enumerate(row)
        }

    def _put(self, code: str) -> None:
        self._do(partial(self.sorting.put, code))

    def _turn(self) -> None:
        self._do(partial(self.sorting.turn, self.sorting.waiting[0]))

    def _undo(self) -> None:
        self._do(self.sorting.undo)

    def _do(self, change: Callable[[], None]) -> None:
        before, held = self.sorting.scans, bool(self.sorting.waiting)
        change()
        if self.sorting.scans != before:
            self.stack.noises.append(Noise.FLIP)
        if (held and not self.sorting.waiting) or not self.focus.focused(self.widgets()):
            self.focus.key = places(self.game)[0] if self.sorting.waiting else "done"
