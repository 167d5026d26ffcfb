"""`@example`: whether it starts folded, and what it is there to show."""

from collections.abc import Iterator

from insuto.core import Event
from insuto.pages.blocks import Directive
from insuto.pages.outline import INDEX
from insuto.pages.page import Page
from insuto.pages.text import Text
from insuto.site.context import Context
from insuto.site.folding import Subject
from insuto.verify.directives.contents import Content


def example(directive: Directive, context: Context) -> Content:
    is_lesson = _teaches(context.page) and not context.section_of(directive).is_rule
    return {
        "is_folded": is_folded(directive, context),
        "subject": None if is_lesson else _subject(directive, context),
    }


def is_folded(directive: Directive, context: Context) -> bool:
    """Whoever looks something up wants the words first. Whoever is learning wants the picture."""
    by_default = context.section_of(directive).is_rule or not _teaches(context.page)
    return bool(context.site.outline.inherited(context.page.name, "fold_examples", by_default))


def opener(context: Context) -> str:
    """The reader's switch for all examples, on a page where it saves a tap."""
    examples = (each for each in context.page.all(Directive) if each.name == "example")
    is_needed = sum(is_folded(each, context) for each in examples) > 1
    return str(context.render("page/open-examples.html")) if is_needed else ""


def _teaches(page: Page) -> bool:
    """A game's overview, its tutorial, and any page that sets a task."""
    part = page.name.split("/")[1]
    has_task = any(each.kind.is_task for each in page.all(Directive))
    return has_task or part in (INDEX, "tutorial", "tutorial.md")


def _subject(directive: Directive, context: Context) -> Subject:
    page, section = context.page, context.section_of(directive)
    caption = page.text(directive.text)
    texts = [caption, page.text(section)]
    quoted = {each for text in texts for each in _quoted(text, directive.arguments[0], context)}
    if section.is_rule:
        return Subject(section.id, sentences=quoted)
    # A case or a mistake is about no one rule, so there are only its words to go by.
    links = (link for text in texts for link in text.links() if link.scheme == "rule")
    return Subject(
        rules={link.target.removeprefix("rule:") for link in links},
        sentences=quoted,
        names=[name for name in context.game.names(page.language) if name in caption.content],
    )


def _quoted(text: Text, name: str, context: Context) -> Iterator[str]:
    """The sentence of each event that a binding such as `{:coup-rolled.1.die}` reads."""
    for binding in text.bindings.values():
        example, _, path = binding.target.partition(":")
        if example == name:
            kind, nth, *_ = *path.split("."), ""
            told = [each for each in context.game.run(name).story() if each.kind == kind]
            for each in told[int(nth) if nth.removeprefix("-").isdecimal() else 0 :][:1]:
                if isinstance(each, Event):
                    yield context.game.words[context.language].event(each)
