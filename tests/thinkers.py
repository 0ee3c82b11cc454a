"""Stand-ins for the opponents' process."""

from game.bots.choice import choose


class InlineThinker:
    """Answers at once, so that a test never waits."""

    def ask(self, question):
        question.answer = choose(question.view, question.level, question.seed)

    def ponder(self, question):
        self.pondered = question

    def poll(self):
        pass

    def forget(self):
        pass

    def close(self):
        pass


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
