"""The row of locations: icons, regions, adjacency and encampments."""

from itertools import pairwise

from insuto.core import Refusal, Rule, compound, unconfirmed
from insuto.games.wars_tcg.cards import Card
from insuto.games.wars_tcg.rules.in_play import beneath, enter, forces
from insuto.games.wars_tcg.rules.text.in_force import change_to, changes_everywhere
from insuto.games.wars_tcg.state import Piece, State

ENERGY_ICONS = Rule("energy-icons")
REGIONS = unconfirmed("regions")
SEVERAL_SECTORS = unconfirmed("several-sectors")
ENCAMPMENT = Rule("encampment")
BATTLEGROUNDS = unconfirmed("battlegrounds")

IN_THE_ROW = "in_the_row"
SIDES = ("left_of", "right_of")


def encampments(state: State, seat: str, place: str) -> list[Piece]:
    return [each for each in beneath(state, place) if each.owner == seat and each.face.encampment]


def icons(state: State, seat: str, place: str) -> int:
    """The energy icons on a player's side of a location."""
    location = state.pieces[place]
    printed = location.face.own_icons if location.owner == seat else location.face.opponent_icons
    camps = sum(camp.face.own_icons for camp in encampments(state, seat, place))
    return printed + camps + change_to(state, "energy_icons", seat, place)


def is_battleground(state: State, place: str) -> bool:
    return all(icons(state, seat, place) for seat in state.seats)


def support_icons(state: State, seat: str) -> list[tuple[str, str]]:
    """The location and faction of each. A printed one serves only its card's owner."""
    own = (piece for piece in state.pieces.values() if piece.owner == seat)
    found = [(each.on or each.id, icon) for each in own if (icon := each.face.support_icon)]
    for place, faction, count in changes_everywhere(state, "support", seat):
        found += [(place, faction)] * count
    return found


def support(state: State, seat: str, faction: str) -> int:
    return sum(kind == faction for _, kind in support_icons(state, seat))


def has_foothold(state: State, seat: str, place: str) -> bool:
    return bool(icons(state, seat, place) or forces(state, seat, place))


def in_region(state: State, region: str, label: str = "location") -> list[str]:
    faces = ((place, state.pieces[place].face) for place in state.row)
    return [place for place, face in faces if face.region == region and face.is_a(label)]


def are_adjacent(state: State, site: Piece, other: Piece) -> bool:
    neighbours = pairwise(in_region(state, site.face.region, "site"))
    return {site.id, other.id} in map(set, neighbours)


def _joins_a_run(state: State, card: Card) -> bool:
    return card.is_a("site") and bool(in_region(state, card.region, "site"))


def spots(state: State, card: Card) -> tuple[str, ...] | None:
    """Where a location might go, if there is any choice."""
    hosts = state.row if card.encampment else ()
    if _joins_a_run(state, card):
        sites = (place for place in state.row if state.pieces[place].face.is_a("site"))
        return (*(compound(side, site) for site in sites for side in SIDES), *hosts)
    return (IN_THE_ROW, *hosts) if hosts else None


def spot_objection(state: State, seat: str, card: Card, spot: str) -> Refusal | None:
    if spot in state.row:
        if not has_foothold(state, seat, spot):
            return ENCAMPMENT.refuse("no-foothold", place=spot)
        if encampments(state, seat, spot):
            return ENCAMPMENT.refuse("already-encamped", place=spot)
        return None
    side, _, site = spot.partition(":")
    if side in SIDES and site not in in_region(state, card.region):
        return REGIONS.refuse("other-region", card=card.id, region=card.region)
    return None


def row_with(state: State, new: Piece, spot: str = "") -> tuple[str, ...]:
    """With no spot named, a site ends its region's run and a sector follows the run."""
    row, region = list(state.row), new.face.region
    side, _, site = spot.partition(":")
    related = in_region(state, region)
    if side in SIDES:
        at = row.index(site) + SIDES.index(side)
    elif related:
        ahead = in_region(state, region, "site") if new.face.is_a("site") else related
        at = row.index(related[0]) + len(ahead)
    else:
        at = len(row)
    row.insert(at, new.id)
    return tuple(row)


def lay_out(state: State, seat: str, card: Card, spot: str = "") -> Piece:
    if spot in state.row:
        camp = enter(state, seat, card.id, spot)
        total = icons(state, seat, spot)
        state.tell(ENCAMPMENT, "encamped", seat=seat, camp=camp.id, place=spot, icons=total)
        return camp
    related = in_region(state, card.region)
    sectors = in_region(state, card.region, "sector")
    place = enter(state, seat, card.id)
    state.row = row_with(state, place, spot)
    state.tell(
        ENERGY_ICONS,
        "location-laid",
        seat=seat,
        place=place.id,
        own=card.own_icons,
        other=card.opponent_icons,
    )
    if related:
        places = tuple(in_region(state, card.region))
        state.tell(REGIONS, "region-grown", region=card.region, places=places)
    if sectors and card.is_a("sector"):
        state.tell(SEVERAL_SECTORS, "another-sector", region=card.region, place=place.id)
    return place
