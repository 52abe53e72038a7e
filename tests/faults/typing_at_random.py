"""What a player might send next in a running game: mostly sensible, and often not."""

from itertools import chain

from bot.tables.loading import load_state
from engine.position import as_if_turn
from engine.registry import GAMES

LOOK_UPS = (
    "/status",
    "/status nudge",
    "/me",
    "/map",
    "/market",
    "/market text",
    "/log",
    "/cost",
    "/cost 2 coal",
    "/cost cheapest 3",
    "/games",
    "/help",
    "/rules",
    "/stats",
    "/plan",
    "/plan why",
    "/table",
    "/table export",
    "/settings",
)
BLUNT_MOVES = (
    "/pass",
    "/pass this round",
    "/bid +1",
    "/bid 500",
    "/bid max 30",
    "/buy 1 coal",
    "/buy",
    "/build",
    "/power",
)
BLUNT_ORDERS = (
    "clear",
    "clear fuel",
    "pass",
    "pass others",
    "buy enough max 5",
    "buy enough",
    "build cheapest 2 keep 10",
    "build cheapest 9",
    "power all",
    "power ask",
    "run best",
    "stock machine",
    "",
    "accept",
    "hint",
    "live",
    "want nothing",
    "note to self",
)


def sensible_move(table, seat):
    """What a robot would type for this seat, secret limit and all, or `None` if the seat has nothing to answer."""
    game, state = GAMES[table.game], as_if_turn(load_state(table), seat)
    if state is None:
        return None
    if not game.has_choice(state, seat):
        return "/" + game.write_move(state, game.least_move(state))
    return "/" + game.planning.answer(game.view(state, seat), seat)


def any_orders(table, seat, random):
    """A robot's plan, or an order that may not fit at all."""
    game, state = GAMES[table.game], load_state(table)
    is_sensible = state.turn is not None and random.random() < 0.6
    if not is_sensible:
        return f"/plan {random.choice(BLUNT_ORDERS)}"
    advice = game.planning.advice(game.view(state, seat), seat)
    return "/plan " + "; ".join([*chain(*advice.values()), "usual"])


def payloads(message):
    """What the buttons of a post or reply send, but for the hint, over which a robot would think long."""
    return [button.payload for row in message.buttons for button in row if not button.payload.endswith("/hint")]
