"""Reviews of records: their chances, and their verdicts on planted blunders."""

import pytest

from engine.bidding import Auction
from engine.plants.reasons import FuelsLess
from engine.powergrid.moves import Build
from engine.powergrid.robot.ending import last_cities
from engine.registry import GAMES
from engine.review.chances import chances_by_round
from engine.review.review import review
from engine.review.turns import Turn, decisions, played
from engine.review.verdicts import Examiner, Verdict, compared
from engine.robots.reasons import ByTrialsAlone
from engine.robots.simulation import robot_move, simulate
from engine.robots.trials import Trials
from tests.engine.test_robots import with_other_secrets
from tests.support.positions import ANN, owns, position
from tests.support.reviewed import EXAMPLE


def overpay(game, state):
    return Auction(state.offer[0], state.highest_bid(state.turn)) if len(state.waiting) > 1 else None


def do_nothing(game, state):
    return game.least_move(state)


def with_blunder(name, decision, blunder):
    """A record that ends with a blunder in this decision, early in the game."""
    game = GAMES[name]
    state, moves = game.start(3, {}, 4), []
    while True:
        is_planted = (state.round, state.decision) == (1 if name == "factory" else 3, decision) and game.has_choice(
            state, state.turn
        )
        is_planted = is_planted and blunder(game, state) != robot_move(game, state, state.turn, "normal")
        move = blunder(game, state) if is_planted else robot_move(game, state, state.turn, "normal")
        moves.append((state.turn, game.write_move(state, move)))
        state, _ = game.apply(state, state.turn, move)
        if is_planted:
            return game.record(state, ["A", "B", "C"], moves), len(moves) - 1, moves[-1][0]


@pytest.mark.parametrize(
    ("name", "decision", "blunder"),
    [
        ("powergrid", "auction", overpay),
        ("powergrid", "buy", do_nothing),
        ("powergrid", "power", do_nothing),
        ("cardgame", "auction", overpay),
        ("cardgame", "power", do_nothing),
        ("factory", "shop", do_nothing),
        ("factory", "run", do_nothing),
    ],
)
def test_a_planted_blunder_is_named_with_a_legal_move_that_is_better(name, decision, blunder):
    record, planted, seat = with_blunder(name, decision, blunder)
    [finding] = review(record, excused=range(planted)).findings[seat]
    assert finding.move == planted
    assert finding.lead < -0.03
    game, state = GAMES[name], played(record).turns[planted].before
    assert game.apply(state, seat, game.read_move(state, seat, finding.other))


def test_an_excused_move_is_not_judged():
    record, planted, _ = with_blunder("powergrid", "power", do_nothing)
    assert review(record, excused=range(planted + 1)).findings == [[], [], []]


def test_the_example_game_was_lost_by_leaving_a_rival_the_last_oil():
    last_round = len(EXAMPLE.moves) - 8
    worst, *_ = review(EXAMPLE, excused=range(last_round)).findings[EXAMPLE.seats.index("Watt")]
    assert EXAMPLE.moves[worst.move].do == "buy 5 oil"
    assert worst.lead == -1


@pytest.mark.parametrize("name", GAMES)
def test_only_a_seats_last_answer_in_an_auction_is_a_decision_and_no_forced_move_is(name):
    game = GAMES[name]
    turns = decisions(played(simulate(game, ["easy", "normal", "normal"], {}, 2)[1]))
    answers = [(it.before.round, it.before.bidding.lot, it.seat) for it in turns if it.before.bidding]
    assert answers
    assert len(answers) == len(set(answers))
    assert not any(game.forced_move(turn.before) for turn in turns)


def verdict_on(game, turn, other, count):
    return compared(Trials(game, game.view(turn.before, turn.seat), turn.seat), turn, other, count)


@pytest.mark.parametrize("name", GAMES)
def test_a_verdict_does_not_depend_on_what_its_seat_could_not_see(name):
    game = GAMES[name]
    turn = played(simulate(game, ["normal"] * 3, {"hidden-cash": True}, 1)[1]).turns[0]
    other = Auction(turn.before.offer[-1], turn.before.lowest_bid(turn.before.offer[-1]) + 1)
    twin = turn._replace(before=with_other_secrets(turn.before))
    verdict, twins_verdict = (verdict_on(game, it, other, 8) for it in (turn, twin))
    assert verdict.lead
    assert twins_verdict.lead == verdict.lead


@pytest.mark.parametrize(("lead", "noise", "is_clear"), [(-0.2, 0.02, True), (-0.2, 0.1, False), (-0.02, 0, False)])
def test_a_loss_is_clear_only_beyond_its_noise(lead, noise, is_clear):
    assert Verdict(None, None, lead, noise).is_clear is is_clear


def test_the_effort_is_bounded():
    examiner = Examiner(GAMES["powergrid"], effort_left=2000)
    examiner.verdicts(decisions(played(EXAMPLE)), range(4))
    assert -2000 < examiner.effort_left < 1000


@pytest.mark.parametrize("name", GAMES)
def test_each_round_has_chances_that_know_nothing_of_later_moves(name):
    final, record = simulate(GAMES[name], ["easy", "normal"], {}, 3)
    past = played(record)
    chances = chances_by_round(past)
    assert len(chances) == final.round
    assert chances[0] == [0.5, 0.5]
    assert [sum(row) for row in chances] == pytest.approx([1] * final.round, abs=1e-4)
    assert chances[-1][1] > 0.5
    third = next(turn for turn in past.turns if turn.before.round == 3)
    assert chances_by_round(past._replace(turns=past.turns[: third.number], last_state=third.before)) == chances[:3]


def test_hidden_cash_is_not_taken_for_known():
    """Whether ending the game wins it depends on Bob's cash, which Ann cannot see."""
    ann, bob = owns(25, 26, 44, cities=16, coal=2, oil=2), owns(31, 32, 21, cities=15, coal=3, oil=5)
    state = position("build", ann, bob, cash=(70, 200, 0), hidden_cash=True, step=2, round=9, waiting=(ANN,))
    verdict = verdict_on(GAMES["powergrid"], Turn(0, state, ANN, last_cities(state, ANN, 1).move), Build(), 48)
    assert verdict.noise > 0.03


@pytest.mark.parametrize(("owned", "reason"), [(3, FuelsLess), (12, ByTrialsAlone)])
def test_less_fuel_is_advised_only_where_the_rest_would_power_nothing_or_the_saving_buys_a_city(owned, reason):
    state = position("fuel", owns(15, 20, cities=owned), cash=(9, 0, 0), waiting=(ANN,))
    game = GAMES["powergrid"]
    less, more = (game.read_move(state, ANN, typed) for typed in ("buy 2 coal", "buy 5 coal"))
    assert isinstance(game.strategies.reason(game.view(state, ANN), ANN, less, more), reason)
