"""The sentences in which the review describes a round."""

from collections.abc import Sequence

from game.coach.findings import Findings, Verdict
from game.coach.reasons import cards_of, sentences
from game.coach.rounds import PlayedTurn
from game.rules.moves import Accept, Bid, Discard, Pass, Play, Seat
from game.rules.tricks import Trick
from game.words.language import N_, _, all_of, ngettext, tenths
from game.words.names import short_name

_MOVES: dict[type, tuple[str, str]] = {
    Bid: (N_("You bid {figure}."), N_("{name} bid {figure}.")),
    Pass: (N_("You passed."), N_("{name} passed.")),
    Accept: (N_("You accepted the price."), N_("{name} accepted the price.")),
    Discard: (N_("You discarded {cards}."), N_("{name} discarded {cards}.")),
    Play: (N_("You played {cards}."), N_("{name} played {cards}.")),
}
_REFUSAL = (N_("You refused the price."), N_("{name} refused the price."))


def trick_of(played: PlayedTurn) -> Trick:
    """The trick that this turn's card joined, even if the card finished it."""
    after = played.after
    return after.tricks[-1] if len(after.tricks) > len(played.before.tricks) else after.trick


def turn_label(played: PlayedTurn) -> str:
    match played.turn.move:
        case Play():
            return _("Trick {number}").format(number=len(played.before.tricks) + 1)
        case Discard():
            made = len(played.before.view(played.turn.seat).discards)
            return _("Exchange {number}").format(number=made + 1)
        case _:
            return _("The auction")


def describe_move(played: PlayedTurn, person: Seat, names: Sequence[str]) -> str:
    seat, move = played.turn.seat, played.turn.move
    cards = cards_of(move)
    return _(_MOVES.get(type(move), _REFUSAL)[seat != person]).format(
        name=names[seat - 1],
        figure=move.figure if isinstance(move, Bid) else 0,
        cards=all_of(list(map(short_name, cards))) if cards else "",
    )


def describe_trick(played: PlayedTurn, person: Seat, names: Sequence[str]) -> str:
    """Say who took the trick, if this card finished one."""
    winner = trick_of(played).winner
    if winner is None or played.after.trick.cards:
        return ""
    pattern = _("You took the trick.") if winner == person else _("{name} took the trick.")
    return pattern.format(name=names[winner - 1])


def cost(loss: float) -> str:
    # Translators: the number has a decimal place, and its whole part chooses the form.
    return ngettext("{points} points", "{points} points", int(loss)).format(points=tenths(-loss))


def criticism(verdict: Verdict) -> str:
    lost = ngettext("That cost about {points} points.", "That cost about {points} points.", int(verdict.loss))
    blame = (
        _("You missed a sure thing.") if verdict.gave_up_a_win else lost.format(points=tenths(verdict.loss))
    )
    return f"{blame} {sentences(verdict.reasons)}"


def remark(played: PlayedTurn, verdict: Verdict | None) -> str:
    """The review's comment on one of the person's own turns."""
    if not played.had_choice:
        return _("You had no other move.")
    if verdict is None:
        return _("This decision has not been judged yet.")
    if verdict.mistake:
        return criticism(verdict)
    return _("Sound: no other move was clearly better, on what you knew then.")


def summary(findings: Findings) -> str:
    if not findings.complete:
        progress = _("Weighing your decisions: {done} of {count}…")
        return progress.format(done=len(findings.verdicts), count=findings.decisions)
    if not findings.decisions:
        return _("You had no choice to make.")
    mistakes = len(findings.mistakes)
    if not mistakes:
        return ngettext(
            "No fault was found in your {count} decision.",
            "No fault was found in your {count} decisions.",
            findings.decisions,
        ).format(count=findings.decisions)
    return ngettext(
        "{mistakes} decision in {count} could have been better, on what you knew then.",
        "{mistakes} decisions in {count} could have been better, on what you knew then.",
        mistakes,
    ).format(mistakes=mistakes, count=findings.decisions)
