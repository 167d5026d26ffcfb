import pytest
from tests.support.ferry import RULESET, position

from insuto.core import Event, Words, compound, verbatim
from insuto.core.words import MissingMessage

EN, JA = RULESET.words("en"), RULESET.words("ja")


def test_an_event_is_worded_from_its_values_in_each_language():
    event = Event("loading", "loaded", {"seat": "north", "crates": 3})
    assert EN.event(event) == "North loads 3 crates."
    assert JA.event(event) == "北が木箱を3個積みます。"


@pytest.mark.parametrize(
    ("value", "form", "english", "japanese"),
    [
        (1, "crate|crates", "1 crate", "1 crate"),
        (2, "+", "+2", "+2"),
        (-2, "", "−2", "−2"),
        (("north", "south"), "", "North, South", "北、南"),
        ((), "", "none", "なし"),
    ],
)
def test_values_are_phrased(value, form, english, japanese):
    assert (EN.phrase(value, form), JA.phrase(value, form)) == (english, japanese)


def test_a_name_that_ends_in_a_full_stop_does_not_double_it():
    words = Words("en", {"lost": "{card} is lost, with {other}."})
    said = words.say("lost", card=verbatim("F.L.I.C."), other=verbatim("T.S.V."))
    assert said == "F.L.I.C. is lost, with T.S.V."


def test_a_prompt_names_its_actor():
    assert EN.prompt(position()) == "North: load, or sail?"


def test_what_is_missing_is_named():
    with pytest.raises(MissingMessage, match=r"names\.east in ja"):
        JA.name("east")
    with pytest.raises(MissingMessage, match=r"events\.sank \(en\) is given no \{crates\}"):
        EN.say("events.sank")
    assert Words.load("fr", RULESET.package).messages == {}


def test_a_compound_id_is_named_from_its_parts():
    words = Words("en", {**EN.messages, "names.lot": "{0:crate|crates} for {1}"})
    assert words.name(compound("lot", 2, "north")) == "2 crates for North"
    assert words.name(compound("lot", 1, verbatim("{Ann}: 2"))) == "1 crate for {Ann}: 2"


def test_decomposed_kana_are_composed(tmp_path, monkeypatch):
    folder = tmp_path / "decomposed" / "words" / "ja"
    folder.mkdir(parents=True)
    (tmp_path / "decomposed" / "__init__.py").touch()
    (folder / "names.toml").write_text('names.asia = "アシ\u3099ア"', "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert Words.load("ja", "decomposed").name("asia") == "アジア"


def test_what_macos_leaves_beside_a_file_is_not_read(tmp_path, monkeypatch):
    folder = tmp_path / "copied" / "words" / "en"
    folder.mkdir(parents=True)
    (tmp_path / "copied" / "__init__.py").touch()
    (folder / "names.toml").write_text('names.asia = "Asia"')
    (folder / "._names.toml").write_bytes(b"\0\5\x16\7Mac OS X\xb0")
    monkeypatch.syspath_prepend(tmp_path)
    assert Words.load("en", "copied").messages == {"names.asia": "Asia"}
