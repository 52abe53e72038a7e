"""Prompts and buttons of the auction."""

from collections.abc import Callable

from bot.games.powergrid import phrases
from bot.games.powergrid.actions import in_rows, move_button
from bot.games.powergrid.phrases import Tale
from bot.games.presenter import Choice, Panel
from bot.text import N_, Line, joined, line
from engine.game import Seat
from engine.powergrid.auction import discards
from engine.powergrid.moves import Auction, Bid, Move, Pass
from engine.powergrid.state import View

KEYPAD = 15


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
    plant, first = map(int, page.split("."))
    lines = [say("Your opening bid for plant {plant}:", plant=plant), *phrases.purse(tale, seat)]
    return Panel(lines, keypad(tale, seat, plant + 1, first, lambda bid: Auction(plant, bid), f"?{plant}."))


def keypad(
    tale: Tale, seat: Seat, lowest: int, first: int, move: Callable[[int], Move], page: str
) -> list[list[Choice]]:
    say, view = tale.say, tale.view
    amounts = [bid for bid in range(first, first + KEYPAD) if _can_pay(view, seat, bid)]
    turning = [Choice(say("Lower"), f"{page}{max(lowest, first - KEYPAD)}")] * (first > lowest)
    turning += [Choice(say("Higher"), f"{page}{first + KEYPAD}")] * _can_pay(view, seat, first + KEYPAD)
    keys = in_rows((move_button(view, line(bid), move(bid)) for bid in amounts), 5)
    return [*map(list, keys), [*turning, Choice(say("Back"), "?")]]


def bid_prompt(tale: Tale, seat: Seat, who: Line) -> Panel:
    say, view, ring = tale.say, tale.view, tale.view.ring
    assert ring
    lines = [
        say(
            "{who}, {player} leads at {bid} for plant {plant}.",
            who=who,
            player=tale.name(ring.leader),
            bid=ring.bid,
            plant=phrases.plant(tale, ring.lot),
        ),
        _holdings(tale, seat),
        say("Raise with /bid {bid}, or drop out with /pass", bid=ring.bid + 1),
    ]
    amounts = [bid for bid in (ring.bid + 1, ring.bid + 2, ring.bid + 5) if _can_pay(view, seat, bid)]
    raises = [move_button(view, say("Bid {bid}", bid=bid), Bid(bid), bid == ring.bid + 1) for bid in amounts]
    more = [Choice(say("Another bid…"), f"?{ring.bid + 1}")] * _can_pay(view, seat, ring.bid + 3)
    return Panel([it for it in lines if it.spans], [raises, [move_button(view, say("Pass"), Pass()), *more]])


def bid_panel(tale: Tale, seat: Seat, page: str) -> Panel:
    ring = tale.view.ring
    assert ring
    lines = [tale.say("Your bid for plant {plant}:", plant=ring.lot), *phrases.purse(tale, seat)]
    return Panel(lines, keypad(tale, seat, ring.bid + 1, int(page), Bid, "?"))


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
