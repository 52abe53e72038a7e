"""What is asked, and the buttons that answer it."""

from collections.abc import Sequence

from bot.games.powergrid import auction, building, fuel, power
from bot.games.powergrid.phrases import Tale
from bot.games.presenter import Panel
from bot.text import N_, Line
from engine.game import Seat
from engine.powergrid.state import Decision
from engine.refusals import Malformed

_PROMPTS = {
    Decision.AUCTION: auction.opening_prompt,
    Decision.BID: auction.bid_prompt,
    Decision.DISCARD: auction.scrap_prompt,
    Decision.BUY: fuel.prompt,
    Decision.BUILD: building.prompt,
    Decision.POWER: power.prompt,
}
_PANELS = {
    Decision.AUCTION: auction.opening_panel,
    Decision.BUY: fuel.panel,
    Decision.BUILD: building.panel,
    Decision.POWER: power.panel,
}
_AWAITED = {
    Decision.AUCTION: N_("Waiting for {player} to choose a plant."),
    Decision.BID: N_("Waiting for {player} to bid or pass."),
    Decision.DISCARD: N_("Waiting for {player} to scrap a plant."),
    Decision.BUY: N_("Waiting for {player} to buy fuel."),
    Decision.BUILD: N_("Waiting for {player} to build."),
    Decision.POWER: N_("Waiting for {player} to power cities."),
}


def prompt(tale: Tale, seats: Sequence[Seat], who: Line) -> Panel:
    assert tale.view.decision
    if len(seats) > 1:
        return (auction.shared_bid_prompt if tale.view.ring else power.shared_prompt)(tale, seats, who)
    return _PROMPTS[tale.view.decision](tale, seats[0], who)


def panel(tale: Tale, seat: Seat, page: str) -> Panel:
    if tale.view.decision not in _PANELS:
        raise Malformed("button")
    return _PANELS[tale.view.decision](tale, seat, page)


def awaited(tale: Tale, seats: Sequence[Seat]) -> Line:
    if tale.view.decision is None:
        return tale.say("The game is over.")
    return tale.say(_AWAITED[tale.view.decision], player=tale.say.all_of(map(tale.name, seats)))
