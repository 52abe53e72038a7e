"""`/review`: a player's costliest decisions in a finished game, and their best one."""

from bot.actions import RunCommand
from bot.chat import Reply, as_text
from bot.commands.context import Command, Context, receipt
from bot.commands.new import open_thread, own_title
from bot.commands.private_links import private_link
from bot.games.coach import estimate_note, turning_point
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard
from bot.tables import history, reviews
from bot.tables.reviewed import BEST, Point, own_chances, points_of
from bot.text import N_, Bold, Line, Link, joined, line, paragraphs
from bot.workers.drawing_pool import Purpose
from render.chances import CHANCES


async def _review(context: Context, text: str) -> Reply:
    """A button's text is the sign of one decision, perhaps after `try`."""
    table = context.table
    reviews.require_finished(table)
    seat = context.seat
    if not context.request.private:
        return private_link(context, "review")
    if table.review is None:
        context.change.ask_for_review(table)
        again = Choice(context.say("Review"), RunCommand("review"), primary=True)
        waiting = context.say("The robot is still going through the game. Try again in a few seconds.")
        return Reply([waiting], keyboard([[again]], table.id))
    points = points_of(context.say, table, seat, await history.moments(context.play))
    chosen = next((point for point in points if point.sign == text.removeprefix("try ")), None)
    if chosen and text.startswith("try "):
        return await _try_it(context, chosen)
    reply = _position(context, points, chosen) if chosen else _overview(context, points)
    return as_text(reply) if context.chat.text_only else reply


def _overview(context: Context, points: list[Point]) -> Reply:
    say, table, narrator = context.say, context.table, context.narrator()
    assert table.review
    mistakes = [_lines(point) for point in points if point.sign != BEST]
    blocks = [[turning_point(narrator, table.review.chances)]]
    if mistakes:
        blocks += [[say("Your costliest decisions, in points of win chance:")], *mistakes]
    else:
        blocks.append([say("No clear mistakes.")])
    blocks += [[say("Your best decision:"), *_lines(point)] for point in points if point.sign == BEST]
    picture = context.drawing_pool.picture(CHANCES, own_chances(narrator, table, context.seat, points), Purpose.LOOK_UP)
    buttons = keyboard(_in_pairs([_position_button(context, point) for point in points]), table.id)
    return Reply(paragraphs(*blocks, [estimate_note(say)]), buttons, [picture], secret=True, is_lasting=True)


def _position(context: Context, points: list[Point], point: Point) -> Reply:
    try_it = Choice(context.say("Try it"), RunCommand("review", f"try {point.sign}"), primary=True)
    others = [_position_button(context, other) for other in points if other is not point]
    picture = context.drawing_pool.picture(context.presenter.pictures["board"], point.narrator.scene, Purpose.LOOK_UP)
    buttons = keyboard(_in_pairs([try_it, *others]), context.table.id)
    return Reply(_lines(point), buttons, [picture], secret=True, is_lasting=True)


def _lines(point: Point) -> list[Line]:
    title = line(Bold(f"{point.sign}. " if point.sign != BEST else f"{BEST} "), point.heading, f" ({point.change})")
    played, instead, why = point.words
    return [title, played, why, instead] if point.sign == BEST else [title, played, instead, why]


def _position_button(context: Context, point: Point) -> Choice:
    label = context.say("Show round {round}", round=point.narrator.view.round)
    return Choice(joined([point.sign, label], " · "), RunCommand("review", point.sign))


def _in_pairs(choices: list[Choice]) -> list[list[Choice]]:
    return [choices[start : start + 2] for start in range(0, len(choices), 2)]


async def _try_it(context: Context, point: Point) -> Reply:
    """In a channel it gets a thread, so that the channel stays free for everyone."""
    say, request = context.say, context.request
    title = own_title(context, context.presenter)
    chat = await open_thread(context, title) if request.open_thread else context.chat
    await reviews.practise(context.play, point.entry, context.user, chat, title, request.server, context.random)
    if chat is context.chat:
        return receipt(say("Your table is open."))
    return Reply([say("Your table is open: {link}", link=Link(chat.id, request.server, None, title))])


COMMAND = Command("review", N_("Your costliest decisions in the last game"), _review, listed=False)
