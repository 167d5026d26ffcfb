import json
import re
import tomllib
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from insuto.core import BadFile, BadInput, BadRecord, UnreadableFile, load, save, verbatim
from insuto.core.playout import play_out, seated
from insuto.games.troyes import Game, read_cards
from insuto.games.troyes import cards as model
from insuto.games.troyes.box import BOX
from insuto.games.troyes.cardfile import CARD_FILE
from insuto.games.troyes.cardfile.keys import FORMS
from insuto.games.troyes.cards import Boost, EventCard, Harvest, Intervene, Levy, Tithe, Toll, Trade
from insuto.games.troyes.defects import defects
from insuto.games.troyes.pieces import Goods
from insuto.games.troyes.practice import PRACTICE
from insuto.games.troyes.rules.real_cards import REAL_ACTIVITIES

ROOT = Path(__file__).parents[3]
STORED = Path(__file__).with_name("card_files") / "version-1.toml"
WORDS = {language: BOX.ruleset.words(language) for language in ("en", "ja")}
TOP = "version = 1\nfill_with_practice = true\n"
TANNER = f"""{TOP}[[activity]]
name = "Tanner"
colour = "yellow"
round = 1
hiring_cost = 3
divisor = 4
vp_spaces = [2, 1]
effect = "trade"
gain_deniers = 5
[[event]]
name = "Wolves"
deck = "red"
brings = "white"
fought_with = "red"
divisor = 3
banners = 4
first_vp = 3
second_vp = 1
black_dice = 1
"""


def read(text, encoding="utf-8"):
    return CARD_FILE.read(text.encode(encoding), "f", WORDS["en"])


def mistakes(text):
    with pytest.raises(BadFile) as error:
        read(text)
    assert all(each.text(WORDS["ja"]) for each in error.value.mistakes)
    return str(error.value).splitlines()


def test_a_version_1_file_means_what_it_meant():
    cards = read_cards(STORED)
    assert [(card.id, card.effect) for card in cards.activities[:8]] == [
        ("merchant", Trade(gain=Goods(deniers=2))),
        ("monk", Boost("white", becomes="yellow", copies=3)),
        (verbatim("Crêpière & <fils>"), Trade(Goods(1, 2), Goods(3, 4, 5))),
        (verbatim("髙橋の蔵"), Harvest(Goods(vp=1), ("palace", "cathedral_cubes"))),
        (verbatim("Scout"), Intervene(Goods(deniers=1), least_roll=3)),
        (verbatim("Toll Keeper"), Levy(2, "bishopric")),
        (verbatim("Alchemist"), Boost("red", "white", 2, 3, 1, 2, enters_buildings=False)),
        (verbatim("Beggar"), Tithe("white")),
    ]
    assert replace(cards.activities[2], id="", effect=None) == model.Activity(
        "", "yellow", 1, 3, 4, (2, 1), None, any_dice=True
    )
    war = EventCard("war", "red", "red", 1, 1, 0, 0, black_dice=2, brings="white")
    assert cards.events[:2] == (war, replace(war, id="copy:2:war"))
    assert [card.effect for card in cards.events[2:6]] == [
        Toll(Goods(deniers=2), "palace"),
        model.Intruder("city_hall"),
        model.NeutralCube("cathedral"),
        model.Collapse(),
    ]
    assert cards.marauding == EventCard("marauding", None, "yellow", 3, 5, 2, 1, black_dice=1)


@pytest.mark.parametrize("language", WORDS)
def test_the_starting_file_is_the_practice_set(language):
    starter = CARD_FILE.starter(WORDS[language])
    assert tomllib.loads(starter)["version"] == 1
    assert read(starter) == read(starter.replace("fill_with_practice = true", "")) == PRACTICE


def test_practice_cards_fill_each_pile_and_an_altered_one_is_the_owners():
    cards = read(TANNER.replace("Tanner", "Dyer"))
    pile = [card.id for card in cards.activities if (card.colour, card.round) == ("yellow", 1)]
    assert pile == [verbatim("Dyer"), "weaver", "baker"]
    assert [each.text(WORDS["en"]) for each in CARD_FILE.summarise(cards)] == [
        "Activity cards: 1 of your own, and 26 from the practice set.",
        "Event cards: 1 of your own, and 15 from the practice set.",
        "Marauding has its practice numbers.",
    ]


