import pytest


@pytest.mark.parametrize(
    "text",
    [
        "[a](rules.md#sinking) [b](#new) [c](../index.md) [d](../../ja/ferry/rules.md)",
        "[a](rule:sinking) [b](example:first-move) [c](https://example.org/a_(b))",
        "[a](rules.md#example-overloaded) [b](reference.md#term-crate)",
        "[a](#spot)\n{: #spot }",
        '[a][Ref] and [b](<rules.md> "Title")\n\n[ref]: rules.md#loading',
    ],
)
def test_links_that_resolve(page, text):
    assert page(text) == []


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("[a](rule:sinkng)", "there is no rule `sinkng`; did you mean `sinking`?"),
        ("[a](example:overload)", "did you mean `overloaded`?"),
        ("[a](rules:sinking)", "did you mean `rule:`?"),
        ("[a](rule.md)", "did you mean `rules.md`?"),
        ("[a](rules.md#sinkng)", "has no anchor `sinkng`; did you mean `sinking`?"),
        ("[a](#old)", "has no anchor `old`"),
        ("[a](/en/ferry/rules/)", "give a relative `.md` path"),
        ("[a](../../../mkdocs.yml)", "there is no `../../../mkdocs.yml`"),
        ("![a](ferry.png)", "there is no `ferry.png`"),
        ('<a href="gone.md">a</a>', "there is no `gone.md`"),
        ("[a][ref]", "add a line `[ref]: ...`"),
        ("[ref]: gone.md", "there is no `gone.md`"),
        ("@doubt See [a](gone.md).", "there is no `gone.md`"),
    ],
)
def test_links_that_do_not(page, text, wrong):
    [fault] = page(text)
    assert fault.startswith("en:3: ")
    assert wrong in fault


@pytest.mark.parametrize(
    ("en", "ja", "start"),
    [
        ("## A {#a was=b}\n\n## B {#b}", None, "en:5: the id `b` is taken at line 3"),
        ("## A {#a was=a}", None, "en:3: the id `a` is taken at line 3"),
        ("## A {#a was=b, c}", None, "en:3: `was=` takes ids with no spaces"),
        ("## A {#a was=b,c}", "## あ {#a was=b}", "en:3: `was=c` is missing"),
        ("## A {#a was=b}\n\n[Here](#b).", None, "en:5: ferry/new.md has no anchor `b`"),
    ],
)
def test_a_former_id(page, en, ja, start):
    [fault] = page(en, ja)
    assert fault.startswith(start)


def test_the_list_of_games_needs_no_game(page):
    assert page("@games", folder="manual") == []
