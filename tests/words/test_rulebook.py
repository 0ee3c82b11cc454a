from build_scripts import rules_page


def test_the_docs_have_the_rules_that_the_game_shows():
    assert rules_page.PAGE.read_text(encoding="utf-8") == rules_page.page()
