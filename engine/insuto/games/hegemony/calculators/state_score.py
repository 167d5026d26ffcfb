"""The State's score for a round, and the legitimacy that it starts the next with."""

from insuto.core import Calculator, Event, Field, Inputs, Line
from insuto.games.hegemony.calculators.setting import MATCHES, events, sections_matching
from insuto.games.hegemony.components import AGENDAS
from insuto.games.hegemony.game import Game
from insuto.games.hegemony.pieces import CLASSES, STATE
from insuto.games.hegemony.rules.cards.events import EVENTS
from insuto.games.hegemony.rules.events import EVENT_SPACES
from insuto.games.hegemony.rules.legitimacy import LEAST_LEGITIMACY, MOST_LEGITIMACY, PAIRS

_NO_EVENT = "no_event"
_SPACES = range(1, EVENT_SPACES + 1)
_AGENDA = next(iter(AGENDAS.values()))
_OPEN_EVENTS = [name for name, card in EVENTS.items() if not card.classes]
"""These let down whichever classes the State names, so they can stand in for any event."""


def _form(inputs: Inputs) -> list[Field]:
    track, form = range(LEAST_LEGITIMACY, MOST_LEGITIMACY + 1), []
    for seat, usual in zip(CLASSES, (7, 4, 5), strict=True):
        form.append(Field(seat, "legitimacy", track, usual, {"seat": seat}))
        form.append(Field(f"{seat}_tokens", "tokens", range(7), 0, {"seat": seat}))
    form += (
        Field(f"event{n}", "ignored", (_NO_EVENT, *PAIRS), _NO_EVENT, {"n": n}) for n in _SPACES
    )
    return [*form, Field("matches", "matches", MATCHES, 2)]


def _work_out(inputs: Inputs) -> list[Line | Event]:
    let_down = [pair for n in _SPACES if (pair := inputs[f"event{n}"]) != _NO_EVENT]
    game = Game.at(
        phase="penalties",
        until="agenda",
        legitimacy={seat: int(inputs[seat]) for seat in CLASSES},
        tokens={seat: int(inputs[f"{seat}_tokens"]) for seat in CLASSES},
        events=_OPEN_EVENTS[: len(let_down)],
        agenda=_AGENDA,
        policies=sections_matching(_AGENDA, int(inputs["matches"])),
    )
    game.choose(*let_down)
    return [
        *events(game, "lowest-tracks", "agenda-checked", "scored"),
        Line("round-score", {"vp": game.vp(STATE)}),
        Line("next-legitimacy", dict(game.state.legitimacy)),
    ]


STATE_SCORE = Calculator(_form, _work_out)
