"""What is asked, and the buttons that answer it."""

from collections.abc import Callable, Sequence

from bot.games.plants import auction
from bot.games.powergrid import building, fuel, phrases, power
from bot.games.powergrid.phrases import Tale
from bot.games.presenter import Panel
from bot.text import Line
from engine.powergrid.state import Decision, Phase
from engine.types import Seat

_PROMPTS = {Phase.FUEL: fuel.prompt, Phase.BUILD: building.prompt, Phase.POWER: power.prompt}
PANELS: dict[str, Callable[[Tale, Seat, str], Panel]] = {
    Decision.AUCTION: auction.opening_panel,
    Decision.BUY: fuel.panel,
    Decision.BUILD: building.panel,
    Decision.POWER: power.panel,
}


def prompt(tale: Tale, seats: Sequence[Seat], who: Line) -> Panel:
    if tale.view.phase is Phase.AUCTION:
        company = tale.view.companies[seats[0]]
        owned = phrases.count(tale, len(company.cities))
        holdings = tale.say("You own {cities}, and your plants can power {n}.", cities=owned, n=company.capacity)
        return auction.prompt(tale, seats, who, [holdings] * bool(company.plants))
    return power.shared_prompt(tale, seats, who) if seats[1:] else _PROMPTS[tale.view.phase](tale, seats[0], who)
