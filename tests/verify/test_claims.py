"""A sentence that is bound to a claim holds of every move that is tried."""

import doctest

import pytest
from tests.support.projects import edit

SENTENCE = "A sinking [always]{!sinking-empties} empties the ferry."
CLAIM = """
def _sinkings(move):
    return move.told("sank")

def sinking_empties(move):
    for sank in _sinkings(move):
        yield {}
"""


@pytest.fixture
def claim(rulebook):
    def claim(verdict):
        (rulebook / "claims/ferry").mkdir(parents=True, exist_ok=True)
        (rulebook / "claims/ferry/sinking.py").write_text(CLAIM.format(verdict))

    return claim


def test_a_true_claim_passes_and_its_words_are_still_prose(claim, page):
    claim("move.after.aboard == 0 and move.choice in move.options")
    assert page(SENTENCE) == []
    assert "`9` is a bare figure" in page(SENTENCE.replace("always", "of 9"))[0]


def test_an_example_that_breaks_it_is_named_at_the_sentence(claim, page):
    claim("move.after.aboard > 0")
    assert page(SENTENCE) == [
        "en:3: the claim `sinking-empties` (claims/ferry/sinking.py:5) "
        "is broken by the move `3` in examples/ferry/overloaded.pycon"
    ]


def test_a_claim_that_returns_is_told_to_yield(rulebook, claim, page):
    claim("True")
    edit(rulebook / "claims/ferry/sinking.py", "yield", "return")
    [fault] = page(SENTENCE)
    assert fault.endswith("must `yield` its verdicts, and not `return` them")


def replayed(fault):
    variables = {}
    for statement in doctest.DocTestParser().get_examples(fault):
        exec(statement.source, variables)
    return variables["game"]


def test_a_seeded_game_that_breaks_it_can_be_run(claim, page):
    claim("sank.crates == 8")  # as in the only example
    [fault] = page(SENTENCE)
    [sank] = [each for each in replayed(fault).moves[-1].events if each.kind == "sank"]
    assert sank.values["crates"] > 8


def test_a_box_gives_the_seeded_games_options_of_its_own(rulebook, claim, page):
    options = '    seeded_options=lambda seed: {"head_start": -seed},\n'
    edit(rulebook / "ferry/__init__.py", "    charts=", f"{options}    charts=")
    claim('move.after.landed["south"] >= 0')
    [fault] = page(SENTENCE)
    assert replayed(fault).state.landed["south"] < 0


@pytest.mark.parametrize(
    ("verdict", "wrong"),
    [
        ("from ()", "applies to no move"),
        ("move.after.aboard", "must yield True or False, and yields 0"),
        ("sank.crate", "raises AttributeError"),
    ],
)
def test_a_claim_that_says_nothing(claim, page, verdict, wrong):
    claim(verdict)
    [fault] = page(SENTENCE)
    assert fault.startswith("en:3: ")
    assert wrong in fault


def test_a_claim_and_its_sentence_need_each_other(claim, page, faults):
    assert "write `def sinking_empties(move):` in claims/ferry/" in page(SENTENCE)[0]
    claim("True")
    assert "a binding to `!sinking-empties` is missing" in page(SENTENCE, "空になります。")[0]
    assert page("It sinks.") == []
    assert faults("claims/ferry")[0].startswith("claims/ferry/sinking.py:5: no sentence makes")


def test_a_file_of_claims_that_cannot_be_loaded_is_one_fault(claim, page):
    claim("(")
    [fault] = page(SENTENCE)
    assert fault.startswith("claims/ferry/sinking.py:7: SyntaxError")
