"""Events that score in their own way, or change how a region is scored."""

from dataclasses import replace

from insuto.games.twilight_struggle.components import CHINA_CARD, COUNTRIES
from insuto.games.twilight_struggle.lasting import Effect, Play
from insuto.games.twilight_struggle.rules.hands import PutAway
from insuto.games.twilight_struggle.rules.influence import controlled
from insuto.games.twilight_struggle.rules.scoring import NET_SCORE, Count, Recounting
from insuto.games.twilight_struggle.rules.victory import award_net
from insuto.games.twilight_struggle.sides import SIDES, US, USSR
from insuto.games.twilight_struggle.state import State


class ScoreSoutheastAsia(Effect):
    per_country: int
    thailand: int

    def apply(self, state: State, play: Play) -> None:
        scores = {}
        for side in SIDES:
            held = controlled(state, side, "southeast_asia")
            scores[side] = sum(self.thailand if c == "thailand" else self.per_country for c in held)
            state.tell(play.rule, "countries-scored", side=side, countries=held, vp=scores[side])
        award_net(state, us=scores[US], ussr=scores[USSR], rule=NET_SCORE)


class Promote(Recounting):
    """A country scores as a battleground for the player, until the player uses the China Card."""

    country: str

    def recount(self, state: State, count: Count) -> Count:
        if self.country not in count.held[self.play.side]:
            return count
        state.tell(self.play.rule, "scores-as-battleground", country=self.country)
        return replace(count, battlegrounds=count.battlegrounds | {self.country})

    def on_card_played(self, state: State, play: Play, use: str) -> None:
        if play == Play(CHINA_CARD, self.play.side):
            self.end(state)


class LeaveOut(Recounting):
    """The next scoring card for one of some regions misses an enemy battleground."""

    keeps_card = True
    regions: tuple[str, ...]

    def recount(self, state: State, count: Count) -> Count:
        if count.final or count.region not in self.regions:
            return count
        victim, held = self.play.enemy, dict(count.held)
        if candidates := sorted(held[victim] & count.battlegrounds):
            # The pick is the player's, but only a country by its home space makes a difference.
            country = max(candidates, key=lambda each: COUNTRIES[each].home == self.play.side)
            held[victim] -= {country}
            state.tell(self.play.rule, "left-out", side=victim, country=country)
        self.end(state)
        state.then(PutAway(self.play.card))
        return replace(count, held=held)
