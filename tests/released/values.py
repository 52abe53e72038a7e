"""The engine's values that lie inside a table or a waiting post."""

from tests.released.product import GAMES


def story_events(table):
    return [event for move in table.get("story", {}).get("moves", []) for event in move["events"]]


def engine_values(holder):
    """Each stored state, plan, event and view by its place, with its codec. `holder` is a table or a post's content."""
    if "game" not in holder:
        return {}
    game = GAMES[holder["game"]]
    found = {}
    if holder.get("state"):
        found["state"] = (game.states, holder["state"])
    for name in ("undo", "planned_undo"):
        if holder.get(name) and holder[name]["state"]:
            found[f"{name}.state"] = (game.states, holder[name]["state"])
    if "view" in holder:
        found["view"] = (game.views, holder["view"])
    for seat, plan in holder.get("plans", {}).items():
        found[f"plans.{seat}"] = (game.planning.plans, plan)
    for user, card in holder.get("cards", {}).items():
        plans = {"draft": card["draft"], "usual": card["usual"]["orders"]}
        plans["edited_usual"] = (card["edited_usual"] or {}).get("orders")
        found |= {f"cards.{user}.{name}": (game.planning.plans, plan) for name, plan in plans.items() if plan}
        for index, event in enumerate(event for move in card["played"] for event in move["events"]):
            found[f"cards.{user}.played[{index}]"] = (game.events, event)
    for index, event in enumerate(holder.get("news") or story_events(holder)):  # format 1 has news
        found[f"events[{index}]"] = (game.events, event)
    return found
