"""Reads a project's pages, runs its examples and reports its faults.

The names in `__all__` are public; the modules behind them are not.
"""

from insuto.verify.accepting import Accepted, accept
from insuto.verify.checking import Report, check
from insuto.verify.coverage import Coverage, measure
from insuto.verify.faults import Fault, Topic, Unreadable, short
from insuto.verify.game import Game, Place
from insuto.verify.glossary import Mention, Mentions, Term
from insuto.verify.inline import BINDING, unbound
from insuto.verify.page import Block, Directive, Fence, Field, Heading, Page, Prose, Section
from insuto.verify.pages import Pages
from insuto.verify.project import NotAProject, Project
from insuto.verify.running import Run
from insuto.verify.source import read_source

__all__ = [
    "BINDING",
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
    "measure",
    "read_source",
    "short",
    "unbound",
]
