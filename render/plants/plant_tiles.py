"""The plants in sight as small tiles, for the round card on the board page."""

from engine.plants.position import PlantPosition
from render import areas, theme
from render.canvas import Canvas, Rect
from render.cut_outs import PagePicture
from render.plants.cards import owned_card
from render.scene import Scene

WIDTH = 104
HEIGHT = 56
PITCH = WIDTH + 8
ZOOM = 2


def draw_plant_tiles(scene: Scene[PlantPosition]) -> Canvas:
    plants = scene.view.in_sight
    canvas = Canvas.blank(ZOOM * PITCH * max(1, len(plants)), ZOOM * HEIGHT, theme.CELL).zoomed(ZOOM, 0, 0)
    for index, key in enumerate(plants):
        tile = Rect(index * PITCH, 0, index * PITCH + WIDTH, HEIGHT)
        owned_card(canvas, scene.view, key, tile)
        canvas.name_area(areas.lot(key), tile)
    return canvas


def _plants_in_sight(view: PlantPosition) -> object:
    """All tables share the drawings, and maps and component sets have different plants under one key."""
    return [(key, view.catalogue.plants[key]) for key in view.in_sight]


PLANT_TILES = PagePicture[PlantPosition](draw_plant_tiles, lambda scene: [], shows=_plants_in_sight)
