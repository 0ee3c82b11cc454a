import random

import pytest

from game.coach.judge import judge
from game.coach.lessons.lessons import Topic, lessons_of
from game.coach.lessons.teacher import Teacher
from game.games import Game
from game.games.crime_club.lessons import ClubTopic
from game.games.lost_heir.lessons import HeirTopic
from game.games.lost_heir.rules.setup import HeirItem
from game.rules.moves import Accept, Play, Refuse
from game.session.guided import GuidedSession
from game.words.names import suit_name
from tests.bots.rounds import needs_compiled
from tests.thinkers import InlineThinker

ESSENTIAL = {
    Game.LOST_HEIR: {
        HeirTopic.BOYS,
        HeirTopic.PRICE,
        HeirTopic.TRUMPS,
        HeirTopic.TRUMP_FREELY,
        HeirTopic.ANSWER,
        HeirTopic.BLANK,
        HeirTopic.SELL_TO_PARTNER,
    },
    Game.CRIME_CLUB: {
        ClubTopic.CROOKS,
        ClubTopic.LOW_CARDS,
        ClubTopic.SHORT_COLOURS,
        ClubTopic.MASK,
        ClubTopic.JUSTICE,
        ClubTopic.JOKERS,
    },
}


def lesson(game, chance=None):
    """Yield every note with its view. Given `chance`, the pupil moves at random and sometimes undoes."""
    session, teacher = GuidedSession(game, "", InlineThinker()), Teacher()
    session.advance()
    while True:
        teacher.consider(view := session.view, len(session.record.entries))
        if teacher.needs_hint:
            assert chance, "the notes have led off the script"
            teacher.pass_on(session.hint().move, [])
        while teacher.has_more:
            yield view, teacher.note
            teacher.go_on()
        if teacher.note:
            yield view, teacher.note
        if chance and session.can_undo and chance.random() < 0.1:
            session.undo()
        elif not view.scored:
            # The first legal call is Pass, which would seldom be drawn from among all the bids.
            choices = view.legal[: chance.choice((1, 99, 99))] if chance else ()
            session.move(chance.choice(choices) if chance else teacher.note.move)
        elif lessons_of(game).is_last_round(view):
            return
        else:
            session.dismiss_sheet()
        session.advance()


def is_true(view, note):
    """Whether a note's claim is true, judged by the moves that the rules allow."""
    suit, text, cards = view.setup.suit, note.text, set(note.cards)
    legal = {move.card for move in view.legal if isinstance(move, Play)}
    allowed, held = set(map(suit, legal)), set(map(suit, view.hand))
    led = next(filter(None, map(suit, view.trick.cards)), None)
    names_led = bool(led) and suit_name(led) in text
    trumps, auction = getattr(view, "trumps", None), getattr(view, "auction", None)
    first = (*view.tricks, view.trick)[0]
    claims = {
        Topic.ADVICE: lambda: note.move in view.legal,
        Topic.GOAL: lambda: note.seat == (3 if view.setup.game is Game.LOST_HEIR else None),
        Topic.FOLLOW: lambda: names_led and led in allowed and allowed <= {led, trumps} - {None},
        Topic.THROW_OFF: lambda: (
            led and led not in held and legal == set(view.hand) and (not trumps or trumps not in held)
        ),
        Topic.UNDO: lambda: view.tricks,
        Topic.MEMORY: lambda: view.tricks,
        Topic.SHEET: lambda: f" {points_on_sheet(view, note)}" in text,
        HeirTopic.BOYS: lambda: cards <= {"HEIR", "BOY"},
        HeirTopic.PRICE: lambda: note.seat == view.dealer != view.seat,
        HeirTopic.CONTRACT: lambda: (
            f"least {auction.figure}," in text and ("Your side" in text) == (auction.contract.seat in (1, 3))
        ),
        HeirTopic.FIRST_LEAD: lambda: legal and not first.cards,
        HeirTopic.OWN_LEAD: lambda: legal and not first.cards and view.calls[-1].move == Refuse(),
        HeirTopic.TRUMPS: lambda: suit_name(suit(first.cards[0])) in text,
        HeirTopic.TRUMP_FREELY: lambda: (
            not cards or (names_led and allowed == {led, trumps} and len(allowed) == 2)
        ),
        HeirTopic.MUST_TRUMP: lambda: (
            names_led and led not in held and legal == cards and allowed == {trumps}
        ),
        HeirTopic.LOOSE: lambda: set(map(suit, cards)) == {None},
        HeirTopic.BLANK: lambda: cards and cards <= {"BLANK1", "BLANK2"},
        HeirTopic.FEED_HEIR: lambda: cards == {"HEIR"},
        HeirTopic.SELL_TO_PARTNER: lambda: note.seat == auction.bidder == 3 and Accept() in view.legal,
        HeirTopic.RESULT: lambda: (
            f"needed {auction.figure} " in text and ("home" in text) == (view.sheets[-1].points[0] > 0)
        ),
        HeirTopic.PARTNERS_PRICE: lambda: (
            f"added {points_on_sheet(view, note)} " in text
            and view.sheets[-1].points[0] >= 2 * auction.figure
        ),
        HeirTopic.TARGET: lambda: "reaches 40." in text,
        ClubTopic.HOLD_MASK: lambda: "MASK" in view.hand and not legal,
        ClubTopic.WON: lambda: view.sheets[-1].points[0] == min(view.sheets[-1].points),
        HeirTopic.NEXT_DEAL: lambda: view.scored and view.dealer == 4,
        HeirTopic.DEALING: lambda: view.legal == (Accept(), Refuse()) and note.seat,
        HeirTopic.ANSWER: lambda: Accept() in view.legal and f"score {auction.figure}," in text,
        ClubTopic.CROOKS: lambda: cards == {card for card in view.hand if view.setup.worth(card) == 2},
        ClubTopic.EXCHANGE: lambda: "6 times" in text,
        ClubTopic.LOW_CARDS: lambda: all(card[1] in "123" for card in cards),
        ClubTopic.SHORT_COLOURS: lambda: (
            len(cards) == min(list(map(suit, view.hand)).count(each) for each in held - {None})
        ),
        ClubTopic.SECOND_HAND: lambda: not legal,
        ClubTopic.MYSTERY: lambda: view.mystery > 1,
        ClubTopic.MASK: lambda: cards <= {"MASK"},
        ClubTopic.JUSTICE: lambda: cards <= {"JUSTICE"},
        ClubTopic.JOKERS: lambda: cards <= {"MASK", "JUSTICE"},
        ClubTopic.DUCK: lambda: (
            suit(best := note.cards[0]) == led
            and (view.trick.winner, best) in view.trick.plays
            and min(legal) < best
        ),
    }
    return cards <= {*view.hand, *view.trick.cards} and claims[note.topic]()


