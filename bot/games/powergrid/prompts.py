"""What Power Grid asks of its players, and the buttons that answer it."""

from collections.abc import Callable, Sequence

from bot.games.plants import auction, bidding
from bot.games.plants.phrases import say_fuel
from bot.games.powergrid import building, fuel, phrases, power
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import Panel
from bot.text import Line
from engine.plants.running import Power
from engine.powergrid.moves import Build, Buy, Move
from engine.powergrid.queries.city_prices import cheapest_quote
from engine.powergrid.queries.fuel_prices import fuel_price, stalls
from engine.powergrid.queries.plant_runs import checked_run
from engine.powergrid.state import Decision, Phase
from engine.types import Seat

_PROMPTS = {Phase.FUEL: fuel.prompt, Phase.BUILD: building.prompt, Phase.POWER: power.prompt}
PANELS: dict[str, Callable[[GameNarrator, Seat, str], Panel]] = {
    Decision.AUCTION: auction.opening_panel,
    Decision.BID: bidding.panel,
    Decision.BUY: fuel.panel,
    Decision.BUILD: building.panel,
    Decision.POWER: power.panel,
}


def prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    phase = narrator.view.phase
    if phase is Phase.AUCTION:
        return auction.prompt(narrator, seats, who, _holdings(narrator, seats[0]))
    if len(seats) > 1:
        return power.shared_prompt(narrator, seats, who)
    return _PROMPTS[phase](narrator, seats[0], who)


def receipt(narrator: GameNarrator, seat: Seat, move: Move) -> Line:
    say, view = narrator.say, narrator.view
    match move:
        case Buy(basket) if any(basket):
            return say(
                "you buy {fuel} for {price}.", fuel=say_fuel(narrator, basket), price=fuel_price(stalls(view), basket)
            )
        case Buy():
            return say("you buy nothing.")
        case Build(cities) if cities:
            price = cheapest_quote(view, seat, cities).total
            return say("you build {cities} for {price}.", cities=phrases.cities(narrator, cities), price=price)
        case Build():
            return say("you build nothing.")
        case Power():
            run = checked_run(view, seat, move)
            return say(
                "you power {cities}, and earn {income}.", cities=phrases.count(narrator, run.cities), income=run.income
            )
    return auction.receipt(narrator, seat, move)


def _holdings(narrator: GameNarrator, seat: Seat) -> list[Line]:
    """What a bidder has already, once it has a plant."""
    say, view = narrator.say, narrator.view
    company = view.companies[seat]
    if not company.plants:
        return []
    owned = phrases.count(narrator, len(company.cities))
    return [say("You own {cities}, and your plants can power {n}.", cities=owned, n=view.capacity(seat))]
