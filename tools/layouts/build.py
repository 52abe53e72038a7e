"""The steps from a map's coordinates to its layout."""

from dataclasses import replace

import numpy as np

from tools.layouts import anneal, coast, regions, stretch
from tools.layouts.geometry import visible_middle
from tools.layouts.land import true_land
from tools.layouts.likeness import Likeness
from tools.layouts.output import Drawing, Region, as_toml
from tools.layouts.sizes import FRAMES
from tools.layouts.source import Network, Settings
from tools.layouts.tints import tints


def lay_out(
    map_id: str, network: Network, settings: Settings, rounds: int = stretch.ROUNDS, sweeps: int = anneal.SWEEPS
) -> str:
    """The text of a map's layout file. The same settings always give the same text."""
    network = replace(network, plate_widths=settings.plate_widths)
    frame = FRAMES[settings.shape]
    truth = stretch.fitted(true_land(map_id, network, settings), frame.canvas)
    land = stretch.stretched(truth, network, settings, rounds)

    pins = {network.cities.index(city): complex(x, y) for city, (x, y) in settings.pinned.items()}
    land = replace(land, cities=np.array([pins.get(city, place) for city, place in enumerate(land.cities)]))
    likeness = Likeness(network, truth.cities, land, frame.canvas)
    plates = anneal.placed(network, land.cities, pins.keys(), likeness, frame, settings.seed, sweeps)
    a, b = network.ends.T
    badges = visible_middle(plates[a], network.plate_sizes[a], plates[b], network.plate_sizes[b])

    islands = coast.finished(coast.following(land, plates, network.plate_sizes, frame.canvas), settings.strait)
    shares = regions.shares(network, plates, islands, frame.canvas)
    tint = tints(shares)
    drawn = {name: Region(tint[name], regions.caption_point(share), share) for name, share in shares.items()}
    return as_toml(map_id, network, Drawing(frame.canvas, plates, badges, islands, drawn))
