"""Prompts and buttons of the plant auction."""

from collections.abc import Sequence

from bot.actions import MakeMove, PressKey, ShowPage
from bot.games.panels import cash_lines, in_rows, read_numbers
from bot.games.plants.phrases import PlantNarrator, say_fuel, say_offered, say_plant, say_plants, short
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

KEYPAD = 15
INCREMENTS = (-5, -1, 1, 5)


def _can_pay(view: PlantPosition, seat: Seat, price: int) -> bool:
    cash = view.cash[seat]
    return cash is None or price <= cash


def _button(view: PlantPosition, label: Line, move: Auction | Bid | Pass, primary: bool = False) -> Choice:
    return Choice(label, MakeMove(write_bidding(view, move)), primary)


def prompt(narrator: PlantNarrator, seats: Sequence[Seat], who: Line, holdings: Sequence[Line]) -> Panel:
    """`holdings` tells a single player where their company stands."""
    own = joined([*cash_lines(narrator, seats[0]), *holdings])
    if narrator.view.scrapping is not None:
        return _scrap_prompt(narrator, seats[0], who)
    if narrator.view.bidding is None:
        return _opening_prompt(narrator, seats[0], who, own)
    purses = [line(narrator.name(seat), " ", cash) for seat in seats if (cash := narrator.view.cash[seat]) is not None]
    known = [narrator.say("Cash: {purses}.", purses=narrator.say.listed(purses))] if purses else []
    return Panel([_lot(narrator, who), *(known if seats[1:] else [own]), _how_to_bid(narrator)], bid_rows(narrator))


def _opening_prompt(narrator: PlantNarrator, seat: Seat, who: Line, holdings: Line) -> Panel:
    say, view = narrator.say, narrator.view
    is_last, affordable = len(view.waiting) == 1, view.affordable(seat)
    message = {
        (False, True): N_("{who}, choose a plant to auction. Everyone buys one in round 1."),
        (False, False): N_("{who}, choose a plant to auction, or pass for this round."),
        (True, True): N_("{who}, you are the last buyer: take a plant at its lowest bid."),
        (True, False): N_("{who}, you are the last buyer: take a plant at its lowest bid, or pass."),
    }[is_last, view.must_open]
    lines = [
        say(message, who=who),
        holdings,
        say("On offer: {plants}.", plants=joined((say_offered(narrator, it) for it in view.offer), "; ")),
        *_renovation(narrator, seat),
        say("Tap a plant, or type /auction {plant}", plant=view.label((affordable or view.offer)[0])),
    ]
    label = N_("Take {plant}") if is_last else N_("Auction {plant}")
    rows = [
        [_button(view, say(label, plant=say_offered(narrator, it)), Auction(it, view.lowest_bid(it)), True)]
        for it in affordable
    ]
    higher = [] if is_last else [Choice(say("Open higher…"), ShowPage("plants"))]
    decline = [] if view.must_open else [_button(view, say("No plant this round"), Pass())]
    return Panel(lines, [*rows, higher + decline])


def _renovation(narrator: PlantNarrator, seat: Seat) -> list[Line]:
    view = narrator.view
    is_due = view.renovation and len(view.companies[seat].plants) >= view.plant_limit
    return [line(renovation_text(narrator.say.t, view), ".")] if is_due else []


def opening_panel(narrator: PlantNarrator, seat: Seat, page: str) -> Panel:
    say, view = narrator.say, narrator.view
    if page == "plants":
        choices = [
            Choice(say_offered(narrator, it), ShowPage(f"{it}.{view.lowest_bid(it) + 1}"))
            for it in view.affordable(seat, 1)
        ]
        return Panel(
            [say("Which plant will you open above its lowest bid?")],
            [*in_rows(choices, 1), [Choice(say("Back"), ShowPage())]],
        )
    plant, first = read_numbers(page, 2)
    if plant not in view.offer:
        raise Malformed("button")
    lines = [say("Your opening bid for plant {plant}:", plant=view.label(plant)), *cash_lines(narrator, seat)]
    amounts, lowest = (
        [bid for bid in range(first, first + KEYPAD) if _can_pay(view, seat, bid)],
        view.lowest_bid(plant) + 1,
    )
    turning = [Choice(say("Lower"), ShowPage(f"{plant}.{max(lowest, first - KEYPAD)}"))] * (first > lowest)
    turning += [Choice(say("Higher"), ShowPage(f"{plant}.{first + KEYPAD}"))] * _can_pay(view, seat, first + KEYPAD)
    keys = in_rows((_button(view, line(bid), Auction(plant, bid)) for bid in amounts), 5)
    return Panel(lines, [*keys, [*turning, Choice(say("Back"), ShowPage())]])


