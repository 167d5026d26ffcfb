from dataclasses import FrozenInstanceError

import pytest

from insuto.core import Decision, Frame, Frozen, FrozenMap
from insuto.core.codec import decode, encode


class Errand(Frame[None], Frozen, kw_only=True):
    seat: str = "north"


class Haggle(Errand, Decision[None, int]):
    prompt = "haggle"
    answers = (1, 2, 3)
    labels = FrozenMap({3: "top_price"})
    price: int


def test_a_member_of_a_frozen_family_is_saved_with_its_own_fields():
    data = encode(Haggle(2, seat="south"))
    assert data == {"$type": "Haggle", "seat": "south", "price": 2}
    assert decode(Errand, data, __name__) == Haggle(2, seat="south")


def test_a_member_of_a_frozen_family_cannot_change():
    with pytest.raises(FrozenInstanceError):
        Haggle(2).price = 3


def test_fixed_answers_are_the_choices():
    assert list(Haggle(2).options(None)) == [1, 2, 3]


def test_a_choice_without_a_label_goes_by_its_own_name():
    assert [Haggle(2).label(None, each) for each in (2, 3)] == [2, "top_price"]
