import sys
from queue import SimpleQueue
from threading import Event

import pytest

from game.ui import speech as module
from game.ui.speech import Speech


class Reader:
    """A screen reader that can be made to hang, or to fail."""

    def __init__(self):
        self.calls = SimpleQueue()
        self.answering = Event()
        self.answering.set()
        self.failures = 0
        self.connections = 0

    def connect(self):
        self.connections += 1
        return self

    def say(self, text, interrupt):
        if self.failures:
            self.failures -= 1
            raise OSError("The screen reader has gone.")
        self.calls.put((text, interrupt))
        self.answering.wait(5)

    def stop(self):
        self.calls.put("stop")

    def next(self):
        return self.calls.get(timeout=5)


@pytest.fixture
def reader():
    return Reader()


@pytest.fixture
def speech(reader):
    speech = Speech(reader.connect)
    yield speech
    reader.answering.set()
    speech.close()


def test_nothing_is_connected_until_there_is_something_to_say(speech, reader):
    speech.say(" ", interrupt=True)
    assert speech.available
    speech.close()
    assert reader.connections == 0


def test_sentences_are_spoken_in_order_and_closing_stops_them(speech, reader):
    speech.say("One.", interrupt=False)
    speech.say("Two.", interrupt=False)
    assert [reader.next(), reader.next()] == [("One.", False), ("Two.", False)]
    speech.close()
    assert (reader.next(), reader.connections) == ("stop", 1)


def test_a_hung_reader_holds_nobody_up_and_an_interruption_drops_the_backlog(speech, reader):
    reader.answering.clear()
    speech.say("One.", interrupt=False)
    reader.next()
    speech.say("Two.", interrupt=False)
    speech.say("Three.", interrupt=True)
    reader.answering.set()
    assert reader.next() == ("Three.", True)


def test_what_cannot_be_encoded_is_replaced(speech, reader):
    speech.say("Zoé\0\ud800 passes.", interrupt=False)
    assert reader.next() == ("Zoé ? passes.", False)


@pytest.mark.parametrize(("failures", "spoken"), [(1, "Two."), (2, "Three.")])
def test_a_restarted_reader_is_found_again(speech, reader, failures, spoken):
    speech.say("One.", interrupt=False)
    reader.next()
    reader.failures = failures
    speech.say("Two.", interrupt=False)
    speech.say("Three.", interrupt=False)
    assert reader.next() == (spoken, False)


def test_without_prismatoid_it_is_unavailable_and_quiet(monkeypatch, capfd):
    monkeypatch.setitem(sys.modules, "prism", None)
    monkeypatch.setattr(module, "_installed", module._installed.__wrapped__)
    speech = Speech()
    assert not speech.available
    speech.say("One.", interrupt=True)
    speech.close()
    assert capfd.readouterr() == ("", "")


def test_a_library_that_will_not_load_is_unavailable(monkeypatch):
    monkeypatch.setattr(module, "_FAREWELL", 5)
    tried = Event()

    def connect():
        tried.set()
        raise ImportError("GLIBC_2.34 not found")

    speech = Speech(connect)
    speech.say("One.", interrupt=True)
    assert tried.wait(5)
    speech.close()
    assert not speech.available
