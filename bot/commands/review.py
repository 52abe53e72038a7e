"""`/review`: a player's costliest decisions in a finished game, and their best one."""

from bot.actions import MakeMove, RunCommand
from bot.chat import Reply, as_text
from bot.commands.context import Command, CommandError, Context
from bot.commands.new import open_thread, own_title
from bot.commands.private_links import private_link
from bot.controls import Keyboard
from bot.documents.person import Person
from bot.games.coach import estimate_note, points_note
from bot.games.panels import in_rows
from bot.games.presenter import Choice
from bot.outbox.buttons import keyboard, one_button
from bot.outbox.result_post import review_opening
from bot.tables import history, people, reviews
from bot.tables.play import Play
from bot.tables.review_words import BEST, ReviewedMove, own_chances, reviewed_moves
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
        if table.has_review_failed:
            return Reply([context.say("Sorry, I could not review this game. The fault is logged.")])
        again = Choice(context.say("Review"), RunCommand("review"), primary=True)
        waiting = context.say("The robot is still going through the game. Try again in a few seconds.")
        return Reply([waiting], keyboard([[again]], table.id))
    moves = reviewed_moves(context.say, table, seat, await history.moments(context.play))
    chosen = next((move for move in moves if move.sign == text.removeprefix("try ")), None)
    if chosen and text.startswith("try "):
        return await _try_it(context, chosen)
    reply = _position(context, moves, chosen) if chosen else await _overview(context, moves)
    return as_text(reply) if context.chat.text_only else reply


async def _overview(context: Context, moves: list[ReviewedMove]) -> Reply:
    say, table, narrator = context.say, context.table, context.narrator()
    assert table.review
    mistakes = [_lines(move) for move in moves if move.sign != BEST]
    blocks = [[review_opening(narrator, table)]]
    if mistakes:
        blocks += [[say("Your costliest decisions, in points of win chance:")], *mistakes]
    else:
        blocks.append([say("No clear mistakes.")])
    blocks += [[say("Your best decision:"), *_lines(move)] for move in moves if move.sign == BEST]
    picture = context.drawing_pool.picture(CHANCES, own_chances(narrator, table, context.seat, moves), Purpose.LOOK_UP)
    buttons = keyboard(in_rows([_position_button(move) for move in moves], 2), table.id)
    notes = [estimate_note(say), points_note(say)] if moves else [estimate_note(say)]
    if table.is_practice:
        buttons = [*buttons, *await _button_to_last_game(context)]
    return Reply(paragraphs(*blocks, [joined(notes)]), buttons, [picture], secret=True, is_lasting=True)


async def _button_to_last_game(context: Context) -> Keyboard:
    last = await people.last_finished_table(context.change, await context.change.get(Person, context.user.id))
    if last is None:
        return ()
    return one_button(Choice(context.say("Review the real game"), RunCommand("review")), last.id)


def _position(context: Context, moves: list[ReviewedMove], move: ReviewedMove) -> Reply:
    try_it = Choice(context.say("Try it"), RunCommand("review", f"try {move.sign}"), primary=True)
    others = [_position_button(other) for other in moves if other is not move]
    picture = context.drawing_pool.picture(context.presenter.pictures["board"], move.narrator.scene, Purpose.LOOK_UP)
    buttons = keyboard(in_rows([try_it, *others], 2), context.table.id)
    return Reply(_lines(move), buttons, [picture], secret=True, is_lasting=True)


def _lines(move: ReviewedMove) -> list[Line]:
    sign = Bold(f"{move.sign}. " if move.sign != BEST else f"{BEST} ")
    return [line(sign, move.narrator.say.noted(move.heading, move.change)), *move.lines]


def _position_button(move: ReviewedMove) -> Choice:
    return Choice(joined([move.sign, str(move.heading)], " · "), RunCommand("review", move.sign))


async def _try_it(context: Context, move: ReviewedMove) -> Reply:
    """The game never takes a chat that others share: in a channel it gets a thread. The reply repeats the advice."""
    say, request = context.say, context.request
    if request.server and not (request.direct or request.open_thread):
        raise CommandError(say("That game needs a chat of its own. Send me /review in a private message."))
    title = own_title(context, context.presenter)
    chat = await open_thread(context, title) if request.open_thread else context.chat
    play = await reviews.practise(context.play, move.entry, context.user, chat, title, request.server, context.random)
    if chat is context.chat:
        return Reply(move.lines, _better_move_button(context, play, move), secret=True)
    opened = say("Your table is open: {link}", link=Link(chat.id, request.server, None, title))
    return Reply([opened, *move.lines], secret=True)


def _better_move_button(context: Context, play: Play, move: ReviewedMove) -> Keyboard:
    seat = context.seat
    ask = play.table.ask_of(seat)
    if move.sign == BEST or ask is None or play.turn != seat:
        return ()
    code = context.presenter.code(play.view(seat), seat, play.game.read_move(play.state, seat, move.other))
    choice = Choice(context.say("Play the better move"), MakeMove(code, is_confirmed=True), primary=True)
    return keyboard([[choice]], play.table.id, ask.id)


COMMAND = Command("review", N_("Your costliest decisions in the last game"), _review)
