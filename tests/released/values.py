"""The engine's values that lie inside a table or a waiting post."""

from tests.released.product import GAMES


def engine_values(holder):
    """Each stored state, plan, event and view by its place, with its codec. `holder` is a table or a post's content."""
    if "game" not in holder:
        return {}
    game = GAMES[holder["game"]]
    found = {}
    if holder.get("state"):
        found["state"] = (game.states, holder["state"])
    if holder.get("undo") and holder["undo"]["state"]:
        found["undo.state"] = (game.states, holder["undo"]["state"])
    if "view" in holder:
        found["view"] = (game.views, holder["view"])
    for seat, plan in holder.get("plans", {}).items():
        found[f"plans.{seat}"] = (game.planning.plans, plan)
    for index, event in enumerate(holder.get("news", [])):
        found[f"news[{index}]"] = (game.events, event)
    return found
