"""Setting up a game of Factory Manager: by chance, or as a record says."""

from collections.abc import Sequence
from random import Random

from pydantic import BaseModel, Field

from engine.chance import concealed, shuffled
from engine.factory import energy
from engine.factory.auction import turn_up
from engine.factory.components import NEWEST_REVISION, figures_of
from engine.factory.sheet import sheet_of
from engine.factory.state import Chance, Factory, Phase, Setup, State
from engine.frozen import replace
from engine.notation.options import CommonOptions, switched_on, switches
from engine.position import common_position
from engine.records.record import Record, RecordError, checked, read_order, read_revision
from engine.types import Json

SWITCHES = switches("first-game", "hidden-cash")


class Options(CommonOptions):
    first_game: bool = Field(default=False, alias="first-game")


def start(players: int, options: Json, seed: int) -> State:
    chosen = Options.model_validate(options)
    components = chosen.components or sheet_of(NEWEST_REVISION).stand_in
    setup = Setup(players, components, chosen.first_game, chosen.hidden_cash, revision=NEWEST_REVISION)
    random = Random(seed)
    order = tuple(random.sample(range(players), players))
    x_tiles = tuple(sorted(random.sample(setup.tiles.x_tiles, setup.figures.x_tiles_used)))
    energy_tiles = _deal_energy(setup, [None] * setup.figures.rounds, random)
    return opening(setup, Chance(order, x_tiles, energy_tiles, turn_tiles=(), seed=seed))


def opening(setup: Setup, chance: Chance) -> State:
    starting_tiles = [setup.limits.starting[chance.first_order.index(seat)] for seat in range(setup.players)]
    state = State(
        setup=setup,
        round=1,
        phase=Phase.AUCTION,
        order=chance.first_order,
        waiting=(),
        cash=(setup.figures.starting_cash,) * setup.players,
        bidding=None,
        factories=tuple(Factory.starting(setup.figures, tile) for tile in starting_tiles),
        turn_tiles=(),
        supply=setup.tiles.supply(setup.players),
        market=chance.x_tiles,
        energy_seen=(),
        chance=chance,
    )
    return turn_up(state, [])


def _deal_energy(setup: Setup, known: list[int | None], random: Random) -> tuple[int, ...]:
    """An energy tile for each round: the known one, or else one by chance. A first game starts with a 0."""
    figures = setup.figures
    if len(known) != figures.rounds or (setup.first_game and known[0]):
        raise RecordError.saying(
            "energy: it has {count} tiles, and in a first game starts with 0", count=figures.rounds
        )
    unused = len(figures.energy_tiles) - figures.rounds
    places = known + [None] * unused
    if setup.first_game:
        places[0] = 0
    return shuffled("energy", figures.energy_tiles, places, random)[: figures.rounds]


class RecordedSetup(BaseModel):
    first_order: list[str]
    x_tiles: list[str]
    energy: list[int | None]
    turn_tiles: list[list[int]] = []


def read_setup(record: Record, seed: int) -> State:
    keys = checked(RecordedSetup, record.model_extra)
    options = checked(Options, record.options, within="options")
    revision = read_revision(record, NEWEST_REVISION)
    order = read_order(record, keys.first_order, figures_of(revision).players)
    components = sheet_of(revision).recorded(record)
    setup = Setup(len(order), components, options.first_game, options.hidden_cash, revision=revision)
    x_tiles = tuple(tile for tile in setup.tiles.x_tiles if str(tile) in keys.x_tiles)
    if not len(x_tiles) == len(keys.x_tiles) == setup.figures.x_tiles_used:
        raise RecordError.saying(
            "x_tiles: name {count} of {tiles}",
            count=setup.figures.x_tiles_used,
            tiles=", ".join(map(str, setup.tiles.x_tiles)),
        )
    turn_tiles = tuple(tuple(sorted(tiles)) for tiles in keys.turn_tiles)
    energy_tiles = _deal_energy(setup, keys.energy, Random(seed))
    return opening(setup, Chance(order, x_tiles, energy_tiles, turn_tiles, seed))


def write_setup(state: State, seats: Sequence[str], for_players: bool) -> Json:
    setup, chance = state.setup, state.chance
    hidden = setup.figures.rounds - len(state.energy_seen) if for_players else 0
    return {
        "options": switched_on(setup.options),
        "components": setup.components.written(),
        "first_order": [seats[seat] for seat in chance.first_order],
        "x_tiles": list(map(str, chance.x_tiles)),
        "energy": concealed(chance.energy, hidden),
        "turn_tiles": [list(tiles) for tiles in chance.turn_tiles[: state.round]],
    }


def forget_unreached(state: State) -> State:
    return replace(state, chance=replace(state.chance, turn_tiles=state.chance.turn_tiles[: state.round]))


def position(state: State, seats: Sequence[str]) -> Json:
    factories = dict(zip(seats, state.factories, strict=True))
    return common_position(state, seats) | {
        "price": energy.price(state),
        "market": list(map(str, state.market)),
        "turn_tiles": {name: factory.turn_tile for name, factory in factories.items()},
        "available": {name: factory.available(state.setup.figures) for name, factory in factories.items()},
        "floors": {name: list(map(str, factory.floor)) for name, factory in factories.items()},
    }