@pytest.mark.parametrize("card", REAL_ACTIVITIES)
def test_a_confirmed_card_needs_only_its_unknown_numbers(card):
    numbers = "hiring_cost = 1\ndivisor = 2\nvp_spaces = [4, 3]"
    real = REAL_ACTIVITIES[card]
    for words in WORDS.values():
        cards = read(f'{TOP}[[activity]]\nname = "{words.name(card).upper()}"\n{numbers}')
        expected = model.Activity(card, real.colour, real.round, 1, 2, (4, 3), real.effect)
        assert cards.activity(card) == expected


def test_what_an_owner_types_stands_over_what_is_known():
    artisan = (
        f'{TOP}[[activity]]\nname = "Artisan"\nhiring_cost = 1\ndivisor = 2\nvp_spaces = [4, 3]'
    )
    changed = read(f"{artisan}\nround = 2\ngain_deniers = 7").activity("artisan")
    assert (changed.round, changed.effect) == (2, Trade(Goods(influence=1), Goods(deniers=7)))
    assert read(f'{artisan}\neffect = "fight"').activity("artisan").effect == Intervene()


def test_the_practice_set_has_every_kind_of_effect():
    effects = [card.effect for card in (*PRACTICE.activities, *PRACTICE.events) if card.effect]
    kinds = {
        kind
        for each in (model.Immediate, model.Delayed, model.Misfortune)
        for kind in get_args(each)
    }
    assert set(map(type, effects)) == kinds

    def shape(card):
        entry = FORMS["activity"].entry(card)
        return entry["effect"], frozenset(entry.keys() - FORMS["activity"].keys.keys())

    assert set(map(shape, REAL_ACTIVITIES.values())) <= set(map(shape, PRACTICE.activities))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("colour =", "color =", "f:5: There is no key color here. Did you mean colour?"),
        ("round = 1", "round = 1\nzzz = 1", "f:7: There is no key zzz here. Delete it, or use"),
        ('"yellow"', '"yelow"', 'f:5: colour cannot be "yelow". Did you mean "yellow"?'),
        ('"yellow"', "3", 'f:5: colour cannot be 3. Write any of these: "red", "white", "yellow"'),
        ('"yellow"', "yellow", 'f:5: Text needs quotes around it. Write colour = "yellow".'),
        ('"yellow"', '"yellow', "f:5: The value of colour cannot be read."),
        ('"trade"', '"traid"', 'f:10: effect cannot be "traid". Did you mean "trade"?'),
        ("divisor = 4", "divisor = 0", "f:8: divisor cannot be 0. Write a number from 1 to 20."),
        ("divisor = 4", 'divisor = "4"', "from 1 to 20, without quotes."),
        ("divisor = 4", "divisor = true", "f:8: divisor cannot be true. Write a whole number"),
        ("divisor = 4", "divisor = 2.5", "f:8: divisor cannot be 2.5."),
        ("divisor = 4", "divisor = 4\ndivisor = 5", "f:9: divisor is already given on line 8."),
        ("divisor = 4\n", "", "f:3: This card lacks divisor."),
        ("divisor = 4", "divisor = 4\nmy best card", "f:9: “my best card” cannot be read."),
        ("[2, 1]", "[2, 1", "f:9: The value of vp_spaces cannot be read."),
        ("[2, 1]", "2", "f:9: vp_spaces has the wrong number of entries."),
        pytest.param("[2, 1]", "[" * 5000, "f:9: The value of vp_spaces", id="brackets"),
        pytest.param("= 5", f"= 0x{'f' * 9000}", "f:11: gain_deniers cannot be …", id="digits"),
        ("gain_deniers = 5", "gain_deniers = 0", "f:10: This effect would do nothing."),
        ("= 5", "= 5\nleast_roll = 3", "f:12: least_roll does not go with this card's effect."),
        ("round = 1", "round = 1\nany_colour = 1", "f:7: any_colour cannot be 1. Write true or"),
        ("black_dice = 1", "black_dice = 999999999", "f:21: black_dice cannot be 999999999."),
        ("second_vp = 1", "second_vp = 4", "f:20: second_vp is higher than first_vp."),
        ('deck = "red"', 'deck = "white"', "f:15: Only a red event brings another."),
        ('brings = "white"\n', "", "f:12: This card lacks brings."),
        ("Wolves", "ＴＡＮＮＥＲ", "f:13: “ＴＡＮＮＥＲ” is already on line 4."),
        ("Tanner", "Pass", "f:4: “Pass” already means something else"),
        ("Tanner", "大聖堂", "f:4: “大聖堂” already means something else"),
        ("Tanner", "a\\u001b[2J", "f:4: Write the name between quotes"),
        ('"Tanner"', "7", "f:4: Write the name between quotes"),
        ("Tanner", "a" * 41, "f:4: This name is too long."),
        ("[[activity]]", "[activity]", "f:3: Write this header as [[activity]]."),
        ("[[activity]]", "[[Activities]", "f:3: Write this header as [[activity]]."),
        ("[[activity]]", "[[card]]", "f:3: There is no header “card”."),
        ("version = 1\n", "", "f:1: The file does not give its version."),
        ("fill_with", "fil_with", "f:2: There is no key fil_with_practice here."),
    ],
)
def test_a_slip_is_one_mistake_with_its_line_and_a_mend(old, new, message):
    (only,) = mistakes(TANNER.replace(old, new, 1))
    assert message in only


