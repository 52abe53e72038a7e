"""The coach's words: a hint, and what a review has found."""

from collections.abc import Sequence
from typing import Any

from bot.games.moves import as_command
from bot.games.presenter import AnyPresenter, Narrator
from bot.text import N_, Line, Translator, line
from engine.bidding import Auction, Bid, Pass
from engine.robots.advice import Advice
from engine.types import Seat


def points(share: float) -> int:
    """A chance, or a difference between two, in hundredths."""
    return round(100 * share)


def hint_lines(
    presenter: AnyPresenter,
    narrator: Narrator[Any],
    state: Any,
    seat: Seat,
    advice: Advice,
    tells_limit: bool,
    in_words: bool = False,
) -> list[Line]:
    """The lines of a hint. The most important come first, since a pop-up may cut off the end.

    Moves are commands to type, or `in_words` where nobody types.
    """
    say, game = narrator.say, presenter.game

    def named(move: Any) -> Line:
        if in_words:
            return _move_in_words(presenter, narrator, state, move)
        return line(say.typed(as_command(game.write_move(state, move))))

    opening = N_("The robot's move: {move}") if in_words else N_("The robot would play {move}")
    lines = [say(opening, move=named(advice.move))]
    if advice.margin and points(advice.margin) < 0:
        caution = say.plural(
            "It stops early, so that nobody can bid it up. Without that risk, this is {n} point better: {move}",
            "It stops early, so that nobody can bid it up. Without that risk, this is {n} points better: {move}",
            -points(advice.margin),
            move=named(advice.runner_up),
        )
        return [*lines, caution]
    reason = game.strategies.reason(narrator.view, seat, advice.move, advice.runner_up or advice.move)
    lines.append(presenter.reason(narrator, reason))
    if advice.limit and tells_limit:
        lines.append(say("The robot would bid up to {limit}.", limit=advice.limit))
    if advice.runner_up is None:
        return lines
    if advice.margin is None:
        lines.append(say("Next best: {move}", move=named(advice.runner_up)))
    elif points(advice.margin):
        lines.append(
            say.plural(
                "Next best, {n} point of win chance behind: {move}",
                "Next best, {n} points of win chance behind: {move}",
                points(advice.margin),
                move=named(advice.runner_up),
            )
        )
    else:
        lines.append(say("About as good: {move}", move=named(advice.runner_up)))
    return lines


def turning_point(narrator: Narrator[Any], chances: Sequence[Sequence[float]]) -> Line:
    """The round in which a winner's chance rose most. The last round counts only if they were behind before it.

    `chances` has every seat's chance at the start of each round, and then at the end of the game.
    """
    winner = max(range(len(chances[-1])), key=chances[-1].__getitem__)
    own = [row[winner] for row in chances]
    rounds = list(range(1, len(own)))
    led_before_last_round = len(rounds) > 1 and own[-2] == max(chances[-2])
    if led_before_last_round:
        rounds.pop()
    number = max(rounds, key=lambda it: own[it] - own[it - 1])
    return narrator.say(
        "The turning point was round {round}: {player}'s chance rose from {before}% to {after}%.",
        round=number,
        player=narrator.name(winner),
        before=points(own[number - 1]),
        after=points(own[number]),
    )


def estimate_note(say: Translator) -> Line:
    return say("The chances are a robot's estimate.")


def points_note(say: Translator) -> Line:
    return say("Points compare your move with the other one, so they can be more than the chart shows.")


def decision_lines(
    presenter: AnyPresenter,
    narrator: Narrator[Any],
    state: Any,
    moves: tuple[str, str],
    is_mistake: bool,
    is_planned: bool,
) -> list[Line]:
    """Three lines: the move made, the best other, and after the better of them its reason.

    `moves` are those two, as written. The narrator sees what the seat to move saw.
    """
    say, game, seat = narrator.say, presenter.game, state.turn
    made, other = (game.read_move(state, seat, move) for move in moves)
    made_words, other_words = (_move_in_words(presenter, narrator, state, move) for move in (made, other))
    if is_planned:
        played = say("Your plan played: {move}", move=made_words)
    else:
        played = say("You played: {move}", move=made_words)
    if is_mistake:
        why = presenter.reason(narrator, game.strategies.reason(narrator.view, seat, other, made))
        return [played, say("Better: {move}", move=other_words), why]
    why = presenter.reason(narrator, game.strategies.reason(narrator.view, seat, made, other))
    return [played, why, say("Next best: {move}", move=other_words)]


def _move_in_words(presenter: AnyPresenter, narrator: Narrator[Any], state: Any, move: Any) -> Line:
    """A move as it is typed, except in an auction, where that would not say what it is about."""
    say, bidding = narrator.say, state.bidding
    match move:
        case Auction(lot, bid):
            return say("open {lot} at {bid}", lot=presenter.lot_name(narrator, lot), bid=bid)
        case Bid(bid):
            return say("bid {bid} for {lot}", lot=presenter.lot_name(narrator, bidding.lot), bid=bid)
        case Pass() if bidding:
            return say("let {lot} go at {bid}", lot=presenter.lot_name(narrator, bidding.lot), bid=bidding.bid)
        case Pass():
            return say("no plant this round")
    return line(say.typed(presenter.game.write_move(state, move)))
