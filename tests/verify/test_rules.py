"""Every rule has its section, its standing, and an example that bears it out."""

from tests.support.projects import edit


def edit_rules_pages(rulebook, old, new):
    for language in ("en", "ja"):
        edit(rulebook / f"docs/{language}/ferry/rules.md", old, new)


def test_a_rule_with_no_section_is_reported_where_the_engine_names_it(rulebook, faults):
    edit(rulebook / "ferry/rules.py", "\nSEATS =", 'TOLLS = Rule("tolls")\nSEATS =')
    assert faults() == [
        "ferry/rules.py:11: the rule `tolls` has no section in en or ja; "
        "write one with a heading that ends `{#tolls .rule}`"
    ]


def test_a_section_with_no_rule(page):
    assert page("## Sinking {#sinkin .rule}") == [
        "en:3: the engine has no rule `sinkin`; did you mean `sinking`?"
    ]


def test_a_second_section_for_a_rule(page):
    [fault] = page("## Sinking {#sinking}")
    assert "has its section at docs/en/ferry/rules.md:9" in fault


def test_a_rules_section_must_be_marked(rulebook, faults):
    edit_rules_pages(rulebook, "{#sinking .rule}", "{#sinking}")
    assert "write `{#sinking .rule}`" in faults("docs/en/ferry/rules.md")[0]


def test_the_standing_shown_is_the_engines(rulebook, faults):
    edit(rulebook / "ferry/rules.py", 'unconfirmed("empty', 'Rule("empty')
    edit(rulebook / "ferry/rules.py", 'Rule("sinking")', 'unconfirmed("sinking")')
    unsaid, untrue = faults()[:2]
    assert unsaid.startswith("docs/en/ferry/rules.md:9: the engine has this rule as unconfirmed")
    assert untrue.startswith("docs/en/ferry/rules.md:26: `@unconfirmed` does not belong here")


def test_an_example_that_does_not_cite_the_rule_will_not_do(rulebook, faults):
    edit_rules_pages(rulebook, "example:last-crossing", "example:first-load")
    assert faults()[0] == (
        "docs/en/ferry/rules.md:20: no example here cites the rule `sailing` as it runs; "
        "show or link to one that does, such as `last-crossing`"
    )


def test_a_link_to_a_section_that_shows_an_example_will_do(rulebook, faults):
    edit_rules_pages(rulebook, "example:last-crossing", "tutorial.md#first-cargo")
    assert faults() == []


def test_a_refusal_met_in_a_question_counts(rulebook, faults):
    edit_rules_pages(rulebook, "@example nothing-aboard", "[?](example:first-move)")
    (rulebook / "examples/ferry/nothing-aboard.pycon").unlink()
    assert faults() == []


def test_a_rule_counts_only_if_an_assertion_follows(rulebook, faults):
    edit(rulebook / "examples/ferry/first-load.pycon", ">>> game.load(roll=4)\n", "")
    edit(rulebook / "examples/ferry/first-load.pycon", "\n4\n", "\n0\n>>> game.load(roll=4)\n")
    assert "`first-load` asserts nothing after it cites `loading`" in faults()[0]


def test_a_rule_that_is_cited_must_be_declared(rulebook, faults):
    edit(rulebook / "ferry/rules.py", "state.tell(SINKING,", 'state.tell(Rule("swamping"),')
    assert "the engine cites `swamping`" in faults("examples/ferry/overloaded.pycon")[0]
