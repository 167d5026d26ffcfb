"""Exports, business deals, and more storage."""

from collections.abc import Mapping

from insuto.core import Refusal, Rule, compound, unconfirmed
from insuto.games.hegemony.components import (
    DEAL_PILE,
    DEALS,
    EXPORT_CARDS,
    BusinessDeal,
    ExportLine,
)
from insuto.games.hegemony.pieces import (
    CAPITALIST,
    MIDDLE,
    RESOURCES,
    STATE,
    SUPPLY,
    TRADE,
    added,
    counts,
    lot,
)
from insuto.games.hegemony.rules.money import pay, price_objection, score
from insuto.games.hegemony.rules.piles import Draw, identify, peek
from insuto.games.hegemony.rules.policies import DEAL_TARIFF, DEALS_DRAWN, FOREIGN_TRADE
from insuto.games.hegemony.rules.stocks import (
    CLASS_STORAGE,
    adjust,
    held,
    limit,
    put_in_zone,
    receive,
)
from insuto.games.hegemony.rules.tasks import Choose, ChooseSeveral, Effect, plain, without
from insuto.games.hegemony.state import State

STATE_EXPORTS = Rule("state-exports")
MIDDLE_EXPORTS = Rule("middle-exports")
CAPITALIST_EXPORTS = unconfirmed("capitalist-exports")
BUSINESS_DEALS = Rule("business-deals")

MIDDLE_EXPORT_VP = 1
STORAGE_TILE_PRICE = 20
EXPORT_PILE = dict.fromkeys(EXPORT_CARDS, 1)


class DrawExport(Draw):
    pile_name = "export_pile"
    copies = EXPORT_PILE

    def place(self, state: State, card: str) -> None:
        state.export = card
        state.tell(self.cause, "turned-up", card=card)


class PeekAtExport(DrawExport):
    def resolve(self, state: State, choice: str) -> None:
        peek(state, self.seat, choice, self.cause)


class ReplaceExport(Choose[str]):
    prompt = "replace-export"

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain(DrawExport().seen_by(state, self.seat))

    def take(self, state: State, pick: str) -> None:
        identify(state, self.seat, pick)
        DrawExport(cause=self.cause).place(state, pick)


class DrawDeal(Draw):
    pile_name = "deal_pile"
    copies = DEAL_PILE

    def place(self, state: State, card: str) -> None:
        state.deals = (*state.deals, card)
        state.tell(FOREIGN_TRADE, "turned-up", card=card)


class RenewTrade(Effect):
    def run(self, state: State) -> None:
        state.deals = ()
        self.go_on(state, *[DrawDeal()] * DEALS_DRAWN[state.policies[TRADE]], DrawExport())


def shipping_objection(
    state: State, seat: str, resource: str, amount: int, rule: Rule
) -> Refusal | None:
    has = held(state, seat, resource) + state.players[seat].zone.get(resource, 0)
    if has < amount:
        return rule.refuse("too-few", seat=seat, needs=lot(amount, resource), has=has)
    return None


def ship(state: State, seat: str, resource: str, amount: int, rule: Rule) -> None:
    """Goods in the free trade zone go first, since they are good for nothing else."""
    zone = state.players[seat].zone
    from_zone = min(amount, zone.get(resource, 0))
    state.update(seat, zone=added(zone, resource, -from_zone))
    adjust(state, seat, resource, from_zone - amount)
    state.tell(rule, "exported", seat=seat, items=lot(amount, resource))


class Export(ChooseSeveral[ExportLine]):
    prompt = "export"
    resources: tuple[str, ...] = RESOURCES
    subsidy: int | None = None

    def candidates(self, state: State) -> Mapping[str, ExportLine]:
        return {line.id: line for line in EXPORT_CARDS.get(str(state.export), ())}

    def bar(self, state: State, pick: ExportLine) -> Refusal | None:
        if pick.resource not in self.resources:
            return self.cause.refuse("not-exported", items=self.resources)
        return shipping_objection(state, self.seat, pick.resource, pick.amount, self.cause)

    def take(self, state: State, pick: ExportLine) -> None:
        seat = self.seat
        rule = {STATE: STATE_EXPORTS, MIDDLE: MIDDLE_EXPORTS, CAPITALIST: CAPITALIST_EXPORTS}[seat]
        ship(state, seat, pick.resource, pick.amount, rule)
        pay(state, SUPPLY, seat, pick.price, rule)
        if self.subsidy:
            pay(state, STATE, seat, self.subsidy, self.cause)
        if seat == MIDDLE:
            score(state, seat, MIDDLE_EXPORT_VP, rule)


class MakeDeal(Choose[tuple[BusinessDeal, bool]]):
    """A deal, and whether its goods go to the free trade zone."""

    prompt = "deal"

    def candidates(self, state: State) -> Mapping[str, tuple[BusinessDeal, bool]]:
        return {
            compound(place, deal): (DEALS[deal], to_zone)
            for deal in state.deals
            for place, to_zone in (("to_storage", False), ("to_zone", True))
        }

    def bar(self, state: State, pick: tuple[BusinessDeal, bool]) -> Refusal | None:
        deal, _ = pick
        return price_objection(state, self.seat, deal.cost + _tariff(state, *pick), BUSINESS_DEALS)

    def take(self, state: State, pick: tuple[BusinessDeal, bool]) -> None:
        deal, to_zone = pick
        state.deals = without(state.deals, deal.id)
        state.tell(BUSINESS_DEALS, "deal-made", card=deal.id, tariff=_tariff(state, *pick))
        pay(state, self.seat, SUPPLY, deal.cost, BUSINESS_DEALS)
        pay(state, self.seat, STATE, _tariff(state, *pick), BUSINESS_DEALS)
        for resource, amount in counts(food=deal.food, luxury=deal.luxury).items():
            if to_zone:
                put_in_zone(state, resource, amount)
            else:
                receive(state, self.seat, resource, amount, BUSINESS_DEALS)


def _tariff(state: State, deal: BusinessDeal, to_zone: bool) -> int:
    return 0 if to_zone else (deal.food + deal.luxury) * DEAL_TARIFF[state.policies[TRADE]]


class AddStorage(Choose[str]):
    prompt = "storage"

    def candidates(self, state: State) -> Mapping[str, str]:
        return plain(RESOURCES)

    def bar(self, state: State, pick: str) -> Refusal | None:
        if pick in state.players[self.seat].storage_tiles:
            return CLASS_STORAGE.refuse("has-storage-tile", item=pick)
        return None

    def take(self, state: State, pick: str) -> None:
        seat = self.seat
        state.update(seat, storage_tiles=(*state.players[seat].storage_tiles, pick))
        state.tell(
            CLASS_STORAGE, "storage-added", seat=seat, item=pick, most=limit(state, seat, pick)
        )
