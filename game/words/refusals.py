"""Explains a refused move, in sentences that suit both a player at the table and a line of a record."""

from game.games import Game
from game.rules.refusals import Refusal, RefusalKind
from game.words.language import N_, _
from game.words.names import suit_in_a_sentence
from game.words.texts import texts_of

_CARDS_LISTED = 8
_SENTENCES: dict[object, str] = {
    RefusalKind.GAME_OVER: N_("The game is already over."),
    RefusalKind.SHUFFLE_OWED: N_("A shuffle must come next."),
    RefusalKind.NO_SHUFFLE_OWED: N_("No shuffle is due here."),
    RefusalKind.SHUFFLE_LACKS: N_("This shuffle must hold {number} cards, and lacks {cards}."),
    RefusalKind.SHUFFLE_HAS_EXTRA: N_("This shuffle must hold {number} cards, and has too many of {cards}."),
    RefusalKind.NO_SUCH_SEAT: N_("There is no seat {seat} at a table of {number}."),
    RefusalKind.OUT_OF_TURN: N_("It is the turn of seat {seat}."),
    RefusalKind.NOT_HELD: N_("This hand does not hold {cards}."),
    RefusalKind.MUST_PLAY: N_("The tricks have begun: a card must be played."),
    RefusalKind.ALREADY_DISCARDED: N_("This seat has already discarded in this exchange."),
    RefusalKind.MUST_FOLLOW: N_("{led} was led, and you must follow it while you can."),
}


def explain(refusal: Refusal) -> str:
    if refusal.reason is RefusalKind.NOT_HELD and refusal.number:
        return _("This hand holds only one {card}.").format(card=refusal.cards[0])
    more = "…" if len(refusal.cards) > _CARDS_LISTED else ""
    known = _SENTENCES | {key: text for game in Game for key, text in texts_of(game).refusals.items()}
    return _(known.get((refusal.reason, *refusal.cards)) or known[refusal.reason]).format(
        cards=" ".join(refusal.cards[:_CARDS_LISTED]) + more,
        seat=refusal.seat,
        number=refusal.number,
        led=refusal.led and suit_in_a_sentence(refusal.led),
        trumps=refusal.trumps and suit_in_a_sentence(refusal.trumps),
    )