def _lot(narrator: PlantNarrator, who: Line) -> Line:
    bidding = narrator.view.bidding
    assert bidding
    message = N_("{who}: {player} leads at {bid} for plant {plant}.")
    return narrator.say(
        message, who=who, player=narrator.name(bidding.leader), bid=bidding.bid, plant=say_plant(narrator, bidding.lot)
    )


def _how_to_bid(narrator: PlantNarrator) -> Line:
    assert narrator.view.bidding
    return narrator.say(
        "Bid or pass. Or count up a secret limit from {bid} on the keypad, and tap OK: "
        "I then bid for you, one Elektro at a time.",
        bid=narrator.view.bidding.bid,
    )


def bid_rows(narrator: PlantNarrator) -> list[list[Choice]]:
    """The same for every bidder, since a group shares them."""
    say, view, bidding = narrator.say, narrator.view, narrator.view.bidding
    assert bidding
    answers = [
        _button(view, say("Bid {bid}", bid=bidding.bid + 1), Bid(bidding.bid + 1), primary=True),
        _button(view, say("Pass"), Pass()),
        *[Choice(say("Pass this round"), MakeMove("pass this round"))] * (not view.must_open),
    ]
    return [answers, *_secret_keys(narrator)]


def _secret_keys(narrator: PlantNarrator) -> list[list[Choice]]:
    keys = [Choice(line(f"{step:+}".replace("-", "−")), PressKey(f"{step}")) for step in INCREMENTS]
    return [
        [*keys, Choice(narrator.say("OK"), PressKey("ok"))],
        [Choice(narrator.say("Bid that much at once"), PressKey("bid"))],
    ]


def press_key(narrator: PlantNarrator, seat: Seat, draft: int | None, key: str) -> tuple[int, Panel] | str:
    bidding, cash = narrator.view.bidding, narrator.view.cash[seat]
    if bidding is None or cash is None or key not in ("ok", "bid", *map(str, INCREMENTS)):
        raise Malformed("button")
    if seat != bidding.leader and seat not in bidding.rivals:
        raise OutOfTurn(bidding.rivals[0])
    lowest = bidding.bid + 1
    if key in ("ok", "bid"):
        return f"bid {'max ' * (key == 'ok')}{draft or lowest}"
    amount = max(lowest, min(cash, (draft or bidding.bid) + int(key)))
    status = narrator.say(
        "{limit} for plant {plant}. OK makes it your secret limit.",
        limit=amount,
        plant=narrator.view.label(bidding.lot),
    )
    return amount, Panel([status, *cash_lines(narrator, seat)], _secret_keys(narrator))


def _scrap_prompt(narrator: PlantNarrator, seat: Seat, who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    older = sorted(view.companies[seat].plants[:-1])
    lines = [
        say("{who}, you may keep only {n} plants. Scrap one of the older ones.", who=who, n=view.plant_limit),
        say("You have {plants}.", plants=say_plants(narrator, older)),
        *_renovation(narrator, seat),
        say("Tap one, or type /discard {plant}", plant=view.label(older[0])),
    ]
    rows = []
    for plant in older:
        [(move, lost), *others] = discards(view, seat, plant).items()
        choose = Choice(
            say("Scrap {plant}, and choose the fuel to lose…", plant=view.label(plant)),
            MakeMove(f"discard {view.label(plant)}"),
        )
        rows.append(
            [choose if others else scrap_button(narrator, move, lost)]
        )  # the engine's refusal offers the choice
    return Panel(lines, rows)


def scrap_button(narrator: PlantNarrator, move: Discard, lost: FuelCounts) -> Choice:
    label = narrator.say("Scrap {plant}", plant=say_plant(narrator, move.plant))
    if any(lost):
        label = narrator.say(
            "Scrap {plant}, lose {fuel}", plant=narrator.view.label(move.plant), fuel=say_fuel(narrator, lost)
        )
    return Choice(label, MakeMove(short(write_discard(narrator.view, move))))


def completions(narrator: PlantNarrator, seat: Seat, command: str) -> dict[str, Line]:
    """Whole moves as they are typed, each with its label."""
    view = narrator.view
    if command == "auction":
        return {
            write_bidding(view, Auction(it, view.lowest_bid(it))): narrator.say(
                "{plant}, from {price}", plant=say_plant(narrator, it), price=view.lowest_bid(it)
            )
            for it in view.offer
        }
    if command == "bid" and view.bidding:
        return {f"bid {bid}": line(bid) for bid in range(view.bidding.bid + 1, view.bidding.bid + 11)}
    older = sorted(view.companies[seat].plants[:-1]) if command == "discard" else []
    ways = (way for plant in older for way in discards(view, seat, plant).items())
    return {write_discard(view, move): scrap_button(narrator, move, lost).label for move, lost in ways}
