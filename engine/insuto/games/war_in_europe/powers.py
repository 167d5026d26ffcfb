"""Who can take part. A side stands for its leading major power too."""

AXIS, ALLIES, SOVIETS = SIDES = ("axis", "allies", "soviets")

NEUTRALS = "neutrals"
"""The countries on no side. Like a side, they are a *party*: they have a player-turn."""

TABLE = "table"
"""The tracker's only seat: whoever keeps the record for the group."""

COUNTRIES = (
    "baltic_states",
    "belgium",
    "bulgaria",
    "denmark",
    "finland",
    "france",
    "free_france",
    "greece",
    "hungary",
    "ireland",
    "italy",
    "luxembourg",
    "netherlands",
    "norway",
    "poland",
    "portugal",
    "romania",
    "spain",
    "sweden",
    "switzerland",
    "turkey",
    "united_states",
    "vichy_france",
    "yugoslavia",
)
"""Those that the tracker offers. The list is ours, not the game's."""
