"""What both pages of the review look at: one finished round, one step of it, and the findings so far."""

from game.coach.analyst import Analyst
from game.coach.case import Case, Moment, cases_of
from game.coach.findings import Findings
from game.match.match import Match
from game.rules.moves import Seat
from game.scenes.parlour import Parlour
from game.session import opening, second_chance
from game.table.wording.narrators import narrator_for
from game.words.company import portraits_of


class Inquiry:
    def __init__(self, parlour: Parlour, match: Match, number: int) -> None:
        self.parlour = parlour
        self.match = opening.seated(match, parlour.settings.name.strip())
        details = self.match.record.details
        self.setup, self.seat, self.names = match.position.setup, details.seat, details.names
        self.narrator = narrator_for(self.setup, self.seat, self.names)
        self.portraits = portraits_of(self.names, self.seat, parlour.settings.portrait)
        # A round still being played is left out here, so that no page can show its cards.
        self.cases = [case for case in cases_of(match.record) if case.finished]
        if not 1 <= number <= len(self.cases):
            raise ValueError(f"round {number} is not a finished round")
        self.stepping = False
        """Whether the cards are shown, rather than the findings."""
        self._analysts: dict[int, Analyst] = {}
        self._enter(self.cases[number - 1])

    @property
    def analyst(self) -> Analyst:
        return self._analysts[self.case.number]

    @property
    def findings(self) -> Findings:
        return self.analyst.findings

    @property
    def moment(self) -> Moment:
        return self.steps[self.step]

    def turn_to(self, number: int) -> None:
        if number != self.case.number and 1 <= number <= len(self.cases):
            self.analyst.close()
            self._enter(self.cases[number - 1])

    def go_to(self, step: int) -> None:
        self.step = min(max(step, 0), len(self.steps) - 1)

    def step_of(self, index: int) -> int:
        return next(step for step, moment in enumerate(self.steps) if moment.index == index)

    def try_again(self, index: int) -> None:
        self._play(second_chance.from_decision(self.match, index))

    def take_seat(self, seat: Seat) -> None:
        self._play(second_chance.from_seat(self.match, self.case, seat))

    def _enter(self, case: Case) -> None:
        self.case, self.steps, self.step = case, case.steps(self.seat), 0
        known = self._analysts.get(case.number)
        if not known or not known.findings.complete:
            self._analysts[case.number] = Analyst(case, self.seat)

    def _play(self, match: Match) -> None:
        # The table opens the review, so this import cannot be made at the top.
        from game.scenes.table import sit_down

        self.analyst.close()
        sit_down(self.parlour, match)
