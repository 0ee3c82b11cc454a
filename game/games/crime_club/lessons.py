"""The guided round of Crime Club teaches one idea at each exchange, and each rule of play as it arises."""

from collections.abc import Iterator
from enum import Enum, auto

from game.bots.counting import held
from game.coach.lessons.lessons import Lessons, Note, TableArea, Topic
from game.coach.lessons.script import Script
from game.games.crime_club.rules.position import CrimeClubView
from game.games.crime_club.rules.setup import CROOKS, FAMILY, JUSTICE, MASK
from game.rules.view import Phase
from game.words.language import _
from game.words.names import suit_in_a_sentence

_LOW = 3
_LAST_CHANCE = 5
"""With this few cards left, a Joker that has not appeared is explained anyway."""


class ClubTopic(Enum):
    CROOKS = auto()
    EXCHANGE = auto()
    LOW_CARDS = auto()
    SHORT_COLOURS = auto()
    MYSTERY = auto()
    SECOND_HAND = auto()
    MASK = auto()
    HOLD_MASK = auto()
    WON = auto()
    JUSTICE = auto()
    JOKERS = auto()
    DUCK = auto()


def _notes(view: CrimeClubView) -> Iterator[Note]:
    if view.scored:
        if min(points := view.sheets[-1].points) == points[view.side - 1]:
            yield Note(ClubTopic.WON, _("Nobody took fewer penalties than you, so the round is yours."))
        text = _("This round cost you {points}; the lowest total wins once anyone reaches {target}.")
        yield Note(
            Topic.SHEET, text.format(points=view.sheets[-1].points[view.side - 1], target=view.setup.target)
        )
        return
    yield from _exchanging(view) if view.phase is Phase.DISCARD else _following(view)
    yield from _jokers(view)


def _exchanging(view: CrimeClubView) -> Iterator[Note]:
    setup = view.setup
    text = _("Here tricks are to be avoided: the fewest penalty points wins.")
    yield Note(Topic.GOAL, text, area=TableArea.LEDGER)
    text = _("Cards marked with a revolver are crooks, and each that you take in a trick costs 2.")
    yield Note(ClubTopic.CROOKS, text, tuple(card for card in view.hand if setup.suit(card) in CROOKS))
    text = _("First build a harmless hand: {count} times over, you discard two and receive three.")
    yield Note(ClubTopic.EXCHANGE, text.format(count=setup.exchanges), area=TableArea.NOTICE)
    colours = filter(None, (held(view, colour) for colour in setup.suits))
    ideas = (
        Note(
            ClubTopic.LOW_CARDS,
            _("Low cards are worth collecting, because they seldom take a trick."),
            tuple(card for card in view.hand if 0 < setup.rank(card) <= _LOW),
        ),
        Note(
            ClubTopic.SHORT_COLOURS,
            _("Short colours are good too: once you have none, you may throw a crook when it is led."),
            min(colours, key=len),
        ),
        Note(
            ClubTopic.SECOND_HAND,
            _("When the stock runs out the discards are dealt again, so yours may come back."),
            area=TableArea.CENTRE,
        ),
        Note(
            ClubTopic.MYSTERY,
            _("The Mystery cards sit out the round, so you are never quite sure what is in play."),
            area=TableArea.MYSTERY,
        ),
    )
    yield from ideas[: view.exchange - 1]


def _following(view: CrimeClubView) -> Iterator[Note]:
    trick, setup = view.trick, view.setup
    if not trick.cards or not (led := setup.suit(trick.cards[0])):
        return
    colour, followers = suit_in_a_sentence(led), held(view, led)
    if not followers:
        text = _("You have no {colour}, so you may throw any card: the chance to be rid of a bad one.")
        yield Note(Topic.THROW_OFF, text.format(colour=colour), trick.cards[:1])
        return
    text = _("There are no trumps, and you must follow the colour led: {colour}.")
    yield Note(Topic.FOLLOW, text.format(colour=colour), (trick.cards[0], *followers))
    best = next(card for seat, card in trick.plays if seat == trick.winner)
    if any(setup.rank(card) < setup.rank(best) for card in followers):
        text = _("The highest card of the colour is winning, so you can duck by playing a lower one.")
        yield Note(ClubTopic.DUCK, text, (best,))


def _jokers(view: CrimeClubView) -> Iterator[Note]:
    late = view.phase is Phase.PLAY and len(view.hand) <= _LAST_CHANCE
    for joker, topic, text in (
        (
            MASK,
            ClubTopic.MASK,
            _("The Masked Man, a Joker, costs 10 and wins a trick led in a Crook colour."),
        ),
        (
            JUSTICE,
            ClubTopic.JUSTICE,
            _("Justice, a Joker, costs nothing but wins a trick led in a Detective colour."),
        ),
    ):
        in_sight = joker in view.hand + view.trick.cards
        if in_sight or late:
            yield Note(topic, text, (joker,) * in_sight)
    if view.phase is Phase.DISCARD and MASK in view.hand:
        text = _("The Masked Man is often safest in your own hand, to be thrown on somebody else’s trick.")
        yield Note(ClubTopic.HOLD_MASK, text, (MASK,))
    jokers = tuple(card for card in view.hand if card in FAMILY)
    if late or (jokers and view.phase is Phase.PLAY):
        text = _("A Joker has no colour: it may be led, or played when you cannot follow.")
        yield Note(ClubTopic.JOKERS, text, jokers)


_ROUND = Script(
    seed="guide789",
    discards={
        1: "P6 R5, L8 Y5, L3 P8, D5 P6, L8 Y6, P5 R8",
        2: "D8 R7, D5 G5, P7 R6, P7 Y7, R6 R7, G8 P4",
        3: "G4 R3, R4 Y3, G7 Y7, G8 R4, R5 Y8, D8 P8",
        4: "R8 Y8, Y4 Y6, G6 G8, G3 G4, G5 G6, L8 R7",
    },
    tricks=(
        "P2 P7 P4 P5",
        "L1 L8 L6 Y8",
        "R1 R5 R6 R8",
        "D1 P3 D8 D6",
        "Y1 Y6 Y5 MASK",
        "G3 R7 G2 P8",
        "D5 JUSTICE G8 R4",
        "P6 R2 G7 R3",
        "P1 Y7 G6 L5",
        "D4 Y4 G5 L4",
        "D3 Y3 G4 L3",
        "D2 Y2 G1 L2",
    ),
)

LESSONS = Lessons(notes=_notes, rounds=(_ROUND,), dealer=2)
