"""The prompts and buttons of Factory Manager's auction."""

from collections.abc import Sequence

from bot.actions import ShowPage
from bot.games.bidding import amounts_panel, bid_rows
from bot.games.factory.button_codes import move_button
from bot.games.factory.phrases import GameNarrator, lot_name, say_turn_tile, say_workers
from bot.games.panels import back_button, in_rows, read_numbers, ticked
from bot.games.presenter import Choice, Panel
from bot.text import N_, Line, joined, line
from engine.bidding import Auction
from engine.types import Seat

USUAL_LIMITS = 3


def opening_prompt(narrator: GameNarrator, seat: Seat, who: Line) -> Panel:
    say, view = narrator.say, narrator.view
    if len(view.offer) == 1:
        question = say("{who}, the last tile for this round's turn order is yours, for free.", who=who)
        message = N_("Take {tile}: {gives}")
        higher_label = say("Commit workers…")
    else:
        question = say(
            "{who}, choose a turn-order tile to auction: it says when you shop. "
            "Bids are in workers. You start at 0, and can go to {n}.",
            who=who,
            n=max(0, view.highest_bid(seat)),
        )
        message = N_("Tile {tile}: {gives}")
        higher_label = say("Open higher…")
    tiles = [
        move_button(
            view, seat, say(message, tile=tile, gives=say_turn_tile(narrator, tile)), Auction(tile, 0), primary=True
        )
        for tile in view.offer
    ]
    higher = [Choice(higher_label, ShowPage(str(view.offer[0])))] if view.highest_bid(seat) > 0 else []
    lines = [question]
    if view.is_final:
        lines.append(say("This is the last round, and its profit counts double."))
    return Panel(lines, [*in_rows(tiles, 1), higher])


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
        "How many workers do you bid for tile {tile}? Each means one purchase fewer this round.", tile=chosen
    )
    return Panel([question], [tiles, *in_rows(bids, 3), [back_button(say)]])


def bid_prompt(narrator: GameNarrator, seats: Sequence[Seat], who: Line) -> Panel:
    say, view, bidding = narrator.say, narrator.view, narrator.view.bidding
    assert bidding
    high_bid = say(
        "{who}: {player} bids {workers} for turn-order tile {tile} ({gives}).",
        who=who,
        player=narrator.name(bidding.leader),
        tile=bidding.lot,
        gives=say_turn_tile(narrator, bidding.lot),
        workers=say_workers(narrator, bidding.bid),
    )
    highest = max(map(view.highest_bid, seats))
    limits = range(bidding.bid + 2, highest + 1)[:USUAL_LIMITS]
    advice = [say("Workers that you bid can't shop this round.")]
    if limits:
        advice.append(say("“Up to” is a secret limit."))
    return Panel([high_bid, joined(advice)], bid_rows(narrator, limits, has_others=bool(limits), is_bidding_wise=False))


def bid_panel(narrator: GameNarrator, seat: Seat, page: str) -> Panel:
    assert narrator.view.bidding
    return amounts_panel(narrator, seat, page, lot_name(narrator, narrator.view.bidding.lot))