def test_every_mistake_is_reported_in_one_run():
    text = (
        TANNER.replace('"yellow"', "yellow").replace("[2, 1]", "[2,").replace("banners", "baners")
    )
    found = mistakes(text.replace("black_dice = 1", 'black_dice = 5\nname = "Rats"'))
    assert [each.split(":")[1] for each in found] == ["5", "9", "18", "21", "22", "22"]
    assert "put a header such as [[event]]" in found[4]


def test_a_real_name_that_is_misspelt_gets_the_nearest():
    numbers = "hiring_cost = 1\ndivisor = 2\nvp_spaces = [4, 3]"
    (only,) = mistakes(f'{TOP}[[activity]]\nname = "Merchnt"\n{numbers}')
    assert only.startswith("f:4: Did you mean Merchant?")


def test_without_practice_cards_every_short_pile_is_named():
    found = [each.split(". ")[0] for each in mistakes(TANNER.replace("true", "false"))]
    assert "f:2: There is no white activity card for round 3" in found
    assert "f:2: There is no yellow activity card for round 1" not in found
    assert found[8:] == [
        "f:2: The longest game takes 6 red events, and there are 1",
        "f:2: A red event brings a white event, but there is none",
        "f:2: Marauding is missing",
    ]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"version = 2\n[[wonder]]", "f:1: This file is for a newer Insuto."),
        (b"", "f: This is not a card file"),
        (b'{"format": "insuto-record"}', "f: This is not a card file"),
        (b"PK\x03\x04\x00\x00", "f: This is not a plain text file"),
        pytest.param(b"#" * 100_001, "f: The file is over 100,000 bytes", id="oversized"),
        pytest.param(
            TANNER.replace("Tanner", "革職人").encode("cp932"), "Shift_JIS.* as UTF-8", id="sjis"
        ),
    ],
)
def test_what_cannot_be_checked_is_refused_by_name(data, message):
    with pytest.raises(UnreadableFile, match=message):
        CARD_FILE.read(data, "f", WORDS["en"])


