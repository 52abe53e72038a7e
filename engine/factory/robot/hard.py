"""What the hard robot needs of Factory Manager: states to imagine, and the moves that are worth trying."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from engine.bidding import Auction
from engine.factory import energy, robot, stocking
from engine.factory.components import KINDS, MACHINE, ROBOT, STORAGE
from engine.factory.moves import Move, Shop, Stock
from engine.factory.refusals import ColumnEmpty
from engine.factory.robot import buying, easy
from engine.factory.robot.baskets import best_baskets
from engine.factory.robot.features import features
from engine.factory.robot.reasoning import reason
from engine.factory.robot.variation import variation_of
from engine.factory.running import shifts
from engine.factory.shopping import checkout
from engine.factory.state import Chance, Decision, State, View
from engine.frozen import copy_as, replace
from engine.robots.judge import Judge
from engine.robots.strategies import Scenario, Strategies
from engine.robots.unseen import guessed_cash
from engine.types import Seat

GUESSED_CASH = 4
GUESSED_CASH_A_ROUND = 14
"""A rival's hidden cash is guessed to grow by so much in each round."""
HIGHEST_OPENING_BID = 1
WIDE_BEAM = 12
BASKETS_TRIED = 12
BASKETS_TRIED_WITH_EACH_HIRE = 2
SHIFTS_TRIED = 4


def imagine(view: View, random: Random) -> State:
    """A state that fits the view. The energy tiles to come keep the price nearest to its expected value."""
    energy_tiles = view.energy_seen
    while len(energy_tiles) < view.setup.figures.rounds:
        rises = energy.unseen(replace(view, energy_seen=energy_tiles))
        energy_tiles += (_nearest_to_mean(rises),)
    chance = Chance(
        first_order=view.order,
        x_tiles=(),
        energy=energy_tiles,
        turn_tiles=((),) * view.round,
        seed=random.getrandbits(32),
    )
    cash = guessed_cash(view, GUESSED_CASH + GUESSED_CASH_A_ROUND * view.round, random)
    return copy_as(State, view, cash=cash, chance=chance)


def _nearest_to_mean(rises: tuple[int, ...]) -> int:
    """The rise that is nearest to the mean, or the lower of two that are as near."""
    return min(sorted(rises), key=lambda rise: abs(rise * len(rises) - sum(rises)))


def expected_move(view: View, seat: Seat, scenario: Scenario) -> Move:
    return robot.decide_with_variation(view, seat, variation_of(view, seat, scenario.number))


def candidates(view: View, seat: Seat) -> Sequence[Move]:
    match view.decision:
        case Decision.AUCTION:
            bids = range(min(HIGHEST_OPENING_BID, view.highest_bid(seat)) + 1)
            return [Auction(tile, bid) for tile in view.offer for bid in bids]
        case Decision.STOCK:
            return _stockings(view, seat)
        case Decision.SHOP:
            return _shopping_turns(view, seat)
    tried = 1 if view.is_final else SHIFTS_TRIED
    return [shift.move for shift in shifts(view, view.factories[seat])[:tried]]


def _stockings(view: View, seat: Seat) -> list[Stock]:
    """The normal robot's picks with one, all or half of them from another column; and as few as the rules allow."""
    usual = [tile.kind for tile in buying.stock(view, seat, variation_of(view, seat)).tiles]
    if not usual:
        return []
    rarest_first = sorted(usual, key=lambda kind: (usual.count(kind), kind))
    half = len(usual) // 2
    fewest = stocking.quota(view, seat).fewest
    options = []
    for kind in range(len(KINDS)):
        options.append([*rarest_first[:-1], kind])
        options.append([kind] * len(usual))
    for kind in (STORAGE, MACHINE, ROBOT):
        options.append(rarest_first[:half] + [kind] * (len(usual) - half))
    options.append(rarest_first[:fewest])
    moves = []
    for kinds in options:
        with suppress(ColumnEmpty):
            moves.append(stocking.by_columns(view, kinds))
    return moves


def _shopping_turns(view: View, seat: Seat) -> list[Shop]:
    """The best baskets of a wider search, and a few turns with each number of seasonal workers."""
    baskets = best_baskets(view, seat, view.market, WIDE_BEAM)[:BASKETS_TRIED]
    best = [basket.as_move(view.factories[seat]) for basket in baskets]
    hires = range(view.setup.figures.seasonal_workers + 1)
    hiring = [replace(move, hire=hire) for move in (*best[:BASKETS_TRIED_WITH_EACH_HIRE], Shop()) for hire in hires]
    return [move for move in (*best, *hiring) if checkout(view, seat, move).price <= view.own_cash(seat)]


STRATEGIES = Strategies(
    easy=easy.decide,
    normal=robot.decide,
    expected_move=expected_move,
    imagine=imagine,
    candidates=candidates,
    rounds_left=lambda position: position.setup.figures.rounds - position.round + 1,
    is_late=lambda view: view.round >= view.setup.figures.rounds - 1,
    reason=reason,
    features=features,
    judge=Judge("engine.factory"),
    auction_trials=4,
    trials=2,
    review_effort=lambda state: 40_000,
    bid_stride=1,
    close_score=14.0,
)
