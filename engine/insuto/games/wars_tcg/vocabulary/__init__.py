"""The words that card text is written in: plain data, which the rules act on and the site tells.

A card has abilities. An ability has effects, which act on `Which` cards by some `Amount`, perhaps
on a `Condition`. "You" is the card's player. `rules/text/` says what each word does, and
`telling/` how it is said.
"""

from insuto.games.wars_tcg.vocabulary.abilities import *
from insuto.games.wars_tcg.vocabulary.amounts import *
from insuto.games.wars_tcg.vocabulary.effects import *
from insuto.games.wars_tcg.vocabulary.flow import *
from insuto.games.wars_tcg.vocabulary.parts import *
from insuto.games.wars_tcg.vocabulary.phrases import *
from insuto.games.wars_tcg.vocabulary.which import *
