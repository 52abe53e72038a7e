"""What the Card Game asks of a player, and the buttons and completions that answer it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.actions import ShowPage
from bot.chat import Suggestion
from bot.games.cardgame import fuel, held_cards, power
from bot.games.cardgame.phrases import GameNarrator
from bot.games.panels import back_button, in_rows, suggestions
from bot.games.plants import auction, bidding
from bot.games.plants.phrases import say_fuel, shorten_fuels
from bot.games.presenter import Choice, DecisionPanel, Panel
from bot.text import Line
from engine.cardgame.fuel import buyable, take_cards
from engine.cardgame.mistakes import cannot_fuel
from engine.cardgame.moves import Buy, Move, Power, write_move
from engine.cardgame.power import checked_run, runs
from engine.cardgame.shopping import best_basket
from engine.cardgame.state import Decision, Phase, View
from engine.plants.auction import discards, write_discard
from engine.types import Seat

MOST_SCRAP_BUTTONS = 15


def prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    seat = seats[0]
    if view.phase is Phase.FUEL:
        return fuel.prompt(narrator, seat, who)
    if view.phase is Phase.POWER:
        return power.prompt(narrator, seats, who)
    owned = view.companies[seat].plants
    holdings = [say("With fuel, your plants earn {n}.", n=view.catalogue.output(owned))] if owned else []
    shown = auction.prompt(narrator, seats, who, holdings, partial(_caution, narrator))
    if view.is_final:
        shown = replace(shown, lines=[*shown.lines, say("Final round: only plants with fuel score.")])
    if view.decision is Decision.DISCARD and scraps_with_a_choice(narrator, seat):
        return Panel(shown.lines, [*shown.rows, [Choice(say("Choose the cards too…"), ShowPage("cards"))]])
    return shown


def _caution(narrator: GameNarrator, seat: Seat, plant: int, price: int) -> Line | None:
    return narrator.say("no cash left for its fuel") if cannot_fuel(narrator.view, seat, plant, price) else None


def receipt(narrator: GameNarrator, seat: Seat, move: Move) -> Line:
    say, view = narrator.say, narrator.view
    match move:
        case Buy(cards) if cards:
            _, bought = take_cards(view, seat, cards)
            return say("you buy {fuel} for {price}.", fuel=say_fuel(narrator, bought.kept), price=move.price)
        case Buy():
            return say("you buy nothing.")
        case Power():
            run = checked_run(view, seat, move)
            return say("you burn {fuel}, and earn {income}.", fuel=say_fuel(narrator, run.burnt), income=run.income)
    return auction.receipt(narrator, seat, move)


def scraps_with_a_choice(narrator: GameNarrator, seat: Seat) -> list[Choice]:
    """A button for each way to scrap that leaves a choice of the cards that the lost fuel comes off."""
    view = narrator.view
    company = view.companies[seat]
    buttons = []
    for plant in view.older_plants(seat):
        for move, lost in discards(view, seat, plant).items():
            if held_cards.has_card_choice(company, lost):
                code = shorten_fuels(write_discard(view, move))
                buttons.append(Choice(auction.scrap_label(narrator, move, lost), ShowPage(f"@{code}")))
    return buttons[:MOST_SCRAP_BUTTONS]


def _scrap_panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    if page.startswith("@"):
        return held_cards.card_panel(narrator, seat, page.removeprefix("@"))
    rows = in_rows([*scraps_with_a_choice(narrator, seat), back_button(narrator.say)], 1)
    return Panel([narrator.say("Which plant will you scrap?")], rows)


PANELS: dict[str, DecisionPanel[View]] = {
    Decision.AUCTION: auction.opening_panel,
    Decision.BID: bidding.panel,
    Decision.DISCARD: _scrap_panel,
    Decision.BUY: fuel.panel,
    Decision.POWER: power.panel,
}


def complete(narrator: GameNarrator, seat: Seat, command: str, typed: str) -> list[Suggestion]:
    view = narrator.view
    if command in ("buy", "cost"):
        moves = _purchases(narrator, seat)
    elif command == "power":
        moves = {write_move(view, run.move): power.describe(narrator, run) for run in runs(view, seat)}
    else:
        moves = auction.completions(narrator, seat, command)
    return suggestions(narrator.say, moves, typed)


def _purchases(narrator: GameNarrator, seat: Seat) -> dict[str, Line]:
    """The best purchase and each card alone, as they are typed, with their prices."""
    view = narrator.view
    best = best_basket(view, seat).move
    moves = [best] if best.cards else []
    moves += [Buy((card,)) for card in buyable(view, seat)]
    return {write_move(view, move): narrator.say("{n} Elektro", n=move.price) for move in moves}
