"""What Power Grid asks of its players, and the buttons that answer it."""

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
    phase = narrator.view.phase
    if phase is Phase.AUCTION:
        return auction.prompt(narrator, seats, who, _holdings(narrator, seats[0]))
    if len(seats) > 1:
        return power.shared_prompt(narrator, seats, who)
    return _PROMPTS[phase](narrator, seats[0], who)


def _holdings(narrator: GameNarrator, seat: Seat) -> list[Line]:
    """What a bidder has already, once it has a plant."""
    say, view = narrator.say, narrator.view
    company = view.companies[seat]
    if not company.plants:
        return []
    owned = phrases.count(narrator, len(company.cities))
    return [say("You own {cities}, and your plants can power {n}.", cities=owned, n=view.capacity(seat))]
