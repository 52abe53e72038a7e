"""A reply can get through where a post cannot. So it says what keeps the table's posts from its chat."""

from bot.chat import direct_channel
from bot.commands.context import Context
from bot.outbox.failures import pictures_forbidden, posts_forbidden
from bot.text import Line


async def posting_trouble(context: Context, has_opened_a_table: bool) -> Line | None:
    """What to add to a reply, if anything. Posts that wait are tried again, since the trouble may be over."""
    say, request, table = context.say, context.request, context.table_or_none
    if request.missing_to_post and (table or has_opened_a_table):
        return posts_forbidden(say, request.missing_to_post)
    seat = context.viewer if table else None
    channel = table.channel_of(seat) if table and seat is not None else context.chat.id
    delivery = await context.change.delivery(channel)
    if request.direct and request.user:
        private = await context.change.delivery(direct_channel(request.user.id))
        if private.is_shut_out:  # they have just written, so it is open again
            context.change.wake_outbox(private.id)
        if delivery is private:
            return None
    if delivery.is_shut_out and (table or has_opened_a_table):
        context.change.wake_outbox(delivery.id)
        return say("My last post at this table was refused. I need permission to see its chat and to post there.")
    if request.missing_for_pictures and has_opened_a_table and not context.chat.text_only:
        return pictures_forbidden(say, request.missing_for_pictures)
    return None
