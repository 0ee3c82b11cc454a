import json
from dataclasses import replace

import pytest

from game.bots.choice import EFFORTS, choose, think
from game.cli.main import main
from game.coach import judge
from game.coach.advice import Grade
from game.coach.findings import Findings
from game.coach.judge import effort_at
from game.coach.reasons import sentences
from game.coach.rounds import rounds_of
from game.match import text
from game.match.match import Match
from game.rules.levels import Level
from game.rules.moves import Turn
from tests.bots.endings import recorded
from tests.bots.rounds import needs_compiled
from tests.coach.games import QUICK_EFFORT, at_random, blundered, new, played


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    monkeypatch.setattr(judge, "effort_at", lambda _setup: QUICK_EFFORT)


def findings_of(match):
    return list(judge.review_round(rounds_of(match.record)[0], 1))[-1]


@pytest.mark.parametrize(("game", "card"), [("lost-heir", "Heir"), ("crime-club", "Masked Man")])
def test_a_planted_blunder_is_the_costliest_decision(game, card):
    match, index = blundered(game)
    worst = findings_of(match).mistakes[0]
    assert worst.index == index
    assert card in sentences(worst.reasons)
    assert worst.loss > 2


@needs_compiled
@pytest.mark.parametrize("game", ["lost-heir", "crime-club"])
def test_an_experts_play_is_not_blamed(game, monkeypatch):
    monkeypatch.setattr(judge, "effort_at", effort_at)
    careful = replace(EFFORTS[Level.EXPERT], work=400_000)
    findings = findings_of(played(new(game), person=lambda view: think(view, careful, 99)))
    assert len(findings.verdicts) > 4
    assert not findings.mistakes


@pytest.mark.parametrize("game", ["lost-heir", "crime-club"])
def test_following_every_hint_is_never_a_mistake_and_the_review_repeats_its_reasons(game):
    hints = []

    def person(view):
        advice = judge.advise(view)
        hints.extend([advice.reasons] * (len(view.legal) > 1))
        return advice.best

    findings = findings_of(played(new(game), person=person))
    assert not findings.mistakes
    assert [each.reasons for each in findings.verdicts] == hints


@needs_compiled
def test_a_move_is_a_mistake_just_when_the_hint_marks_it_costly():
    match, index = blundered("crime-club")
    view = match.cut(index).position.view(1)
    grades = {move: rating.grade for move, rating in judge.advise(view).ratings.items()}
    assert set(grades) == set(view.legal)
    assert set(grades.values()) == set(Grade)
    assert all(judge.judge(view, move).mistake == (grades[move] is Grade.COSTLY) for move in view.legal)


def test_an_unlikely_discard_is_rated_without_changing_the_advice():
    view = played(new("crime-club"), 0, more=1).position.view(1)
    advice = judge.advise(view)
    unlikely = next(move for move in view.legal if move not in advice.ratings)
    fuller = judge.advise(view, unlikely)
    assert fuller == replace(advice, ratings={**advice.ratings, unlikely: fuller.ratings[unlikely]})


@needs_compiled
def test_hint_expert_and_review_agree_on_the_last_round_of_a_close_game(monkeypatch):
    monkeypatch.setattr(judge, "effort_at", effort_at)
    view = recorded("review-blames-expert").position.view(1)
    move = choose(view, Level.EXPERT, 0)
    assert judge.advise(view).best == move
    assert not judge.judge(view, move).mistake


def test_a_decision_is_judged_alike_whatever_came_of_it():
    match, _index = blundered("lost-heir")
    index = rounds_of(match.record)[0].decisions(1)[1].index
    so_far = Match.of(replace(match.record, entries=match.record.entries[: index + 1]))
    otherwise = played(so_far, 1, at_random(1), at_random(2))
    assert otherwise.record.entries != match.record.entries
    assert findings_of(otherwise).verdict(index) == findings_of(match).verdict(index)


def test_luck_and_skill_add_up_to_the_margin():
    match, _index = blundered("lost-heir")
    findings, (ours, theirs) = findings_of(match), match.position.sheets[0].points
    luck = findings.luck(rounds_of(match.record)[0].margin(1))
    assert luck.margin == ours - theirs
    assert luck.decisions == pytest.approx(-sum(each.loss for each in findings.mistakes))


def test_a_game_is_complete_only_when_every_round_is():
    assert not Findings.joined([Findings(0, 1.0), Findings(0)]).complete
    assert Findings.joined([Findings(0, 1.0), Findings(0, -3.0)]) == Findings(0, -2.0)


def test_the_command_judges_each_decision_by_its_line_and_goes_on_after_a_bad_file(tmp_path, capsys):
    match, index = blundered("lost-heir")
    lines = ["# From a friend", "", *text.write(match.record).splitlines()]
    (tmp_path / "game.txt").write_text("\r\n".join(lines), "utf-16", newline="")
    assert main(["review", str(tmp_path / "none.txt"), str(tmp_path / "game.txt")]) == 1
    missing, answer = map(json.loads, capsys.readouterr().out.splitlines())
    assert missing == {"error": "There is no such file.", "line": None}
    blunder = len(lines) - len(match.record.entries) + index + 1
    position, choices = match.record.start, 0
    for entry in match.record.entries:
        choices += isinstance(entry, Turn) and entry.seat == 1 and len(position.legal_moves(1)) > 1
        position, _events = position.apply(entry)
    assert len(answer["decisions"]) == choices
    for each in answer["decisions"]:
        assert lines[each["line"] - 1] == f"1 {each['move']}"
        assert each["reason"]
        assert each["loss"] > 0 if each["best"] != each["move"] else each["loss"] == 0
    assert max(answer["decisions"], key=lambda each: each["loss"])["line"] == blunder


def test_the_command_takes_an_unfinished_round_and_refuses_an_absent_seat(tmp_path, capsys):
    path = tmp_path / "game.txt"
    path.write_text(text.write(played(new("crime-club"), 0, more=5).record), "utf-8")
    assert [main(["review", str(path), "--seat", seat]) for seat in "25"] == [0, 1]
    answer, refusal = map(json.loads, capsys.readouterr().out.splitlines())
    assert ([each["move"].split()[0] for each in answer["decisions"]], answer["rounds"]) == (["discard"], [])
    assert "seat 5" in refusal["error"]


def test_a_game_with_no_model_plays_by_rule_of_thumb_and_its_review_finds_no_fault(monkeypatch):
    match, _index = blundered("lost-heir")
    monkeypatch.setattr("game.bots.model.has_part", lambda _game, _part: False)
    monkeypatch.setattr("game.bots.model.load_part", None)
    monkeypatch.setattr(judge, "effort_at", effort_at)
    view = rounds_of(match.record)[0].decisions(1)[0].before.view(1)
    assert choose(view, Level.EXPERT, 0) == choose(view, Level.CASUAL, 0)
    findings = findings_of(match)
    assert findings.complete
    assert not findings.mistakes
