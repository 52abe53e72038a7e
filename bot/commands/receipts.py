"""What a player is told of their own answer: the deal, how to take it back, and what they could plan next."""

import math
from contextlib import suppress

from bot.actions import RunCommand
from bot.chat import Reply, ReplyKind
from bot.commands.context import Context
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard, plan_it_button
from bot.tables import turns, undoing
from bot.tables.refusals import TableRefusal
from bot.text import N_, Line, joined
from engine.types import Seat


def describe_answer(context: Context, seat: Seat, answer: turns.Answer) -> Line:
    """The answer in words. This must be called before it is given."""
    say, play, presenter = context.say, context.play, context.presenter
    sentences = []
    if answer.move is not None:
        deal = presenter.receipt(context.narrator(seat, turns.state_when_asked(play, seat)), seat, answer.move)
        sentences.append(
            say("Done: {deal}", deal=deal) if seat == play.turn else say("Noted for your turn: {deal}", deal=deal)
        )
    order, former = answer.plan.auction, play.plan(seat).auction
    running_lot = play.state.bidding.lot if play.state.bidding else None
    for lot, limit in order.limits.items():
        if limit and (lot == running_lot or limit != former.limits.get(lot)):
            name = presenter.lot_name(context.narrator(), lot)
            most = play.state.highest_bid(seat)
            message = N_("Noted, in secret: I bid for you up to {limit} for {lot}.")
            sentences.append(say(message, limit=min(limit, most), lot=name))
            if limit >= most:
                sentences.append(say("That is all that you can bid."))
    for phase in play.state.PHASES[1:]:
        if not answer.plan.agrees_with(play.plan(seat), phase):
            sentences.append(say("That begins this order, and I play the rest."))
            sentences += presenter.plan_sections[phase].describe(context.narrator(seat), seat, answer.plan)
    if not sentences:
        sentences.append(say("Noted: you buy no plant this round.") if order.declines else say("Noted, in secret."))
    return joined(sentences)


def receipt_for_answer(context: Context, seat: Seat, described: Line) -> Reply:
    """The receipt for an answer that has been given. A pop-up has no buttons, so there it names the command."""
    say, play = context.say, context.play
    lines = [described]
    choices = []
    with suppress(TableRefusal):
        undoing.open_to(play.table, seat)
        choices.append(Choice(say("Undo"), RunCommand("undo", f"@{math.ceil(1000 * context.change.now)}")))
        if not context.request.private:
            lines.append(say("/undo takes it back."))
    if what := play.next_to_plan(seat):
        choices.append(plan_it_button(say, what))
        if context.request.private:
            lines.append(say(context.presenter.invitations[what]))
    return Reply(lines, keyboard([choices], play.table.id), kind=ReplyKind.RECEIPT, secret=True)
