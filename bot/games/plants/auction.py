"""The prompts and buttons for opening an auction and for scrapping a plant, in both plant games."""

from collections.abc import Sequence

from bot.actions import EnterAmount, MakeMove, ShowPage
from bot.games.panels import back_button, cash_lines, in_rows, page_of_amounts, read_numbers
from bot.games.plants import bidding
from bot.games.plants.bidding import Caution
from bot.games.plants.phrases import (
    PlantNarrator,
    lot_name,
    say_fuel,
    say_offered,
    say_plant,
    shorten_fuels,
)
from bot.games.presenter import Amount, Choice, Panel
from bot.text import N_, Line, joined, line
from engine.bidding import Auction, Bid, Pass
from engine.notation.reading import write_bidding
from engine.plants.auction import Discard, discards, write_discard
from engine.plants.position import PlantPosition
from engine.plants.storage import FuelCounts
from engine.refusals import Malformed
from engine.types import Seat
from render.plants.terms import renovation_text

BIDS_A_ROW = 5
BIDS_SUGGESTED = 10


def _no_caution(seat: Seat, plant: int, price: int) -> None:
    return None


def _button(view: PlantPosition, label: Line, move: Auction | Pass, primary: bool = False) -> Choice:
    return Choice(label, MakeMove(write_bidding(view, move)), primary)


def prompt(
    narrator: PlantNarrator, seats: Sequence[Seat], who: Line, holdings: Sequence[Line], caution: Caution = _no_caution
) -> Panel:
    """The prompt to open, bid or scrap. `holdings` tells a player who is asked alone where their company stands."""
    seat = seats[0]
    if narrator.view.scrapping is not None:
        return _scrap_prompt(narrator, seat, who)
    own = [*cash_lines(narrator, seat), *holdings]
    lots = [narrator.view.bidding.lot] if narrator.view.bidding else narrator.view.offer
    if any(narrator.view.must_scrap_for(seat, lot) for lot in lots):
        own.append(narrator.say("A new plant replaces one."))
    if narrator.view.bidding:
        return bidding.prompt(narrator, seats, who, own, caution)
    is_last = len(narrator.view.waiting) == 1
    lines = [joined([_ask_to_open(narrator, who, is_last), *own]), *_renovation(narrator, seat)]
    return Panel(lines, _opening_rows(narrator, seat, is_last, caution))


def _ask_to_open(narrator: PlantNarrator, who: Line, is_last: bool) -> Line:
    say, view = narrator.say, narrator.view
    if is_last and view.must_open:
        return say("{who}, you are the last buyer: take a plant at its lowest bid.", who=who)
    if is_last:
        return say("{who}, you are the last buyer: take a plant at its lowest bid, or pass.", who=who)
    if view.must_open:
        return say("{who}, choose a plant to auction. Everyone buys one in round 1.", who=who)
    return say("{who}, choose a plant to auction, or pass for this round.", who=who)


def _opening_rows(narrator: PlantNarrator, seat: Seat, is_last: bool, caution: Caution) -> list[list[Choice]]:
    """A row for each plant that the seat can open. Those that there is a caution against come last."""
    say, view = narrator.say, narrator.view
    plants = []
    for plant in view.affordable(seat):
        label = _taking(narrator, plant) if is_last else say("Auction {plant}", plant=say_offered(narrator, plant))
        note = caution(seat, plant, view.lowest_bid(plant))
        move = Auction(plant, view.lowest_bid(plant))
        plants.append(_button(view, line("⚠ ", say.labelled(label, note)) if note else label, move, primary=not note))
    last_row = []
    if not is_last:
        last_row.append(Choice(say("Open higher…"), ShowPage("plants")))
    if not view.must_open:
        last_row.append(_button(view, say("No plant this round"), Pass()))
    return [*([choice] for choice in sorted(plants, key=lambda choice: not choice.primary)), last_row]


def _taking(narrator: PlantNarrator, plant: int) -> Line:
    """The last buyer's button, with the price if that is not the plant's number."""
    say, view = narrator.say, narrator.view
    if view.lowest_bid(plant) == view.catalogue.plants[plant].number:
        return say("Take {plant}", plant=say_plant(narrator, plant))
    return say("Take {plant} for {price}", plant=say_plant(narrator, plant), price=view.lowest_bid(plant))


def _renovation(narrator: PlantNarrator, seat: Seat) -> list[Line]:
    """A line with Renovation's payout, for a seat that has no room for another plant."""
    view = narrator.view
    if view.renovation and len(view.companies[seat].plants) >= view.plant_limit:
        return [narrator.say.sentence(renovation_text(narrator.say.t, view))]
    return []


def opening_panel(narrator: PlantNarrator, seat: Seat, page: str) -> Panel:
    """The pages for opening above the lowest bid: `plants` chooses a plant, and `25.31` lists its bids from 31."""
    if page == "plants":
        return _plants_to_open(narrator, seat)
    plant, first = read_numbers(page, 2)
    if plant not in narrator.view.offer:
        raise Malformed("button")
    return _opening_bids(narrator, seat, plant, first)


