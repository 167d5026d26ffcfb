from xml.etree import ElementTree

from insuto.core import Words, before_and_after, lettered, say
from insuto.core.drawing import (
    Markup,
    Pen,
    about,
    bold,
    change,
    chip,
    div,
    join,
    pane,
    piece,
    reading,
    screen,
    section,
    tag,
    text,
    tile,
    track,
)

ODD = "<b> & \"co\" 'x'"
WORDS = Words("en", {"diagram.odd": ODD})


def test_text_stays_text_in_every_part_and_attribute():
    parts = [
        tile(ODD, ODD, aside=ODD, classes=ODD, choice=ODD),
        chip(ODD, ODD, spoken=ODD),
        piece("disc", "", ODD, ODD),
        reading(ODD, change("", ODD)),
        section(ODD, [[ODD], (each for each in [ODD])]),
        track([ODD], 0),
        about(ODD, ODD),
        text("", 0, 0, ODD),
        screen("", pane(ODD, ODD, ODD), status=ODD, tray=Pen(WORDS).say("odd")),
        div("", join("", "a", "b", between=ODD)),
    ]
    for part in parts:
        root = ElementTree.fromstring(part)
        assert ODD in "".join(root.itertext())
        values = [value for each in root.iter() for value in each.attrib.values()]
        assert all(ODD in each for each in values if "<" in each)


def test_markup_is_kept_until_it_is_treated_as_text():
    assert div("", bold("a"), Markup("<br/>") * 2) == "<div><b>a</b> <br/><br/></div>"
    assert div("", bold("a") + "!") == "<div>&lt;b&gt;a&lt;/b&gt;!</div>"


def test_what_is_empty_is_left_out_but_zero_is_not():
    assert section("Heading", None, "", [div("box")]) == ""
    assert tag("i", "", 0, x=0, choice="", changed=False) == '<i x="0">0</i>'


def test_a_diagram_may_still_be_written_as_strings():
    assert "<p>" + say(WORDS, "odd") == "<p>&lt;b&gt; &amp; &quot;co&quot; &#x27;x&#x27;"
    assert before_and_after("<i>1</i>", "<i>1</i>") == "<b><i>1</i></b>"
    assert "<span><b>note</b></span>" in lettered(["<b>note</b>"])
