"""The Card Game's prompt for fuel. A basket of cards lives in the buttons, so nothing is stored until it is bought."""

from collections.abc import Sequence

from bot.actions import ShowPage
from bot.games.cardgame.button_codes import basket_code, basket_of, move_button
from bot.games.cardgame.phrases import GameNarrator
from bot.games.panels import cash_lines, choose_button, in_rows, next_page_button, read_numbers
from bot.games.plants.phrases import basket_words, say_fuel, say_plants
from bot.games.presenter import Choice, Panel
from bot.text import N_, Line, joined
from engine.cardgame.components import GAS
from engine.cardgame.fuel import buyable, storage, take_cards
from engine.cardgame.moves import Buy
from engine.cardgame.power import fuelled_output
from engine.cardgame.shopping import best_basket
from engine.types import Seat
from render.cardgame import terms
from render.plants.terms import fuel_amount

CARDS_A_PAGE = 14


def prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    standing = say("With the fuel that you have, your plants earn {n}.", n=fuelled_output(view, seat))
    lines = [joined([say("{who}, buy resource cards.", who=who), *cash_lines(narrator, seat), standing])]
    if view.is_final:
        lines.append(say("This is your last move. Each plant with fuel scores its income, and 10 Elektro a point."))
    offer = _offer(narrator, seat)
    return Panel(lines, [offer, [choose_button(say), move_button(view, say("Buy nothing"), Buy(), primary=not offer)]])


def _offer(narrator: GameNarrator, seat: Seat) -> list[Choice]:
    """The purchase that earns the most beyond its price, unless that is none."""
    view = narrator.view
    move = best_basket(view, seat).move
    if not move.cards:
        return []
    after, bought = take_cards(view, seat, move.cards)
    label = narrator.say.noted(say_fuel(narrator, bought.kept), move.price)
    gain = fuelled_output(after, seat) - fuelled_output(view, seat)
    message = N_("{purchase}: score +{n}") if view.is_final else N_("{purchase}: +{n} income")
    return [move_button(view, narrator.say(message, purchase=label, n=gain), move, primary=True)]


def _empty_basket(narrator: GameNarrator, seat: Seat, start: int) -> Panel:
    say, view = narrator.say, narrator.view
    company = view.companies[seat]
    stored = say_fuel(narrator, company.fuel)
    lines = [
        say("Your plants: {plants}.", plants=say_plants(narrator, company.plants)),
        say("You store {fuel}, and have room for {room}.", fuel=stored, room=_say_room(narrator, seat)),
        *cash_lines(narrator, seat),
    ]
    nothing = move_button(view, say("Buy nothing"), Buy())
    return Panel(lines, [_offer(narrator, seat), *_card_rows(narrator, seat, Buy(), start), [nothing]])


def _say_room(narrator: GameNarrator, seat: Seat) -> Line:
    """The free room for each fuel, and then the room in hybrids that gas and oil share."""
    store = storage(narrator.view, seat)
    stock = narrator.view.companies[seat].fuel
    own = tuple(max(0, space - held) for space, held in zip(store.own, stock, strict=True))
    shared = max(0, store.room(stock, GAS)) - own[GAS]
    parts = []
    if any(own) or not shared:
        parts.append(say_fuel(narrator, own))
    if shared:
        parts.append(fuel_amount(narrator.say.t, "gas or oil", shared))
    return narrator.say.listed(parts)


def panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """The basket so far, and the cards that could be added. Page `14.ab` has cards a and b, and skips 14 buttons."""
    say, view = narrator.say, narrator.view
    first, _, code = (page or "0.").partition(".")
    move = basket_of(view, code)
    [start] = read_numbers(first, 1)
    if not move.cards:
        return _empty_basket(narrator, seat, start)
    rows = [*_card_rows(narrator, seat, move, start), [Choice(say("Start again"), ShowPage())]]
    after, bought = take_cards(view, seat, move.cards)
    summary, label = basket_words(narrator, seat, say_fuel(narrator, bought.kept), move.price)
    outcome = say("You could then run plants worth {n}.", n=fuelled_output(after, seat))
    return Panel([summary, outcome], [[move_button(view, label, move, primary=True)], *rows])


def _card_rows(narrator: GameNarrator, seat: Seat, move: Buy, start: int) -> list[Sequence[Choice]]:
    """A page of buttons, each of which adds a card to the basket."""
    say, view = narrator.say, narrator.view
    cash = view.cash[seat]
    after, _ = take_cards(view, seat, move.cards)
    store = storage(after, seat)
    stock = after.companies[seat].fuel
    choices = []
    for card in dict.fromkeys(buyable(after, seat)):
        if cash is not None and move.price + card.price > cash:
            continue
        room = store.room(stock, card.fuel)
        message = N_("+{item} ({price})") if room >= card.amount else N_("+{item} ({price}), room for {n}")
        label = say(message, item=terms.card_fuel(say.t, card), price=card.price, n=room)
        fuller = basket_code(view, (*move.cards, card))
        choices.append(Choice(label, ShowPage(f"0.{fuller}")))
    code = basket_code(view, move.cards)
    more = next_page_button(say("More…"), start, CARDS_A_PAGE, len(choices), lambda first: f"{first}.{code}")
    return in_rows([*choices[start : start + CARDS_A_PAGE], *more], 2)
