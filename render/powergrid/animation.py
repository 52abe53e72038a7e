"""A Power Grid game as an animation: the map after each round's building."""

from dataclasses import replace
from io import BytesIO
from itertools import takewhile

from PIL import Image

from engine.powergrid.state import TRUST, Company, Phase, View
from engine.types import Seat
from render.canvas import paletted
from render.powergrid.map import draw_map
from render.scene import Scene

FRAME_MS = 1300
LAST_FRAME_MS = 4000


def animate(scene: Scene[View]) -> bytes:
    view = scene.view
    scenes = [replace(scene, view=_after_building(view, number), is_over=False) for number in range(1, view.round)]
    scenes.append(scene)
    first, *rest = (_frame(replace(shown, viewer=None, seen=None)) for shown in scenes)
    durations = [FRAME_MS] * len(rest) + [LAST_FRAME_MS]
    file = BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()


def _frame(scene: Scene[View]) -> Image.Image:
    return paletted(draw_map(scene).image)


def _after_building(view: View, number: int) -> View:
    """Houses are never removed, so a company's history tells which of them stood in an earlier round."""
    companies = []
    for company in view.companies:
        owned_then = company.history[number - 1].cities
        companies.append(replace(company, cities=company.cities[:owned_then]))
    houses = {city: _holders_then(city, holders, companies) for city, holders in view.houses.items()}
    return replace(
        view,
        round=number,
        step=view.companies[0].history[number - 1].step,
        phase=Phase.POWER,
        order=tuple(range(len(companies))),
        waiting=(),
        bidding=None,
        scrapping=None,
        companies=tuple(companies),
        houses=houses,
    )


def _holders_then(city: str, holders: tuple[Seat, ...], companies: list[Company]) -> tuple[Seat, ...]:
    """A house of the Trust came before the first round, or together with the house before it."""
    return tuple(takewhile(lambda seat: seat == TRUST or city in companies[seat].cities, holders))
