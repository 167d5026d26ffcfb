"""Puts a diagram together: the whole table, or as much of it as a story needs."""

from collections.abc import Iterator
from dataclasses import replace

from insuto.core import Scene, Words, say
from insuto.games.troyes.diagram.cards import Dealer, events
from insuto.games.troyes.diagram.city import city
from insuto.games.troyes.diagram.pieces import section
from insuto.games.troyes.diagram.spending import in_hand, spent_in, sum_of
from insuto.games.troyes.diagram.square import Square
from insuto.games.troyes.diagram.subject import Subject
from insuto.games.troyes.rules.buildings import BUILDINGS
from insuto.games.troyes.rules.seating import table_size
from insuto.games.troyes.state import State

_MOST_SUMS = 4
"""A longer story is about something other than its arithmetic."""


def draw(scene: Scene[State], words: Words) -> str:
    subject = Subject(scene)
    people, places = "".join(_people(subject, words)), "".join(_places(subject, words))
    if scene.whole:
        return f'<div class="tr tr-whole"><div>{people}</div><div>{places}</div></div>'
    if not (people or places):
        empty_board = (*BUILDINGS, "cathedral", "events", "goods-given")
        return draw(replace(scene, focus=empty_board), words)
    return f'<div class="tr">{people}{places}</div>'


def _people(subject: Subject, words: Words) -> Iterator[str]:
    state, square = subject.state, Square(subject, words)
    if subject.shows("start"):
        heading = say(words, "round", round=state.turn, rounds=table_size(state).rounds)
        yield f'<div class="tr-heading">{heading}</div>'
    if subject.scene.whole and state.outcome:
        winners = say(words, "winners", winners=state.outcome.winners)
        yield f'<b class="insuto-change tr-winners" data-changed="">{winners}</b>'
    yield square.draw()
    if subject.offers_favours:
        yield square.favours()
    if not subject.scene.whole:
        sums = [each for each in (*spent_in(subject.events), in_hand(state)) if each and each.dice]
        yield from (sum_of(each, words) for each in sums if len(sums) <= _MOST_SUMS)


def _places(subject: Subject, words: Words) -> Iterator[str]:
    state, dealer = subject.state, Dealer(subject.state, subject.before, words)
    yield section("", city(subject, words), "tr-city")
    activities = map(dealer.activity, filter(subject.shows, state.workshops))
    yield section(say(words, "activities"), activities, "tr-cards")
    yield section(say(words, "events"), events(subject, dealer), "tr-cards")
    if subject.shows("characters"):
        dealt = (
            dealer.character(seat, name)
            for seat, player in state.players.items()
            for name in player.characters
        )
        yield section(say(words, "characters"), dealt, "tr-cards")
