"""Prompts and buttons of the auction."""

from collections.abc import Sequence

from bot.games.powergrid import phrases
from bot.games.powergrid.actions import figures, in_rows, move_button
from bot.games.powergrid.phrases import Tale
from bot.games.presenter import Choice, Panel
from bot.text import N_, Line, joined, line
from engine.game import Seat
from engine.powergrid.auction import discards
from engine.powergrid.moves import Auction, Bid, Pass
from engine.powergrid.state import View
from engine.refusals import Malformed, OutOfTurn

KEYPAD = 15
STEPS = (-5, -1, 1, 5)


def _can_pay(view: View, seat: Seat, price: int) -> bool:
    cash = view.cash[seat]
    return cash is None or price <= cash


def _holdings(tale: Tale, seat: Seat) -> Line:
    company = tale.view.companies[seat]
    if not company.plants:
        return joined(phrases.purse(tale, seat))
    owned = phrases.count(tale, len(company.cities))
    plants = tale.say("You own {cities}, and your plants can power {n}.", cities=owned, n=company.capacity)
    return joined([*phrases.purse(tale, seat), plants])


def opening_prompt(tale: Tale, seat: Seat, who: Line) -> Panel:
    say, view = tale.say, tale.view
    is_last, must_buy = len(view.waiting) == 1, view.round == 1
    message = {
        (False, True): N_("{who}, choose a plant to auction. Everyone buys one in round 1."),
        (False, False): N_("{who}, choose a plant to auction, or pass for this round."),
        (True, True): N_("{who}, you are the last buyer: take a plant at its number."),
        (True, False): N_("{who}, you are the last buyer: take a plant at its number, or pass."),
    }[is_last, must_buy]
    affordable = [plant for plant in view.offer if _can_pay(view, seat, plant)]
    lines = [
        say(message, who=who),
        _holdings(tale, seat),
        say("On offer: {plants}.", plants=phrases.plants(tale, view.offer)),
        say("Tap a plant, or type /auction {plant}", plant=(affordable or view.offer)[0]),
    ]
    label = N_("Take {plant}") if is_last else N_("Auction {plant}")
    rows = [[move_button(view, say(label, plant=phrases.plant(tale, it)), Auction(it, it), True)] for it in affordable]
    higher = [] if is_last else [Choice(say("Open higher…"), "?plants")]
    decline = [] if must_buy else [move_button(view, say("No plant this round"), Pass())]
    return Panel([it for it in lines if it.spans], [*rows, higher + decline])


def opening_panel(tale: Tale, seat: Seat, page: str) -> Panel:
    say, view = tale.say, tale.view
    if page == "plants":
        plants = [it for it in view.offer if _can_pay(view, seat, it + 1)]
        choices = [Choice(line(phrases.plant(tale, it)), f"?{it}.{it + 1}") for it in plants]
        return Panel(
            [say("Which plant will you open above its number?")], [*in_rows(choices, 1), [Choice(say("Back"), "?")]]
        )
    plant, first = figures(page, 2)
    lines = [say("Your opening bid for plant {plant}:", plant=plant), *phrases.purse(tale, seat)]
    amounts = [bid for bid in range(first, first + KEYPAD) if _can_pay(view, seat, bid)]
    turning = [Choice(say("Lower"), f"?{plant}.{max(plant + 1, first - KEYPAD)}")] * (first > plant + 1)
    turning += [Choice(say("Higher"), f"?{plant}.{first + KEYPAD}")] * _can_pay(view, seat, first + KEYPAD)
    keys = in_rows((move_button(view, line(bid), Auction(plant, bid)) for bid in amounts), 5)
    return Panel(lines, [*keys, [*turning, Choice(say("Back"), "?")]])


def _lot(tale: Tale, who: Line) -> Line:
    ring = tale.view.ring
    assert ring
    message = N_("{who}: {player} leads at {bid} for plant {plant}.")
    return tale.say(message, who=who, player=tale.name(ring.leader), bid=ring.bid, plant=phrases.plant(tale, ring.lot))


