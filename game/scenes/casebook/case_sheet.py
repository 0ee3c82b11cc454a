"""One saved game on paper: its line in the list, and its own leaf."""

from game.match import deal_code
from game.match.match import Match
from game.match.notation import quoted
from game.rules.moves import Seat
from game.scenes.casebook import wording
from game.scenes.casebook.shelf import Case
from game.storage.summary import Summary
from game.table.geometry import CARD_RATIO, Box
from game.table.wording.narrators import narrator_for
from game.ui.painter import Painter
from game.ui.theme import ASIDE, BODY, BOTTLE_GREEN, CRIMSON, HEADING, INK, OLD_BRASS, SEPIA, STRONG, TITLE
from game.words.company import tidy_name
from game.words.exhibits import LID
from game.words.language import _, all_of, ngettext, number
from game.words.names import game_name

_SMALL = BODY.sized(14).inked(SEPIA)


def paint_line(painter: Painter, case: Case, box: Box) -> None:
    lid = Box(box.x, box.y + 5, (box.height - 10) / CARD_RATIO, box.height - 10)
    words = Box(lid.right + 10, box.y, box.right - lid.right - 10, box.height)
    upper, lower = words.strip(5, 20), words.strip(25, 18)
    painter.text(wording.moment_name(case.begun), _SMALL, lower._replace(width=170), "left")
    marks = Box(lower.x + 174, lower.y, lower.width - 174, lower.height)
    if not (summary := case.summary):
        painter.outline(lid, CRIMSON, 2)
        painter.text("?", STRONG.sized(22).inked(CRIMSON), lid)
        painter.text(_("Damaged record"), HEADING.sized(16).inked(CRIMSON), upper, "left")
        painter.text(_shortened(case.name, 20), ASIDE.sized(14), marks, "right")
        return
    painter.picture(painter.look.file(summary.game, painter.look.code(summary.game, LID), small=True), lid)
    name, result = upper.columns(2)
    painter.text(game_name(summary.game), HEADING.sized(16), name, "left")
    painter.text(wording.result(summary), STRONG.sized(16).inked(_ink(summary)), result, "right")
    painter.text(wording.marks(summary, case.standing), ASIDE.sized(14), marks, "right")


class CaseSheet:
    def __init__(self, case: Case, match: Match | None, complaint: str) -> None:
        self._case, self._complaint = case, complaint
        self.code = deal_code.code_of(match.record) if match else None
        self._scores = _scores(match) if match else []

    @property
    def spoken(self) -> str:
        summary = self._case.summary
        if not summary:
            return wording.listed(_("Damaged record"), self._complaint)
        return wording.listed(
            game_name(summary.game),
            self._headline(summary),
            wording.moment_name(summary.begun),
            _table(summary),
            wording.marks(summary, self._case.standing),
            *(f"{name} {number(score)}" for name, score, _own in self._scores),
            wording.counting(summary, self._case.standing),
        )

    def paint(self, painter: Painter, box: Box) -> None:
        summary = self._case.summary
        painter.text(game_name(summary.game) if summary else _("Damaged record"), TITLE, box.strip(0, 36))
        painter.text(wording.moment_name(self._case.begun), ASIDE, box.strip(37, 20))
        painter.fill(box.strip(84, 0.8), OLD_BRASS)
        if not summary:
            painter.paragraph(self._complaint, BODY.sized(17), box.strip(100, 150))
            advice = _("The file has been left as it is. A text editor may be able to mend it.")
            painter.paragraph(advice, ASIDE.sized(16), box.strip(256, 60))
            return
        painter.text(_table(summary), ASIDE, box.strip(57, 20))
        painter.text(self._headline(summary), STRONG.sized(21).inked(_ink(summary)), box.strip(94, 30))
        self._paint_scores(painter, box.strip(128, 126))
        painter.paragraph(wording.counting(summary, self._case.standing), ASIDE, box.strip(256, 42))
        painter.fill(box.strip(302, 0.8), OLD_BRASS)
        if self.code:
            line = _("Deal code: {code}").format(code=self.code)
            painter.paragraph(line, STRONG.sized(18), box.strip(305, 38))
        else:
            painter.text(_("This game has no deal code."), ASIDE, box.strip(305, 38))

    def _paint_scores(self, painter: Painter, box: Box) -> None:
        columns = box.columns(2, 30) if len(self._scores) > 5 else [box.inset(50, 0)]
        rows = -(-len(self._scores) // len(columns))
        pitch = min(box.height / max(rows, 1), 30)
        for place, (name, score, own) in enumerate(self._scores):
            row = columns[place // rows].strip((box.height - rows * pitch) / 2 + place % rows * pitch, pitch)
            style = (STRONG if own else BODY).sized(min(pitch * 0.72, 18))
            painter.text(name, style, row._replace(width=row.width - 44), "left")
            painter.text(number(score), style, row, "right")
            painter.fill(row.strip(-1, 0.8), "#96763a38")

    @staticmethod
    def _headline(summary: Summary) -> str:
        if not summary.rounds:
            return _("Unfinished, in the first round")
        pattern = ngettext("{result}, after {count} round", "{result}, after {count} rounds", summary.rounds)
        return pattern.format(result=wording.result(summary), count=summary.rounds)


def _scores(match: Match) -> list[tuple[str, int, bool]]:
    """Each side's name and total, the best first, and whether it is the person's."""
    details, setup = match.record.details, match.position.setup
    view = match.position.view(details.seat)

    def name(seat: Seat) -> str:
        given = tidy_name(details.names[seat - 1]) if details.names else ""
        return given or (_("You") if seat == details.seat else _("Seat {number}").format(number=seat))

    return [
        (all_of(list(map(name, setup.members(side)))), view.scores[side - 1], side == view.side)
        for side in narrator_for(setup, details.seat, details.names).standings(view)
    ]


def _table(summary: Summary) -> str:
    return wording.listed(
        wording.table_name(summary.players, summary.sides), wording.company_name(summary.level)
    )


def _ink(summary: Summary) -> str:
    if not summary.finished:
        return CRIMSON
    return BOTTLE_GREEN if summary.won and summary.origin != "pasted" else INK


def _shortened(name: str, length: int) -> str:
    """The end of a saved game's name is what tells it from the others."""
    return quoted(name if len(name) <= length else "…" + name[-length:])
