"""What the chapter on winning promises."""


def _leader(state):
    return ("us",) if state.vp > 0 else ("ussr",) if state.vp < 0 else ()


def a_winning_lead_wins_at_once(move):
    after = move.after
    if abs(after.vp) < 20 or move.told("final-scoring-begins"):
        return
    (leader,) = _leader(after)
    holds_scoring = any(card and "scoring" in card for card in after.hands[leader])
    if not (move.told("military-short") and holds_scoring):
        yield after.outcome is not None and after.outcome.winners == (leader,)


def europe_wins_only_when_it_is_scored(move):
    if move.after.outcome and move.after.outcome.rule == "europe-victory":
        cards = [each.card for each in move.told("event-happens")]
        yield "europe_scoring" in cards or bool(move.told("final-scoring-begins"))


def no_lead_cuts_final_scoring_short(move):
    if move.told("final-scoring-begins") and not move.told("europe-controlled"):
        yield len({each.region for each in move.told("level-reached")}) == 6


def the_leader_wins_final_scoring(move):
    if move.told("final-scoring-begins") and not move.told("europe-controlled"):
        yield move.after.outcome.winners == _leader(move.after)
