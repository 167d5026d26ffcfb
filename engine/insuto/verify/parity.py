"""Checks that a page has the same sections, bindings and examples in every language."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations, product

from insuto.pages.blocks import Directive, Fence, Section
from insuto.pages.faults import Fault, Topic, short
from insuto.pages.page import WHOLE, Page
from insuto.pages.project import Project
from insuto.pages.text import NOT_A_RULE, Text
from insuto.pages.tree import BINDING
from insuto.verify.marks import mark_faults

_MARK = "write `@untranslated` or `@one-language`"


def parity_faults(project: Project, versions: Sequence[Page]) -> Iterator[Fault]:
    first = versions[0]
    for language in project.languages:
        if all(page.language != language for page in versions):
            twin = short(project.home(language) / first.name)
            mend = f"write {twin}, or above the first heading here {_MARK}"
            yield first.fault(1, Topic.PARITY, f"this page is missing in {language}; {mend}")
    yield from mark_faults(project.languages, versions)
    readable = [page for page in versions if page.is_readable and WHOLE not in page.originals]
    for page, other in permutations(readable, 2):
        yield from _lacking(page, other)
    for other in readable[1:]:
        yield from _out_of_order(other, readable[0])
        yield from _swapped_rows(other, readable[0])


def _lacking(page: Page, other: Page) -> Iterator[Fault]:
    """What `page` has and `other` has not."""
    twins = {section.id: section for section in other.sections}
    for section in page.sections:
        if section.heading and not section.id:
            continue  # a fault already
        if section.id and page.is_local(section.id):
            continue
        twin = twins.get(section.id)
        if twin is None and section.id:
            missing = (
                f"the section `{section.id}` is missing from {short(other.path)}; "
                f"add it there, or under this heading {_MARK}"
            )
            yield page.fault(section.line, Topic.PARITY, missing)
            continue
        theirs = _contents(other, twin) if twin else {}
        for item, line in _contents(page, section).items():
            if item not in theirs:
                where = other.where(twin.line if twin else 1)
                missing = f"{item} is missing from this section at {where}; give both the same"
                yield page.fault(line, Topic.PARITY, missing)


def _contents(page: Page, section: Section) -> dict[str, int]:
    """What must be the same in every language, each with its line."""
    former_ids = section.heading.former_ids if section.heading else ()
    contents = {f"`was={former}`": section.line for former in former_ids}
    for text in page.texts(section):
        for binding in (*text.bindings.values(), *text.claims):
            if binding.target != NOT_A_RULE:
                contents.setdefault(f"a binding to `{binding.target}`", binding.line)
    repeats: Counter[str] = Counter()
    for block in section.blocks:
        if isinstance(block, Directive):
            item = f"`{' '.join((f'@{block.name}', *block.arguments))}`"
            contents.update({f"`{each.key}:` of {item}": each.text.line for each in block.fields})
        elif isinstance(block, Fence) and (block.is_run or block.is_flowchart):
            item = f"a `{block.language}` block"
        else:
            continue
        repeats[item] += 1
        contents[item if repeats[item] == 1 else f"{item} (number {repeats[item]})"] = block.line
    return contents


def _out_of_order(page: Page, first: Page) -> Iterator[Fault]:
    """Rules are numbered by their place, so the order must agree too."""
    ours, theirs = ({s.id: s for s in each.sections if s.id} for each in (page, first))
    shared = zip(filter(theirs.get, ours), filter(ours.get, theirs), strict=True)
    for here, there in shared:
        if here != there:
            wrong = (
                f"{short(first.path)} has `{there}` at this point; put the sections in one order"
            )
            yield page.fault(ours[here].line, Topic.PARITY, wrong)
            return


def _swapped_rows(page: Page, first: Page) -> Iterator[Fault]:
    """A section may bind the same figures in each language, and yet give them to different rows."""
    twins = {section.id: section for section in first.sections}
    for section, tag in product(page.sections, ("tr", "td", "li")):
        ours = _rows(page.text(section), tag)
        theirs = _rows(first.text(twins[section.id]), tag) if section.id in twins else []
        for here, there in zip(ours, theirs, strict=True) if len(ours) == len(theirs) else ():
            if (extra := here.keys() - there.keys()) and (lacking := there.keys() - here.keys()):
                twin = first.where(there[min(lacking)])
                yield page.fault(
                    here[min(extra)],
                    Topic.PARITY,
                    f"this row binds `{min(extra)}` where its twin at {twin} binds "
                    f"`{min(lacking)}`; give each row the same figures, and the rows one order",
                )


def _rows(text: Text, tag: str) -> list[dict[str, int]]:
    """For each row or cell of a table, or item of a list, its bindings' targets and their lines."""
    rows = (each for each in text.elements if each.tag == tag)
    bindings = ([text.bound.get(each) for each in row.iter(BINDING)] for row in rows)
    return [{b.target: b.line for b in row if b and b.target != NOT_A_RULE} for row in bindings]
