"""Factory Manager's pictures."""

from engine.factory.state import View
from render.cut_outs import PagePicture
from render.factory import alt_text
from render.factory.board import draw_board
from render.factory.floors import draw_factories
from render.factory.market import draw_market
from render.factory.result import draw_result
from render.scene import PictureType, as_png

BOARD = PictureType[View](
    "board.png", as_png(draw_board), alt_text.describe_board, facts=lambda view: (view.round, view.phase)
)
MARKET = PictureType[View](
    "market.png",
    as_png(draw_market),
    alt_text.describe_market,
    facts=lambda view: (view.round, view.turn_tiles, view.market, view.energy_seen),
)
FACTORIES = PictureType[View](
    "factories.png",
    as_png(draw_factories),
    alt_text.describe_factories,
    facts=lambda view: (
        view.energy_seen,
        [(factory.floor, factory.reserve, factory.seasonal) for factory in view.factories],
    ),
)
RESULT = PictureType[View]("result.png", as_png(draw_result), alt_text.describe_result, facts=lambda view: view.round)

PAGE_MARKET = PagePicture[View](draw_market, alt_text.describe_market)
PAGE_FACTORIES = PagePicture[View](draw_factories, alt_text.describe_factories)
PAGE_RESULT = PagePicture[View](draw_result, alt_text.describe_result)
