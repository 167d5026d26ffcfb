"""A list as people type it, or save it from a spreadsheet, with headings and remarks in it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from insuto.core import Remark, UnreadableFile, lines_of
from insuto.games.wars_tcg.cards import CARD_TYPES, FACTIONS, INDEPENDENT
from insuto.games.wars_tcg.decklist.lines import BARE, LEADING, MARKED, Reading, plain, read, tidy
from insuto.games.wars_tcg.decklist.titles import MOST_ENTRIES, Entry, find, key, misspelling_of

_LONGEST_LINE = 2000
_QUANTITY = "qty|quantity|count|copies|amount|枚数|数量"
_HEADING_WORDS = (
    f"{'|'.join((*CARD_TYPES, *FACTIONS, INDEPENDENT))}|{_QUANTITY}"
    "|unit|site|sector|fighter|capital|used|lost|starting|start|card|deck|list|main|reserve|other"
    "|total|x|in|and|name|title|type|number|sep|wars|tcg|ccg"
    "|ロケーション|サイト|セクター|ユニット|キャラクター|ノーボット|ビークル|宇宙船|武器|アセット"
    "|オーダー|インタラプト|デッキ|リスト|カード|初期|開始|合計|計|枚|名前|名"
)
_HEADING = re.compile(rf"(?:\d|(?:{'|'.join(map(key, _HEADING_WORDS.split('|')))})s?)*")
_LABEL = re.compile(r"([^:]{1,40}?)(?::| - )(.+)")
_CELLS = re.compile(r"[\t,;|、]")
_NEXT_ENTRY = re.compile(r"\s+(?=\d{1,2}x?\s+[^\d\s])")
_DECK_NAME = re.compile(r"\b(cards?|deck)\b", re.IGNORECASE)
"""As in "60 card Gongen rush", where the number counts no copies."""
_ORDINAL = re.compile(r"\s*(\d{1,3})[.)]\s")

_Read = tuple[int, Reading, bool]
"""A line's number, an entry on it, and whether that came after a label such as "Starting:"."""


def entries(text: str) -> tuple[list[Entry], list[tuple[int, str]]]:
    """The entries, and each line that is neither an entry nor a heading."""
    lines = {n: plain(line) for n, line in enumerate(lines_of(text), 1) if line.strip()}
    is_long = any(len(line) > _LONGEST_LINE for line in lines.values())
    readings = [] if is_long else list(islice(_readings(_unnumbered(lines)), MOST_ENTRIES + 1))
    if is_long or len(readings) > MOST_ENTRIES:
        raise UnreadableFile(Remark("too-long"))
    forms = Counter(reading.form for _, reading, _ in readings if reading.card)
    usual = max(forms, key=forms.__getitem__, default=LEADING)
    found, skipped = [], []
    for n, (form, copies, title, card), is_labelled in readings:
        is_counted = form in (LEADING, MARKED) and not _DECK_NAME.search(title)
        if card:
            found.append(Entry(n, copies, title, card, is_doubtful=is_labelled and form == BARE))
        elif card := find(re.sub(r"^[^A-Za-z]*\d", "", title)):
            found.append(Entry(n, None, title, card))
        elif is_counted or form == usual != LEADING or misspelling_of(title):
            found.append(Entry(n, copies, title, None, is_doubtful=not is_counted))
        else:
            skipped.append((n, lines[n]))
    return found, skipped


def _unnumbered(lines: dict[int, str]) -> dict[int, str]:
    """Numbers that run 1., 2., 3. down the list count its lines, not its copies."""
    found = {n: match for n, line in lines.items() if (match := _ORDINAL.match(line))}
    numbers = [int(match[1]) for match in found.values()]
    if not (len(set(numbers)) > 2 and all(b in (a + 1, 1) for a, b in pairwise(numbers))):
        return lines
    return lines | {n: lines[n][match.end() :] for n, match in found.items()}


def _readings(lines: dict[int, str]) -> Iterator[_Read]:
    column = None
    for n, line in lines.items():
        text, cells = tidy(line), [key(cell) for cell in _CELLS.split(line)]
        label = _LABEL.fullmatch(text)
        is_labelled = bool(label and _is_heading(label[1]) and not label[1].strip().isdecimal())
        if label and is_labelled:
            text = tidy(label[2])
        if heads := [at for at, cell in enumerate(cells) if re.fullmatch(_QUANTITY, cell)]:
            column = heads[0]
        elif not (_is_heading(text) or text.endswith(":")):
            counts = cells if column is None else cells[column : column + 1]
            for reading in _entries_on(text, [each for each in counts if each.isdecimal()]):
                yield n, reading, is_labelled


def _entries_on(text: str, counts: Sequence[str]) -> list[Reading]:
    """A line may be one entry, several in a row, or a row of a table with other columns too."""
    if (whole := read(text)).card:
        return [whole]
    cells = [tidy(cell) for cell in _CELLS.split(text) if not _is_heading(cell)]
    several = [entry for cell in cells for entry in _run(cell)]
    named = {each.card: each for each in several if each.card}
    if len(named) == 1 and counts and all(each.form == BARE for each in named.values()):
        (entry,) = named.values()
        is_clear = len(counts) == 1 and len(counts[0]) < 10
        return [entry._replace(form=LEADING, copies=int(counts[0])) if is_clear else whole]
    return several if named else [whole]


def _run(text: str) -> list[Reading]:
    """Entries with only spaces between them, as a list copied from a PDF may have."""
    if (whole := read(text)).card:
        return [whole]
    run = [read(part) for part in _NEXT_ENTRY.split(text) if not _is_heading(part)]
    return run if sum(bool(each.card) for each in run) > 1 else [whole]


def _is_heading(text: str) -> bool:
    """Such as "Unit (26)", "60 cards", a date or a rule of dashes."""
    return bool(_HEADING.fullmatch(key(text))) and not read(text).card
