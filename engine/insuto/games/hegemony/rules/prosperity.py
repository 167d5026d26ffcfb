"""Prosperity, and using health, education and luxury to raise it."""

from collections.abc import Mapping
from dataclasses import replace

from insuto.core import Refusal, Rule
from insuto.games.hegemony.pieces import (
    EDUCATION,
    HEALTH,
    INDUSTRIES,
    MIDDLE,
    UNSKILLED,
    WORKING,
    added,
    lot,
    worker_id,
)
from insuto.games.hegemony.rules.money import score
from insuto.games.hegemony.rules.tasks import Choose, Effect
from insuto.games.hegemony.rules.workers import (
    Post,
    add_worker,
    make_unemployed,
    population,
    posts,
    put,
)
from insuto.games.hegemony.state import State

PROSPERITY = Rule("prosperity")
PROSPERITY_DROP = Rule("prosperity-drop")
USING_HEALTH = Rule("using-health")
USING_EDUCATION = Rule("using-education")
USING_LUXURY = Rule("using-luxury")

PROSPERITY_TRACKS = {WORKING: tuple(range(11)), MIDDLE: (0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7)}
PROSPERITY_DROPS = {WORKING: 1, MIDDLE: 2}
HEALTH_VP = 2


def prosperity(state: State, seat: str) -> int:
    """The value under the marker."""
    return PROSPERITY_TRACKS[seat][state.players[seat].prosperity]


class Prosper(Effect):
    def run(self, state: State) -> None:
        seat = self.seat
        if (space := state.players[seat].prosperity + 1) < len(PROSPERITY_TRACKS[seat]):
            state.update(seat, prosperity=space)
        state.tell(PROSPERITY, "prospered", seat=seat, value=prosperity(state, seat))
        score(state, seat, prosperity(state, seat), PROSPERITY)


class DropProsperity(Effect):
    def run(self, state: State) -> None:
        for seat, spaces in PROSPERITY_DROPS.items():
            if seat in state.seats:
                state.update(seat, prosperity=max(state.players[seat].prosperity - spaces, 0))
                value = prosperity(state, seat)
                state.tell(PROSPERITY_DROP, "prosperity-dropped", seat=seat, value=value)


class Use(Effect):
    resource: str

    def obstacle(self, state: State) -> Refusal | None:
        needs = population(state, self.seat)
        if (has := state.players[self.seat].goods.get(self.resource, 0)) < needs:
            return self.cause.refuse("too-few-to-use", needs=lot(needs, self.resource), has=has)
        return None

    def run(self, state: State) -> None:
        seat, needs = self.seat, population(state, self.seat)
        state.update(seat, goods=added(state.players[seat].goods, self.resource, -needs))
        state.tell(self.cause, "used", seat=seat, items=lot(needs, self.resource))
        Prosper(seat=seat).run(state)
        if self.resource == HEALTH:
            score(state, seat, HEALTH_VP, USING_HEALTH)
            add_worker(state, seat, UNSKILLED, USING_HEALTH)
        elif self.resource == EDUCATION:
            self.go_on(state, ChoosePupil())


class ChoosePupil(Choose[Post]):
    prompt = "pupil"

    def candidates(self, state: State) -> Mapping[str, Post]:
        return posts(state, self.seat, employed=True)

    def bar(self, state: State, pick: Post) -> Refusal | None:
        is_needed = pick.in_skilled_slot(state)
        return USING_EDUCATION.refuse("pupil-in-skilled-slot") if is_needed else None

    def take(self, state: State, pick: Post) -> None:
        self.go_on(state, Train(pick))


class Train(Choose[str]):
    prompt = "training"
    pupil: Post

    def candidates(self, state: State) -> Mapping[str, str]:
        return {worker_id(industry): industry for industry in INDUSTRIES}

    def take(self, state: State, pick: str) -> None:
        if self.pupil.workplace:
            company, slot = self.pupil.workplace
            worker = state.companies[company].staff[slot]
            put(state, company, slot, worker and replace(worker, skill=pick))
        else:
            self.pupil.vacate(state)
            make_unemployed(state, self.seat, pick)
        state.tell(USING_EDUCATION, "trained", pupil=self.pupil.id, worker=worker_id(pick))
