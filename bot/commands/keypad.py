"""The keypad for secret limits, which prompts of format 1 still show."""

from bot.actions import PressKey
from bot.chat import Reply, ReplyKind
from bot.commands.context import Context
from bot.commands.moves import make_move
from bot.documents.table import OpenAsk
from bot.games.panels import cash_lines
from bot.games.presenter import Choice, Rows
from bot.outbox.buttons import keyboard
from bot.text import Translator, line
from engine.refusals import Malformed, OutOfTurn

INCREMENTS = ("-5", "-1", "1", "5")


async def press_key(context: Context, ask: OpenAsk, key: str) -> Reply:
    """The draft is stored by seat and shown to the presser alone, so a whole group can share one keypad."""
    say, seat = context.say, context.playing_seat
    narrator = context.narrator(seat)
    bidding = narrator.view.bidding
    if bidding is None or key not in ("ok", "bid", *INCREMENTS):
        raise Malformed("button")
    if seat != bidding.leader and seat not in bidding.rivals:
        raise OutOfTurn(bidding.rivals[0])
    if key not in INCREMENTS and seat in ask.drafts:
        amount = ask.drafts.pop(seat)
        return await make_move(context, f"bid max {amount}" if key == "ok" else f"bid {amount}")
    counted = ask.drafts.get(seat, bidding.bid) + (int(key) if key in INCREMENTS else 0)
    amount = max(bidding.bid + 1, min(narrator.view.highest_bid(seat), counted))
    ask.drafts[seat] = amount
    status = say(
        "{limit} for plant {plant}. OK makes it your secret limit.",
        limit=amount,
        plant=narrator.view.label(bidding.lot),
    )
    lines = [status, *cash_lines(narrator, seat)]
    if context.request.private:
        return Reply(lines, keyboard(_keys(say), context.table.id, ask.id), kind=ReplyKind.PANEL, secret=True)
    return Reply(lines, kind=ReplyKind.NOTE, secret=True)


def _keys(say: Translator) -> Rows:
    keys = [Choice(line(f"{int(key):+}".replace("-", "−")), PressKey(key)) for key in INCREMENTS]
    return [[*keys, Choice(say("OK"), PressKey("ok"))], [Choice(say("Bid that much at once"), PressKey("bid"))]]
