"""What a choice or a prompt calls an effect."""

from insuto.core import compound
from insuto.games.wars_tcg import vocabulary as v


def deed(effects: v.Effects) -> str:
    """A short name for what some effects begin with."""
    match effect := v.listed(effects)[0]:
        case v.Pay(int(amount)) | v.Lose(int(amount)):
            return compound(f"to_{type(effect).__name__.lower()}_n", amount)
        case v.Adjust(int(amount)):
            return compound("to_add" if amount > 0 else "to_subtract", abs(amount))
        case v.Put(to=pile):
            return f"to_put_{pile}"
        case v.Shoot(hit=v.Destroy()):
            return "to_shoot_down"
        case v.Move(to=v.HERE):
            return "to_move_here"
        case v.Lasts(v.Status(name="immune")):
            return "to_be_immune"
        case v.Lasts(v.Gets()):
            return "to_change_figures"
        case v.If(then=inner) | v.Instead(inner) | v.Opponent(inner):
            return deed(inner)
        case v.May(then=then, otherwise=otherwise):
            return deed(otherwise or then or effect.offer)
    return f"to_{type(effect).__name__.lower()}"
