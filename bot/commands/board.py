"""`/board`: links to the table's page, on which the board is tapped."""

from dataclasses import replace

from bot.chat import Reply
from bot.commands.context import Command, CommandError, Context
from bot.commands.private_links import link_button, private_link
from bot.controls import Button, Keyboard
from bot.outbox.buttons import board_button
from bot.tables.links import DAYS_VALID, Links
from bot.text import N_
from engine.notation.words import is_keyword
from engine.types import Seat


async def _board(context: Context, text: str) -> Reply:
    say, links = context.say, context.links
    if links is None and context.is_local:
        raise CommandError(say("powergrid play --browser opens this game on a board that you tap."))
    if links is None:
        raise CommandError(say("This bot has no board page. Whoever runs it can switch that on, with PUBLIC_URL."))
    if context.is_local:
        address = links.address(links.for_local_play(context.chat.id, context.change.now))
        return Reply([say("Or play in your browser: {address}", address=address)])
    seat = context.viewer
    if text:
        if not is_keyword("new", text):
            raise CommandError(say("Send /board for a link, or /board new to end your earlier ones too."))
        context.table.players[context.seat].link = None
        if not context.request.private:
            own = link_button(context, say("My seat's link"), "board")
            return Reply([say("Your earlier links no longer work.")], private_link=own)
        reply = _own_link(context, links, context.seat)
        return replace(reply, lines=[say("Your earlier links no longer work."), *reply.lines])
    if seat is not None and context.request.private:
        return _own_link(context, links, seat)
    if seat is not None and not (context.is_typed and context.table.allows_onlookers):
        return private_link(context, "board")
    if not context.table.allows_onlookers:
        raise CommandError(say("This table's page is closed to onlookers."))
    to_own = None if seat is None else link_button(context, say("My seat's link"), "board")
    told = say("Anyone with this link can watch the game, for {n} days.", n=DAYS_VALID)
    return Reply([told], _for_onlookers(context, links), private_link=to_own, is_lasting=True)


def _own_link(context: Context, links: Links, seat: Seat) -> Reply:
    say, table = context.say, context.table
    address = links.address(links.for_seat(table, seat, context.change.now))
    if context.platform and context.platform.opens_page_itself:
        own = [board_button(say, table.id), Button(str(say("Open in a browser")), url=address)]
    else:
        own = [Button(str(say("Open my board")), url=address)]
    told = say("This link plays your seat for {n} days, so keep it to yourself.", n=DAYS_VALID)
    return Reply([told], [own, *_for_onlookers(context, links)], secret=True)


def _for_onlookers(context: Context, links: Links) -> Keyboard:
    if not context.table.allows_onlookers:
        return []
    address = links.address(links.for_onlookers(context.table, context.change.now))
    return [[Button(str(context.say("Onlookers' link")), url=address)]]


COMMAND = Command(
    "board", N_("Open the board that you can tap"), _board, ("link", N_("new, to end your earlier links"))
)
