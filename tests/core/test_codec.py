import json

import pytest

from insuto.core.codec import parse_json


def test_brackets_in_text_are_not_nesting():
    data = {'"[' * 999: ["\\", "{" * 999]}
    assert parse_json(json.dumps(data)) == data


def test_deep_nesting_is_refused_before_it_is_parsed():
    with pytest.raises(ValueError, match="nested too deeply"):
        parse_json("[" * 500 + "]" * 500)
