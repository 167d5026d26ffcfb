"""The directives that gather other pages: `@rulebook` and `@games`."""

import re

SIGNPOST = "**More cases**\n\n- [What if it rains?](reference.md)\n"
CHAPTER = f"""# Weather {{#rules}}

## Fog {{#fog .rule}}

See [sinking](rule:sinking), [the tutorial](tutorial.md) and ![a map](map.png).

**Remember**

- [Load](rule:loading) first.

{SIGNPOST}"""


def test_the_rulebook_binds_the_numbered_pages_with_links_that_stay_inside(html, write):
    write("en/ferry/weather.md", CHAPTER)
    book = html("@rulebook")
    assert re.findall(r"<(h\d)[^>]* id=\"([^\"]+)\"", book) == [
        ("h2", "chapter-1-rules"),
        *(
            ("h3", f"chapter-1-{rule}")
            for rule in ("loading", "sinking", "sailing", "empty-ferry", "winning")
        ),
        ("h2", "chapter-2-rules"),
        ("h3", "chapter-2-fog"),
    ]
    assert '<a href="#chapter-1-sinking" data-cites="1.2">sinking</a>' in book
    assert '<a href="../tutorial/">' in book
    assert 'src="../map.png"' in book
    assert '<a href="../rules/#example-last-crossing">' in book


def test_the_rulebook_keeps_diagrams_and_leaves_out_controls_and_signposts(html, write, rulebook):
    write("en/ferry/weather.md", CHAPTER)
    chapters = html("@rulebook").partition("</nav>")[2]
    on_screen = html((rulebook / "docs/en/ferry/rules.md").read_text("utf-8"))
    examples = re.findall(r'(?s)<details class="insuto-example".*?</details>', on_screen)
    assert chapters.count("<svg") == "".join(examples).count("<svg") > 0
    assert "Remember" in chapters
    assert not re.findall("<input|<button|<details|headerlink|More cases|it rains", chapters)


def test_games_are_listed_from_their_overviews_with_the_ways_in_that_they_have(html, rulebook):
    assert "<img" not in html("@games")
    (rulebook / "ferry/cover.svg").write_text("<svg/>")
    listing = html("@games")
    assert "<p>A game of pushing your luck.</p>" in listing
    assert 'src="../../../assets/insuto/ferry/cover.svg"' in listing
    assert re.findall(r'href="([^"]+)"[^>]*>([^<]+)', listing) == [
        ("../", "Ferry"),
        ("../tutorial/", "Learn"),
        ("../rules/", "Look up"),
    ]
