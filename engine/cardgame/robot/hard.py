"""What the hard robot needs of the Card Game: states to imagine, and the moves that are worth trying."""

from collections.abc import Sequence
from random import Random

from engine.bidding import Auction, Pass
from engine.cardgame import robot
from engine.cardgame.components import FUELS
from engine.cardgame.fuel import buyable, take_cards
from engine.cardgame.moves import Buy, Discard, Move
from engine.cardgame.power import runs
from engine.cardgame.robot import easy
from engine.cardgame.robot.features import features
from engine.cardgame.robot.reasoning import reason
from engine.cardgame.shopping import baskets
from engine.cardgame.state import FINAL_CARD, Chance, Decision, Position, State, View
from engine.frozen import copy_as, dropped
from engine.plants.auction import first_discard
from engine.robots.judge import Judge
from engine.robots.strategies import Strategies
from engine.robots.unseen import guessed_cash, in_any_order
from engine.types import Seat

GUESSED_CASH = 18
USUAL_ROUNDS = 10

RUNS_TRIED = 3
LAST_RUNS_TRIED = 6
"""More runs are tried just before the final round, when unburnt fuel can still score."""
BASKETS_TRIED = 3
EXTRA_CARDS_TRIED = 3


def imagine(view: View, random: Random) -> State:
    """A state that agrees with the view, with its secrets made up."""
    deck = _imagined_deck(view, random)
    shuffles = ((),) * (view.reshuffles + 1)
    chance = Chance(view.order, plants=(), final_deck=None, resources=shuffles, seed=random.getrandbits(32))
    resources = in_any_order(view.resource_pool, random)
    cash = guessed_cash(view, GUESSED_CASH, random)
    return copy_as(State, view, cash=cash, deck=deck, resource_deck=resources, chance=chance)


def _imagined_deck(view: View, random: Random) -> tuple[int, ...]:
    if view.cards_above_final is None:
        return _with_top_card(view, in_any_order(view.buried, random))
    cards, limits = view.setup.cards, view.setup.limits
    small = [plant for plant in in_any_order(view.unseen, random) if plant in cards.small]
    large = [plant for plant in in_any_order(view.unseen, random) if plant not in cards.small]
    in_play = small[limits.small_removed :] + large[limits.large_removed :]
    above_final = in_any_order(in_play, random)[: view.cards_above_final]
    return (*_with_top_card(view, above_final), FINAL_CARD, *view.buried)


def _with_top_card(view: View, plants: tuple[int, ...]) -> tuple[int, ...]:
    """The plants, with one of the size that the deck's back shows moved to the top."""
    for plant in plants:
        if view.setup.cards.size(plant) == view.top_card:
            return (plant, *dropped(plants, plant))
    return plants


def candidates(view: View, seat: Seat) -> Sequence[Move]:
    match view.decision:
        case Decision.AUCTION:
            openings = [Auction(plant, view.lowest_bid(plant)) for plant in view.affordable(seat)]
            return openings if view.must_open else [*openings, Pass()]
        case Decision.DISCARD:
            ways = [first_discard(view, seat, plant) for plant in view.older_plants(seat)]
            return [Discard(way.plant, way.drop) for way in ways]
        case Decision.BUY:
            return _purchases(view, seat)
    count = LAST_RUNS_TRIED if view.last_round else RUNS_TRIED
    return [run.move for run in runs(view, seat)[:count]]


def _purchases(view: View, seat: Seat) -> list[Buy]:
    """Fuel for the best choices of plants; and on top of the best, more fuel to keep or to deny to others."""
    options = baskets(view, seat, view.own_cash(seat))
    by_output = sorted(options, key=view.catalogue.output, reverse=True)
    moves = list(dict.fromkeys(options[plants] for plants in by_output))[:BASKETS_TRIED]
    best = moves[0]
    every_fuel = range(len(FUELS))
    for fuel in every_fuel:
        moves += _with_extra_cards(view, seat, best, [fuel])
    return moves + _with_extra_cards(view, seat, best, every_fuel)


def _with_extra_cards(view: View, seat: Seat, move: Buy, fuels: Sequence[int]) -> list[Buy]:
    """The purchase with one more card of these fuels, with two more, and so on. The cheapest units come first."""
    moves: list[Buy] = []
    while len(moves) < EXTRA_CARDS_TRIED:
        after, _ = take_cards(view, seat, move.cards)
        cash_left = view.own_cash(seat) - move.price
        cards = [card for card in buyable(after, seat) if card.fuel in fuels and card.price <= cash_left]
        if not cards:
            break
        cheapest = min(cards, key=lambda card: card.price / card.amount)
        move = Buy((*move.cards, cheapest))
        moves.append(move)
    return moves


def rounds_left(position: Position) -> int:
    if position.last_round is not None:
        return position.last_round - position.round + 1
    return max(2, USUAL_ROUNDS - position.round + 1)


STRATEGIES = Strategies(
    easy=easy.decide,
    normal=robot.decide,
    expected_move=lambda view, seat, scenario: robot.decide(view, seat),
    imagine=imagine,
    candidates=candidates,
    rounds_left=rounds_left,
    is_late=lambda view: view.last_round is not None,
    reason=reason,
    features=features,
    judge=Judge("engine.cardgame"),
    auction_trials=12,
    trials=4,
    review_effort=lambda state: 80_000,
    bid_stride=3,
    close_score=2.5,
)
