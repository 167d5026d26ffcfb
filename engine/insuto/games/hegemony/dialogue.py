"""Turns what a player would say into answers to the small decisions that make up an action."""

from collections.abc import Iterable, Sequence

from insuto.core import CHANCE, BadInput, Choice, Table
from insuto.games.hegemony.rules.elections import Bid, Declare
from insuto.games.hegemony.rules.tasks import DONE, HowMany
from insuto.games.hegemony.rules.turns import Discard, TakeTurn
from insuto.games.hegemony.state import State

_SUFFIXES = ("_worker", "_industry", "_cube")


class Dialogue(Table[State]):
    """An answer may be a choice's id, or just enough of its parts, in order, to tell it from the
    rest: "2 abroad" for `lot:2:food:abroad`, and "health" for `unemployed:health_worker`."""

    def answer(self, *answers: Choice) -> None:
        """Answer what is being asked. Any offer that no answer fits is declined."""
        with self.all_or_nothing():
            for answer in answers:
                while (choice := self._meant(answer)) is None and self._pass_over():
                    pass
                if self.actor is None:
                    raise BadInput(f"nothing is left to decide, so {answer!r} answers nothing")
                self.choose(answer if choice is None else choice)
            self._wind_up()

    def decline(self) -> None:
        """Turn down every offer that is pending, such as to change prices after a vote."""
        while (no := self._refusal()) is not None:
            self.choose(no)

    def carry_on(self) -> None:
        """Go on to the next turn, vote or end, where the details do not matter: offers are
        declined, and any other decision, a draw too, gets its first legal answer."""
        self.decline()
        while self.actor and not isinstance(self.state.decision, TakeTurn | Declare | Bid):
            self.choose(self.options[0])
            self.decline()

    def _act(self, action: str, *answers: Choice) -> None:
        """Take an action of the turn. A basic action costs the first card of a known hand."""
        with self.all_or_nothing():
            self.decline()
            if not isinstance(self.state.decision, TakeTurn):
                asked = self.state.decision.prompt if self.state.decision else "nothing"
                raise BadInput(f"it is nobody's turn: what is being asked is {asked!r}")
            self.choose(action)
            if isinstance(self.state.decision, Discard):
                self.choose(self.options[0])
            self.answer(*answers)

    def _wind_up(self) -> None:
        """See the action through, as far as the player whose turn it is has no real choice."""
        turns = [frame for frame in self.state.stack if isinstance(frame, TakeTurn)]
        while turns and self.actor == turns[-1].seat and self._pass_over():
            pass

    def _pass_over(self) -> bool:
        if self.actor in (None, CHANCE) or isinstance(
            self.state.decision, TakeTurn | Declare | Bid
        ):
            return False
        no, options = self._refusal(), self.options
        if no is None and len(options) > 1:
            return False
        self.choose(options[0] if no is None else no)
        return True

    def _refusal(self) -> Choice | None:
        no = 0 if isinstance(self.state.decision, HowMany) else DONE
        return no if no in self.options else None

    def _meant(self, answer: Choice) -> Choice | None:
        if (decision := self.state.decision) is None:
            return None
        choices = decision.choices(self.state)
        if answer in choices or (isinstance(decision, HowMany) and isinstance(answer, int)):
            return answer
        said = str(answer).split()
        fitting = [each for each in choices if isinstance(each, str) and _fits(said, each)]
        if len(fitting) > 1:
            # A bare skill means somebody unemployed, if there is one.
            fitting = [each for each in fitting if each.startswith("unemployed:")] or fitting
        if len(fitting) > 1:
            raise BadInput(f"{answer!r} could be any of {', '.join(fitting)}")
        return fitting[0] if fitting else None


def _fits(said: Sequence[str], choice: str) -> bool:
    parts = choice.split(":")
    if said == ["".join(parts[1:])]:
        return True  # an agenda, such as "BACAC"
    remaining = iter(_bare(parts))
    return all(word in remaining for word in _bare(said))


def _bare(words: Iterable[str]) -> Iterable[str]:
    for word in words:
        yield next((word.removesuffix(end) for end in _SUFFIXES if word.endswith(end)), word)
