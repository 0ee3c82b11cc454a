"""Each reason for a move is worded as one sentence, short enough for the table's banner."""

from game.coach.reasons import CommonReason, Reason
from game.rules.moves import Accept, Bid, Pass, Play, Refuse
from game.words.language import N_, _, all_of
from game.words.names import short_name, suit_in_a_sentence

_SURE_WINS: dict[type, str] = {
    # Translators: {outcome} is "you are then sure to win" or "you are then sure of second place".
    Play: N_("Play {cards}: with right play {outcome}."),
    Bid: N_("Bid {figure}: with right play {outcome}."),
    Pass: N_("Pass: with right play {outcome}."),
    Accept: N_("Accept: with right play {outcome}."),
    Refuse: N_("Refuse: with right play {outcome}."),
}


def sentence(reason: Reason) -> str:
    sure = reason.kind is CommonReason.SURE_WIN
    pattern = _(_SURE_WINS[type(reason.move)]) if sure else reason.kind.pattern(reason.count)
    # A card with no number comes last, next to what the sentence says about it.
    cards = sorted(reason.cards, key=lambda card: not card[1].isdigit())
    return pattern.format(
        cards=all_of(list(map(short_name, cards))) if cards else "",
        suit=suit_in_a_sentence(reason.suit) if reason.suit else "",
        figure=reason.figure,
        count=reason.count,
        outcome=_("you are then sure of second place") if reason.count else _("you are then sure to win"),
        spared=short_name(reason.spared) if reason.spared else "",
    )
