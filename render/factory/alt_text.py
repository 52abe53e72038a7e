"""The facts of Factory Manager's pictures as text, for alt text and for those who play without pictures."""

from engine.factory.components import KINDS
from engine.factory.running import as_shown, totals
from engine.factory.state import View
from engine.types import Seat
from render.factory import terms
from render.factory.result import outcome
from render.punctuation import comma, sentence, spaced
from render.result import describe_growth, describe_title
from render.scene import Scene
from render.terms import cash_of, seat_title, to_act
from render.turn import has_ended, shown_bidding


def describe_board(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    lines = [
        t.gettext("Board. {heading}.").format(heading=terms.heading(t, view, scene.is_over)),
        *_turn_and_energy(scene),
        *(f"{place}. {describe_totals(scene, seat)}" for place, seat in enumerate(view.order, 1)),
        _market_tiles(scene),
    ]
    next_tiles = [column[0] for kind in range(len(KINDS)) if (column := view.column(kind))]
    if next_tiles and not has_ended(scene):
        listed = terms.tiles_text(t, next_tiles, terms.tile_text)
        lines.append(t.gettext("Next in the supply: {tiles}.").format(tiles=listed))
    return lines


def describe_market(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    lines = [
        t.gettext("Market. {heading}.").format(heading=terms.heading(t, view, scene.is_over)),
        *_turn_and_energy(scene),
        _market_tiles(scene),
    ]
    for kind in range(len(KINDS)):
        if column := view.column(kind):
            lines.append(t.gettext("Supply: {tiles}.").format(tiles=terms.tiles_text(t, column, terms.tile_text)))
    return lines


def _turn_and_energy(scene: Scene[View]) -> list[str]:
    view, t = scene.view, scene.t
    lines = to_act(scene, terms.task(t, view))
    if view.turn_tiles:
        offer = comma(t).join(terms.turn_tile(t, view, tile) for tile in view.turn_tiles)
        lines.append(t.gettext("Turn-order tiles: {tiles}.").format(tiles=offer))
    if bidding := shown_bidding(scene):
        line = t.gettext("{player} leads for tile {tile}, with {workers}.")
        workers = terms.workers(t, bidding.bid)
        lines.append(line.format(player=scene.names[bidding.leader], tile=bidding.lot, workers=workers))
    lines.append(sentence(t, terms.energy_text(t, view, scene.is_over)))
    return lines


def _market_tiles(scene: Scene[View]) -> str:
    t = scene.t
    tiles = terms.tiles_text(t, scene.view.market, terms.tile_text)
    if has_ended(scene):
        return t.gettext("Left in the market: {items}.").format(items=tiles)
    return t.gettext("On sale: {tiles}.").format(tiles=tiles)


def describe_factories(scene: Scene[View]) -> list[str]:
    heading = terms.heading(scene.t, scene.view, scene.is_over)
    lines = [scene.t.gettext("Factories. {heading}.").format(heading=heading)]
    for place, seat in enumerate(scene.view.order, 1):
        lines.append(f"{place}. {describe_totals(scene, seat)}")
        lines.append(spaced(describe_floor(scene, seat)))
    return lines


def describe_totals(scene: Scene[View], seat: Seat) -> str:
    view, t = scene.view, scene.t
    factory = as_shown(view, seat)
    sums = totals(factory.floor, factory.off)
    return t.gettext(
        "{player}: {cash}, production {production}, storage {storage}, energy {energy}, free workers {free}, last "
        "profit {profit}. Turn-order tile {tile}."
    ).format(
        player=seat_title(scene, seat),
        cash=cash_of(t, view, seat),
        production=sums.production,
        storage=sums.storage,
        energy=sums.energy,
        free=factory.available(view.setup.figures),
        profit=factory.history[-1].profit if factory.history else 0,
        tile=terms.turn_tile(t, view, factory.turn_tile),
    )


def describe_floor(scene: Scene[View], seat: Seat) -> list[str]:
    view, t = scene.view, scene.t
    factory = as_shown(view, seat)
    lines = [t.gettext("Floor: {tiles}.").format(tiles=terms.tiles_text(t, factory.floor, terms.tile_text))]
    if factory.off:
        lines.append(t.gettext("Off: {tiles}.").format(tiles=terms.tiles_text(t, factory.off)))
    if factory.reserve:
        lines.append(t.gettext("Reserve: {tiles}.").format(tiles=terms.tiles_text(t, factory.reserve)))
    lines.append(t.gettext("Empty spaces: {n}.").format(n=factory.empty_spaces(view.setup.figures)))
    return lines


def describe_result(scene: Scene[View]) -> list[str]:
    return [*describe_title(scene), *describe_places(scene), *describe_growth(scene, outcome(scene))]


def describe_places(scene: Scene[View]) -> list[str]:
    t = scene.t
    final = outcome(scene)
    money, profit = final.result.figures["money"], final.result.figures["profit"]
    line = t.gettext("{player} has {cash} Elektro, {profit} of it from the last round")
    return [
        final.place(t, seat, line.format(player=scene.names[seat], cash=money[seat], profit=profit[seat]))
        for seat in final.result.ranking
    ]
