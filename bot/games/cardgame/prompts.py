"""What is asked, and the buttons that answer it."""

from collections.abc import Callable, Sequence

from bot.actions import ShowPage
from bot.chat import Suggestion
from bot.games.cardgame import fuel, held_cards, power
from bot.games.cardgame.actions import GameNarrator
from bot.games.panels import in_rows, suggestions
from bot.games.plants import auction
from bot.games.plants.phrases import say_plants, short
from bot.games.presenter import Choice, Panel
from bot.text import Line
from engine.cardgame.fuel import buyable
from engine.cardgame.moves import Buy, write_move
from engine.cardgame.power import runs
from engine.cardgame.shopping import best_basket
from engine.cardgame.state import Decision, Phase
from engine.plants.auction import discards, write_discard
from engine.types import Seat


def prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    say, view, seat = narrator.say, narrator.view, seats[0]
    if view.phase is Phase.FUEL:
        return fuel.prompt(narrator, seat, who)
    if view.phase is Phase.POWER:
        return power.prompt(narrator, seats, who)
    owned = view.companies[seat].plants
    shown = auction.prompt(
        narrator, seats, who, [say("Your plants: {plants}.", plants=say_plants(narrator, owned))] * bool(owned)
    )
    if view.decision is Decision.DISCARD and _scraps_with_a_choice(narrator, seat):
        return Panel(shown.lines, [*shown.rows, [Choice(say("Choose the cards too…"), ShowPage("cards"))]])
    return shown


def _scraps_with_a_choice(narrator: GameNarrator, seat: Seat) -> list[Choice]:
    view, company = narrator.view, narrator.view.companies[seat]
    ways = (way for plant in company.plants[:-1] for way in discards(view, seat, plant).items())
    buttons = [
        Choice(auction.scrap_button(narrator, move, lost).label, ShowPage(f"@{short(write_discard(view, move))}"))
        for move, lost in ways
        if held_cards.has_card_choice(company, lost)
    ]
    return buttons[:15]


def _scrap_panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    if page.startswith("@"):
        return held_cards.card_panel(narrator, seat, page[1:])
    rows = in_rows([*_scraps_with_a_choice(narrator, seat), Choice(narrator.say("Back"), ShowPage())], 1)
    return Panel([narrator.say("Which plant will you scrap?")], rows)


PANELS: dict[str, Callable[[GameNarrator, Seat, str], Panel]] = {
    Decision.AUCTION: auction.opening_panel,
    Decision.DISCARD: _scrap_panel,
    Decision.BUY: fuel.panel,
    Decision.POWER: power.panel,
}


def complete(narrator: GameNarrator, seat: Seat, command: str, typed: str) -> list[Suggestion]:
    say, view, moves = narrator.say, narrator.view, auction.completions(narrator, seat, command)
    if command in ("buy", "cost"):
        for move in (best_basket(view, seat)[1], *(Buy((card,)) for card in buyable(view, seat))):
            label = say("Buy {fuel} ({price})", fuel=fuel.say_cards(narrator, move.cards), price=move.price)
            moves |= {write_move(view, move): label} if move.cards else {}
    elif command == "power":
        moves = {write_move(view, run.move): power.describe(narrator, run) for run in runs(view, seat)}
    return suggestions(narrator.say, moves, typed)
