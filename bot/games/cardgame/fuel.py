"""The prompt for fuel, and its basket. The basket lives in the buttons, so nothing is stored until it is bought."""

from collections.abc import Iterable, Sequence

from bot.actions import ShowPage
from bot.games.cardgame.actions import GameNarrator, basket_code, basket_of, move_button
from bot.games.panels import cash_lines, in_rows, next_page_button, read_numbers
from bot.games.plants.phrases import say_fuel, say_plants
from bot.games.presenter import Choice, Panel
from bot.text import N_, Line, joined, line
from engine.cardgame.components import FUELS, GAS
from engine.cardgame.fuel import buyable, storage, take_cards
from engine.cardgame.moves import Buy, write_move
from engine.cardgame.power import fuelled_output
from engine.cardgame.shopping import best_basket
from engine.cardgame.state import Offer
from engine.plants.storage import FuelCounts
from engine.types import Seat
from render.cardgame import terms
from render.plants.terms import fuel_amount

CARDS_A_PAGE = 14


def say_cards(narrator: GameNarrator, cards: Iterable[Offer]) -> Line:
    return narrator.say.listed(terms.card_text(narrator.say.t, card) for card in cards)


def prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view, company = narrator.say, narrator.view, narrator.view.companies[seat]
    store = storage(view, seat)
    room = tuple(max(0, store.room(company.fuel, fuel)) for fuel in range(len(FUELS)))
    lines = [
        joined([say("{who}, buy resource cards.", who=who), *cash_lines(narrator, seat)]),
        say("Your plants: {plants}.", plants=say_plants(narrator, company.plants)),
        say(
            "You store {fuel}, and have room for {room}.",
            fuel=say_fuel(narrator, company.fuel),
            room=_room(narrator, seat, room),
        ),
        *map(line, terms.columns(say.t, buyable(view, seat))),
    ]
    (plants, move), likely = best_basket(view, seat), []
    if view.is_final:
        lines.append(say("This is your last move. Each plant with fuel scores its income, and 10 Elektro a point."))
    if move.cards:
        names = say.all_of(view.labels(plants))
        label = (
            N_("Fuel for all plants ({price})")
            if len(plants) == len(company.plants)
            else N_("Fuel for no. {plants} ({price})")
        )
        likely = [move_button(view, say(label, plants=names, price=move.price), move, primary=True)]
        lines.append(
            say(
                "To run no. {plants}, for {price}: {command}",
                plants=names,
                price=move.price,
                command=say.typed("/" + write_move(view, move)),
            )
        )
    elif len(plants) == len(company.plants):
        lines.append(say("You can already run every plant. Stock up with /buy, or /pass"))
    else:
        lines.append(say("No more of your plants can be fuelled at a profit. Stock up with /buy, or /pass"))
    nothing = move_button(view, say("Buy nothing"), Buy(), primary=not likely)
    return Panel(lines, [likely, *_adders(narrator, seat, Buy(), 0), [nothing]])


def _room(narrator: GameNarrator, seat: Seat, room: FuelCounts) -> Line:
    """Gas and oil may have to share theirs."""
    store, stock = storage(narrator.view, seat), narrator.view.companies[seat].fuel
    own = tuple(max(0, space - held) for space, held in zip(store.own, stock, strict=True))
    shared = room[GAS] - own[GAS]
    parts = [say_fuel(narrator, own)] * (any(own) or not shared) + [
        fuel_amount(narrator.say.t, "gas or oil", shared)
    ] * (shared > 0)
    return narrator.say.listed(parts)


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    say, view = narrator.say, narrator.view
    first, _, code = page.partition(".")
    move, [start] = basket_of(view, code), read_numbers(first, 1)
    rows = [*_adders(narrator, seat, move, start), [Choice(say("Start again"), ShowPage())]]
    if not move.cards:
        return Panel([say("Choose a card."), *cash_lines(narrator, seat)], rows)
    after, bought = take_cards(view, seat, move.cards)
    fuel, cash = say_fuel(narrator, bought.kept), view.cash[seat]
    label = say("Buy {fuel} ({price})", fuel=fuel, price=move.price)
    summary = say("Chosen: {fuel}, for {price}.", fuel=fuel, price=move.price)
    if cash is not None:
        label = say("{purchase}, {left} left", purchase=label, left=cash - move.price)
        summary = say(
            "Chosen: {fuel}, for {price}. That leaves {left}.", fuel=fuel, price=move.price, left=cash - move.price
        )
    outcome = say("You could then run plants worth {n}.", n=fuelled_output(after, seat))
    return Panel([summary, outcome], [[move_button(view, label, move, primary=True)], *rows])


def _adders(narrator: GameNarrator, seat: Seat, move: Buy, start: int) -> list[Sequence[Choice]]:
    say, view, cash = narrator.say, narrator.view, narrator.view.cash[seat]
    after, _ = take_cards(view, seat, move.cards)
    store, stock, choices = storage(after, seat), after.companies[seat].fuel, []
    for card in dict.fromkeys(buyable(after, seat)):
        if cash is None or move.price + card.price <= cash:
            room, item = store.room(stock, card.fuel), fuel_amount(say.t, FUELS[card.fuel], card.amount)
            label = N_("+{item} ({price})") if room >= card.amount else N_("+{item} ({price}), keep {n}")
            choices.append(
                Choice(
                    say(label, item=item, price=card.price, n=room),
                    ShowPage(f"0.{basket_code(view, (*move.cards, card))}"),
                )
            )
    more = next_page_button(
        say("More…"), start, CARDS_A_PAGE, len(choices), lambda it: f"{it}.{basket_code(view, move.cards)}"
    )
    return in_rows([*choices[start : start + CARDS_A_PAGE], *more], 2)