def _how_to_bid(tale: Tale) -> Line:
    return tale.say(
        "Bid, pass, or set a secret limit with the keypad and OK: I then bid for you, one Elektro at a time."
    )


def bid_prompt(tale: Tale, seat: Seat, who: Line) -> Panel:
    lines = [_lot(tale, who), _holdings(tale, seat), _how_to_bid(tale)]
    return Panel([it for it in lines if it.spans], bid_rows(tale))


def shared_bid_prompt(tale: Tale, seats: Sequence[Seat], who: Line) -> Panel:
    purses = [line(tale.name(seat), " ", cash) for seat in seats if (cash := tale.view.cash[seat]) is not None]
    known = [tale.say("Cash: {purses}.", purses=joined(purses, ", "))] if purses else []
    return Panel([_lot(tale, who), *known, _how_to_bid(tale)], bid_rows(tale))


def bid_rows(tale: Tale) -> list[list[Choice]]:
    """The same for every bidder, since a group shares them."""
    say, view, ring = tale.say, tale.view, tale.view.ring
    assert ring
    answers = [
        move_button(view, say("Bid {bid}", bid=ring.bid + 1), Bid(ring.bid + 1), primary=True),
        move_button(view, say("Pass"), Pass()),
        *[Choice(say("Pass this round"), "!pass this round")] * (view.round > 1),
    ]
    return [answers, *_secret_keys(tale)]


def _secret_keys(tale: Tale) -> list[list[Choice]]:
    keys = [Choice(line(f"{step:+}".replace("-", "−")), f"#{step}") for step in STEPS]
    return [[*keys, Choice(tale.say("OK"), "#ok")], [Choice(tale.say("Bid that much at once"), "#bid")]]


def press_key(tale: Tale, seat: Seat, draft: int | None, key: str) -> tuple[int, Panel] | str:
    ring, cash = tale.view.ring, tale.view.cash[seat]
    if ring is None or cash is None or key not in ("ok", "bid", *map(str, STEPS)):
        raise Malformed("button")
    if seat != ring.leader and seat not in ring.rivals:
        raise OutOfTurn(ring.rivals[0])
    lowest = ring.bid + 1
    if key in ("ok", "bid"):
        return f"bid {'max ' * (key == 'ok')}{draft or lowest}"
    amount = max(lowest, min(cash, (draft or ring.bid) + int(key)))
    status = tale.say("{limit} for plant {plant}. OK makes it your secret limit.", limit=amount, plant=ring.lot)
    return amount, Panel([status, *phrases.purse(tale, seat)], _secret_keys(tale))


def scrap_prompt(tale: Tale, seat: Seat, who: Line) -> Panel:
    say, view, company = tale.say, tale.view, tale.view.companies[seat]
    older = sorted(company.plants[:-1])
    lines = [
        say(
            "{who}, you may keep only {n} plants. Scrap one of the older ones.",
            who=who,
            n=view.setup.limits.plant_limit,
        ),
        say("You have {plants}.", plants=phrases.plants(tale, older)),
        say("Tap one, or type /discard {plant}", plant=older[0]),
    ]
    rows = []
    for plant in older:
        ways = discards(company, plant)
        [(move, lost), *others] = ways.items()
        if others:  # the engine's refusal offers the choice of fuel
            rows.append([Choice(say("Scrap {plant}, and choose the fuel to lose…", plant=plant), f"!discard {plant}")])
        elif any(lost):
            rows.append(
                [move_button(view, say("Scrap {plant}, lose {fuel}", plant=plant, fuel=phrases.fuel(tale, lost)), move)]
            )
        else:
            rows.append([move_button(view, say("Scrap {plant}", plant=phrases.plant(tale, plant)), move)])
    return Panel(lines, rows)
