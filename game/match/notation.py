"""Reads and writes moves and entries as text, such as `bid 5`, `2 play CARD` and `shuffle CARD ...`."""

import re

from game.games import Game
from game.match.lines import hyphenated
from game.match.record import MalformedRecordError
from game.rules.moves import Accept, Bid, Card, Discard, Entry, Move, Pass, Play, Refuse, Shuffle, Turn
from game.rules.rules import rules_of
from game.words.language import _
from game.words.names import game_name

_BARE_MOVES: dict[str, Move] = {"pass": Pass(), "accept": Accept(), "refuse": Refuse()}
_LONGEST_QUOTE = 40


def move_text(move: Move) -> str:
    match move:
        case Bid(figure):
            return f"bid {figure}"
        case Discard(cards):
            return " ".join(("discard", *cards))
        case Play(card):
            return f"play {card}"
        case _:
            return next(word for word, bare in _BARE_MOVES.items() if bare == move)


def entry_text(entry: Entry) -> str:
    if isinstance(entry, Shuffle):
        return " ".join(("shuffle", *entry.cards))
    return f"{entry.seat} {move_text(entry.move)}"


def read_entry(game: Game, text: str) -> Entry:
    match text.replace(",", " ").lower().split():
        case ["shuffle", *cards]:
            return Shuffle(tuple(_card(game, card) for card in cards))
        case [first, *words] if (seat := whole_number(first)) is not None:
            return Turn(seat, _move(game, words))
        case _:
            message = _("“{text}” is not a header, a shuffle, or a seat and its move.")
            raise MalformedRecordError(message.format(text=quoted(text)))


def whole_number(text: str) -> int | None:
    """Read an integer. Unlike `int`, this refuses underscores, other scripts' digits and long input."""
    return int(hyphenated(text)) if re.fullmatch(r"[-+]?[0-9]{1,18}", hyphenated(text[:20])) else None


def quoted(text: str) -> str:
    """A player's text, made short and safe enough to repeat in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_LONGEST_QUOTE])
    return shown + "…" if len(text) > _LONGEST_QUOTE else shown


def _move(game: Game, words: list[str]) -> Move:
    match words:
        case [word] if word in _BARE_MOVES:
            return _BARE_MOVES[word]
        case ["bid", text] if (figure := whole_number(text)) is not None:
            return Bid(figure)
        case ["play", card]:
            return Play(_card(game, card))
        case ["discard", first, second]:
            return Discard((_card(game, first), _card(game, second)))
        case ["bid", *_rest]:
            message = _("A bid needs one whole number, as in “2 bid 5”.")
        case ["play", *_rest]:
            message = _("A play needs exactly one card.")
        case ["discard", *_rest]:
            message = _("A discard needs exactly two cards.")
        case []:
            message = _("The seat’s number is not followed by a move.")
        case _:
            message = _("“{text}” is not a move: the moves are bid, pass, accept, refuse, discard and play.")
    raise MalformedRecordError(message.format(text=quoted(" ".join(words))))


def _card(game: Game, text: str) -> Card:
    card = text.upper()
    if card not in rules_of(game).cards:
        message = _("“{text}” is not a card of {game}.")
        raise MalformedRecordError(message.format(text=quoted(card), game=game_name(game)))
    return card
