"""The prompts and buttons of the plant auction, in both plant games."""

from collections.abc import Sequence

from bot.actions import MakeMove, PressKey, ShowPage
from bot.games.panels import cash_lines, in_rows, read_numbers
from bot.games.plants.phrases import PlantNarrator, say_fuel, say_offered, say_plant, say_plants, shorten_fuels
from bot.games.presenter import Choice, Panel
from bot.text import N_, Line, joined, line
from engine.bidding import Auction, Bid, Pass
from engine.notation.reading import write_bidding
from engine.plants.auction import Discard, discards, write_discard
from engine.plants.position import PlantPosition
from engine.plants.storage import FuelCounts
from engine.refusals import Malformed, OutOfTurn
from engine.types import Seat
from render.plants.terms import renovation_text

BIDS_A_PAGE = 15
BIDS_A_ROW = 5
BIDS_SUGGESTED = 10
INCREMENTS = (-5, -1, 1, 5)
"""The keys of the keypad on which a bidder counts up a secret limit."""


def _can_pay(view: PlantPosition, seat: Seat, price: int) -> bool:
    cash = view.cash[seat]
    return cash is None or price <= cash


def _button(view: PlantPosition, label: Line, move: Auction | Bid | Pass, primary: bool = False) -> Choice:
    return Choice(label, MakeMove(write_bidding(view, move)), primary)


def prompt(narrator: PlantNarrator, seats: Sequence[Seat], who: Line, holdings: Sequence[Line]) -> Panel:
    """The prompt to open, bid or scrap. `holdings` tells a player who is asked alone where their company stands."""
    seat = seats[0]
    if narrator.view.scrapping is not None:
        return _scrap_prompt(narrator, seat, who)
    own = joined([*cash_lines(narrator, seat), *holdings])
    if narrator.view.bidding is None:
        return _opening_prompt(narrator, seat, who, own)
    standing = _bidders_cash(narrator, seats) if len(seats) > 1 else [own]
    return Panel([_high_bid(narrator, who), *standing, _how_to_bid(narrator)], bid_rows(narrator))


def _bidders_cash(narrator: PlantNarrator, seats: Sequence[Seat]) -> list[Line]:
    """A line with the cash of these seats, unless it is hidden."""
    purses = []
    for seat in seats:
        cash = narrator.view.cash[seat]
        if cash is not None:
            purses.append(line(narrator.name(seat), " ", cash))
    return [narrator.say("Cash: {purses}.", purses=narrator.say.listed(purses))] if purses else []


def _opening_prompt(narrator: PlantNarrator, seat: Seat, who: Line, holdings: Line) -> Panel:
    say, view = narrator.say, narrator.view
    is_last = len(view.waiting) == 1
    example = (view.affordable(seat) or view.offer)[0]
    offer = joined((say_offered(narrator, plant) for plant in view.offer), "; ")
    lines = [
        _ask_to_open(narrator, who, is_last),
        holdings,
        say("On offer: {plants}.", plants=offer),
        *_renovation(narrator, seat),
        say("Tap a plant, or type /auction {plant}", plant=view.label(example)),
    ]
    return Panel(lines, _opening_rows(narrator, seat, is_last))


def _ask_to_open(narrator: PlantNarrator, who: Line, is_last: bool) -> Line:
    say, view = narrator.say, narrator.view
    if is_last and view.must_open:
        return say("{who}, you are the last buyer: take a plant at its lowest bid.", who=who)
    if is_last:
        return say("{who}, you are the last buyer: take a plant at its lowest bid, or pass.", who=who)
    if view.must_open:
        return say("{who}, choose a plant to auction. Everyone buys one in round 1.", who=who)
    return say("{who}, choose a plant to auction, or pass for this round.", who=who)


def _opening_rows(narrator: PlantNarrator, seat: Seat, is_last: bool) -> list[list[Choice]]:
    say, view = narrator.say, narrator.view
    message = N_("Take {plant}") if is_last else N_("Auction {plant}")
    rows = []
    for plant in view.affordable(seat):
        label = say(message, plant=say_offered(narrator, plant))
        rows.append([_button(view, label, Auction(plant, view.lowest_bid(plant)), primary=True)])
    last_row = []
    if not is_last:
        last_row.append(Choice(say("Open higher…"), ShowPage("plants")))
    if not view.must_open:
        last_row.append(_button(view, say("No plant this round"), Pass()))
    return [*rows, last_row]


def _renovation(narrator: PlantNarrator, seat: Seat) -> list[Line]:
    """A line with Renovation's payout, for a seat that has no room for another plant."""
    view = narrator.view
    if view.renovation and len(view.companies[seat].plants) >= view.plant_limit:
        return [line(renovation_text(narrator.say.t, view), ".")]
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
    choices = [
        Choice(say_offered(narrator, plant), ShowPage(f"{plant}.{view.lowest_bid(plant) + 1}"))
        for plant in view.affordable(seat, 1)
    ]
    back = Choice(say("Back"), ShowPage())
    return Panel([say("Which plant will you open above its lowest bid?")], [*in_rows(choices, 1), [back]])


