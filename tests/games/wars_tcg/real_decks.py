"""Games with random decks of real cards, and crowded tables on which their text comes into play."""

from contextlib import suppress

from insuto.core import BadInput
from insuto.games.wars_tcg import Game
from insuto.games.wars_tcg.catalogue import REAL_CARDS
from insuto.games.wars_tcg.random_decks import PLACES, cards_for, random_deck, random_factions

CARDS = list(REAL_CARDS.values())


def random_game(rng):
    return Game.new(random_deck(rng), random_deck(rng))


def crowded_table(rng, energy=14):
    """Both sides everywhere, armed, with full hands and a few turns' energy left."""
    while True:
        with suppress(BadInput):  # A unique card came up twice, say.
            return Game.at(**_crowd(rng, energy))


def _crowd(rng, energy):
    sides = {seat: random_factions(rng) for seat in ("south", "north")}
    sites = rng.sample([c for c in PLACES if c.is_a("site") and "Ganymede" in c.title], 2)
    sector = rng.choice([c for c in PLACES if c.is_a("sector") and "Ganymede" in c.title])
    fronts = [*sites, sector, rng.choice(PLACES)]
    laid = list(fronts)
    position = {"row": [card.id for card in fronts], "hand": {}, "lost": {}, "reserve": {}}
    for seat, factions in sides.items():
        for faction in factions:
            homes = [card for card in PLACES if card.support_icon == faction and card not in laid]
            homes = rng.sample(homes, min(3 if len(factions) == 1 else 2, len(homes)))
            position["row"] += [f"{seat} {card.id}" for card in homes]
            laid += (card for card in homes if card.mark)
        pool, table = cards_for(factions), {}
        rng.shuffle(pool)

        def deal(fits, count, pool=pool):
            cards = [card for card in pool if fits(card)][:count]
            pool[:] = [card for card in pool if card not in cards]
            return cards

        for place in fronts:
            kind = "unit" if place.is_a("site") else "ship"
            forces = deal(lambda card, kind=kind: card.is_a(kind), rng.randrange(4))
            table[place.id] = [card.id for card in forces]
            for bearer in forces:
                gear = deal(
                    lambda card, bearer=bearer: _goes_beneath(card, bearer), rng.randrange(2)
                )
                crew = deal(lambda card: card.is_a("character"), min(bearer.capacity, 1))
                table[f"{seat} {bearer.id}"] = [card.id for card in (*gear, *crew)]
        table["side"] = [c.id for c in deal(lambda c: c.is_a("asset") and not c.subtype, 2)]
        position[seat] = table
        for pile, count in (("hand", 10), ("lost", 4), ("reserve", 6)):
            position[pile][seat] = [card.id for card in deal(bool, count)]
    phase = rng.choice(["control", "deploy", "battle"])
    return position | {"phase": phase, "active": dict.fromkeys(sides, energy)}


def _goes_beneath(card, bearer):
    is_gear = card.is_a("weapon", "asset") and card.subtype
    return is_gear and bearer.labels.issuperset(card.subtype.split())
