"""What can be read off the table."""

from insuto.core import Table, look_up
from insuto.games.hegemony.pieces import CAPITALIST, CLASSES, INDUSTRIES, RESOURCES, WORKING
from insuto.games.hegemony.rules import policies, prosperity, stocks, workers
from insuto.games.hegemony.state import Company, Player, State


class Readings(Table[State]):
    def player(self, seat: str) -> Player:
        return look_up("player", seat, self.state.players)

    def money(self, seat: str) -> int:
        """For the Capitalist Class, its revenue."""
        return self.player(seat).money

    @property
    def capital(self) -> int:
        return self.player(CAPITALIST).capital

    def loans(self, seat: str) -> int:
        return self.player(seat).loans

    def vp(self, seat: str) -> int:
        return self.player(seat).vp

    def influence(self, seat: str) -> int:
        """For the State, its personal influence. Its media influence is in its `stock`."""
        return self.player(seat).influence

    def stock(self, seat: str, resource: str) -> int:
        """What it has for sale."""
        return self.player(seat).stock.get(_known(resource, INDUSTRIES), 0)

    def limit(self, seat: str, resource: str) -> int:
        return stocks.limit(self.state, seat, resource)

    def goods(self, seat: str, resource: str) -> int:
        """What it has bought, and may use."""
        return self.player(seat).goods.get(_known(resource, RESOURCES), 0)

    def zone(self, resource: str) -> int:
        return self.player(CAPITALIST).zone.get(_known(resource, RESOURCES), 0)

    def benefits(self, seat: str) -> dict[str, int]:
        return dict(sorted(self.player(seat).benefits.items()))

    def population(self, seat: str) -> int:
        return workers.population(self.state, seat)

    def workers(self, seat: str) -> int:
        return workers.workforce(self.state, seat)

    def unemployed(self, seat: str) -> tuple[str, ...]:
        """Their skills, in alphabetical order."""
        return self.player(seat).unemployed

    def prosperity(self, seat: str) -> int:
        """The value under the marker."""
        return prosperity.prosperity(self.state, seat)

    @property
    def unions(self) -> tuple[str, ...]:
        return self.player(WORKING).unions

    def company(self, company: str) -> Company:
        return look_up("company in play", company, self.state.companies)

    def companies(self, owner: str) -> tuple[str, ...]:
        return tuple(company.id for company in workers.owned(self.state, owner))

    def staff(self, company: str) -> list[str]:
        """As in `["working food", "working unskilled"]`."""
        return [f"{worker.seat} {worker.skill}" for worker in self.company(company).workers]

    def committed(self, company: str) -> int:
        """How many of its workers are."""
        return sum(worker.committed for worker in self.company(company).workers)

    def wage(self, company: str) -> str:
        return self.company(company).wage

    @property
    def policies(self) -> str:
        return " ".join(map(self.state.section, self.state.policies))

    @property
    def multiplier(self) -> int:
        return policies.multiplier(self.state)

    @property
    def bills(self) -> dict[str, str]:
        return dict(self.state.bills)

    @property
    def bag(self) -> tuple[int, ...]:
        """Like `legitimacy` and `tokens`: working, middle, capitalist."""
        return tuple(self.state.bag.get(seat, 0) for seat in CLASSES)

    @property
    def legitimacy(self) -> tuple[int, ...]:
        return tuple(self.state.legitimacy.values())

    @property
    def tokens(self) -> tuple[int, ...]:
        return tuple(self.state.tokens.get(seat, 0) for seat in CLASSES)

    @property
    def events(self) -> tuple[str, ...]:
        return self.state.events

    @property
    def demonstration(self) -> bool:
        return self.state.demonstration

    def spare_cubes(self, seat: str) -> int:
        return self.state.spare_cubes.get(_known(seat, CLASSES), 0)

    @property
    def round(self) -> int:
        return self.state.turn


def _known(name: str, names: tuple[str, ...]) -> str:
    return look_up("class" if names == CLASSES else "resource", name, {n: n for n in names})
