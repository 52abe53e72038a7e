"""A round card's wishes for plants in words, and its page about new plants and scrapping."""

from bot.actions import MakeMove
from bot.games.panels import in_rows, ticked
from bot.games.planning import settings_row
from bot.games.plants.phrases import PlantNarrator, say_offered, say_plants
from bot.games.presenter import Choice, LotWords, Panel, Rows
from bot.games.wishes import say_wishes
from bot.text import N_, Line, line
from engine.plans.orders import NEVER, AuctionOrder, Orders
from engine.plans.wishes import wishes_in_reach
from engine.plants.orders import MOST_SUGGESTED
from engine.types import Seat

MOST_THRESHOLDS = 8


def describe_wishes(narrator: PlantNarrator, seat: Seat, order: AuctionOrder) -> list[Line]:
    say, view = narrator.say, narrator.view
    if seat not in view.waiting:
        return []
    wishes = say_wishes(narrator, seat, order, _plain_amount)
    if not wishes:
        return [say("Plants: none of those in sight."), _say_asking(narrator, order)]
    wished = wishes_in_reach(view, seat, order)
    listed = say.listed(wishes)
    if order.is_suggested and len(wished) > MOST_SUGGESTED + 1:  # the card says how their limits are filled in
        others = say.all_of(view.labels(wished[MOST_SUGGESTED:]))
        listed = say("{wishes}, then {plants}", wishes=say.listed(wishes[:MOST_SUGGESTED]), plants=others)
    lines = [say("Plants, best first: {wishes}.", wishes=listed)]
    if coming := [plant for plant in wished if plant not in view.offer]:
        lines.append(say("Not on offer yet: {plants}.", plants=say.all_of(view.labels(coming))))
    return [*lines, _say_asking(narrator, order)]


def _plain_amount(narrator: PlantNarrator, amount: int) -> Line:
    return line(amount)


def _say_asking(narrator: PlantNarrator, order: AuctionOrder) -> Line:
    say = narrator.say
    if order.passes_rest or order.asks_above == NEVER:
        return say("Pass on any other, new ones too.")
    if not order.asks_above:
        return say("Ask me about a plant that is drawn later.")
    if narrator.view.catalogue.gives == "cities":
        return say("Ask me about a plant that is drawn later, if its capacity is above {n}.", n=order.asks_above)
    return say("Ask me about a plant that is drawn later, if its income is above {n}.", n=order.asks_above)


def describe_scrapping(narrator: PlantNarrator, seat: Seat, order: AuctionOrder) -> list[Line]:
    say, view = narrator.say, narrator.view
    if isinstance(order.scrap, int):
        return [say("If need be, scrap plant {plant}.", plant=view.label(order.scrap))]
    if order.scrap is None or len(view.companies[seat].plants) < view.plant_limit:
        return []
    return [say("If need be, scrap my weakest.") if order.scrap == "weakest" else say("Ask me what to scrap.")]


def _options(narrator: PlantNarrator, seat: Seat, plan: Orders, page: str) -> Panel:
    say, view, order = narrator.say, narrator.view, plan.auction
    outputs = sorted({plant.output for plant in view.catalogue.plants.values() if plant.output})
    outputs.pop()  # no plant is above the largest
    least_owned = min(map(view.output_of, view.companies[seat].plants), default=0)
    thresholds = [output for output in outputs if output >= least_owned][:MOST_THRESHOLDS]
    above = N_("Capacity above {n}") if view.catalogue.gives == "cities" else N_("Income above {n}")
    labels = {0: say("Any new plant")} | {n: say(above, n=n) for n in thresholds} | {NEVER: say("Never")}
    asking = settings_row(say, labels, order.asks_above or 0, lambda output: f"ask above {output}")
    nothing = [] if view.must_open else [Choice(say("None of those in sight"), MakeMove("want nothing"))]
    lines = [
        say("Your plants: {plants}.", plants=say_plants(narrator, view.companies[seat].plants)),
        say("A plant may be drawn after you accept. How large must it be for me to ask you about it?"),
    ]
    return Panel(lines, [*in_rows(asking, 2), *_scrap_buttons(narrator, seat, order), nothing])


def _scrap_buttons(narrator: PlantNarrator, seat: Seat, order: AuctionOrder) -> Rows:
    say, view = narrator.say, narrator.view
    owned = sorted(view.companies[seat].plants)
    if len(owned) < view.plant_limit:
        return []

    def button(label: Line, scrap: int | str, typed: str) -> Choice:
        return Choice(ticked(say, label, order.scrap == scrap), MakeMove(f"scrap {typed}"))

    return [
        [button(say("Scrap my weakest"), "weakest", "weakest"), button(say("Ask what to scrap"), "ask", "ask")],
        [button(say("Scrap {plant}", plant=view.label(plant)), plant, view.label(plant)) for plant in owned],
    ]


def lot_words(suggestion: str) -> LotWords:
    return LotWords(label=say_offered, amount=_plain_amount, suggestion=suggestion, options=_options)
