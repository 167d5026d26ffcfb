"""Prose as a reader sees it, with no project around it."""

from insuto.pages.blocks import Prose
from insuto.pages.conversion import EXTENSIONS, Converter
from insuto.pages.rendering import render_caption

CONVERTERS = {"en": Converter(EXTENSIONS, True), "ja": Converter(EXTENSIONS, False)}


def seen(markdown, language="en"):
    return render_caption(Prose(markdown, 1), CONVERTERS[language], {})
