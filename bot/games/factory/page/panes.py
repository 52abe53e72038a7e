"""What the board page cuts out of Factory Manager's pictures."""

from collections.abc import Iterator

from bot.games.auction_drafts import OFFER_SECTION
from bot.games.factory.phrases import GameNarrator, say_tiles, say_workers
from bot.screens import Pane, Piece, Section
from engine.factory.components import KINDS, Tile, Tiles, of_kind
from engine.factory.state import Phase
from engine.types import Seat
from render import areas
from render.factory import terms
from render.factory.alt_text import describe_totals
from render.punctuation import spaced


def panes(narrator: GameNarrator) -> list[Pane]:
    say, view = narrator.say, narrator.view
    energy = terms.energy_text(say.t, view)
    market = [
        _turn_tiles(narrator),
        Section(
            name="market",
            title=str(say("Market")),
            note=str(say("price, and then effects") if view.market else say("empty until it is stocked")),
            pieces=_tile_pieces(narrator, view.market, is_on_sale=True),
        ),
        Section(
            name="supply",
            title=str(say("Supply")),
            note=str(say("the cheapest of each kind goes first")),
            pieces=_tile_pieces(narrator, view.supply, is_on_sale=False),
        ),
        Section(
            name="energy", title=str(say("Energy price")), note=energy, pieces=[Piece(areas.ENERGY, energy)], across=1
        ),
        Section(name="key", title="", pieces=[Piece(areas.KEY, "")], across=0),
    ]
    factories = [_factory(narrator, seat) for seat in view.order]
    return [
        Pane(name="market", title=str(say("Market")), picture="market", sections=market),
        Pane(name="factories", title=str(say("Factories")), picture="factories", sections=factories),
    ]


def free_workers(narrator: GameNarrator, seat: Seat) -> str:
    return say_workers(narrator, narrator.view.available(seat))


def factory_section(seat: Seat) -> str:
    return f"factory {seat}"


def installed(seat: Seat, floor: Tiles) -> Iterator[tuple[str, Tile, int]]:
    """Each tile on a floor with its area, and with how many equal ones come before it."""
    for index, tile in enumerate(floor):
        copy = floor[:index].count(tile)
        yield areas.installed_tile(seat, str(tile), copy), tile, copy


def _turn_tiles(narrator: GameNarrator) -> Section:
    say, view = narrator.say, narrator.view
    served = [seat for seat in view.order if view.phase is not Phase.AUCTION or seat not in view.waiting]
    tiles = sorted({*view.turn_tiles, *(view.factories[seat].turn_tile for seat in served)})
    pieces = [Piece(areas.lot(tile), terms.turn_tile(say.t, view, tile)) for tile in tiles]
    return Section(
        name=OFFER_SECTION, title=str(say("Turn order")), note=str(say("and discounts")), pieces=pieces, across=4
    )


def _tile_pieces(narrator: GameNarrator, tiles: Tiles, is_on_sale: bool) -> list[Piece]:
    """A piece for each different tile. In the supply, the top of every column comes first."""
    different = tuple(sorted(set(tiles)))
    by_depth = sorted(different, key=lambda tile: of_kind(different, tile.kind).index(tile))
    return [
        Piece(areas.tile(str(tile), is_on_sale), terms.tile_text(narrator.say.t, tile), KINDS[tile.kind])
        for tile in (different if is_on_sale else by_depth)
    ]


def _factory(narrator: GameNarrator, seat: Seat) -> Section:
    say, factory = narrator.say, narrator.view.factories[seat]
    totals = describe_totals(narrator.scene, seat)
    spaces = say("Empty spaces: {n}.", n=factory.empty_spaces(narrator.view.setup.figures))
    reserve = say("Reserve: {tiles}.", tiles=say_tiles(narrator, factory.reserve)) if factory.reserve else ""
    return Section(
        name=factory_section(seat),
        title="",
        note=spaced([str(totals), str(spaces), str(reserve)]),
        badge=narrator.scene.badge(seat),
        pieces=[Piece(area, terms.tile_text(say.t, tile)) for area, tile, _ in installed(seat, factory.floor)],
        across=3,
    )