@pytest.mark.parametrize(
    ("statement", "kind"),
    [
        pytest.param("a." * 5000 + "a = 1", "bad-line", id="dotted key"),
        pytest.param("a = " + "[" * 2000 + "]" * 2000, "bad-value", id="nested lists"),
        pytest.param("a = " + "{a = " * 2000 + "1" + "}" * 2000, "bad-value", id="nested tables"),
        pytest.param("a = " + "9" * 5000, "bad-value", id="huge number"),
        pytest.param("「" * 30_000, "bad-line", id="unclosed brackets"),
        pytest.param('"' + '\\"' * 45_000, "bad-line", id="unclosed quote"),
    ],
)
def test_an_outlandish_statement_is_a_mistake_on_its_line(statement, kind):
    with pytest.raises(BadFile) as error:
        read(TOP + statement)
    assert (error.value.mistakes[0].line, error.value.mistakes[0].kind) == (3, kind)


def test_a_flood_of_mistakes_is_cut_short():
    *listed, last = mistakes(TOP + "[[event]]\n" * 5000)
    assert (len(listed), "more mistakes than these 100" in last) == (100, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_unicode_with_any_line_ends_is_read(encoding):
    text = TANNER.replace("Tanner", "革職人")
    assert (
        read(text.replace("\n", "\r\n"), encoding) == read(text.replace("\n", "\r")) == read(text)
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("divisor = 4", "　ｄｉｖｉｓｏｒ　＝　４　＃ メモ"),
        ("[2, 1]", "［２、１］"),
        ("[2, 1]", "[\n  2,  # first\n\n  1,\n]"),
        ('"Tanner"', "“Tanner”"),
        ('"Tanner"', "'''\nTanner'''"),
        ('"yellow"', '" Yellow"'),
        ("[[event]]", '[[ "event" ]]  # it\'s red'),
    ],
)
def test_other_ways_of_typing_mean_the_same(old, new):
    assert read(TANNER.replace(old, new)) == read(TANNER)


@pytest.mark.parametrize("name", ["Cre\u0302pe ギルド", "Crêpe\xa0キ\u3099ルド"])
def test_names_that_look_the_same_are_the_same(name):
    assert read(TANNER.replace("Tanner", name)).activities[0].id == verbatim("Crêpe ギルド")


def test_tables_may_be_written_inline():
    lines = TANNER.partition("[[event]]")[0].splitlines()
    marauding = PRACTICE.marauding
    dotted = [
        f"marauding.{k} = {json.dumps(v)}" for k, v in FORMS["marauding"].entry(marauding).items()
    ]
    text = "\n".join([*lines[:2], *dotted, f"activity = [\n{{{', '.join(lines[3:])}}},\n]"])
    assert read(text) == read("\n".join(lines))


@pytest.mark.parametrize("name", ["<b>&amp;", "{0} #1: ４２", "طبّاخ", "🐺‍🔥　狼", "weaver:2"])
def test_a_name_stays_text_in_every_language(name):
    cards = read(TANNER.replace("Tanner", name))
    game = Game.at(
        cards=cards,
        activities={verbatim(name): []},
        supply={"blue": 1},
        dice={"blue": ["yellow 4", "red 1"]},
    )
    game.take("yellow 4").activate(name)
    assert (game.deniers("blue"), game.tradesmen(name)) == (5 - 3 + 5, ("blue", None))
    told = next(each for each in game.story() if each.kind == "activated")
    assert all(name in words.event(told) for words in WORDS.values())
    assert load(BOX.ruleset, save(game)).table.state == game.state


def test_a_record_from_before_the_first_round_is_refused():
    record = json.loads(save(Game.new()))
    record["position"] = {**record["state"], "turn": 0}
    with pytest.raises(BadRecord, match="the round must be from 1 to 5, not 0"):
        load(BOX.ruleset, json.dumps(record))


def test_a_record_cannot_bring_in_cards_that_a_file_could_not():
    record = json.loads(save(Game.new(cards=read(TANNER))))
    record["options"]["cards"]["events"][0]["black_dice"] = 10**9
    with pytest.raises(BadRecord, match="black_dice cannot be 1000000000"):
        load(BOX.ruleset, json.dumps(record))
    with pytest.raises(BadInput, match="no red activity card for round 1"):
        Game.new(cards=replace(PRACTICE, activities=PRACTICE.activities[:18]))
    with pytest.raises(BadInput, match="no red activity card for round 1"):
        Game.at(cards=replace(PRACTICE, activities=PRACTICE.activities[:18]))
    with pytest.raises(BadInput, match="read_cards"):
        Game.new(cards="cards.toml")


