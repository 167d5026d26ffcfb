"""What a story brings into its picture without changing it."""

from functools import cache

from insuto.games.hegemony.pieces import POLICIES, SCORED_POLICIES

_ALL, _SCORED = " ".join(POLICIES), " ".join(SCORED_POLICIES)

_CUES = {
    ".money": "too-little-money loans-due borrowed lobby buy offer build",
    ".loans": "no-loan interest-due loans-due",
    ".influence": "immediate-vote bid meet campaign",
    ".population": "population size food-needed too-few-to-use buying buy-amount refilling-the-bag",
    ".unemployed": """unemployed unemployed_workers pick-worker wrong-skill too-few-workers swap
        take-jobs""",
    ".prosperity": "prospered prosperity-dropped",
    ".benefits": "no-benefits",
    ".hand": "hand-filled turns-over card-discarded",
    ".companies": """operational_companies own_companies food_companies luxury_companies
        companies_with_employee no-company-space employment-tax wages""",
    ".workplaces": """employers employed_workers hired_workers public_workers too-few-members
        union-founded strike""",
    "middle:prosperity middle:companies": "businesses-counted",
    "working:unemployed": "demonstrations demonstration-lifted unskilled-first",
    "working:unemployed middle:unemployed": "staff hire staff-row",
    "working:unions": "union union-exists union-rewards",
    "capitalist:money capitalist:capital": "corporate-tax revenue-banked",
    "capitalist:wealth": "wealth",
    "state:influence state:stock:media": "too-little-personal-influence state-sits-out campaign",
    "state:legitimacy": """legitimacy-to-spend not-the-lowest influence-due lowest-tracks track-ends
        legitimacy-halved free-welfare card-legitimacy""",
    "state:money state:loans fiscal": "imf-check",
    "labor": "below-minimum",
    "labor taxation": "income-tax",
    "taxation": "corporate-tax",
    "taxation healthcare schooling multiplier": "multiplier",
    "trade": "tariff-due deal-made",
    "immigration": "immigration-policy",
    "imports": "abroad",
    "export": "exported line not-exported state-exports middle-exports capitalist-exports",
    "bag": "not-in-bag cubes-drawn",
    "round": "too-early game-ends",
    f"agenda {_SCORED}": "agenda-checked agenda_matches",
    _SCORED: "policies-counted",
    _ALL: "no-bill-marker too-few-bills no-elections policies-set",
}
"""Parts, and the rules, kinds of event or refusal, prompts and things named that call for them.
A part that starts with a dot is on the board of whichever role is concerned."""


@cache
def _called_for(cue: str) -> list[str]:
    return [part for parts, cues in _CUES.items() if cue in cues.split() for part in parts.split()]


def parts_for(cue: str, seat: str) -> list[str]:
    return [part.replace(".", f"{seat}:") for part in _called_for(cue)]
