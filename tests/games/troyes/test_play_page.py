"""An owner's own cards, from their file to a game in a real browser."""

from pathlib import Path

from playwright.sync_api import expect
from tests.support.widgets import (
    play_like_the_bot,
    press,
    seed_games,
    settle,
    storage_key,
    stored_record,
)

from insuto.core import load
from insuto.games.troyes import Game, read_cards
from insuto.games.troyes.box import BOX
from insuto.games.troyes.rules.setup import PRACTICE_CARDS

OWN_CARDS = Path(__file__).with_name("card_files") / "version-1.toml"


def test_a_faulty_file_is_mended_and_played_against_bots(open_page, site_url):
    page = open_page(f"{site_url}en/troyes/play/", width=360)
    play = page.locator(".insuto-play")
    field = play.locator(".insuto-option-file")

    def pick(text):
        file = {"name": "cards.toml", "mimeType": "text/plain", "buffer": text.encode()}
        field.locator("input").set_input_files(file)
        settle(page)

    sound = OWN_CARDS.read_text("utf-8")
    pick(sound.replace("divisor", "divsor", 1))
    expect(field.get_by_role("listitem")).to_have_text(
        ["Line 9: There is no key divsor here. Did you mean divisor?"]
    )
    press(play, "start")
    assert page.evaluate("key => localStorage.getItem(key)", storage_key("play:troyes")) is None

    pick(sound)
    expect(field).to_contain_text("Activity cards: 8 of your own")
    page.reload()
    settle(page)
    expect(field).to_contain_text("cards.toml will be used for new games")
    seed_games(page, 1)
    press(play, "start")
    game = Game.new(cards=read_cards(OWN_CARDS))
    play_like_the_bot(play, game, BOX.bot, until=lambda: game.round == 2)

    assert load(BOX.ruleset, stored_record(page, "troyes")).table.state == game.state
    own = set(game.activities) - PRACTICE_CARDS.keys()
    assert own
    for name in map(BOX.ruleset.words("en").name, own):
        expect(play.locator(".insuto-board__diagram")).to_contain_text(name)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
