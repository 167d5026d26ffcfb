"""What an owner's card may hold: room for any printed number, but none that would stall play."""

AMOUNTS = range(21)
"""Deniers, influence or VP."""
DIVISORS = range(1, 21)
BANNERS = range(1, 13)
BLACK_DICE_PER_EVENT = range(5)
EVENT_COPIES = range(1, 9)
DIE_BONUSES = range(7)
TOTAL_BONUSES = range(13)
VP_SPACES_PER_CARD = 2
LONGEST_NAME = 40
MOST_CARDS = 60
"""Of each kind: activities, and events."""