def _opening_bids(narrator: PlantNarrator, seat: Seat, plant: int, first: int) -> Panel:
    say, view = narrator.say, narrator.view
    lowest = view.lowest_bid(plant) + 1
    next_page = first + BIDS_A_PAGE
    bids = [bid for bid in range(first, next_page) if _can_pay(view, seat, bid)]
    buttons = [_button(view, line(bid), Auction(plant, bid)) for bid in bids]
    last_row = []
    if first > lowest:
        previous_page = max(lowest, first - BIDS_A_PAGE)
        last_row.append(Choice(say("Lower"), ShowPage(f"{plant}.{previous_page}")))
    if _can_pay(view, seat, next_page):
        last_row.append(Choice(say("Higher"), ShowPage(f"{plant}.{next_page}")))
    last_row.append(Choice(say("Back"), ShowPage()))
    lines = [say("Your opening bid for plant {plant}:", plant=view.label(plant)), *cash_lines(narrator, seat)]
    return Panel(lines, [*in_rows(buttons, BIDS_A_ROW), last_row])


def _high_bid(narrator: PlantNarrator, who: Line) -> Line:
    bidding = narrator.view.bidding
    assert bidding
    leader = narrator.name(bidding.leader)
    plant = say_plant(narrator, bidding.lot)
    message = N_("{who}: {player} leads at {bid} for plant {plant}.")
    return narrator.say(message, who=who, player=leader, bid=bidding.bid, plant=plant)


def _how_to_bid(narrator: PlantNarrator) -> Line:
    assert narrator.view.bidding
    return narrator.say(
        "Bid or pass. Or count up a secret limit from {bid} on the keypad, and tap OK: "
        "I then bid for you, one Elektro at a time.",
        bid=narrator.view.bidding.bid,
    )


def bid_rows(narrator: PlantNarrator) -> list[list[Choice]]:
    """The buttons that answer a bid. They are the same for every bidder, since a group shares them."""
    say, view = narrator.say, narrator.view
    assert view.bidding
    next_bid = view.bidding.bid + 1
    answers = [
        _button(view, say("Bid {bid}", bid=next_bid), Bid(next_bid), primary=True),
        _button(view, say("Pass"), Pass()),
    ]
    if not view.must_open:
        answers.append(Choice(say("Pass this round"), MakeMove("pass this round")))
    return [answers, *_keypad(narrator)]


def _keypad(narrator: PlantNarrator) -> list[list[Choice]]:
    keys = []
    for increment in INCREMENTS:
        label = f"{increment:+}".replace("-", "−")
        keys.append(Choice(line(label), PressKey(str(increment))))
    return [
        [*keys, Choice(narrator.say("OK"), PressKey("ok"))],
        [Choice(narrator.say("Bid that much at once"), PressKey("bid"))],
    ]


def press_key(narrator: PlantNarrator, seat: Seat, draft: int | None, key: str) -> tuple[int, Panel] | str:
    """The keypad's new amount with its panel, or the move that the key makes with the amount so far."""
    say, view = narrator.say, narrator.view
    bidding = view.bidding
    cash = view.cash[seat]
    if bidding is None or cash is None or key not in ("ok", "bid", *map(str, INCREMENTS)):
        raise Malformed("button")
    if seat != bidding.leader and seat not in bidding.rivals:
        raise OutOfTurn(bidding.rivals[0])
    lowest = bidding.bid + 1
    if key == "ok":
        return f"bid max {draft or lowest}"
    if key == "bid":
        return f"bid {draft or lowest}"
    counted = (draft or bidding.bid) + int(key)
    amount = max(lowest, min(cash, counted))
    plant = view.label(bidding.lot)
    status = say("{limit} for plant {plant}. OK makes it your secret limit.", limit=amount, plant=plant)
    return amount, Panel([status, *cash_lines(narrator, seat)], _keypad(narrator))


def _scrap_prompt(narrator: PlantNarrator, seat: Seat, who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    older = sorted(view.older_plants(seat))
    lines = [
        say("{who}, you may keep only {n} plants. Scrap one of the older ones.", who=who, n=view.plant_limit),
        say("You have {plants}.", plants=say_plants(narrator, older)),
        *_renovation(narrator, seat),
        say("Tap one, or type /discard {plant}", plant=view.label(older[0])),
    ]
    rows = []
    for plant in older:
        ways = discards(view, seat, plant)
        if len(ways) == 1:
            [(move, lost)] = ways.items()
            rows.append([scrap_button(narrator, move, lost)])
        else:
            # The engine refuses a move that does not say which fuel goes, and that refusal offers the choice.
            label = say("Scrap {plant}, and choose the fuel to lose…", plant=view.label(plant))
            rows.append([Choice(label, MakeMove(f"discard {view.label(plant)}"))])
    return Panel(lines, rows)


def scrap_label(narrator: PlantNarrator, move: Discard, lost: FuelCounts) -> Line:
    say, view = narrator.say, narrator.view
    if any(lost):
        return say("Scrap {plant}, lose {fuel}", plant=view.label(move.plant), fuel=say_fuel(narrator, lost))
    return say("Scrap {plant}", plant=say_plant(narrator, move.plant))


def scrap_button(narrator: PlantNarrator, move: Discard, lost: FuelCounts) -> Choice:
    code = shorten_fuels(write_discard(narrator.view, move))
    return Choice(scrap_label(narrator, move, lost), MakeMove(code))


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
