"""Stand-ins for the opponents' process."""

from game.bots.choice import choose
from game.rules.levels import Level


class InlineThinker:
    """Answers at once, so that a test never waits."""

    def ask(self, question):
        question.answer = choose(question.view, question.level, question.seed)

    def ponder(self, question):
        """Hints are `casual`'s, since a search at every turn would slow the tests."""
        question.answer = choose(question.view, Level.CASUAL, 0)

    def poll(self):
        pass

    def forget(self):
        pass

    def close(self):
        pass


class SlowHints(InlineThinker):
    """Leaves the search for a hint to the test."""

    def ponder(self, question):
        self.pondered = question


class SlowThinker(InlineThinker):
    """Answers only when the test says so."""

    def __init__(self):
        self.waiting = []

    def ask(self, question):
        self.waiting.append(question)

    def forget(self):
        self.waiting.clear()

    def answer(self):
        while self.waiting:
            super().ask(self.waiting.pop(0))
