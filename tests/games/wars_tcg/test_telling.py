"""Every card is told in each language from its definition."""

import re
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace

import pytest

from insuto.games.wars_tcg import Game
from insuto.games.wars_tcg import vocabulary as v
from insuto.games.wars_tcg.card_text import linked_text
from insuto.games.wars_tcg.catalogue import CARDS, REAL_CARDS, card_called
from insuto.games.wars_tcg.definitions import TEXT
from insuto.games.wars_tcg.ruleset import RULESET
from insuto.games.wars_tcg.telling import readings, tags, tell


def test_only_cards_with_nothing_but_keywords_have_no_definition():
    bare = [card for card in REAL_CARDS.values() if card.title not in TEXT]
    assert len(TEXT) + len(bare) == len(REAL_CARDS)
    assert len(bare) == 17
    assert all(c.encampment or c.transport or c.piloting or c.scouting or c.quickdraw for c in bare)


@pytest.mark.parametrize(
    ("language", "ending"), [("en", r"[\w)”]\.$"), ("ja", "(ます|ません|です)。$")]
)
def test_every_line_is_a_finished_sentence(language, ending):
    words = RULESET.words(language)
    for card in CARDS.values():
        said = tell(card, words)
        assert bool(said) == bool(card.text)
        assert not re.search(r"[|{}\[\]]|\(e?s\)|  |、、", said), said
        assert all(re.search(ending, line) for line in said.splitlines()), said
        assert all(readings(card, words))
        pieces = linked_text(card, words)
        assert "".join(getattr(each, "text", each) for each in pieces) == said
        links = (each.target for each in pieces if not isinstance(each, str))
        assert {each.removeprefix("rule:") for each in links} <= RULESET.rules.keys()


def _with_one_number_raised(part):
    if isinstance(part, tuple):
        for at, each in enumerate(part):
            for raised in _with_one_number_raised(each):
                yield *part[:at], raised, *part[at + 1 :]
    elif is_dataclass(part):
        for field in fields(part):
            for raised in _with_one_number_raised(getattr(part, field.name)):
                yield replace(part, **{field.name: raised})
    elif type(part) is int and part:
        yield part + 1


def test_every_number_of_a_definition_shows_in_its_text():
    words, untold = RULESET.words("ja"), set()
    for card in REAL_CARDS.values():
        said = tell(card, words)
        for text in _with_one_number_raised(card.text):
            # A case that no card has may lack a message, but must not pass for another.
            with suppress(KeyError, ValueError, AssertionError):
                if tell(replace(card, text=text), words) == said:
                    untold.add(card.title)
    # Two only bound the number that a player may name, and Portent can pick but one place.
    assert untold == {"Simple Wager", "Begging for Mercy", "Portent"}


def test_a_card_reads_as_a_person_would_write_it():
    card = card_called("Zocho Interceptor")
    assert tell(card, RULESET.words("en")) == "This card has +1 power for each enemy ship here."
    assert tell(card, RULESET.words("ja")) == (
        "ここにいる相手の宇宙船1枚につき、このカードは戦闘力が＋1されます。"
    )


