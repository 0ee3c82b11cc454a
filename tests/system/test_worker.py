"""The window never waits for a process to start, nor for it to read."""

import multiprocessing
import threading
from dataclasses import replace
from multiprocessing.connection import Connection

import pytest

from game.coach.background import BackgroundReview
from game.session.thinker import ProcessThinker
from tests.coach.games import new, played
from tests.session.test_thinker import question
from tests.session.test_thinker import wait as wait_until

SPAWNED = multiprocessing.get_context("spawn").Process
SENDER = Connection.__mro__[1]


@pytest.fixture
def held(monkeypatch):
    """Holds up a method until the test lets it go, as a full pipe or a virus scanner does."""
    reached, released = threading.Event(), threading.Event()

    def hold(owner, name):
        original = getattr(owner, name)

        def slowly(*arguments):
            assert threading.current_thread() is not threading.main_thread(), "the window would freeze"
            reached.set()
            released.wait()
            return original(*arguments)

        monkeypatch.setattr(owner, name, slowly)
        return reached, released

    yield hold
    released.set()


@pytest.mark.parametrize("step", [(SPAWNED, "start"), (SENDER, "send")], ids=["start", "send"])
def test_the_review_and_the_opponents_wait_for_their_processes_behind_the_window(held, step):
    reached, released = held(*step)
    record = played(new("lost-heir")).record
    analyst = BackgroundReview(replace(record, entries=record.entries[:1]), 1, [1])
    thinker, found = ProcessThinker(), {}
    thinker.ask(asked := question())
    reached.wait()
    thinker.poll()
    assert (analyst.poll(), analyst.working, asked.answer) == ({}, True, None)
    released.set()
    wait_until(lambda: (thinker.poll(), found.update(analyst.poll())), lambda: asked.answer and found)
    thinker.close()
    assert not asked.fallback


def test_a_process_that_is_closed_while_it_starts_is_ended(held):
    reached, released = held(SPAWNED, "start")
    before = set(threading.enumerate())
    analyst = BackgroundReview(played(new("lost-heir")).record, 1, [1])
    reached.wait()
    analyst.close()
    released.set()
    for thread in set(threading.enumerate()) - before:
        thread.join()
    assert analyst.worker.process.exitcode not in (None, 0)
