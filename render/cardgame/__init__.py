"""The Card Game's pictures."""

from engine.cardgame.state import View
from render.cardgame import alt_text
from render.cardgame.market import draw_market
from render.cardgame.result import draw_result
from render.cut_outs import PagePicture
from render.scene import PictureType, as_png

BOARD = PictureType[View](
    "board.png", as_png(draw_market), alt_text.describe_board, facts=lambda view: (view.round, view.phase)
)
MARKET = PictureType[View](
    "market.png", as_png(draw_market), alt_text.describe_market, facts=lambda view: (view.round, view.phase)
)
RESULT = PictureType[View]("result.png", as_png(draw_result), alt_text.describe_result, facts=lambda view: view.round)

PAGE_MARKET = PagePicture[View](draw_market, alt_text.describe_market)
PAGE_RESULT = PagePicture[View](draw_result, alt_text.describe_result)
