"""Power Grid's pictures."""

from engine.powergrid.state import Phase, View
from engine.types import Json
from render.cut_outs import PagePicture
from render.powergrid import alt_text, preview
from render.powergrid.animation import animate
from render.powergrid.board import draw_board
from render.powergrid.map import draw_map, draw_page_map, fresh_houses
from render.powergrid.market import draw_market
from render.powergrid.result import draw_result
from render.powergrid.terms import marked_starts
from render.scene import PictureType, as_png


def _city_counts(view: View) -> tuple[int, ...]:
    return tuple(len(company.cities) for company in view.companies)


def _map_facts(view: View) -> object:
    # Builders get the map even if no house was added since it was last posted: they cannot play without it.
    building_round = view.round if view.phase is Phase.BUILD else None
    return _city_counts(view), view.step, building_round


def _on_the_map(view: View) -> object:
    return view.setup, view.step, sorted(view.houses.items()), sorted(fresh_houses(view)), marked_starts(view)


BOARD = PictureType[View](
    "board.png",
    as_png(draw_board),
    alt_text.describe_board,
    facts=lambda view: (view.round, view.phase),
    progress=_city_counts,
)
MAP = PictureType[View]("map.png", as_png(draw_map), alt_text.describe_map, facts=_map_facts, progress=_city_counts)
MARKET = PictureType[View](
    "market.png", as_png(draw_market), alt_text.describe_market, facts=lambda view: (view.round, view.phase)
)
RESULT = PictureType[View]("result.png", as_png(draw_result), alt_text.describe_result, facts=lambda view: view.round)
REPLAY = PictureType[View]("replay.gif", animate, alt_text.describe_replay, facts=lambda view: view.round)
PREVIEW = PictureType[Json]("map.png", as_png(preview.draw_preview), preview.describe, facts=preview.chosen_area)

PAGE_MAP = PagePicture[View](draw_page_map, alt_text.describe_map, shows=_on_the_map)
PAGE_MARKET = PagePicture[View](draw_market, alt_text.describe_market)
PAGE_RESULT = PagePicture[View](draw_result, alt_text.describe_result)
PAGE_PREVIEW = PagePicture[Json](preview.draw_preview, preview.describe)
