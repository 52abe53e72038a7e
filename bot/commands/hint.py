"""`/hint`: what the hard robot would do in the asker's place, and why."""

from bot.actions import MakeMove, RunCommand, decode
from bot.chat import Reply, ReplyKind
from bot.commands.context import Command, Context
from bot.commands.more import unfolded_buttons
from bot.commands.moves import make_move
from bot.games.coach import hint_lines
from bot.games.presenter import Choice
from bot.outbox.buttons import one_button
from bot.tables import turns
from bot.text import N_


async def _hint(context: Context, text: str) -> Reply:
    say, play, seat = context.say, context.play, context.own_seat
    state = turns.state_for_hint(play, seat)
    if play.has_secrets(seat) and not context.may_tell_secrets:  # the robot's choice depends on their hidden cash
        button = one_button(Choice(say("Show me in private"), RunCommand("hint")), play.table.id)
        return Reply([say("That is for your eyes only.")], button)
    ask = play.table.ask_of(seat)
    assert ask
    if text == "play" and not context.is_typed and seat in ask.hints:
        return await make_move(
            context, context.presenter.expand_code(play.view(None), ask.hints[seat]), is_confirmed=True
        )
    advice = await context.robot_pool.hard_move(play.game, state, seat, is_hint=True)
    narrator = context.narrator(seat, state)
    lines = hint_lines(
        context.presenter,
        narrator,
        state,
        seat,
        advice,
        tells_limit=context.may_tell_secrets,
        in_words=context.request.from_page,
    )
    code = context.presenter.code(narrator.view, seat, advice.move)
    if context.request.private or context.is_typed:
        buttons = context.buttons([[Choice(say("Play that"), MakeMove(code, is_confirmed=True), primary=True)]])
        return Reply(lines, buttons, secret=context.may_tell_secrets)
    press = decode(context.request.press or "")
    if press is None or press.ask != ask.id:  # the pressed message may hold other players' buttons
        return Reply(lines, secret=True)
    ask.hints[seat] = code  # the pop-up is private, but the button that plays it is not
    play_it = Choice(say("Play that"), RunCommand("hint", "play"), primary=True)
    return Reply(lines, unfolded_buttons(context, ask, play_it), kind=ReplyKind.QUESTION, secret=True)


COMMAND = Command("hint", N_("What the robot would do, and why"), _hint)
