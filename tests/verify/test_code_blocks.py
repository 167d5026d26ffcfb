"""Every code block is run, or visibly marked as not run, or refused."""

import pytest

FALSE_CLAIM = ">>> 1 + 1\n3\n"
FAILS_AT_LINE_4 = "en:4: `1 + 1`: expected 3, got 2"


@pytest.mark.parametrize(
    "opening",
    [
        "```python",
        '```python title="A sum"',
        "```{.python}",
        "``` { .pycon }",
        "```py",
        "```pycon",
        "```Python3",
        "``` python",
        "```python ",
        "```python\u3000",
        "```\u3000python",
        "```pycon\t",
    ],
)
def test_a_false_claim_is_run_however_its_fence_is_written(page, opening):
    assert page(f"{opening}\n{FALSE_CLAIM}```") == [FAILS_AT_LINE_4]


def test_tildes_and_longer_fences_are_run(page):
    assert page(f"~~~pycon\n{FALSE_CLAIM}~~~") == [FAILS_AT_LINE_4]
    assert page(f"````pycon\n{FALSE_CLAIM}````") == [FAILS_AT_LINE_4]


def test_a_fence_on_the_first_line_is_run_after_a_bom(rulebook, faults):
    for language in ("en", "ja"):
        path = rulebook / f"docs/{language}/manual/bom.md"
        path.write_text(f"```python\n{FALSE_CLAIM}```\n", "utf-8-sig")
    assert faults("docs/en/manual")[0] == "docs/en/manual/bom.md:2: `1 + 1`: expected 3, got 2"


@pytest.mark.parametrize("container", ["!!! note", "- An item.", "Term\n:   Its meaning."])
def test_a_nested_fence_is_run_and_keeps_its_line(page, container):
    [fault] = page(f"{container}\n\n    ```pycon\n    >>> 1 + 1\n    3\n    ```")
    assert fault == f"en:{6 + container.count(chr(10))}: `1 + 1`: expected 3, got 2"


def test_a_skip_comment_is_refused_and_skips_nothing(page):
    refusal, failure = page(f"<!-- skip: start -->\n\n```python\n{FALSE_CLAIM}```")
    assert refusal.startswith("en:3: Sybil's comments do nothing here")
    assert failure == "en:6: `1 + 1`: expected 3, got 2"


@pytest.mark.parametrize(
    ("text", "line", "mend"),
    [
        (f"```pyton\n{FALSE_CLAIM}```", 3, "did you mean `python`?"),
        (f"```\n{FALSE_CLAIM}```", 3, "names no language"),
        (f"```text\n{FALSE_CLAIM}```", 3, "holds a `>>>`"),
        ("```python2\nassert 0\n```", 3, "not a language that is run"),
        ("```python notrun\nassert 0\n```", 3, "did you mean `not-run`?"),
        ("```python\nassert False", 3, "never closed"),
        ('See --8<-- "examples/ferry/first-load.pycon"', 3, "an include"),
        ("Try this:\n\n    assert False", 5, "this indent makes a code block"),
        ("Try this:\n\n\tassert False", 5, "this indent makes a code block"),
        ("- An item.\n\n        assert False", 5, "this indent makes a code block"),
        ("!!! note\n\n        assert False", 5, "this indent makes a code block"),
        ('=== "Calm"\n\n        assert False', 5, "this indent makes a code block"),
        ("> Quoted:\n>\n>     assert False", 5, "this indent makes a code block"),
        ("> ```python\n> assert False\n> ```", 3, "outside any quotation"),
        ("- ```python\n  assert False", 3, "a line of its own"),
        ("<pre>assert False</pre>", 3, "code in HTML"),
        ("<code>\nassert False\n</code>", 3, "code in HTML"),
        (">>> True is False", 3, "`>>>` would not be run"),
        ("＞＞＞ True is False", 3, "full-width `＞＞＞`"),
        ("```pycon\n＞＞＞ True is False\n```", 4, "full-width `＞＞＞`"),
        ("```python\nif True:\n\u3000assert False\n```", 5, "full-width space"),
        ("!!! note\n\u3000Inside.", 4, "full-width indent"),
        ("｀｀｀python\nassert False", 3, "full-width backticks"),
        ("<!-- invisible-code-block: python\nassert False\n-->", 3, "Sybil's comments"),
        ("```python\nlimit = max([])\n```", 4, "ValueError"),
        ("```python\nimport ferry\n```", 4, "asserts nothing"),
    ],
)
def test_what_would_not_be_run_is_refused(page, text, line, mend):
    first = page(text)[0]
    assert first.startswith(f"en:{line}: ")
    assert mend in first


@pytest.mark.parametrize(
    "text",
    [
        f"```python not-run\n{FALSE_CLAIM}```",
        "```not-run\nanything\n```",
        "```yaml\nlanguages: [en, ja]\n```",
        "!!! tip\n\n    Indented prose.\n\n    - A list in it.\n\n        And a paragraph in that.",
        '=== "Calm"\n\n    Indented prose.\n\n=== "Rough"\n\n    - A list in a tab.',
        "- An item\n    - and one inside\n      that wraps.",
        "Type `>>> ` or ```` ``` ```` or `<pre>`.",
        "<!--\n@example no-such-example\n\n```python\n-->",
    ],
)
def test_what_is_marked_or_is_no_code_passes(page, text):
    assert page(text) == []


def test_a_manual_can_show_syntax_and_definitions(page):
    shown = f"````markdown\n# Title\n@example none [3]{{X}}\n```pycon\n{FALSE_CLAIM}```\n````"
    text = f"Write `[3]{{X}}`, `[a](rule:b)`. It takes 10 s.\n\n{shown}\n\n```python\nx = 1\n```"
    assert page(text, folder="manual") == []


def test_a_manual_cannot_use_syntax_that_needs_a_game(page):
    found = page("It holds [7]{CAPACITY}. See [this](rule:loading).\n\n@play", folder="manual")
    assert len(found) == 3
    assert all("only in a game's" in each for each in found)


def test_a_python_fence_fails_at_the_line_of_its_assert(page):
    [fault] = page("```python\nfrom ferry.rules import GOAL\n\nassert GOAL == 11\n```")
    assert fault == "en:6: `assert GOAL == 11`: got AssertionError"


@pytest.mark.parametrize("name", ["x", "_"])
def test_fences_share_nothing(page, name):
    [fault] = page(f"```pycon\n>>> x = 1\n>>> x\n1\n```\n\n```pycon\n>>> {name}\n1\n```")
    assert fault.startswith(f"en:10: `{name}`: expected 1, got NameError")
