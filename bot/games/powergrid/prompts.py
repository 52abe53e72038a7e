"""What is asked, and the buttons that answer it."""

from collections.abc import Callable, Sequence

from bot.games.plants import auction
from bot.games.powergrid import building, fuel, phrases, power
from bot.games.powergrid.phrases import GameNarrator
from bot.games.presenter import Panel
from bot.text import Line
from engine.powergrid.state import Decision, Phase
from engine.types import Seat

_PROMPTS = {Phase.FUEL: fuel.prompt, Phase.BUILD: building.prompt, Phase.POWER: power.prompt}
PANELS: dict[str, Callable[[GameNarrator, Seat, str], Panel]] = {
    Decision.AUCTION: auction.opening_panel,
    Decision.BUY: fuel.panel,
    Decision.BUILD: building.panel,
    Decision.POWER: power.panel,
}


def prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    if narrator.view.phase is Phase.AUCTION:
        company = narrator.view.companies[seats[0]]
        owned = phrases.count(narrator, len(company.cities))
        holdings = narrator.say("You own {cities}, and your plants can power {n}.", cities=owned, n=company.capacity)
        return auction.prompt(narrator, seats, who, [holdings] * bool(company.plants))
    return (
        power.shared_prompt(narrator, seats, who)
        if seats[1:]
        else _PROMPTS[narrator.view.phase](narrator, seats[0], who)
    )