def points_on_sheet(view, note):
    sheet = view.sheets[-1]
    if note.item is HeirItem.PRICE:
        return next(
            line.points[view.setup.side(view.dealer) - 1]
            for line in sheet.lines
            if line.item is HeirItem.PRICE
        )
    return sheet.points[0]


def test_whatever_the_pupil_does_each_note_is_true_and_the_odd_rules_are_told(long):
    met = set()
    for game, runs in ((Game.LOST_HEIR, 40 if long else 16), (Game.CRIME_CLUB, 12 if long else 5)):
        for seed in (None, *range(runs)):
            told = set()
            for view, note in lesson(game, None if seed is None else random.Random(seed)):
                assert is_true(view, note), (seed, note)
                told.add(note.topic)
            assert told >= ESSENTIAL[game], seed
            met |= told
    assert met == {*Topic, *HeirTopic, *ClubTopic}


@pytest.fixture
def no_opponents(monkeypatch):
    """Whoever follows the notes must never depend on how the opponents happen to play."""
    monkeypatch.setattr("game.bots.heuristics.casual_among", None)


@pytest.mark.usefixtures("no_opponents")
def test_following_the_lost_heir_brings_the_heir_home_and_makes_both_contracts():
    notes = list(lesson(Game.LOST_HEIR))
    bought, sold = dict.fromkeys(view for view, _note in notes if view.scored)
    assert ("HEIR" in bought.captured(1), "HEIR" in sold.captured(3)) == (True, True)
    assert [(each.auction.contract.seat, each.dealer) for each in (bought, sold)] == [(1, 4), (3, 1)]
    assert [each.points for each in sold.sheets] == [(11, 2), (14, 1)]
    assert {note.topic for _view, note in notes} == {*Topic, *HeirTopic} - {HeirTopic.OWN_LEAD}


@pytest.mark.usefixtures("no_opponents")
def test_following_crime_club_plants_the_masked_man_and_wins_the_round():
    notes = list(lesson(Game.CRIME_CLUB))
    assert any(note.move == Play("MASK") and len(view.legal) > 1 for view, note in notes)
    assert notes[-1][0].scores == (0, 8, 40, 8)
    assert {note.topic for _view, note in notes} == {*Topic, *ClubTopic}


@needs_compiled
@pytest.mark.parametrize("game", Game)
def test_the_judge_finds_no_fault_with_a_lessons_advice(game):
    advised = [(view, note.move) for view, note in lesson(game) if note.move and len(view.legal) > 1]
    assert [move for view, move in advised if judge(view, move).mistake] == []


@pytest.mark.parametrize("game", Game)
def test_a_lesson_takes_under_five_minutes(game):
    """A reader manages 220 words a minute, and each trick or exchange takes 4 seconds to watch."""
    notes = [note for _view, note in lesson(game)]
    words = sum(len(note.text.split(" ")) for note in notes)
    assert words / 220 * 60 + 4 * sum(bool(note.move) for note in notes) + len(notes) < 300


@pytest.mark.parametrize("game", Game)
def test_no_lesson_is_told_twice(game):
    topics = [note.topic for _view, note in lesson(game) if not note.move]
    assert len(topics) == len(set(topics)) > 12
