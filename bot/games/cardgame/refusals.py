"""Why a move in the Card Game was not made, with the figures."""

from collections.abc import Sequence

from bot.games.cardgame.button_codes import move_button
from bot.games.cardgame.phrases import GameNarrator, say_cards, say_held
from bot.games.panels import back_button
from bot.games.plants.phrases import say_offered, say_plant
from bot.games.plants.refusals import ASKED, AWAITED, NO_SUCH_FUEL, USAGE, no_room, refuse_plants, sold_out
from bot.games.presenter import Panel
from bot.games.refusals import NO_SUCH_OPTION, Wording
from bot.text import N_, Line, joined, line
from engine.bidding import Auction
from engine.cardgame import refusals
from engine.cardgame.moves import Buy, Discard, Move, write_move
from engine.cardgame.state import Offer
from engine.refusals import Refusal
from engine.types import Seat
from render.cardgame import terms

MOST_READINGS = 8

WORDING = Wording(
    usage=USAGE
    | {
        "buy": N_("Name cards with their prices, or just the fuel: /buy 3 coal at 2, 1 gas at 3; or /buy 3 coal"),
        "power": N_("Name the plants: /power all, /power 8 12, or /power 7 using 2 gas 1 oil"),
        "plan": N_(
            "An order starts with want, ask, auction, limit, pass, scrap, buy, power or clear. /plan shows buttons."
        ),
    },
    unknown={
        "fuel": (NO_SUCH_FUEL, N_("The fuels are coal, gas, oil and uranium.")),
        "option": (NO_SUCH_OPTION, N_("The options are renovation and hidden-cash.")),
    },
    asked=ASKED | {"power": N_("Not now: you are asked to run your plants, with /power")},
    awaited=AWAITED | {"power": N_("Waiting for {player} to run plants.")},
)


def refuse(narrator: GameNarrator, seat: Seat, refusal: Refusal) -> Panel:
    say, view = narrator.say, narrator.view
    match refusal:
        case refusals.WhichMove(readings):
            return _which_move(narrator, readings[:MOST_READINGS])
        case refusals.NotOnSale(card):
            return Panel([_not_on_sale(narrator, card)])
        case refusals.TooLittleOnSale(fuel, wanted, on_sale):
            return Panel([sold_out(narrator, fuel, wanted, on_sale)])
        case refusals.NoRoom(fuel, wanted, room):
            if view.is_final:
                rule = say("In the final round, you buy for one run only.")
            else:
                rule = say("Each stores twice what it burns.")
            return Panel([joined([no_room(narrator, fuel, wanted, room), rule])])
        case refusals.CrowdedOut():
            why = say("The cheapest cards would not give that mix of gas and oil. Name the cards, with their prices.")
            return Panel([why])
        case refusals.WrongCard(number):
            cards = (say.labelled(n, say_held(narrator, card)) for n, card in enumerate(view.companies[seat].cards, 1))
            return Panel([say("That move takes no more off card {n}.", n=number), *cards])
    return refuse_plants(WORDING, narrator, seat, refusal)


def _not_on_sale(narrator: GameNarrator, card: Offer) -> Line:
    """The missing card, and those of its fuel that are on sale. A card that was typed without a price has price 0."""
    say = narrator.say
    missing = terms.card_text(say.t, card) if card.price else terms.card_fuel(say.t, card)
    alike = [other for other in narrator.view.on_sale if other.fuel == card.fuel]
    return joined([say("There is no such card left: {card}.", card=missing), *terms.columns(say.t, alike)])


def _which_move(narrator: GameNarrator, readings: Sequence[Move]) -> Panel:
    say, view = narrator.say, narrator.view
    commands = [_command(narrator, move) for move in readings]
    rows = [[move_button(view, _move_label(narrator, move), move)] for move in readings]
    return Panel([say("Which do you mean?"), *commands], [*rows, [back_button(say)]])


def _command(narrator: GameNarrator, move: Move) -> Line:
    return line(narrator.say.typed(f"/{write_move(narrator.view, move)}"))


def _move_label(narrator: GameNarrator, move: Move) -> Line:
    say = narrator.say
    match move:
        case Auction(plant):
            return say("Auction {plant}", plant=say_offered(narrator, plant))
        case Discard(plant):
            return say("Scrap {plant}", plant=say_plant(narrator, plant))
        case Buy():
            return say("Buy {fuel} ({price})", fuel=say_cards(narrator, move.cards), price=move.price)
    return _command(narrator, move)
