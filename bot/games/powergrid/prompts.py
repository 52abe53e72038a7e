"""What Power Grid asks of its players, and the buttons that answer it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.games.plants import auction, bidding
from bot.games.powergrid import building, fuel, phrases, placing, power
from bot.games.powergrid.last_round import last_round_lines
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import DecisionPanel, Panel
from bot.text import Line, joined
from engine.plants.running import Power
from engine.powergrid.mistakes import lowers_capacity
from engine.powergrid.moves import Build, Buy, Move, Place
from engine.powergrid.queries.city_prices import cheapest_quote
from engine.powergrid.queries.fuel_prices import export_price, sale_of
from engine.powergrid.queries.plant_runs import checked_run
from engine.powergrid.special_rules.decline_scraps import DeclineScraps
from engine.powergrid.state import Decision, Phase, View
from engine.types import Seat

_PROMPTS = {Phase.FUEL: fuel.prompt, Phase.BUILD: building.prompt, Phase.POWER: power.prompt}
PANELS: dict[str, DecisionPanel[View]] = {
    Decision.PLACE: placing.panel,
    Decision.AUCTION: auction.opening_panel,
    Decision.BID: bidding.panel,
    Decision.BUY: fuel.panel,
    Decision.BUILD: building.panel,
    Decision.POWER: power.panel,
}


def prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    panel = _question(narrator, seats, who)
    if narrator.view.phase in (Phase.AUCTION, Phase.FUEL):
        return replace(panel, lines=[*panel.lines, *last_round_lines(narrator)])
    return panel


def _question(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    phase = narrator.view.phase
    if narrator.view.decision is Decision.PLACE:
        return placing.prompt(narrator, seats[0], who)
    if phase is Phase.AUCTION:
        return auction.prompt(narrator, seats, who, _holdings(narrator, seats[0]), partial(_caution, narrator))
    if len(seats) > 1:
        return power.shared_prompt(narrator, seats, who)
    return _PROMPTS[phase](narrator, seats[0], who)


def _caution(narrator: GameNarrator, seat: Seat, plant: int, price: int) -> Line | None:
    return narrator.say("weaker than yours") if lowers_capacity(narrator.view, seat, plant) else None


def receipt(narrator: GameNarrator, seat: Seat, move: Move) -> Line:
    say, view = narrator.say, narrator.view
    match move:
        case Place(city):
            return say("you choose {city}.", city=phrases.city(narrator, city))
        case Buy(basket, market) if any(basket):
            sale = sale_of(view, seat, basket, market)
            return say(
                "you buy {fuel} for {price}.", fuel=phrases.purchase(narrator, basket, sale.market), price=sale.price
            )
        case Buy():
            return say("you buy nothing.")
        case Build(cities, jump) if cities:
            price = cheapest_quote(view, seat, cities, jump).total
            return say("you build {cities} for {price}.", cities=phrases.built(narrator, cities, jump), price=price)
        case Build():
            return say("you build nothing.")
        case Power():
            return _power_receipt(narrator, seat, move)
    return auction.receipt(narrator, seat, move)


def _power_receipt(narrator: GameNarrator, seat: Seat, move: Power) -> Line:
    say, view = narrator.say, narrator.view
    run = checked_run(view, seat, move)
    parts = [
        say("you power {cities}, and earn {income}.", cities=phrases.count(narrator, run.cities), income=run.income)
    ]
    if view.rules.income_lost(view, seat):
        parts.append(say("There is a blackout this round."))
    if mined := view.catalogue.mined(view.companies[seat].mines):
        parts.append(say("At today's price, your mines earn {income} more.", income=mined * export_price(view)))
    return joined(parts)


def _holdings(narrator: GameNarrator, seat: Seat) -> list[Line]:
    """What a bidder has already, once it has a plant, and what a special rule means for it now."""
    say, view = narrator.say, narrator.view
    company = view.companies[seat]
    lines = []
    if company.plants:
        owned = phrases.count(narrator, len(company.cities))
        lines.append(say("You own {cities}, and your plants can power {n}.", cities=owned, n=view.capacity(seat)))
    if barred := [plant for plant in view.offer if view.why_barred(seat, plant)]:
        lines.append(say("The uranium ban keeps you from {plants}.", plants=say.all_of(barred)))
    is_first_pass = view.markers.declined_in < view.round and view.market and not (view.bidding or view.must_open)
    if DeclineScraps() in view.rules.special and is_first_pass:
        lines.append(say("If you pass, plant {plant} leaves.", plant=view.market[0]))
    return lines
