"""Places the plates by simulated annealing. They start tiny, so that lines can untangle, and grow to full size."""

from collections.abc import Collection

import numpy as np

from tools.layouts.crowding import Crowding
from tools.layouts.geometry import Points, clamped
from tools.layouts.likeness import Likeness
from tools.layouts.sizes import Frame
from tools.layouts.source import Network

SWEEPS = 600
"""How often each city is moved."""
TRIES = 14
SMALLEST_SCALE = 0.25
GROWN_BY = 0.4
"""The share of the sweeps after which plates have their full size."""

# Each of these goes from its first value to its last over the sweeps.
TEMPERATURE = (2.0, 0.02)
OVERLAP_WEIGHT = (0.15, 4)
TRY_DISTANCE = (40, 4)
COOLING_DELAY = 1.5
"""The progress is raised to this power for the temperature, which so stays high for longer."""


def placed(
    network: Network, start: Points, pinned: Collection[int], likeness: Likeness, frame: Frame, seed: int, sweeps: int
) -> Points:
    """The centre of each plate, on a whole pixel. Pinned cities stay where they start."""
    random = np.random.default_rng(seed)
    crowding = [Crowding(network, city) for city in range(len(start))]
    room = frame.plates - network.plate_sizes
    cities = clamped(start, frame.canvas / 2, room).round()
    free = [city for city in range(len(cities)) if city not in pinned]
    for progress in np.linspace(0, 1, sweeps):
        scale = min(1.0, SMALLEST_SCALE + (1 - SMALLEST_SCALE) * float(progress) / GROWN_BY)
        temperature = _between(*TEMPERATURE, progress**COOLING_DELAY)
        weight = _between(*OVERLAP_WEIGHT, progress)
        for city in random.permutation(free):
            tries = _tries(cities, city, likeness, _between(*TRY_DISTANCE, progress), random)
            tries = clamped(tries, frame.canvas / 2, room[city]).round()
            costs = crowding[city].cost(cities, tries, scale, weight) + likeness.cost(cities, city, tries)
            # Gumbel noise makes this a draw in which each try's chance is exp(-cost / temperature).
            cities[city] = tries[np.argmin(costs - temperature * random.gumbel(size=TRIES))]
    return cities


def _between(first: float, last: float, progress: float) -> float:
    return float(first * (last / first) ** progress)


def _tries(cities: Points, city: int, likeness: Likeness, distance: float, random: np.random.Generator) -> Points:
    """The city's own place, places near and far, and some in line with a neighbour."""
    here = cities[city]
    lengths = distance * np.exp(random.normal(size=TRIES))
    tries: Points = here + lengths * np.exp(2j * np.pi * random.random(TRIES))
    neighbour = cities[random.choice(likeness.neighbours[city])]
    tries[0] = here
    tries[1] = complex(neighbour.real, here.imag)
    tries[2] = complex(here.real, neighbour.imag)
    tries[3] = complex(tries[3].real, here.imag)
    tries[4] = complex(here.real, tries[4].imag)
    tries[5] += neighbour - here
    return tries
