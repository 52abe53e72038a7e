"""Setting up a game of Power Grid."""

from random import Random

from engine.frozen import replace
from engine.plants.renovation import Renovation
from engine.powergrid.board import region_sets
from engine.powergrid.components import NEWEST_REVISION, SHEET, sheet_of
from engine.powergrid.deck import Deal, deal
from engine.powergrid.options import Options, regions_needed
from engine.powergrid.state import Chance, Company, Phase, Setup, State
from engine.sheets.sets import ComponentSet
from engine.types import Json, Seat


def start(players: int, options: Json, seed: int) -> State:
    chosen = Options.model_validate(options)
    random = Random(seed)
    choices = region_sets(chosen.map, regions_needed()[players], edition=chosen.edition)
    regions = chosen.regions or random.choice(choices)
    renovation = (chosen.components or SHEET.stand_in) if chosen.renovation else None
    setup = setup_for(chosen, regions, players, renovation, NEWEST_REVISION)
    order = tuple(random.sample(range(players), players))
    return opening(setup, chance_of(setup, order, deal(setup.rules.deck, random), seed))


def setup_for(
    chosen: Options, regions: tuple[str, ...], players: int, renovation: ComponentSet | None, revision: int
) -> Setup:
    return Setup(
        chosen.map,
        regions,
        players,
        chosen.first_game,
        chosen.hidden_cash,
        renovation,
        revision=revision,
        edition=chosen.edition,
        marked_starts=chosen.marked_starts,
    )


def chance_of(setup: Setup, order: tuple[Seat, ...], dealt: Deal, seed: int) -> Chance:
    return Chance(order, dealt.deck, None, seed, market=dealt.market if setup.rules.deck.market.drawn else ())


def opening(setup: Setup, chance: Chance) -> State:
    rules = setup.rules
    state = State(
        setup=setup,
        round=1,
        step=1,
        phase=Phase.AUCTION,
        order=chance.first_order,
        waiting=chance.first_order,
        companies=(Company(),) * setup.players,
        houses={},
        market=chance.market or rules.deck.market.cards,
        fuel_market=tuple(track.start for track in rules.tracks),
        bidding=None,
        scrapping=None,
        plant_sold=False,
        step3_drawn=False,
        renovation=Renovation(sheet_of(setup.revision).values(setup.renovation)) if setup.renovation else None,
        cash=(rules.starting_cash,) * setup.players,
        deck=chance.deck,
        chance=chance,
    )
    return rules.open_auction(rules.set_up(state, []), [])


def forget_unreached(state: State) -> State:
    """The state without the shuffles that the game has not come to."""
    chance = state.chance
    step2_deck = chance.step2_deck if state.markers.step2_card else None
    step3_deck = chance.step3_deck if state.step3_drawn else None
    return replace(state, chance=replace(chance, step2_deck=step2_deck, step3_deck=step3_deck))