def _plants_to_open(narrator: PlantNarrator, seat: Seat) -> Panel:
    say, view = narrator.say, narrator.view
    plants = {plant: say_offered(narrator, plant) for plant in view.affordable(seat, 1)}
    choices = [Choice(label, ShowPage(f"{plant}.{view.lowest_bid(plant) + 1}")) for plant, label in plants.items()]
    amount = Amount(
        title=say("Open higher…"),
        question=say("Your opening bid"),
        hint=joined(cash_lines(narrator, seat)),
        choices_title=say("Plant"),
        choices=[Choice(label, EnterAmount(f"auction {view.label(plant)}")) for plant, label in plants.items()],
    )
    rows = [*in_rows(choices, 1), [back_button(say)]]
    return Panel([say("Which plant will you open above its lowest bid?")], rows, amount if plants else None)


def _opening_bids(narrator: PlantNarrator, seat: Seat, plant: int, first: int) -> Panel:
    say, view = narrator.say, narrator.view
    bids, paging = page_of_amounts(
        say, first, view.lowest_bid(plant) + 1, view.cash[seat], lambda start: f"{plant}.{start}"
    )
    buttons = [_button(view, line(bid), Auction(plant, bid)) for bid in bids]
    lines = [say("Your opening bid for plant {plant}:", plant=view.label(plant)), *cash_lines(narrator, seat)]
    return Panel(lines, [*in_rows(buttons, BIDS_A_ROW), [*paging, back_button(say)]])


def _scrap_prompt(narrator: PlantNarrator, seat: Seat, who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    older = sorted(view.older_plants(seat), key=lambda plant: (view.catalogue.plants[plant].output, plant))
    lines = [
        say("{who}, you may keep only {n} plants. Scrap one of the older ones.", who=who, n=view.plant_limit),
        *_renovation(narrator, seat),
    ]
    rows = []
    for plant in older:
        ways = discards(view, seat, plant)
        if len(ways) == 1:
            [(move, lost)] = ways.items()
            rows.append([scrap_button(narrator, move, lost)])
        else:
            # The engine refuses a move that does not say which fuel goes, and that refusal offers the choice.
            label = say("Scrap {plant}, and choose the fuel to lose…", plant=say_plant(narrator, plant))
            rows.append([Choice(label, MakeMove(f"discard {view.label(plant)}"))])
    return Panel(lines, rows)


def scrap_label(narrator: PlantNarrator, move: Discard, lost: FuelCounts) -> Line:
    say = narrator.say
    if any(lost):
        return say("Scrap {plant}, lose {fuel}", plant=say_plant(narrator, move.plant), fuel=say_fuel(narrator, lost))
    return say("Scrap {plant}", plant=say_plant(narrator, move.plant))


def scrap_button(narrator: PlantNarrator, move: Discard, lost: FuelCounts) -> Choice:
    code = shorten_fuels(write_discard(narrator.view, move))
    return Choice(scrap_label(narrator, move, lost), MakeMove(code))


def warn_of_scrapping(narrator: PlantNarrator, seat: Seat, move: Discard, code: str) -> Panel | None:
    """The question to ask before someone scraps their best older plant, and keeps a weaker one.

    `code` is the game's code for the move.
    """
    plants = narrator.view.catalogue.plants
    older = narrator.view.older_plants(seat)
    weakest = min(older, key=lambda plant: (plants[plant].output, plant))
    is_best = all(plants[move.plant].output >= plants[plant].output for plant in older)
    if not is_best or plants[move.plant].output == plants[weakest].output:
        return None
    message = N_("{best} is the best of your older plants, and {weakest} the weakest.")
    question = narrator.say(message, best=say_plant(narrator, move.plant), weakest=say_plant(narrator, weakest))
    ways = discards(narrator.view, seat, weakest)
    anyway = Choice(narrator.say("Scrap it anyway"), MakeMove(code, is_confirmed=True), is_dangerous=True)
    return Panel([question], [*([scrap_button(narrator, way, lost)] for way, lost in ways.items()), [anyway]])


def receipt(narrator: PlantNarrator, seat: Seat, move: Auction | Bid | Pass | Discard) -> Line:
    say, view = narrator.say, narrator.view
    match move:
        case Auction(plant, bid) if len(view.waiting) == 1:
            return say("you take plant {plant} for {price}.", plant=say_plant(narrator, plant), price=bid)
        case Auction(plant, bid):
            return say("you open plant {plant} at {bid}.", plant=say_plant(narrator, plant), bid=bid)
        case Bid(amount) if view.bidding:
            return say("you bid {bid} for {lot}.", bid=amount, lot=lot_name(narrator, view.bidding.lot))
        case Pass() if view.bidding:
            return say("you pass on {lot}.", lot=lot_name(narrator, view.bidding.lot))
        case Discard(plant):
            return say("you scrap plant {plant}.", plant=say_plant(narrator, plant))
    return say("you buy no plant this round.")


def completions(narrator: PlantNarrator, seat: Seat, command: str) -> dict[str, Line]:
    """The whole moves that complete a command, as they are typed, each with its label."""
    say, view = narrator.say, narrator.view
    moves = {}
    if command == "auction":
        for plant in view.offer:
            price = view.lowest_bid(plant)
            label = say("{plant}, from {price}", plant=say_plant(narrator, plant), price=price)
            moves[f"auction {view.label(plant)}"] = label
    elif command == "bid" and view.bidding:
        lowest = view.bidding.bid + 1
        for bid in range(lowest, lowest + BIDS_SUGGESTED):
            moves[f"bid {bid}"] = line(bid)
    elif command == "discard":
        for plant in sorted(view.older_plants(seat)):
            for move, lost in discards(view, seat, plant).items():
                moves[write_discard(view, move)] = scrap_label(narrator, move, lost)
    return moves
