"""The prompts and buttons of Factory Manager's auction. Bids are few, so each secret limit has its own button."""

from collections.abc import Sequence

from bot.actions import MakeMove, ShowPage
from bot.games.factory.button_codes import move_button
from bot.games.factory.phrases import GameNarrator, say_workers
from bot.games.lobby import ticked
from bot.games.panels import in_rows, read_numbers
from bot.games.presenter import Choice, Panel, Rows
from bot.text import N_, Line, line
from engine.bidding import Auction
from engine.types import Seat
from render.factory import terms


def opening_prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    names = {tile: terms.turn_tile(say.t, view, tile) for tile in view.offer}
    if len(view.offer) == 1:
        lines = [
            say("{who}, the last turn-order tile is yours.", who=who),
            say("It costs nothing. You may still commit workers, so as to put fewer tiles on the market."),
        ]
        tile_message = N_("Take {tile}")
        higher_label = say("Commit workers…")
    else:
        lines = [
            say("{who}, choose a turn-order tile to auction.", who=who),
            say("You have {workers} free, and must keep one.", workers=say_workers(narrator, view.available(seat))),
            say("On offer: {tiles}. A lower one shops earlier.", tiles=say.listed(names.values())),
            say("Tap a tile, or type /auction {tile}", tile=view.offer[0]),
        ]
        tile_message = N_("Auction {tile}")
        higher_label = say("Open higher…")
    tiles = [
        move_button(view, seat, say(tile_message, tile=name), Auction(tile, 0), primary=True)
        for tile, name in names.items()
    ]
    higher = [Choice(higher_label, ShowPage(str(view.offer[0])))] if view.highest_bid(seat) > 0 else []
    return Panel(lines, [*in_rows(tiles, 2), higher])


def opening_panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    """The opening bids for one tile. The page is that tile's number."""
    say, view = narrator.say, narrator.view
    [chosen] = read_numbers(page, 1)
    tiles = []
    if len(view.offer) > 1:
        for tile in view.offer:
            label = ticked(say, say("Tile {tile}", tile=tile), tile == chosen)
            tiles.append(Choice(label, ShowPage(str(tile))))
    bids = [
        move_button(view, seat, line(say_workers(narrator, bid)), Auction(chosen, bid))
        for bid in range(1, view.highest_bid(seat) + 1)
    ]
    question = say(
        "How many workers do you bid for tile {tile}? Each means one pick and one action fewer.", tile=chosen
    )
    return Panel([question], [tiles, *in_rows(bids, 3), [Choice(say("Back"), ShowPage())]])


def bid_prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    say, view, bidding = narrator.say, narrator.view, narrator.view.bidding
    assert bidding
    highest_bids = [line(narrator.name(seat), " ", view.highest_bid(seat)) for seat in seats]
    lines = [
        say(
            "{who}: {player} leads for tile {tile}, with {workers}.",
            who=who,
            player=narrator.name(bidding.leader),
            tile=terms.turn_tile(say.t, view, bidding.lot),
            workers=say_workers(narrator, bidding.bid),
        ),
        say("The most workers that each can bid: {counts}.", counts=say.listed(highest_bids)),
        say("Bid, pass, or tap a secret limit: I then bid for you, one worker at a time."),
    ]
    return Panel(lines, bid_rows(narrator))


def bid_rows(narrator: GameNarrator) -> Rows:
    """The buttons that answer a bid. They are the same for every bidder, since a group shares them."""
    say, view, bidding = narrator.say, narrator.view, narrator.view.bidding
    assert bidding
    lowest = bidding.bid + 1
    highest = max(lowest, *map(view.highest_bid, bidding.rivals))
    answers = [
        Choice(say("Bid {bid}", bid=lowest), MakeMove(f"bid {lowest}"), primary=True),
        Choice(say("Pass"), MakeMove("pass")),
    ]
    limits = [Choice(say("Up to {most}", most=n), MakeMove(f"bid max {n}")) for n in range(lowest, highest + 1)]
    jumps = [Choice(say("Bid {bid}", bid=n), MakeMove(f"bid {n}")) for n in range(lowest + 1, highest + 1)]
    return [answers, *in_rows(limits, 4), *in_rows(jumps, 4)]
