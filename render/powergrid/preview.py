"""A small picture of a Power Grid map and the regions that may be in play, drawn from a lobby's options."""

from math import dist

from engine.powergrid.board import Board, board
from engine.powergrid.options import Options
from engine.types import Json
from render import theme
from render.canvas import Canvas, Rect
from render.powergrid.layout import Layout, layout
from render.powergrid.terms import map_title
from render.powergrid.terrain import OVERSAMPLE, draw_connections, draw_regions, oversampled_sea
from render.punctuation import comma
from render.scene import Scene
from render.terms import language_of

SIDE = 560
HEADER = 48


def chosen_area(stored: Json) -> tuple[str, tuple[str, ...]]:
    options = Options.model_validate(stored)
    return options.map, options.regions


def _board(scene: Scene[Json]) -> Board:
    options = Options.model_validate(scene.view)
    return board(options.map, language_of(scene.t), edition=options.edition)


def _regions(scene: Scene[Json]) -> dict[str, str]:
    """The names of the regions that are chosen, or else of all."""
    chosen = Options.model_validate(scene.view).regions
    return {region: name for region, name in _board(scene).region_names.items() if not chosen or region in chosen}


def draw_preview(scene: Scene[Json]) -> Canvas:
    options, whole = Options.model_validate(scene.view), _board(scene)
    places = layout(options.map, options.edition)
    zoom = SIDE / max(places.canvas)
    origin = ((SIDE - places.canvas[0] * zoom) / 2, HEADER)
    large = oversampled_sea(SIDE, HEADER + places.canvas[1] * zoom)
    _draw_network(large.zoomed(zoom, *origin), places, whole, tuple(_regions(scene)))

    canvas = Canvas(large.image.reduce(OVERSAMPLE))
    canvas.box(Rect(0, 0, SIDE, HEADER), theme.INK)
    title = map_title(scene.t, options.map, options.edition)
    canvas.text(title, 16, HEADER / 2, size=24, weight=750, squeeze_to=SIDE - 32)
    tags: list[Rect] = []
    for region, name in _regions(scene).items():
        middle = _middle_city(places, whole, region)
        x, y = origin[0] + zoom * middle[0], origin[1] + zoom * middle[1]
        tag = _clear_of(tags, Rect.around(x, y, canvas.measure(name, 17, 650) + 14, 26))
        canvas.box(tag, theme.PAGE, 8)
        canvas.text(name, tag.x, tag.y, size=17, weight=650, align="centre")
        tags.append(tag)
    return canvas


def _middle_city(places: Layout, whole: Board, region: str) -> tuple[float, float]:
    """Where the city is that lies nearest to the region's others. The region's own middle may be at sea."""
    points = [(places.cities[city].x, places.cities[city].y) for city in whole.cities_in([region])]
    return min(points, key=lambda point: sum(dist(point, other) for other in points))


def _draw_network(land: Canvas, places: Layout, whole: Board, regions: tuple[str, ...]) -> None:
    draw_regions(land, places, regions)
    draw_connections(land, places, whole.connections_in(regions))
    for city in whole.cities_in(regions):
        land.shape("circle", places.cities[city].x, places.cities[city].y, 18, theme.CONNECTION)


def _clear_of(others: list[Rect], tag: Rect) -> Rect:
    """The tag inside the picture, moved down until it overlaps no other."""
    x = min(max(tag.x, tag.width / 2 + 4), SIDE - tag.width / 2 - 4)
    tag = Rect.around(x, tag.y, tag.width, tag.height)
    while any(tag.grown(2).overlaps(other) for other in others):
        tag = Rect.around(x, tag.y + 4, tag.width, tag.height)
    return tag


def describe(scene: Scene[Json]) -> list[str]:
    t, options = scene.t, Options.model_validate(scene.view)
    title = map_title(t, options.map, options.edition)
    regions = comma(t).join(_regions(scene).values())
    return [t.gettext("Regions of {map}: {regions}.").format(map=title, regions=regions)]