@pytest.mark.parametrize(
    ("title", "english", "japanese"),
    [
        ("Syndicate Interference", "each unit of theirs there", "そこにいる自身のユニット1枚ごと"),
        ("Volt Scrounge", "Then you activate", "支払います。自分はエネルギーを2まで起動"),
        ("Dubious Contact", "at this site, you may", "出たとき、自分はエネルギーを"),
        ("Minefield", "destroy that unit", "そのユニットを破壊"),
        ("Tamon", "unless they dismiss a fighter of theirs", "1枚を退場させないかぎり、"),
        ("Gongen T.S.V.", "by paying 2 energy, you may", "2支払うことで、そのユニットを破壊でき"),
        ("Aris Thantos", "to your opponent's lost pile", "1枚を相手のロストパイルに"),
        ("Festering Cargo", "to their lost pile", "オーダー1枚をロストパイルに"),
        ("Shift in Tactics", "add the target's tactics to", "対象の戦術値と同じだけ増えます"),
        ("Reaping", "for each battleground that you", "バトルグラウンド1か所につき、相手は"),
        ("Honorable Death", "there for each card stacked", "重ねてあるカード1枚につき"),
        ("Vishal Vatarma", "above the paid card's", "コストにしたカードより運命数が大きい手札"),
        ("Dance of Steel", "destiny, you may retrieve", "めくったとき、戦闘に参加していて"),
        ("Damir Quarrel", "power plus defense plus", "戦闘力と防御力の合計に相手のめくった数"),
        ("Ace McCallister", ". On 3–4, this card has", "。3〜4なら、このカードは戦闘力が＋2"),
        ("Overburdened", "\nAs a lost interrupt: you may", "\n〈ロスト〉エネルギーを4"),
        ("Traginium Harvest", "face down. This works only if", "重ねます。ただし、このカードに"),
        ("Pallas/Asteroid Stronghold", "besides this card's own", "アイコンがほかにないなら"),
        ("Ordnance Master", "+3 defense, and is immune", "防御力が＋3され、損耗無効に"),
        ("Chijo Warrior", "at a site and has a weapon", "サイトにいて、武器を持っているとき"),
        ("Rally Cry", "used pile. If it is a Quay unit", "。それがQuayのユニットなら"),
    ],
)
def test_it_is_plain_who_acts_on_what_and_on_which_condition(title, english, japanese):
    assert english in tell(card_called(title), RULESET.words("en"))
    assert japanese in tell(card_called(title), RULESET.words("ja"))


@pytest.mark.parametrize(("language", "word"), [("en", "target"), ("ja", "対象")])
def test_an_ability_speaks_of_a_target_just_if_it_has_one(language, word):
    words = RULESET.words(language)
    for card in CARDS.values():
        for act in (*card.acts, *(card.inverted.acts if card.inverted else ())):
            said = tell(replace(card, text=(act,), inverted=None), words)
            assert (word in said.lower()) == bool(act.target), said


@pytest.mark.parametrize(
    ("language", "used", "lost"),
    [("en", "a used interrupt", "a lost interrupt"), ("ja", "ユーズド", "ロスト")],
)
def test_a_choice_of_effects_is_offered_in_the_words_of_the_card(language, used, lost):
    words = RULESET.words(language)
    modal = [c for c in CARDS.values() if any(isinstance(a.effects, v.Either) for a in c.acts)]
    assert modal
    for card in modal:
        game = Game.at(hand=[card.id], active=9)
        game.choose(f"playing:{card.id}")
        _, *ways = tell(card, words).splitlines()
        for option, way, name in zip(game.options, ways, (used, lost), strict=True):
            assert name in words.choice(game.state, option)
            assert name in way[:20]


@pytest.mark.parametrize(
    ("titles", "printed"),
    [
        # Nothing makes a move or an attack dear enough for a greater reduction to show.
        (("Juggernaut Tender", "Pavel Royerk", "Aggressive Stance"), "costs you 1 less energy"),
        (("Orbital Coverage", "Premeditated Reaction"), "you have no casualties"),
        # These leave play as they are used.
        (("Quay Bot", "Empty Heart", "Inquiry", "Reliquaries"), "Once a turn"),
        # No weapon that stays in play can damage its own side.
        (("Selsyn Maneuver",), "of yours is damaged by the bearer, lose 1 energy"),
    ],
)
def test_a_figure_that_cannot_show_in_play_is_told_as_printed(titles, printed):
    for title in titles:
        assert printed in tell(card_called(title), RULESET.words("en")), title


def test_a_card_is_tagged_by_what_it_does_and_not_by_what_it_costs():
    assert tags(card_called("Sniffed Out")) == ["destroy", "loss"]
    assert tags(card_called("Gishi Combat Tech")) == ["to_hand"]
