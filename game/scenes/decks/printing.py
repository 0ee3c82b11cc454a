"""Writes the built-in deck as a PDF in the documents folder, since pygame has no file dialog."""

from functools import partial
from pathlib import Path

import platformdirs

from game.decks.printing.paper import PAPERS, Paper
from game.decks.progress import Progress
from game.games import Game
from game.scenes.decks.questions import Question
from game.scenes.decks.task import BackgroundTask
from game.scenes.dialog import Dialog
from game.scenes.preferences import Preferences
from game.scenes.scene import Stack
from game.storage import atomic
from game.ui.render.appearance import Appearance
from game.words.language import _
from game.words.pack import BACK


def offer_printing(stack: Stack, preferences: Preferences, game: Game) -> None:
    text = _(
        "Our pack is written as a PDF at its true size, 6.5 by 9 cm, with backs, crop marks, the rules "
        "and a score sheet. Which paper does your printer take?"
    )
    back = Appearance(box=preferences.settings.back).code(game, BACK)
    answers = [
        (key, _(paper.name), partial(_print, stack, game, back, paper)) for key, paper in PAPERS.items()
    ]
    stack.push(Question(stack, _("Print and play"), text, answers, "a4"))


def _print(stack: Stack, game: Game, back: str, paper: Paper) -> None:
    def write(progress: Progress) -> str:
        from game.decks.printing.cards import how_to_print, write_pack

        out = _new_document(f"{game}-{paper.name.lower()}")
        write_pack(game, paper, out, progress, back)
        where = _("The file “{file}” is in {folder}.").format(file=out.name, folder=out.parent)
        return f"{where}\n{how_to_print()}"

    def tell(text: str) -> None:
        stack.push(Dialog(stack, _("Ready to print"), text))

    stack.push(BackgroundTask(stack, _("Laying out the cards"), write, tell))


def _new_document(stem: str) -> Path:
    folder = platformdirs.user_documents_path()
    folder = folder if folder.is_dir() else Path.home()
    return atomic.unused(folder / f"{stem}.pdf")
