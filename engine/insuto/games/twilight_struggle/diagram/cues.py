"""What brings a thing into a diagram even though it has not changed.

The strings are kinds of event and refusal, and a few of the choices that a learner is offered.
"""

from insuto.games.twilight_struggle.rules.cards.special.contests import CompareArms, EndGame, Talks
from insuto.games.twilight_struggle.rules.effects import conditions
from insuto.games.twilight_struggle.rules.effects.tracks import VpByDefcon


def _cues(*lines: str) -> frozenset[str]:
    return frozenset(" ".join(lines).split())


PREAMBLE = _cues("game-begins era-begins hand-filled card-drawn fixed-influence")
TARGET = _cues("coup-launched realigns realigns-again war-rolled")
NEIGHBOURS = _cues("realigns realigns-again war-rolled out-of-reach reached-too-late")
HAND = _cues(
    "hand-filled card-drawn hand-shown cards-seen cards-traded nothing-to-trade cards-redrawn",
    "scoring-card-held not-in-hand not-the-highest must-play must-discard scoring-card-due",
    "round-passed scoring-can-wait",
)
PILES = _cues("era-begins reshuffled pile-inspected not-in-pile")
EVENT_TRIED = _cues("event-happens event-fails unmet")
CHINA = _cues(
    "game-begins china-card-passed china-card-turned-up china-card-elsewhere china-card-face-down",
    "china-card-has-no-event china-card-not-in-hand",
)
TRACKS = {
    "turn": _cues(
        "game-begins extra-round round-passed final-scoring-begins scoring-card-due must-play"
    ),
    "vp": _cues("game-begins vp-scored nobody-scores game-drawn"),
    "defcon": _cues(
        "game-begins defcon-moved defcon-at-peace defcon-spared defcon-too-far region-barred",
        "military-met military-short",
    ),
    "military_ops": _cues("military-ops-earned military-met military-short free-coup coup"),
    "space": _cues(
        "space-attempted ability-used headline-shown-first space-race-over no-attempts-left",
        "too-weak-for-space space",
    ),
}

# The effects and conditions that look at something without telling of it.
TRACK_READERS: dict[str, tuple[type, ...]] = {
    "turn": (conditions.UpToTurn,),
    "vp": (conditions.AheadOnVp, EndGame),
    "defcon": (conditions.AtDefcon, VpByDefcon, CompareArms),
    "military_ops": (CompareArms,),
    "space": (conditions.AheadInSpace, conditions.BehindInSpace),
}
WORLD_READERS = (Talks, conditions.MoreBattlegrounds)
CHINA_READERS = (conditions.HoldsChinaCard,)
