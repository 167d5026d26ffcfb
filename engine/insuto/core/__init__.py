"""What a game is built from. The names in `__all__` are public; the modules behind them are not."""

from insuto.core.address import state_at
from insuto.core.box import Box, Increment, Scene
from insuto.core.calculator import Calculator, Field, Inputs, Line
from insuto.core.card_face import CardFace, Link
from insuto.core.chart import Chart, Row
from insuto.core.data import data_rows
from insuto.core.drawing.pen import label, sequence
from insuto.core.drawing.strings import before_and_after, lettered, say
from insuto.core.editor import BLANK, Dial, Editor, altered, dial, slots
from insuto.core.errors import (
    BadInput,
    BadPosition,
    BadRecord,
    Defect,
    IllegalMove,
    did_you_mean,
    look_up,
    unknown,
)
from insuto.core.figures import at_least, at_most, less_than, more_than, round_down, round_up
from insuto.core.files import BadFile, FileFormat, Remark, UnreadableFile, quoted
from insuto.core.frames import CHANCE, Chance, Choice, Decision, Frame, Step, WeightedChance
from insuto.core.frozen import Frozen, FrozenMap
from insuto.core.lessons import Exercise, Question
from insuto.core.machine import apply, begin, odds
from insuto.core.playout import random_game
from insuto.core.positions import position_of, written_as
from insuto.core.record import load, save
from insuto.core.replay import Mismatch, NotALog, Passage, Replay, lines_of
from insuto.core.rules import (
    Event,
    Refusal,
    Rule,
    Standing,
    Value,
    house_rule,
    mentioned,
    unconfirmed,
)
from insuto.core.ruleset import Ruleset
from insuto.core.rulings import Ruling
from insuto.core.state import BaseState, Outcome
from insuto.core.table import Table
from insuto.core.toml import toml_statements, toml_table
from insuto.core.words import Words, capitalised, compound, verbatim

__all__ = [
    "BLANK",
    "CHANCE",
    "BadFile",
    "BadInput",
    "BadPosition",
    "BadRecord",
    "BaseState",
    "Box",
    "Calculator",
    "CardFace",
    "Chance",
    "Chart",
    "Choice",
    "Decision",
    "Defect",
    "Dial",
    "Editor",
    "Event",
    "Exercise",
    "Field",
    "FileFormat",
    "Frame",
    "Frozen",
    "FrozenMap",
    "IllegalMove",
    "Increment",
    "Inputs",
    "Line",
    "Link",
    "Mismatch",
    "NotALog",
    "Outcome",
    "Passage",
    "Question",
    "Refusal",
    "Remark",
    "Replay",
    "Row",
    "Rule",
    "Ruleset",
    "Ruling",
    "Scene",
    "Standing",
    "Step",
    "Table",
    "UnreadableFile",
    "Value",
    "WeightedChance",
    "Words",
    "altered",
    "apply",
    "at_least",
    "at_most",
    "before_and_after",
    "begin",
    "capitalised",
    "compound",
    "data_rows",
    "dial",
    "did_you_mean",
    "house_rule",
    "label",
    "less_than",
    "lettered",
    "lines_of",
    "load",
    "look_up",
    "mentioned",
    "more_than",
    "odds",
    "position_of",
    "quoted",
    "random_game",
    "round_down",
    "round_up",
    "save",
    "say",
    "sequence",
    "slots",
    "state_at",
    "toml_statements",
    "toml_table",
    "unconfirmed",
    "unknown",
    "verbatim",
    "written_as",
]
