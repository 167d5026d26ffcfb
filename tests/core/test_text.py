from random import Random

import pytest

from insuto.core import BadFile, FileFormat, Remark, Words
from insuto.core.text import NotText, decode_text

OLDER = ("cp932", "euc_jp", "cp1252", "mac_roman")
NAMES = (
    "革職人",
    "タナー",
    "Mégissier",
    "Bäcker’s",
    "★Smith★",
    "狼🐺",
    "대장장이",
    "Кузнец",
    "４枚",
)


def names_file(seed):
    rng = Random(seed)
    return "".join(f'[[card]]\nname = "{name}"\n' for name in rng.sample(NAMES, rng.randint(2, 9)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("older", [(), OLDER])
def test_unicode_comes_back_as_it_was_written(encoding, older):
    for text in map(names_file, range(100)):
        assert decode_text(text.encode(encoding), older) == (text, False)


@pytest.mark.parametrize("seed", range(5))
def test_utf8_is_utf8_however_it_looks(seed):
    rng = Random(seed)
    for length in range(40):
        text = "".join(rng.choices("a4 \n×★é’枚カ５🐺;", k=length))
        assert decode_text(text.encode(), OLDER) == (text, False)


@pytest.mark.parametrize("encoding", OLDER)
def test_an_older_encoding_is_refused_unless_it_is_allowed(encoding):
    text = names_file(0).encode(encoding, "ignore") * 9
    with pytest.raises(NotText, match="save it as UTF-8"):
        decode_text(text)
    assert decode_text(text, [encoding]) == (text.decode(encoding), True)


@pytest.mark.parametrize(("encoding", "advises"), [("cp932", True), ("utf-8", False)])
def test_a_mistake_in_a_guessed_encoding_comes_with_advice(encoding, advises):
    def refuse(text):
        raise BadFile(Remark("too-large", {"most": 1}))

    kind = FileFormat(refuse, list, ".txt", 1000, older_encodings=OLDER)
    with pytest.raises(BadFile) as error:
        kind.read("name = わたしのカード".encode(encoding), "f", Words.load("en", "insuto.core"))
    assert ("save it as UTF-8" in str(error.value)) == advises
