"""Deck lists. Every one here is made up."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from insuto.cli.game_files import game_commands
from insuto.core import BadFile, UnreadableFile
from insuto.games.wars_tcg import Game, read_deck
from insuto.games.wars_tcg.box import BOX
from insuto.games.wars_tcg.catalogue import REAL_CARDS, name_of
from insuto.games.wars_tcg.decklist import DECK_LIST, titles

WORDS = BOX.ruleset.words("en")
CAMP = "Ganymede/Pilgrims' Camp"
DECK = {CAMP: 45, "Inca 2": 3, '"Two-Way" Berson': 2, "XeRacer": 4, "Earth/Humanity's Home": 1}
DECK |= {"Grade 7 Fluid Laser": 1, "Colt-Burton MK. 412": 4}
TITLES = [card.title for card in REAL_CARDS.values()]
DOCS = Path(__file__).parents[3] / "docs"


def typed(form="{n} {title}", deck=DECK, between="\n"):
    return between.join(form.format(n=n, title=title) for title, n in deck.items())


def read(text, encoding="utf-8"):
    deck = DECK_LIST.read(text.encode(encoding), "deck.txt", WORDS)
    return Counter(map(name_of, deck.cards))


def refused(text):
    with pytest.raises(BadFile) as error:
        read(text)
    return error.value


def command(data, *options):
    return CliRunner().invoke(game_commands(BOX), ["deck", "-", *options], input=data)


@pytest.mark.parametrize(
    "form",
    [
        *("{n} {title}", "{n}x {title}", "{n} X {title}", "x{n} {title}", "{n}×{title}"),
        *("{title} x{n}", "{title} ({n})", "{title}: {n}", "{title} {n}", "{title}　{n}枚"),
        *("- {n} ◆{title} (rare)", "{n} {title} - Starter Deck", "{title} x{n} [foil] # why"),
        *("{n},{title},,", '"{title}";"{n}"', "| {n} | {title} |", "Promo\t{title}\t{n}\tmine"),
    ],
)
def test_the_number_may_stand_anywhere_that_people_put_it(form):
    assert read(typed(form)) == DECK


@pytest.mark.parametrize(
    "text",
    [
        typed().upper(),
        typed().replace("'", "").replace("/", " - ").replace(".", ""),
        typed().translate({n: n + 0xFEE0 for n in range(0x21, 0x7F)}),
        "\ufeff" + typed(between="\r\n\r\n"),
        typed(between=", "),
        typed().replace("'", "’").encode().decode("cp1252"),
        "\n".join(title for title, n in DECK.items() for _ in range(n)),
        "\n".join(f"{at}. {line}" for at, line in enumerate(typed().splitlines(), 1)),
        "Name,Cost,Qty\n" + typed("{title},7,{n}"),
        f"My deck\n2004-10-13\nStarting Cards (1)\nUnit (26)\nロケーション：\n{typed()}\n60 cards",
        f"Starting location: {CAMP}\n{typed()}",
    ],
)
def test_a_list_may_be_laid_out_in_any_usual_way(text):
    assert read(text) == DECK


@pytest.mark.parametrize(
    ("form", "encodings"),
    [
        ("{n} {title}", ["utf-16", "utf-16-le", "cp1252", "cp932", "euc_jp", "mac_roman"]),
        ("{n}× {title}", ["cp1252", "cp932", "euc_jp"]),
        ("{title}×{n}", ["utf-8", "utf-16-le", "cp1252", "cp932"]),
        ("• {n} {title}", ["cp1252"]),
        ("{title}　{n}枚", ["utf-16-be", "cp932", "euc_jp"]),
    ],
)
def test_a_list_may_be_in_any_usual_encoding(form, encodings):
    for encoding in encodings:
        for text in (typed(form), typed(form).replace("'", "’")):
            assert read(text, encoding) == DECK


@pytest.mark.parametrize(
    "text",
    [
        f"56,{CAMP},,4,Boxer",
        f"{CAMP};56;;Boxer;4",
        f"56  {CAMP}      4  Boxer",
        f"Card,Qty,Cost,,Card,Qty,Cost\n{CAMP},56,0,,Boxer,3,3\n,,,,Boxer,1,3",
        f"Qty\tLocations\tQty\tUnits\n56\t{CAMP}\t4\tBoxer",
        f'#,Set,Card,Qty,Notes\n1,Promo,{CAMP},56.0,\n2,Set,Boxer,4,"or Raider, 2"\n,,Total,60,',
    ],
)
def test_every_block_of_a_table_is_counted(text):
    assert read(text) == {CAMP: 56, "Boxer": 4}


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Card,Qty,Cost\nBoxer,,3", "bad-count"),
        ("Card,Qty,Cost\nBoxer,#N/A,3", "bad-count"),
        ("Card,Qty,Cost\nBoxer", "bad-count"),
        ("Raider,2\nBoxer,", "bad-count"),
        ("\nBoxer (2 or 3)", "bad-count"),
        ("\nBoxer - 3 more", "bad-count"),
        ("\n3-4 Boxer", "bad-count"),
        ("Card,Cost\nBoxer,3", "no-count-column"),
        ("\nBoxer,4,3", "unclear-line"),
        ("\n4,Boxer,,,Raider", "unclear-line"),
        ("\n4 Boxer - 3 Raider", "unclear-line"),
        ("Qty,Card\n4,Boxer,,3,Raider", "unclear-line"),
        ("\n2 Boxer (sideboard)", "partly-outside"),
        ("\nMain,,,Sideboard\n4,Boxer,,2,Raider", "partly-outside"),
    ],
)
def test_a_count_that_is_in_doubt_is_refused_with_its_line(text, kind):
    mistakes = refused(text).mistakes
    assert [(each.line, each.kind) for each in mistakes if not each.rule] == [(2, kind)]
    assert "deck-size" not in [each.kind for each in mistakes]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("4 Boxer (3)", "(3)"),
        ("4,Boxer,Xyzzy", "Xyzzy"),
        ("Qty,Card\n4,Boxer,,3,Xyzzy", "Xyzzy"),
        ("Card,Qty,Cost\nBoxer,4,3\n,2,3", "2 3"),
        ("4 Boxer\nIdeas for later:", "Ideas for later:"),
    ],
)
def test_what_is_left_of_a_line_is_told(text, left):
    deck = DECK_LIST.parse(f"56 {CAMP}\n{text}")
    told = [each.text(WORDS) for each in deck.summary if each.kind == "skipped"]
    assert [each.partition("”")[0] for each in told] == [f"Warning: “{left}"]


@pytest.mark.parametrize(
    "heading",
    ["Sideboard\n", "Maybeboard (not in it)\nUnits\n", "// SIDEBOARD\n", "SB: ", "候補\n"],
)
def test_a_sideboard_is_not_counted(heading):
    error = refused(f"58 {CAMP}\n\n{heading}2 Boxer")
    assert [(each.kind, each.values["cards"]) for each in error.mistakes] == [("deck-size", 58)]
    assert "2 Boxer” was not counted" in str(error)
    assert read(f"{heading}2 Boxer\nMain deck (60)\n{typed()}") == DECK


def test_a_starting_location_that_is_also_listed_is_not_counted_twice():
    error = refused(f"Starting location: {CAMP}\n59 {CAMP}")
    assert [(each.kind, each.values["cards"]) for each in error.mistakes] == [("deck-size", 59)]


@pytest.mark.parametrize("seed", range(60))
def test_a_damaged_list_is_counted_rightly_or_has_a_remark_on_the_line(seed):
    rng = Random(seed)
    deck = {title: rng.randint(1, 4) for title in rng.sample(sorted(set(TITLES) - {CAMP}), 8)}
    deck[CAMP] = 60 - sum(deck.values())
    header, form = rng.choice(
        [
            ("", "{n} {title}"),
            ("", "{title} x{n}"),
            ("", "{n};{title}"),
            ("Card,Qty,Cost", "{title},{n},7"),
            ("Cost\tQty\tName", "7\t{n}\t{title}"),
        ]
    )
    lines = [header, *typed(form, deck).splitlines()]
    assert read("\n".join(lines)) == deck
    at, (title, n) = rng.choice(list(enumerate(deck.items(), 1)))
    for slip in ({"n": f"{n}?"}, {"n": f"{n}-5"}, {"n": "two"}, {"title": f"{title} Xyzzy"}):
        lines[at] = form.format(**{"n": n, "title": title} | slip)
        try:
            assert read("\n".join(lines)) == deck
        except BadFile as error:
            remarks = (*error.mistakes, *error.summary)
            assert at + 1 in [each.line for each in remarks if not each.rule]


def test_an_unknown_title_is_compared_with_only_a_few_real_ones(monkeypatch):
    compared, compare = [], titles.get_close_matches
    monkeypatch.setattr(
        titles,
        "get_close_matches",
        lambda word, known, *rest: compared.extend(known) or compare(word, known, *rest),
    )
    error = refused("\n".join(f"2 {CAMP} of the long night {n}" for n in range(50)))
    assert str(error).count(f"Did you mean {CAMP}?") == 50
    assert len(compared) < len(TITLES)


@pytest.mark.parametrize("form", ["1 {title}", "{title}", "{title} x1"])
def test_every_title_is_found(form):
    mistakes = refused(typed(form, dict.fromkeys(TITLES, 1))).mistakes
    assert [(each.kind, each.values["cards"]) for each in mistakes] == [("deck-size", 497)]


def test_an_export_is_read_with_its_quirks():
    names = ['"?""Two-Way"" Berson"', "?Gongen/Michiyo Shrine", "XeRacer - Rewards Store"]
    names += ["XeRacer", "XeRacer - WARS First Tournament Weekend Oct 2004"]
    items = [{"databaseId": "0", "quantity": 1, "_name": name} for name in names]
    export = json.dumps([*items, {"quantity": 55, "_name": CAMP}], indent=2)
    assert read(export) == {'"Two-Way" Berson': 1, "Gongen/Michiyo": 1, "XeRacer": 3, CAMP: 55}


def test_an_export_is_never_read_as_a_typed_list():
    items = [{"quantity": n, "loadGroupId": "playerNReserve", "_name": t} for t, n in DECK.items()]
    items.append({"quantity": 2, "loadGroupId": "playerNSideboard", "_name": "Boxer"})
    export = json.dumps(items, indent=2)
    for text in (f"// exported today\n{export}", f"# mine\n```json\n{export}\n```"):
        assert read(text) == DECK
    for text in (f"My deck\n{export}", export[20:]):
        assert [each.kind for each in refused(text).mistakes] == ["bad-json"]


def test_every_broken_rule_is_reported_with_a_link_that_leads_to_it():
    error = refused("3 Boxer\n2 Zhang Hotrd\n2 boxer\n1.5 Raider")
    assert [(each.line, each.kind) for each in error.mistakes] == [
        (None, "no-location"),
        (1, "too-many-copies"),
        (2, "unknown-title-near"),
        (4, "bad-count"),
    ]
    assert "Did you mean Zhang Hotrod?" in str(error)
    assert "[/en/wars-tcg/rules/decks/#copy-limit]" in str(error)
    cited = [each for each in (*error.mistakes, *error.summary) if each.rule]
    assert len(cited) == 3
    for each in cited:
        assert f"{{#{each.rule} .rule" in (DOCS / "en" / f"{each.page}.md").read_text("utf-8")


@pytest.mark.parametrize("form", ["{n} {title}", "{title} x{n}", "{title} {n}"])
def test_an_unknown_title_is_not_also_a_short_deck(form):
    error = refused(typed(form, {CAMP: 58, "Quux": 2}))
    assert [(each.line, each.kind) for each in error.mistakes] == [(2, "unknown-title-near")]


def test_a_unique_location_supports_only_once():
    # Boxer needs two Maverick icons, and has cost 3. Both locations have destiny 0.
    text = f"54 {CAMP}\n4 Themis/Landing Pad\n2 Boxer"
    _, warning, destiny, cost = DECK_LIST.read(text.encode(), "", WORDS).summary
    assert (warning.line, warning.rule, warning.values["has"]) == (3, "support-cost", 1)
    assert (destiny.spread[0], sum(destiny.spread.values())) == (58, 60)
    assert {value: n for value, n in cost.spread.items() if n} == {3: 2}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Dear diary",
        "[]",
        '[{"_name": "Boxer"',
        '[{"quantity": 1}]',
        '{"a":' * 9999,
        "1 a\n" * 999,
        f"{'9' * 5000} Boxer",
        "Qty," * 400 + "\n1,Boxer",
    ],
    ids=lambda text: text[:20],
)
def test_what_is_no_list_is_unreadable(text):
    assert isinstance(refused(text), UnreadableFile)


@pytest.mark.parametrize(
    ("data", "code"),
    [(typed(), 0), ("4 Boxer", 1), (f"{typed()}\n1 Quux", 1), (b"PK\3\4\0", 2), (" " * 100_001, 2)],
    ids=["legal", "illegal", "unknown", "binary", "oversized"],
)
def test_the_command_gives_its_verdict_as_an_exit_code(data, code):
    result = command(data, "--lang", "ja")
    assert (result.exit_code, result.output[:2]) == (code, "-:")


def test_the_sample_deck_has_no_warning_and_can_be_played(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_bytes(command("", "--new").stdout_bytes)
    assert not any(each.is_warning for each in DECK_LIST.open(path, WORDS).summary)
    assert Game.new(south=read_deck(path)).told("deck-brought", "factions")[0] == ("maverick",)


def test_an_older_encoding_is_not_chosen_for_hiding_a_broken_rule():
    with pytest.raises(BadFile, match="5 copies of Boxer"):
        read(f"55 {CAMP}\n５ Boxer", "cp932")
