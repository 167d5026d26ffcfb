import pytest

from insuto.browser.story import Sentence
from insuto.site.folding import stretches


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ("", ""),
        ("..............", ".............."),
        ("...............", "...[........]...."),
        ("......s.....x.......", "...[...]s[.....]x[...]...."),
        (".....s..x.......", ".....s..x[...]...."),
        ("sssssssssssssss", "ssssss[sssss]ssss"),
    ],
)
def test_refusals_and_steps_of_the_subject_stay_in_sight(story, expected):
    steps = [Sentence(mark, rule=mark, refused=mark == "x") for mark in story]
    told = (
        ("[{}]" if is_folded else "{}").format("".join(step.text for step in run))
        for run, is_folded in stretches(steps, subject="s")
    )
    assert "".join(told) == expected
