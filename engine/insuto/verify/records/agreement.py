"""Compares one part with its entry. When one language or the engine moves, the rest must too."""

from collections.abc import Iterator

from insuto.pages.faults import Fault, Topic, short
from insuto.verify.game import Game
from insuto.verify.records.parts import TOP, Part
from insuto.verify.records.sense import changes_of_sense
from insuto.verify.records.store import Entry, Sentence


def disagreements(
    name: str, part: Part, agreed: Entry, moved: set[Sentence], game: Game | None
) -> Iterator[Fault]:
    """`moved` holds the sentences that have only gone from one part to another."""
    now = part.entry
    edited = [c for c, digest in now.digests.items() if agreed.digests.get(c, digest) != digest]
    shown = {c: digest for c, digest in now.digests.items() if c not in part.excused}
    behind = [c for c, digest in shown.items() if edited and agreed.digests.get(c) == digest]
    if not behind and (reworded := _reworded_alone(now, agreed, moved)):
        edited, behind = reworded, [code for code in now.sentences if code not in reworded]
    for code in behind:
        path, line = part.places[edited[0]]
        message = f"`{name}` was edited at {short(path)}:{line} but not here; revise it"
        if name != TOP and path.suffix != ".toml" and not part.excused:
            message += ", write `@untranslated` under that heading"
        yield _fault(part, code, Topic.TRANSLATION, message, "they agree")
    for code in (c for c, digest in shown.items() if agreed.behind.get(c) == digest):
        message = f"`{name}` fell behind its original while that was marked; revise it"
        yield _fault(part, code, Topic.TRANSLATION, message, "they agree")
    if game and not (behind or part.failing):
        yield from _with_engine(name, part, agreed, game, is_edited=bool(edited))


def _reworded_alone(now: Entry, agreed: Entry, moved: set[Sentence]) -> list[str]:
    """The languages with new words, if others have only had new markup, headings or neighbours."""
    is_split_off = not agreed.digests and now.said & moved
    is_edited = agreed.digests != now.digests and agreed.sentences.keys() == now.sentences.keys()
    changed = (now.said ^ agreed.said) - moved if is_edited or is_split_off else set()
    for sentences in (changed, [each for each in changed if each.is_in_body]):
        if 0 < len(codes := {each.language for each in sentences}) < len(now.sentences):
            return sorted(codes)
    return []


def _with_engine(
    name: str, part: Part, agreed: Entry, game: Game, is_edited: bool
) -> Iterator[Fault]:
    now = part.entry
    changed = _changed_examples(agreed.examples, now.examples)
    # An example whose statements were rewritten is a new one, and tells nothing by itself.
    turned = ", ".join(f"`{example}`" for example, is_same in changed.items() if is_same)
    # A rule is not revised by mending its examples' captions.
    words = (agreed.text, now.text) if agreed.text else (agreed.sentences, now.sentences)
    if turned and not (is_edited and _is_revised(*words)):
        message = f"`{name}` now plays out differently in {turned}, but reads as before; revise it"
        for code in (each for each in part.places if each not in part.excused):
            yield _fault(part, code, Topic.MEANING, message, "it is still true")
    elif is_edited and now.examples and not changed:
        for code, change in changes_of_sense(agreed.text, now.text, game).items():
            message = (
                f"`{name}` has changed its sense, but its examples play out as before: "
                f"{change}; make the engine follow"
            )
            yield _fault(part, code, Topic.MEANING, message, "they still agree")


def _changed_examples(before: dict[str, str], after: dict[str, str]) -> dict[str, bool]:
    """Those with a new outcome, renamed or not, and whether each has the same statements."""
    gone = {old.partition(" ")[0]: old for name, old in before.items() if name not in after}
    changed = {}
    for name, new in after.items():
        statements, outcome = new.split()
        old = before.get(name) or gone.get(statements, new)
        if not old.endswith(outcome):
            changed[name] = old.startswith(statements)
    return changed


def _is_revised(before: dict[str, str], after: dict[str, str]) -> bool:
    """Below the heading, in any language that is shown both times."""

    def body(text: str) -> str:
        return "".join(text.partition("|")[2].split())

    return not before or any(body(before[c]) != body(after[c]) for c in before if c in after)


def _fault(part: Part, code: str, topic: Topic, message: str, unless: str) -> Fault:
    path, line = part.places[code]
    return Fault(path, line, topic, f"{message}, or run `insuto accept {short(path)}` if {unless}")
