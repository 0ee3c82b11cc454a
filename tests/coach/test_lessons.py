import random

import pytest

from game.coach.lessons.lessons import Topic, lessons_of
from game.coach.lessons.tutor import Tutor
from game.games import Game
from game.games.crime_club.lessons import ClubTopic
from game.games.lost_heir.lessons import HeirTopic
from game.games.lost_heir.rules.setup import HeirItem
from game.rules.moves import Accept, Bid, Play, Refuse
from game.session.guided import guided_session
from game.words.names import suit_name

ESSENTIAL = {
    Game.LOST_HEIR: {
        HeirTopic.BOYS,
        HeirTopic.PRICE,
        HeirTopic.TRUMPS,
        HeirTopic.TRUMP_FREELY,
        HeirTopic.ANSWER,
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
    session, tutor = guided_session(game, ""), Tutor()
    session.advance()
    while not lessons_of(game).ends_early(view := session.view):
        tutor.consider(view, len(session.record.entries))
        while tutor.has_more:
            yield view, tutor.note
            tutor.go_on()
        yield view, tutor.note
        if chance and session.can_undo and chance.random() < 0.1:
            session.undo()
        elif not view.scored:
            # The first legal call is Pass, which would seldom be drawn from among all the bids.
            session.move(
                chance.choice(view.legal[: chance.choice((1, 99, 99))]) if chance else tutor.note.move
            )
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
    for game, runs in ((Game.LOST_HEIR, 40), (Game.CRIME_CLUB, 12 if long else 5)):
        for seed in range(runs):
            told = set()
            for view, note in lesson(game, random.Random(seed)):
                assert is_true(view, note), (seed, note)
                told.add(note.topic)
            assert told >= ESSENTIAL[game], seed
            met |= told
    assert met == {*Topic, *HeirTopic, *ClubTopic}


def test_the_suggested_moves_of_the_lost_heir_buy_trumps_trump_by_choice_and_refuse():
    advice = [(view, note) for view, note in lesson(Game.LOST_HEIR) if note.move]
    assert [note.move for view, note in advice if view.phase == "bid"] == [Bid(1), Bid(3), Refuse()]
    assert any("even though you could follow" in note.text for _view, note in advice)
    assert advice[-1][0].scores == (11, 2)


def test_the_suggested_moves_of_crime_club_plant_the_masked_man_and_take_no_crook():
    notes = list(lesson(Game.CRIME_CLUB))
    assert any(note.move == Play("MASK") and len(view.legal) > 1 for view, note in notes)
    assert notes[-1][0].scores[0] == 0


@pytest.mark.parametrize("game", Game)
def test_no_lesson_is_told_twice(game):
    topics = [note.topic for _view, note in lesson(game) if not note.move]
    assert len(topics) == len(set(topics)) > 12
