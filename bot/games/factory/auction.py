"""Prompts and buttons of the auction. Bids are few, so each secret limit has its own button."""

from collections.abc import Sequence

from bot.actions import MakeMove, ShowPage
from bot.games.factory.actions import GameNarrator, move_button, say_workers
from bot.games.lobby import ticked
from bot.games.panels import in_rows, read_numbers
from bot.games.presenter import Choice, Panel, Rows
from bot.text import N_, Line, line
from engine.bidding import Auction
from engine.types import Seat
from render.factory import terms


def opening_prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view, is_last = narrator.say, narrator.view, len(narrator.view.offer) == 1
    tiles = {tile: terms.turn_tile(say.t, view, tile) for tile in view.offer}
    lines = [
        say("{who}, choose a turn-order tile to auction.", who=who),
        say("You have {workers} free, and must keep one.", workers=say_workers(narrator, view.available(seat))),
        say("On offer: {tiles}. A lower one shops earlier.", tiles=say.listed(tiles.values())),
        say("Tap a tile, or type /auction {tile}", tile=view.offer[0]),
    ]
    if is_last:
        lines = [
            say("{who}, the last turn-order tile is yours.", who=who),
            say("It costs nothing. You may still commit workers, so as to put fewer tiles on the market."),
        ]
    label = N_("Take {tile}") if is_last else N_("Auction {tile}")
    choices = [move_button(view, seat, say(label, tile=text), Auction(tile, 0), True) for tile, text in tiles.items()]
    higher = [Choice(say("Commit workers…") if is_last else say("Open higher…"), ShowPage(str(view.offer[0])))] * (
        view.highest_bid(seat) > 0
    )
    return Panel(lines, [*in_rows(choices, 2), higher])


def opening_panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    say, view, [chosen] = narrator.say, narrator.view, read_numbers(page, 1)
    tiles = [
        Choice(ticked(say, say("Tile {tile}", tile=tile), tile == chosen), ShowPage(str(tile))) for tile in view.offer
    ]
    bids = [
        move_button(view, seat, line(say_workers(narrator, n)), Auction(chosen, n))
        for n in range(1, view.highest_bid(seat) + 1)
    ]
    question = say(
        "How many workers do you bid for tile {tile}? Each means one pick and one action fewer.", tile=chosen
    )
    return Panel([question], [tiles * (len(tiles) > 1), *in_rows(bids, 3), [Choice(say("Back"), ShowPage())]])


def bid_prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    say, view, bidding = narrator.say, narrator.view, narrator.view.bidding
    assert bidding
    tile, most = (
        terms.turn_tile(say.t, view, bidding.lot),
        (line(narrator.name(it), " ", view.highest_bid(it)) for it in seats),
    )
    lines = [
        say(
            "{who}: {player} leads for tile {tile}, with {workers}.",
            who=who,
            player=narrator.name(bidding.leader),
            tile=tile,
            workers=say_workers(narrator, bidding.bid),
        ),
        say("The most workers that each can bid: {counts}.", counts=say.listed(most)),
        say("Bid, pass, or tap a secret limit: I then bid for you, one worker at a time."),
    ]
    return Panel(lines, bid_rows(narrator))


def bid_rows(narrator: GameNarrator) -> Rows:
    """The same for every bidder, since a group shares them."""
    say, view, bidding = narrator.say, narrator.view, narrator.view.bidding
    assert bidding
    higher = range(bidding.bid + 2, max(map(view.highest_bid, bidding.rivals)) + 1)
    answers = [
        Choice(say("Bid {bid}", bid=bidding.bid + 1), MakeMove(f"bid {bidding.bid + 1}"), True),
        Choice(say("Pass"), MakeMove("pass")),
    ]
    limits = [Choice(say("Up to {most}", most=n), MakeMove(f"bid max {n}")) for n in (bidding.bid + 1, *higher)]
    return [
        answers,
        *in_rows(limits, 4),
        *in_rows((Choice(say("Bid {bid}", bid=n), MakeMove(f"bid {n}")) for n in higher), 4),
    ]