@pytest.mark.parametrize("part", ["options", "position"])
def test_nor_can_a_record_that_starts_from_a_position(part):
    record = json.loads(save(Game.at(cards=read(TANNER))))
    options = record[part].get("options", record[part])
    options["cards"]["events"][0]["black_dice"] = 10**9
    with pytest.raises(BadRecord, match="black_dice cannot be 1000000000"):
        load(BOX.ruleset, json.dumps(record))


@pytest.mark.parametrize("language", WORDS)
def test_the_page_has_sound_samples_and_names_every_key(language):
    page = (ROOT / "docs" / language / "troyes/cards/own-cards.md").read_text("utf-8")
    first, *additions = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    assert read(first).activities[0].id == "merchant"
    assert read("\n".join([first, *additions])).marauding != PRACTICE.marauding
    for form in FORMS.values():
        keys = [*form.keys, *(key for effect in form.effects.values() for key in effect.keys)]
        assert [key for key in keys if f"`{key}`" not in page] == []
        assert [effect for effect in form.effects if f'`"{effect}"`' not in page] == []


def random_file(rng):
    """A file with the smallest piles, whose numbers are mostly at their limits."""

    def value(key):
        def one():
            return rng.choice([key.allowed[0], key.allowed[-1], rng.choice(key.allowed)])

        return [one() for _ in range(rng.choice(key.length))] if key.length else one()

    def section(kind, **fixed):
        keys = FORMS[kind].keys
        if effects := FORMS[kind].effects:
            fixed |= {"name": f"card {rng.random()}", "effect": rng.choice(list(effects))}
            effect = effects[fixed["effect"]]
            keys = keys | effect.keys
            for name in rng.sample(effect.one_of, min(1, len(effect.one_of))):
                fixed[name] = keys[name].allowed[-1]
        wanted = (name for name, key in keys.items() if key.needed or rng.random() < 0.5)
        entry = {name: value(keys[name]) for name in wanted if name != "brings"} | fixed
        if "first_vp" in entry:
            entry["second_vp"] = min(entry["first_vp"], entry["second_vp"])
        header = "[marauding]" if kind == "marauding" else f"[[{kind}]]"
        return "\n".join([header, *(f"{key} = {json.dumps(each)}" for key, each in entry.items())])

    colours = ("red", "white", "yellow")
    sections = [section("activity", colour=c, round=r) for c in colours for r in (1, 2, 3)]
    sections += [section("event", deck="red", brings=c, copies=3) for c in colours[1:]]
    sections += [section("event", deck=c, copies=rng.randint(1, 4)) for c in colours[1:]]
    return "\n".join(["version = 1", *sections, section("marauding")])


@pytest.mark.parametrize("seed", range(9))
def test_whatever_is_accepted_can_be_played_to_the_end(seed):
    rng = Random(seed)
    game = Game.new(players=2 + seed % 3, cards=read(random_file(rng)))
    bots = {"blue": seated(BOX.bot)} if seed < 3 else {}
    _, end = play_out(game.state, rng, bots)
    assert end.outcome
    assert list(defects(end)) == []


def test_no_damage_to_a_file_gets_past_the_reader_or_crashes_it():
    rng, lines = Random(0), STORED.read_text("utf-8").splitlines()
    junk = ["[]", "[[1]]", "{}", "{a = 1}", '""', "-1", "nan", "1979-05-27", "true", '"red"', "'''"]
    refused = 0
    for _ in range(150):
        damaged = list(lines)
        for at in rng.sample(range(len(lines)), rng.randint(1, 3)):
            retyped = f"{lines[at].partition('=')[0]}= {rng.choice(junk)}"
            damaged[at] = rng.choice(["", retyped, retyped, rng.choice(lines), lines[at][:-1]])
        try:
            cards = read("\n".join(damaged))
        except BadFile:
            refused += 1
        else:
            Game.new(cards=cards)
    assert 100 < refused < 150
