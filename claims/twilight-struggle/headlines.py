from insuto.games.twilight_struggle.components import CARDS


def no_skipping_the_headline(move):
    if move.prompt == "headline":
        yield all(choice in CARDS for choice in move.options)


def any_card_may_headline(move):
    if move.prompt == "headline":
        for card in filter(None, move.before.hands[move.actor]):
            yield (card in move.options) == (card != "un_intervention")


def us_goes_first_on_a_tie(move):
    for order in move.told("headlines-ordered"):
        cards = {**move.before.headlines, **{h.side: h.card for h in move.told("headlined")}}
        if len(cards) == 2 and CARDS[cards["us"]].ops == CARDS[cards["ussr"]].ops:
            yield order.sides[0] == "us"


def defectors_cancels_any_headline(move):
    if any(h.side == "us" and h.card == "defectors" for h in move.told("headline-resolves")):
        yield [cancelled.side for cancelled in move.told("headline-cancelled")] == ["ussr"]


def both_headlines_happen(move):
    tried = [event.card for event in move.told("event-happens") + move.told("event-fails")]
    for headline in move.told("headline-resolves"):
        yield headline.card in tried or move.after.outcome is not None
    for cancelled in move.told("headline-cancelled"):
        yield (cancelled.rule, cancelled.side) == ("defectors", "ussr")
