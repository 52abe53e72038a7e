"""Ways of playing that reach the rare decisions: a full store of mixed fuel, a full hall, a tile in reserve."""

from tests.released.product import Refusal
from tests.released.writer.room import robots_choice

FIRST_ROUND_OF_HOARDING = 3
"""Before it, plants run and earn the cash for it."""


def _after(game, state, typed):
    """The state after this move by the seat to move, or `None` if it is refused."""
    try:
        return game.apply(state, state.turn, game.read_move(state, state.turn, typed))[0]
    except Refusal:
        return None


def is_legal(game, state, typed):
    return _after(game, state, typed) is not None


def _first_legal(game, state, moves):
    return next(typed for typed in moves if is_legal(game, state, typed))


def do_the_least(game, state):
    return game.write_move(state, game.least_move(state))


def is_the_last_move(game, state):
    after = _after(game, state, do_the_least(game, state))
    return after.turn is None


def leads_to_a_forced_move(game, state):
    after = _after(game, state, robots_choice(game, state))
    return after.turn is not None and game.forced_move(after) is not None


def _purchase(basket):
    return "buy " + (", ".join(f"{amount} {fuel}" for fuel, amount in basket.items()) or "nothing")


def _mixed_fuel(game, state):
    basket = {}
    for _ in range(6):
        for fuel in ("oil", "gas", "coal", "garbage", "uranium"):
            larger = basket | {fuel: basket.get(fuel, 0) + 1}
            after = _after(game, state, _purchase(larger))
            if after and after.cash[state.turn] >= state.cash[state.turn] / 3:
                basket = larger
    return _purchase(basket)


def _is_hybrid(state, plant):
    return len(state.catalogue.burns(plant)) > 1


def _owns_a_hybrid(state):
    return any(_is_hybrid(state, plant) for plant in state.companies[state.turn].plants)


def hoard_fuel(game, state):
    """Buy a cheap plant every round, a hybrid if there is one, fill it with a mix of fuels, and keep that fuel."""
    match state.decision:
        case "auction":
            plants = sorted(state.offer, key=lambda plant: not _is_hybrid(state, plant))
            return _first_legal(game, state, [*(f"auction {state.label(plant)}" for plant in plants), "pass"])
        case "buy":
            return _mixed_fuel(game, state)
        case "discard":
            return robots_choice(game, state)
        case "power" if state.round < FIRST_ROUND_OF_HOARDING or not _owns_a_hybrid(state):
            return robots_choice(game, state)
    return do_the_least(game, state)


def fill_the_hall(game, state):
    """The first seat puts one tile in reserve, and then installs cheap tiles until its hall is full."""
    if state.decision != "shop" or state.turn != 0:
        return robots_choice(game, state)
    verb = "buy" if state.factories[0].reserve else "reserve"
    needing_space = [tile for tile in state.market if not str(tile).startswith(("control", "optimization"))]
    parts = []
    for tile in sorted(needing_space, key=lambda tile: tile.price):
        if is_legal(game, state, ", ".join([*parts, f"{verb} {tile}", "extend"])):
            parts.append(f"{verb} {tile}")
            verb = "buy"
    return ", ".join([*parts, "extend"]) if parts else "buy nothing"
