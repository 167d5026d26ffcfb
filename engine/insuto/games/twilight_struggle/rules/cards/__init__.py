"""Every card's event. Importing this package fills `events.EVENTS`."""

from insuto.games.twilight_struggle.rules.cards import early_war, late_war, mid_war

__all__ = ["early_war", "late_war", "mid_war"]
