"""Random legal decks of real cards, for games that nobody plays."""

from random import Random

from insuto.games.wars_tcg.cards import FACTIONS, INDEPENDENT, Card
from insuto.games.wars_tcg.catalogue import REAL_CARDS
from insuto.games.wars_tcg.rules.decks import DECK_CARDS
from insuto.games.wars_tcg.state import SEATS

PLACES = [card for card in REAL_CARDS.values() if card.is_a("location")]


def random_factions(rng: Random) -> list[str]:
    return rng.sample(FACTIONS, rng.choice([1, 2, 2, 3]))


def cards_for(factions: list[str]) -> list[Card]:
    """All that a deck of these factions could play, but for locations."""
    wanted = (*factions, INDEPENDENT)
    return [c for c in REAL_CARDS.values() if c.faction in wanted and not c.is_a("location")]


def random_deck(rng: Random) -> list[str]:
    """One to three factions, with locations to support each."""
    factions = random_factions(rng)
    deck = rng.sample([card.id for card in PLACES if card.support_icon not in factions], 4)
    for faction in factions:
        homes = [card.id for card in PLACES if card.support_icon == faction]
        deck += rng.sample(homes * 3, 9 // len(factions) + 2)
    return deck + rng.sample([card.id for card in cards_for(factions)] * 3, DECK_CARDS - len(deck))


def seeded_decks(seed: int) -> dict[str, list[str]]:
    """Real decks for every third game. The rest keep the practice decks, which play faster."""
    rng = Random(seed)
    return {seat: random_deck(rng) for seat in SEATS} if seed % 3 == 1 else {}
