"""Reads a project's pages, runs its examples and reports its faults.

The names in `__all__` are public; the modules behind them are not.
"""

from insuto.verify.accepting import Accepted, accept
from insuto.verify.api import public_names
from insuto.verify.checking import Report, check, warm_up
from insuto.verify.coverage import Coverage, measure
from insuto.verify.crashes import gist
from insuto.verify.faults import Fault, Topic, Unreadable, counted, exit_code, short
from insuto.verify.game import Game, Place
from insuto.verify.glossary import Term
from insuto.verify.inline import BINDING, unbound
from insuto.verify.interface import interface_words
from insuto.verify.page import Block, Directive, Fence, Field, Heading, Page, Prose, Section
from insuto.verify.pages import PAGE_SUFFIXES, Pages
from insuto.verify.project import Project
from insuto.verify.running import Run
from insuto.verify.settings import NotAProject
from insuto.verify.source import read_source
from insuto.verify.usage import Mention, Mentions

__all__ = [
    "BINDING",
    "PAGE_SUFFIXES",
    "Accepted",
    "Block",
    "Coverage",
    "Directive",
    "Fault",
    "Fence",
    "Field",
    "Game",
    "Heading",
    "Mention",
    "Mentions",
    "NotAProject",
    "Page",
    "Pages",
    "Place",
    "Project",
    "Prose",
    "Report",
    "Run",
    "Section",
    "Term",
    "Topic",
    "Unreadable",
    "accept",
    "check",
    "counted",
    "exit_code",
    "gist",
    "interface_words",
    "measure",
    "public_names",
    "read_source",
    "short",
    "unbound",
    "warm_up",
]
