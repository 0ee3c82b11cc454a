import pytest

from build_scripts import rules_page
from game.games import Game
from game.words.rule_book import examples, usual_setup


def test_the_docs_have_the_rules_that_the_game_shows():
    assert rules_page.PAGE.read_text(encoding="utf-8") == rules_page.page()


def test_the_rules_page_lays_out_an_example_as_a_table():
    assert (
        "**Example.** The lowest trump beats the Mayor of the city led.\n\n"
        "| Halifax 5 | Halifax 7 | Montreal 1 | Halifax 2 |\n"
        "| :-: | :-: | :-: | :-: |\n"
        "| Commissioner | Mayor | Policeman | Sergeant |\n"
        "| Led |  | Wins |  |\n"
    ) in rules_page.page()


def cards_marked(game, label):
    cards = (each for chapter in examples(game) for example in chapter for each in example.cards)
    return [each.card for each in cards if each.label == label]


def test_the_rules_pick_out_the_cards_that_the_captions_speak_of():
    assert cards_marked(Game.LOST_HEIR, "Wins") == ["M1", "W4"]
    assert cards_marked(Game.LOST_HEIR, "Yes") == ["H2", "M3"]
    assert cards_marked(Game.CRIME_CLUB, "Wins") == ["MASK", "Y6"]
    assert cards_marked(Game.CRIME_CLUB, "Yes") == ["G7", "G2"]


@pytest.mark.parametrize(
    ("game", "chapter", "for_the_trick", "totals"),
    [(Game.LOST_HEIR, 3, 1, [6, -2, 3]), (Game.CRIME_CLUB, 4, 0, [0, 8, 12])],
)
def test_the_scored_examples_add_up(game, chapter, for_the_trick, totals):
    for example, total in zip(examples(game)[chapter], totals, strict=True):
        assert for_the_trick + sum(usual_setup(game).worth(each.card) for each in example.cards) == total
        assert (f" {abs(total)}" if total else "nothing") in example.text
