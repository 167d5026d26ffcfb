from insuto.games.twilight_struggle.components import CARDS, CHINA_CARD, COUNTRIES
from insuto.games.twilight_struggle.state import ChinaCard


def _is_offered(move):
    return move.before.decision.objection(move.before, CHINA_CARD) is None


def holder_may_play_china_card(move):
    if move.prompt == "card" and move.before.china_card == ChinaCard(move.actor, face_up=True):
        held = filter(None, move.before.hands[move.actor])
        if not any(CARDS[card].scoring or card == "missile_envy" for card in held):
            yield _is_offered(move)


def china_bonus_needs_all_in_asia(move):
    if any(bonus.rule == "china-card-bonus" for bonus in move.told("bonus-counts")):
        then = move.before.influence_at_round_start[move.actor]
        now = move.before.influence[move.actor]
        for country in (move.choice, *(each for each in now if now[each] > then[each])):
            yield COUNTRIES[country].region == "asia"


def face_down_china_card_waits(move):
    if move.prompt == "card" and not move.before.china_card.face_up:
        yield not _is_offered(move)


def china_card_is_no_headline(move):
    if move.prompt == "headline":
        yield not _is_offered(move)


def china_card_is_no_discard(move):
    if move.prompt in ("ransom", "trap", "pull-card", "redraw", "discard-for-enemy"):
        yield not _is_offered(move)
