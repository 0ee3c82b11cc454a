"""The dialog that seats a partner and rivals by their portraits, each at a level."""

from functools import partial

from game.rules.characters import Character
from game.rules.levels import Level
from game.rules.moves import Seat
from game.rules.setup import Setup
from game.scenes.preferences import Preferences
from game.scenes.scene import PaperOverlay, Stack
from game.storage.preferences import TableChoice
from game.table.faces import face
from game.table.geometry import Box
from game.table.occasions import Mood
from game.ui.platform.intents import Intent
from game.ui.render.painter import Painter
from game.ui.render.theme import ASIDE, OLD_BRASS, TITLE
from game.ui.table.introduction import Introduction, paint_introduction
from game.ui.table.plates import preload_portrait
from game.ui.widgets.cameo import Cameo
from game.ui.widgets.widget import Button, Widget
from game.words.introductions import habit_of, who_is
from game.words.language import _
from game.words.levels import level_meaning, level_name
from game.words.players import NAMES

_IN_A_ROW = 6


class Company(PaperOverlay):
    size = 936, 576

    def __init__(self, stack: Stack, preferences: Preferences, setup: Setup) -> None:
        self._preferences, self._setup = preferences, setup
        self._seats = sorted(setup.seats[1:], key=lambda seat: not self._is_partner(seat))
        self._seat = self._seats[0]
        """The seat that the next portrait chosen will fill."""
        self._introduced: Character | None = self._seated(self._seat) or next(iter(Character))
        super().__init__(stack, self._introduced)

    @property
    def title(self) -> str:
        if self._is_partner(self._seat):
            return _("Who will be your partner?")
        return _("Who will take seat {number}?").format(number=self._seat)

    @property
    def _choice(self) -> TableChoice:
        return self._preferences.settings.tables[self._setup.game]

    @property
    def _page(self) -> Box:
        return self._box.inset(24, 0)

    def widgets(self) -> list[Widget]:
        page, count = self._page, len(self._seats)
        row = Box.around(page.strip(18, 94).centre, min(page.width, 124 * count), 94)
        places = row.columns(count, 4)
        gallery = page._replace(width=606)
        frames = (box for top in (200, 344) for box in gallery.strip(top, 140).columns(_IN_A_ROW, 2))
        clear, done = Box.around(page.strip(-56, 36).centre, 440, 36).columns(2, 16)
        return [
            *map(self._place, self._seats, places),
            *(self._level(seat, box.strip(99, 25)) for seat, box in zip(self._seats, places, strict=True)),
            *map(self._candidate, (*Character, None), frames),
            Button("clear", _("Leave all to chance"), clear, self._clear, enabled=bool(self._choice.company)),
            Button("done", _("Done"), done, self.leave, main=True),
        ]

    def handle(self, intent: Intent) -> None:
        super().handle(intent)
        if isinstance(cameo := self.focus.highlighted(self.widgets()), Cameo):
            self._introduced = Character(cameo.portrait) if cameo.portrait else None

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        page, highlighted = self._page, self.focus.highlighted(self.widgets())
        painter.fill(page.strip(152, 0.8), OLD_BRASS)
        painter.text(self.title, TITLE.sized(26), page._replace(width=606).strip(159, 36))
        aside = Box(page.right - 268, page.y + 164, 268, 324)
        paint_introduction(painter, self._introduction(self._introduced), aside)
        painter.text(_advice(highlighted), ASIDE.sized(16), page.strip(-85, 22))
        if isinstance(highlighted, Cameo) and highlighted.key in NAMES:
            preload_portrait(painter, face(highlighted.portrait, Mood.PLEASED), highlighted.frame)

    def _is_partner(self, seat: Seat) -> bool:
        return self._setup.side(seat) == self._setup.side(1)

    def _seat_name(self, seat: Seat) -> str:
        return _("Partner") if self._is_partner(seat) else _("Seat {number}").format(number=seat)

    def _seated(self, seat: Seat) -> Character | None:
        return self._choice.company.get(str(seat))

    def _introduction(self, character: Character | None) -> Introduction:
        if not character:
            return Introduction(
                "", _("Anyone"), _("Whoever calls this evening."), _("Chance fills the seat.")
            )
        habit = habit_of(character, self._setup.game)
        return Introduction(character, NAMES[character], who_is(character), habit)

    def _place(self, seat: Seat, box: Box) -> Cameo:
        guest = self._introduction(self._seated(seat))
        return Cameo(
            f"seat {seat}",
            self._seat_name(seat),
            box,
            partial(setattr, self, "_seat", seat),
            note=guest.name,
            portrait=guest.portrait,
            caption=self._seat_name(seat),
            current=seat == self._seat,
        )

    def _level(self, seat: Seat, box: Box) -> Button:
        levels = [level for level in Level if not (self._is_partner(seat) and level is Level.BEGINNER)]
        level = self._choice.levels[seat - 1]
        level = level if level in levels else levels[0]
        seats = {**self._choice.seats, str(seat): levels[(levels.index(level) + 1) % len(levels)]}
        change = partial(self._preferences.change_table, self._setup.game, seats=seats)
        note = f"{self._seat_name(seat)} · {level_meaning(level)}"
        return Button(f"level {seat}", level_name(level), box, change, note=note, size=14)

    def _candidate(self, character: Character | None, box: Box) -> Cameo:
        guest = self._introduction(character)
        taken = (seat for seat in self._seats if character and self._seated(seat) is character)
        tag = next(map(self._seat_name, taken), "")
        return Cameo(
            character or "anyone",
            guest.name,
            box,
            partial(self._choose, character),
            note=f"{tag}. {guest.spoken}" if tag else guest.spoken,
            once=True,
            portrait=guest.portrait,
            mood=Mood.PLEASED if tag else None,
            caption=guest.name,
            tag=tag,
        )

    def _choose(self, character: Character | None) -> None:
        """Seats someone, who leaves any other seat, and moves on to the next seat left to chance."""
        company = {seat: each for seat, each in self._choice.company.items() if each is not character}
        company.pop(str(self._seat), None)
        if character:
            company[str(self._seat)] = character
        self._preferences.change_table(self._setup.game, company=company)
        later = self._seats[self._seats.index(self._seat) + 1 :]
        self._seat = next((seat for seat in later if not self._seated(seat)), self._seat)

    def _clear(self) -> None:
        self._preferences.change_table(self._setup.game, company={})
        self._seat, self.focus.key = self._seats[0], "done"


def _advice(highlighted: Widget | None) -> str:
    if isinstance(highlighted, Button) and highlighted.note:
        return highlighted.note
    if highlighted and highlighted.key.startswith("seat"):
        return _("Seats are numbered clockwise, and yours is 1.")
    return _("Choose a seat, then a portrait. The button under a seat changes its level.")
