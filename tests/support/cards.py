"""Gives the small rulebook's game some cards, and pages that show them."""

from tests.support.projects import edit

FACES = """
def cargo(words):
    for name, weight, kinds in (("salt", 2, ["dry"]), ("eels", 10, ["wet"]), ("rock_salt", 2, [])):
        yield CardFace(
            name,
            words.name(name),
            type_line=["<Cargo>"],
            figures={words.say("finder.filters.weight"): weight},
            text=["Never with ", Link("card:salt"), "."] if name == "eels" else "",
            tags=[Link("rule:sinking")],
            facets={
                "weight": {str(weight): str(weight)},
                "kind": {kind: words.name(kind) for kind in kinds},
            },
            aliases=[f"C-{name[0]}"],
        )


def weather(words):
    return [CardFace(f"wind_{force}", words.name(f"wind:{force}")) for force in range(12)]


BOX = Box("""
NAMES = {
    "en": ("Salt", "Eels", "Rock Salt", "Dry", "Wet", "Wind {0}", "Cargo", "Weather", "Weight"),
    "ja": ("塩", "ウナギ", "岩塩", "乾物", "生もの", "風{0}", "積み荷", "天気", "重さ"),
}
WORDS = """\
names = {{ salt = "{}", eels = "{}", rock_salt = "{}", dry = "{}", wet = "{}", wind = "{}" }}
finder.groups = {{ cargo = "{}", weather = "{}" }}
finder.filters = {{ weight = "{}", kind = "Keeping" }}
"""
FINDER = "# Cards {#cards}\n\n@finder\n\nThat is all.\n"
CARGO = """\
# Cargo {{#cargo}}

## {salt} {{#salt}}

@card salt

It must be kept from [the eels](card:eels).

Nothing more is known.

## Other cargo {{#other}}

@cards cargo
"""


def add_cards(root):
    """Salt has a section, the other cargo is listed after it, and only the finder has the winds."""
    engine = root / "ferry/__init__.py"
    edit(engine, "\nBOX = Box(", FACES)
    edit(engine, "    charts=", '    cards={"cargo": cargo, "weather": weather},\n    charts=')
    edit(engine, "from dataclasses", "from insuto.core import CardFace, Link\nfrom dataclasses")
    for code, names in NAMES.items():
        (root / f"ferry/words/{code}/cards.toml").write_text(WORDS.format(*names), "utf-8")
        (root / f"docs/{code}/ferry/cards.md").write_text(FINDER, "utf-8")
        (root / f"docs/{code}/ferry/cargo.md").write_text(CARGO.format(salt=names[0]), "utf-8")
    return root
