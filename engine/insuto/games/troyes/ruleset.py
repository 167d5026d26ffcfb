"""The engine, as the machine sees it."""

from insuto.core import BadInput, Ruleset
from insuto.games.troyes.cardfile.vetting import card_defects
from insuto.games.troyes.defects import defects
from insuto.games.troyes.rules.setup import set_up
from insuto.games.troyes.state import Options, State


def _vet_and_set_up(options: Options) -> State:
    if bad_cards := card_defects(options.cards):
        raise BadInput("; ".join(bad_cards))
    return set_up(options)


RULESET = Ruleset(
    "troyes",
    __package__,
    State,
    Options,
    _vet_and_set_up,
    defects,
    address_dictionary="address-1.txt",
)
