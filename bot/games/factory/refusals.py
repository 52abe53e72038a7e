"""Why a move in Factory Manager was not made, in words and with the figures."""

from bot.games.factory.button_codes import move_button
from bot.games.factory.phrases import GameNarrator, say_tile, say_tiles, say_workers
from bot.games.panels import back_button
from bot.games.presenter import Panel
from bot.games.refusals import BID_ASKED, BID_AWAITED, NO_SUCH_OPTION, PASS_USAGE, Wording
from bot.text import N_, Line, joined
from engine.factory import refusals
from engine.plans.orders import NoSuchLot
from engine.refusals import MustOpen, NotOnOffer, Refusal
from engine.types import Seat
from render.factory import terms

WORDING = Wording(
    usage={
        "auction": N_("Name one turn-order tile, and any workers that you bid: /auction 4, or /auction 4 1"),
        "bid": N_("Name a number of workers: /bid 2, or a secret limit: /bid max 3"),
        "pass": PASS_USAGE,
        "stock": N_("Name a column for each tile: /stock 2 machines, 1 storage"),
        "buy": N_("Give your whole turn at once: /buy machine 13, storage 10, demolish old machine, hire 1"),
        "run": N_("Such as: /run best, /run all, /run all but old machine, or /run free 4"),
        "plan": N_(
            "An order starts with want, auction, limit, pass, stock, buy, hire, run or clear. /plan shows buttons."
        ),
        "plan want": N_("Such as: /plan want 2 max 1, 5; /plan want also 7; /plan want not 5"),
        "plan auction": N_("Such as: /plan auction 2 max 1, 5; /plan limit 4 2; /plan pass others"),
        "plan stock": N_("Name columns, the most wanted first: /plan stock 2 machines, storage, robot"),
    },
    unknown={
        "tile": (
            N_("There is no type of tile “{word}”."),
            N_("The types are storage, machine, robot, personnel, control and optimization."),
        ),
        "option": (NO_SUCH_OPTION, N_("The options are first-game and hidden-cash.")),
    },
    asked={
        "auction": N_("Not now: you are asked to choose a turn-order tile, with /auction"),
        "bid": BID_ASKED,
        "stock": N_("Not now: you are asked to put tiles on the market, with /stock"),
        "shop": N_("Not now: you are asked to /buy, /demolish, /hire or /pass"),
        "run": N_("Not now: you are asked to choose what runs, with /run"),
    },
    awaited={
        "auction": N_("Waiting for {player} to choose a turn-order tile."),
        "bid": BID_AWAITED,
        "stock": N_("Waiting for {player} to stock the market."),
        "shop": N_("Waiting for {player} to shop."),
        "run": N_("Waiting for {player} to choose what runs."),
    },
)
_MISSING = {
    "market": N_("The market does not have that: {tile}."),
    "supply": N_("The supply does not have that: {tile}."),
    "floor": N_("Your floor does not have that: {tile}."),
    "reserve": N_("Your reserve does not have that: {tile}."),
}


def refuse(narrator: GameNarrator, seat: Seat, refusal: Refusal) -> Panel:
    if isinstance(refusal, refusals.ExtendOrReserve):
        return _extend_or_reserve(narrator, seat, refusal)
    reason = (
        _about_bids(narrator, refusal)
        or _about_tiles(narrator, refusal)
        or _about_running(narrator, refusal)
        or WORDING.common(narrator, seat, refusal)
    )
    return Panel([reason])


def _extend_or_reserve(narrator: GameNarrator, seat: Seat, refusal: refusals.ExtendOrReserve) -> Panel:
    say, view = narrator.say, narrator.view
    extending, reserving = refusal.readings
    fee = view.setup.figures.extension_fee
    question = say(
        "Your hall is full. Add “extend” to pay for a space, or “demolish” a tile, or “reserve” the new one."
    )
    choices = [
        move_button(view, seat, say("Extend the hall, for {fee} a space", fee=fee), extending),
        move_button(view, seat, say("Keep it in the reserve"), reserving),
        back_button(say),
    ]
    return Panel([question], [[choice] for choice in choices])


def _about_bids(narrator: GameNarrator, refusal: Refusal) -> Line | None:
    say = narrator.say
    offer = say.one_of(narrator.view.offer)
    match refusal:
        case MustOpen():
            return say("Everyone takes a turn-order tile, if only for 0 workers. Choose {tiles}.", tiles=offer)
        case NotOnOffer(tile) | NoSuchLot(tile):
            return say("Tile {tile} is not on offer. Choose {tiles}.", tile=tile, tiles=offer)
        case refusals.TooFewWorkers(bid, most):
            return say(
                "You can bid at most {workers}, not {n}: one must stay free.",
                workers=say_workers(narrator, most),
                n=bid,
            )
    return None


def _about_tiles(narrator: GameNarrator, refusal: Refusal) -> Line | None:
    say = narrator.say
    match refusal:
        case refusals.WrongCount(count, fewest, most):
            if fewest == most:
                return say(
                    "Put one tile on the market for each free worker: {fewest}, not {n}.", fewest=fewest, n=count
                )
            return say("Put {fewest} to {most} tiles on the market, not {n}.", fewest=fewest, most=most, n=count)
        case refusals.NotCheapest(tile, cheapest):
            return say(
                "A column gives its cheapest tile first: {first}, before {tile}.",
                first=say_tiles(narrator, cheapest),
                tile=say_tile(narrator, tile),
            )
        case refusals.ColumnEmpty(kind):
            return say("{kind}: that column has too few tiles left.", kind=terms.kind_name(say.t, kind))
        case refusals.NoSuchTile(name, place, there):
            missing = say(_MISSING[place], tile=say.typed(name))
            if not there:
                return missing
            return joined([missing, say("Of that type: {tiles}.", tiles=say_tiles(narrator, there))])
        case refusals.WhichTile(tiles):
            names = [terms.tile_text(say.t, tile) for tile in tiles]
            return say("Name it with its price: {tiles}.", tiles=say.one_of(names))
        case refusals.TooManyActions(count, most):
            return say(
                "That takes {n} workers, one for each purchase or demolition, and you have {most} free.",
                n=count,
                most=most,
            )
        case refusals.HallFull(tile):
            return say(
                "Your hall is full and fully extended. Demolish a tile first, or write “reserve {tile}”.",
                tile=say_tile(narrator, tile),
            )
        case refusals.OnlyOne(owned):
            return say(
                "You may own only one tile of that type. Demolish {tile} first; one in the reserve must be installed "
                "for that.",
                tile=say_tile(narrator, owned),
            )
        case refusals.TooManyHired(most):
            return say("You may hire at most {workers}.", workers=say_workers(narrator, most))
    return None


def _about_running(narrator: GameNarrator, refusal: Refusal) -> Line | None:
    say = narrator.say
    match refusal:
        case refusals.AlwaysOn(tile):
            return say("Only machines and robots can be left off, not {tile}.", tile=say_tile(narrator, tile))
        case refusals.TooManyRobots(robots, machines):
            return say(
                "Each running robot needs a running machine. Robots: {robots}; machines: {machines}.",
                robots=robots,
                machines=machines,
            )
        case refusals.ShortOfStaff(needed, staff):
            return say(
                "That needs {workers}. You have {staff}, and one must stay free.",
                workers=say_workers(narrator, needed),
                staff=staff,
            )
        case refusals.CannotFree(most):
            return say("You can keep at most {workers} free.", workers=say_workers(narrator, most))
    return None
