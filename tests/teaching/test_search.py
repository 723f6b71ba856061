"""The search of the rules. `pytest -s -k first_place` prints how well it does."""

import pytest

import zombie_nb as znb
from tests.games.kit import searches
from zombie_nb import classroom
from zombie_nb.teaching.guides import modes_of
from zombie_nb.teaching.reference import Reference
from zombie_nb.teaching.search import Document, index


def references(game):
    box = znb.GAMES[game]
    counts = box.usual_players, *box.players
    return [Reference(game, setup) for n in counts for setup in modes_of(game, n).values()]


def found(reference, question):
    return [entry.rule or entry.title for entry in reference.search(question)]


def places(game, questions):
    """Where each question's answer comes, in the first setup that has it. 0 if it doesn't."""
    every, at = references(game), {}
    for question, answer in questions.items():
        answers = answer.split(" | ")
        names = found(next(each for each in every if answers[0] in found(each, "")), question)
        at[question] = next((n for n, name in enumerate(names, 1) if name in answers), 0)
    return at


def first_place_rate(game, at):
    first, near = (sum(0 < n <= most for n in at.values()) for most in (1, 3))
    print(f"\n{game}: of {len(at)}, {first} come first and {near} in the first three")
    return first / len(at)


@pytest.mark.parametrize("game", znb.GAMES)
def test_a_players_own_words_find_the_rule_mostly_in_first_place(game):
    at = places(game, searches(game))
    assert len(at) >= 30
    assert {question: n for question, n in at.items() if not 0 < n <= 3} == {}
    assert first_place_rate(game, at) >= 0.85


@pytest.mark.parametrize("game", znb.GAMES)
def test_held_out_questions_find_the_rule_mostly_in_first_place(game):
    assert first_place_rate(game, places(game, searches(game, "HELD_OUT"))) >= 0.7


@pytest.mark.parametrize(
    ("game", "question", "answer"),
    [
        ("zombie-plague", "can zombies go through windows", "zombie.points"),
        ("zombie-plague", "can zombies open doors", "zombie.points"),
        ("mall-of-horror", "tiebreaker", "vote.revote"),
        ("mall-of-horror", "pinup", "parts.characters"),
        ("mall-of-horror", "can I stay where I am", "destination.elsewhere"),
        ("mall-of-horror", "attack.fed", "attack.fed"),
    ],
)
def test_these_come_first(game, question, answer):
    assert places(game, {question: answer}) == {question: 1}


TEXTS = ["A Tough Guy stops.", "Carry the flamethrower.", "The helicopter", "Café 7", "Vote"]
SMALL = index([Document("", "", "", text, False) for text in TEXTS], [("tough guy", "big-man")])


@pytest.mark.parametrize(
    ("number", "questions"),
    [
        (0, "toughguy, TOUGH-GUY, guy's, stopping, stopped, big man, bigman, toughg"),
        (1, "flame thrower, carries, carried, carrying, fl, what is a flamet"),
        (2, "chopper, helicoptor, helicpoter, helicoper, hellicopter, choppper"),
        (3, "CAFÉ, 7"),
        (4, "voting, voted, votes?"),
    ],
)
def test_a_word_is_found_however_it_is_typed(number, questions):
    for question in questions.split(", "):
        assert list(SMALL.scores(question)) == [number], question


@pytest.mark.parametrize("question", ["bread", "vite", "note", "man", "火", "van"])
def test_other_words_find_nothing(question):
    assert SMALL.scores(question) == {}


@pytest.mark.parametrize("question", [" ", "?!", "what can I do"])
def test_asking_nothing_lists_everything(question):
    reference = references("mall-of-horror")[0]
    assert found(reference, question) == found(reference, "") != []


def test_only_what_is_in_force_is_found():
    four, five = (
        Reference("mall-of-horror", *modes_of("mall-of-horror", n).values()) for n in (4, 5)
    )
    assert found(four, "a smaller mall")[0] == "setup.closed"
    assert "setup.closed" not in found(five, "a smaller mall")


def test_a_classroom_finds_a_card_by_either_label(monkeypatch):
    assert found(references("zombie-mall")[0], "daydreamer") == []
    monkeypatch.setattr(classroom, "is_on", lambda: True)
    reference = references("zombie-mall")[0]
    for question in "daydreamer", "daydr", "stoner":
        assert found(reference, question) == ["Stoner"]
    assert found(reference, "gang banger")[0] == "Gang Banger"
